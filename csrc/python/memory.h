/* _engine.Memory: owns a column's buffer, and lends it to NumPy through the buffer protocol. */
#ifndef KS_PYTHON_MEMORY_H
#define KS_PYTHON_MEMORY_H

#include "python/interpreter.h"

#include "base/buffer.h"

int py_memory_add_type(PyObject *module);

/* Takes over the buffer's memory, trimmed, and leaves it empty, unless this fails. */
PyObject *py_memory_adopt(struct ks_buffer *buffer);

/* The same for one of an array of buffers, as py_list wants it. */
PyObject *py_memory_adopt_item(const void *buffers, size_t index);

#endif
