#include "python/lists.h"

#include "base/dictionary.h"
#include "python/memory.h"
#include "python/views.h"

struct lists {
    const int32_t *items;
    size_t item_count;
    const int64_t *offsets;
    size_t offset_count;
};

static int number_lists(struct lists lists, struct ks_buffer *codes, struct ks_error *err)
{
    struct ks_dictionary seen = {0};
    int status = 0;
    for (size_t i = 1; status == 0 && i < lists.offset_count; i++) {
        size_t end = KS_MIN((size_t)lists.offsets[i], lists.item_count);
        size_t start = KS_MIN((size_t)lists.offsets[i - 1], end);
        struct ks_bytes list = {(const uint8_t *)(lists.items + start),
                                (end - start) * sizeof *lists.items};
        int32_t code = ks_dictionary_code(&seen, list, err);
        status = code < 0 ? -1 : ks_buffer_append(codes, &code, sizeof code, err);
    }
    ks_dictionary_free(&seen);
    return status;
}

PyObject *py_number_lists(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *item_array;
    PyObject *offset_array;
    if (!PyArg_ParseTuple(args, "OO", &item_array, &offset_array))
        return NULL;
    py_views views = {0};
    const void *items;
    const void *offsets;
    struct lists lists = {.item_count = SIZE_MAX, .offset_count = SIZE_MAX};
    PyObject *result = NULL;
    if (py_view_column(&views, item_array, sizeof(int32_t), &lists.item_count, &items) == 0 &&
        py_view_column(&views, offset_array, sizeof(int64_t), &lists.offset_count, &offsets) == 0) {
        lists.items = items;
        lists.offsets = offsets;
        struct ks_buffer codes = {0};
        struct ks_error err = {0};
        struct py_work work;
        py_work_begin(&work, 1, Py_None);
        int status = number_lists(lists, &codes, &err);
        py_work_end(&work);
        result = status ? py_raise(&err) : py_memory_adopt(&codes);
        ks_buffer_free(&codes);
    }
    py_views_release(&views);
    return result;
}
