/* _engine.Source: an open file. It closes when its last user lets go of it. */
#ifndef KS_PYTHON_SOURCE_H
#define KS_PYTHON_SOURCE_H

#include "python/interpreter.h"

#include "core/input.h"

int py_source_add_type(PyObject *module);

PyObject *py_open(PyObject *module, PyObject *args);
PyObject *py_open_columns(PyObject *module, PyObject *args);
PyObject *py_swap_with_top_buffer(PyObject *module, PyObject *args);

/* Reads a (Source, stream index) tuple, which must outlive `input`. An "O&" converter. */
int py_to_stream(PyObject *pair, void *input);

/* A list of (offset, size, cause). */
PyObject *py_damage_list(const ks_damage_vector *damage);

#endif
