/* The bindings of the parser for markers. Each takes the messages as a list of str. */
#ifndef KS_PYTHON_MARKERS_H
#define KS_PYTHON_MARKERS_H

#include "python/interpreter.h"

PyObject *py_name_markers(PyObject *module, PyObject *args);
PyObject *py_list_marker_keys(PyObject *module, PyObject *args);
PyObject *py_marker_type(PyObject *module, PyObject *args);
PyObject *py_read_markers(PyObject *module, PyObject *args);
PyObject *py_marker_heads(PyObject *module, PyObject *args);
PyObject *py_read_counters(PyObject *module, PyObject *args);

#endif
