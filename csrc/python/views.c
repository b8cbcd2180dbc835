#include "python/views.h"

/* An `item_size` of 0 allows any. NULL on failure. */
static const Py_buffer *add_view(py_views *views, PyObject *array, size_t item_size, size_t *count)
{
    struct ks_error err;
    Py_buffer *view = calloc(1, sizeof *view);
    if (!view || ks_vector_push(views, view, &err)) {
        free(view);
        PyErr_NoMemory();
        return NULL;
    }
    if (PyObject_GetBuffer(array, view, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT))
        return NULL;
    size_t length = (size_t)(view->len / KS_MAX(view->itemsize, 1));
    if (*count == SIZE_MAX)
        *count = length;
    if (length == *count && view->format[0] && strchr("?bBhHiIlLqQ", view->format[0]) &&
        (item_size == 0 || (size_t)view->itemsize == item_size))
        return view;
    PyErr_SetString(PyExc_ValueError, "a column has the wrong length, or does not hold integers");
    return NULL;
}

int py_view_column(py_views *views, PyObject *array, size_t item_size, size_t *count,
                   const void **items)
{
    const Py_buffer *view = add_view(views, array, item_size, count);
    if (!view)
        return -1;
    *items = view->buf;
    return 0;
}

int py_view_numbers(py_views *views, PyObject *given, size_t count, struct ks_numbers *numbers)
{
    if (PyLong_Check(given)) {
        *numbers = (struct ks_numbers){.constant = PyLong_AsLongLong(given)};
        return PyErr_Occurred() ? -1 : 0;
    }
    const Py_buffer *view = add_view(views, given, 0, &count);
    if (!view)
        return -1;
    bool is_signed = view->format[0] >= 'a';
    *numbers = (struct ks_numbers){view->buf, (uint32_t)view->itemsize, is_signed, 0};
    return 0;
}

void py_views_release(py_views *views)
{
    for (size_t i = 0; i < views->count; i++) {
        PyBuffer_Release(views->items[i]);
        free(views->items[i]);
    }
    free((void *)views->items);
}
