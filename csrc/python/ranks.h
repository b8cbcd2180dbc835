/* The order of Python's strings. */
#ifndef KS_PYTHON_RANKS_H
#define KS_PYTHON_RANKS_H

#include "python/interpreter.h"

PyObject *py_rank_texts(PyObject *module, PyObject *tuple);

#endif
