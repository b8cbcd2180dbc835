/* Borrowed views of NumPy's columns of integers. */
#ifndef KS_PYTHON_VIEWS_H
#define KS_PYTHON_VIEWS_H

#include "python/interpreter.h"

#include "base/numbers.h"
#include "base/vector.h"

/* Zeroed at first. Its columns stay valid until py_views_release. */
typedef KS_VECTOR(Py_buffer *) py_views;

/* Finds the items of a contiguous column of `*count` integers, each of `item_size` bytes. If the
 * count is SIZE_MAX, any will do and is stored there. */
int py_view_column(py_views *views, PyObject *array, size_t item_size, size_t *count,
                   const void **items);

/* The same for integers of any width, or for one int that stands for all rows. */
int py_view_numbers(py_views *views, PyObject *given, size_t count, struct ks_numbers *numbers);

void py_views_release(py_views *views);

#endif
