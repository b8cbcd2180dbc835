/* The bindings of analysis/stacks.h. */
#ifndef KS_PYTHON_STACKS_H
#define KS_PYTHON_STACKS_H

#include "python/interpreter.h"

PyObject *py_number_frames(PyObject *module, PyObject *args);
PyObject *py_number_lists(PyObject *module, PyObject *args);

#endif
