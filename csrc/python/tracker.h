/* _engine.Tracker: one of the trackers of csrc/analysis. */
#ifndef KS_PYTHON_TRACKER_H
#define KS_PYTHON_TRACKER_H

#include "python/interpreter.h"

int py_tracker_add_type(PyObject *module);

PyObject *py_tracker_kinds(PyObject *module, PyObject *args);
PyObject *py_tracker_layouts(PyObject *module, PyObject *args);
PyObject *py_create_tracker(PyObject *module, PyObject *args);

#endif
