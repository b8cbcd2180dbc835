/* The bindings that a report needs. */
#ifndef KS_PYTHON_LINES_H
#define KS_PYTHON_LINES_H

#include "python/interpreter.h"

PyObject *py_write_lines(PyObject *module, PyObject *args);
PyObject *py_order_lines(PyObject *module, PyObject *args);

#endif
