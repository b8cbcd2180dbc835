/* The functions of _engine that read fields. _engine.pyi describes them. */
#ifndef KS_PYTHON_TABLES_H
#define KS_PYTHON_TABLES_H

#include "python/interpreter.h"

PyObject *py_kernel_fields(PyObject *module, PyObject *args);
PyObject *py_load_tables(PyObject *module, PyObject *args);
PyObject *py_decode_texts(PyObject *module, PyObject *args);

#endif
