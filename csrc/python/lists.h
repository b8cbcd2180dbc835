/* Finding the equal ones among many lists, such as stacks. */
#ifndef KS_PYTHON_LISTS_H
#define KS_PYTHON_LISTS_H

#include "python/interpreter.h"

PyObject *py_number_lists(PyObject *module, PyObject *args);

#endif
