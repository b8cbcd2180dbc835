#include "python/stacks.h"

#include "analysis/stacks.h"
#include "python/memory.h"
#include "python/views.h"

struct column {
    const void *items;
    size_t count;
};

/* Both functions take a column of `item_size` bytes each, and then one of 64-bit numbers. */
static int view_arguments(py_views *views, PyObject *args, size_t item_size,
                          struct column columns[2])
{
    PyObject *first;
    PyObject *second;
    columns[0].count = columns[1].count = SIZE_MAX;
    if (!PyArg_ParseTuple(args, "OO", &first, &second) ||
        py_view_column(views, first, item_size, &columns[0].count, &columns[0].items))
        return -1;
    return py_view_column(views, second, sizeof(int64_t), &columns[1].count, &columns[1].items);
}

PyObject *py_number_frames(PyObject *Py_UNUSED(module), PyObject *args)
{
    py_views views = {0};
    struct column given[2];
    PyObject *result = NULL;
    if (view_arguments(&views, args, sizeof(uint64_t), given) == 0) {
        size_t runs = given[1].count * sizeof(int64_t) / sizeof(struct ks_frame_run);
        struct ks_buffer found[2] = {0};
        struct ks_error err = {0};
        struct py_work work;
        py_work_begin(&work, 1, Py_None);
        int status = ks_number_frames(given[0].items, given[0].count, given[1].items, runs,
                                      &found[0], &found[1], &err);
        py_work_end(&work);
        result = status ? py_raise(&err) : py_list(2, py_memory_adopt_item, found);
        ks_buffer_free(&found[0]);
        ks_buffer_free(&found[1]);
    }
    py_views_release(&views);
    return result;
}

PyObject *py_number_lists(PyObject *Py_UNUSED(module), PyObject *args)
{
    py_views views = {0};
    struct column given[2];
    PyObject *result = NULL;
    if (view_arguments(&views, args, sizeof(int32_t), given) == 0) {
        struct ks_buffer codes = {0};
        struct ks_error err = {0};
        struct py_work work;
        py_work_begin(&work, 1, Py_None);
        int status = ks_number_lists(given[0].items, given[0].count, given[1].items, given[1].count,
                                     &codes, &err);
        py_work_end(&work);
        result = status ? py_raise(&err) : py_memory_adopt(&codes);
        ks_buffer_free(&codes);
    }
    py_views_release(&views);
    return result;
}
