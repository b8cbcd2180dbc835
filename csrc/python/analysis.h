/* The bindings of csrc/analysis. */
#ifndef KS_PYTHON_ANALYSIS_H
#define KS_PYTHON_ANALYSIS_H

#include "python/interpreter.h"

PyObject *py_look_up_names(PyObject *module, PyObject *args);
PyObject *py_bin_spans(PyObject *module, PyObject *args);
PyObject *py_order_by_time(PyObject *module, PyObject *times);
PyObject *py_find_gaps(PyObject *module, PyObject *args);

#endif
