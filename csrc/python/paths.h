/* The binding of the walk along critical paths. */
#ifndef KS_PYTHON_PATHS_H
#define KS_PYTHON_PATHS_H

#include "python/interpreter.h"

PyObject *py_walk_paths(PyObject *module, PyObject *args);

#endif
