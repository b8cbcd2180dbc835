/* The binding of the CSV writer. */
#ifndef KS_PYTHON_CSV_H
#define KS_PYTHON_CSV_H

#include "python/interpreter.h"

PyObject *py_write_csv(PyObject *module, PyObject *args);

#endif
