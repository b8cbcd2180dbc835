/* The bindings for writing Perfetto's traces. */
#ifndef KS_PYTHON_PERFETTO_EXPORT_H
#define KS_PYTHON_PERFETTO_EXPORT_H

#include "python/interpreter.h"

PyObject *py_write_perfetto(PyObject *module, PyObject *args);
PyObject *py_perfetto_type(PyObject *module, PyObject *args);
PyObject *py_choose_lanes(PyObject *module, PyObject *args);

#endif
