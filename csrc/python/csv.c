#include "python/csv.h"

#include "python/memory.h"
#include "python/views.h"
#include "writers/csv.h"

static int view_column(py_views *views, PyObject *given, size_t rows, struct ks_csv_column *column)
{
    PyObject *numbers;
    PyObject *is_missing;
    PyObject *texts;
    PyObject *bounds;
    const void *items = NULL;
    column->bound_count = SIZE_MAX;
    if (!PyArg_ParseTuple(given, "OOSO", &numbers, &is_missing, &texts, &bounds) ||
        py_view_numbers(views, numbers, rows, &column->numbers) ||
        py_view_numbers(views, is_missing, rows, &column->is_missing) ||
        py_view_column(views, bounds, sizeof *column->bounds, &column->bound_count, &items))
        return -1;
    column->texts = py_bytes(texts);
    column->bounds = items;
    return 0;
}

PyObject *py_write_csv(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *given;
    Py_ssize_t rows;
    if (!PyArg_ParseTuple(args, "O!n", &PyTuple_Type, &given, &rows))
        return NULL;
    size_t count = (size_t)PyTuple_Size(given);
    struct ks_csv_column *columns = calloc(count + 1, sizeof *columns);
    if (!columns)
        return PyErr_NoMemory();
    py_views views = {0};
    int status = 0;
    for (size_t i = 0; status == 0 && i < count; i++)
        status =
            view_column(&views, PyTuple_GetItem(given, (Py_ssize_t)i), (size_t)rows, &columns[i]);
    PyObject *result = NULL;
    if (status == 0) {
        struct ks_buffer out = {0};
        struct ks_error err = {0};
        struct py_work work;
        py_work_begin(&work, 1, Py_None);
        status = ks_write_csv(columns, count, (size_t)rows, &out, &err);
        py_work_end(&work);
        result = status ? py_raise(&err) : py_memory_adopt(&out);
        ks_buffer_free(&out);
    }
    py_views_release(&views);
    free(columns);
    return result;
}
