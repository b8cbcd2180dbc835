/* The functions of _engine that pass over a trace. _engine.pyi describes them. */
#ifndef KS_PYTHON_LOAD_H
#define KS_PYTHON_LOAD_H

#include "python/interpreter.h"

PyObject *py_load_matrix(PyObject *module, PyObject *args);
PyObject *py_stream_stats(PyObject *module, PyObject *args);
PyObject *py_blocks(PyObject *module, PyObject *args);
PyObject *py_has_index(PyObject *module, PyObject *args);
PyObject *py_block_index(PyObject *module, PyObject *args);
PyObject *py_keep_index(PyObject *module, PyObject *args);

#endif
