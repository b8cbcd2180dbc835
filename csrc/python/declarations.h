/* Declared fields as tuples, in the order of Declaration in ksharkpy/files/declarations.py. */
#ifndef KS_PYTHON_DECLARATIONS_H
#define KS_PYTHON_DECLARATIONS_H

#include "python/interpreter.h"

#include "core/event.h"

/* A list of tuples. */
PyObject *py_declarations(const ks_field_declarations *fields);

/* Adds those of a tuple of tuples, which end before `is_optional`. -1 with an exception set. */
int py_read_declarations(PyObject *tuples, ks_field_declarations *fields);

#endif
