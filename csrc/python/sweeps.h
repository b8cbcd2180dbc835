/* The bindings of the sweeps in csrc/algebra. */
#ifndef KS_PYTHON_SWEEPS_H
#define KS_PYTHON_SWEEPS_H

#include "python/interpreter.h"

PyObject *py_intersect_spans(PyObject *module, PyObject *args);
PyObject *py_unite_spans(PyObject *module, PyObject *args);
PyObject *py_count_open_spans(PyObject *module, PyObject *args);
PyObject *py_find_open_spans(PyObject *module, PyObject *args);
PyObject *py_total_spans(PyObject *module, PyObject *args);

#endif
