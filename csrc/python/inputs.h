/* Reads the inputs of a pass from the tuples that _engine.pyi describes. */
#ifndef KS_PYTHON_INPUTS_H
#define KS_PYTHON_INPUTS_H

#include "python/interpreter.h"

#include "core/input.h"

/* It borrows from the tuples, which hold only what cannot change. Zeroed at first. */
struct py_inputs {
    struct ks_input *items;
    size_t count;
    struct py_filter *filters;
};

/* Free it after a failure too. */
int py_inputs_read(struct py_inputs *inputs, PyObject *tuple);
void py_inputs_free(struct py_inputs *inputs);

/* The bytes of the task edges that a scan has found in one of the inputs, as py_list wants it. */
PyObject *py_input_edges(const void *inputs, size_t index);

/* Reads a field's tuple into a struct ks_field. An "O&" converter. */
int py_to_field(PyObject *tuple, void *field);

PyObject *py_filter_rows(PyObject *module, PyObject *args);
PyObject *py_match_regex(PyObject *module, PyObject *args);

#endif
