#include "python/lines.h"

#include "base/dictionary.h"
#include "python/memory.h"
#include "python/views.h"
#include "writers/lines.h"

static int view_part(py_views *views, PyObject *given, size_t rows, struct ks_line_texts *part)
{
    PyObject *arrays[2];
    PyObject *texts;
    const void *codes = NULL;
    const void *bounds = NULL;
    part->bound_count = SIZE_MAX;
    if (!PyArg_ParseTuple(given, "OSO", &arrays[0], &texts, &arrays[1]) ||
        py_view_column(views, arrays[0], sizeof *part->codes, &rows, &codes) ||
        py_view_column(views, arrays[1], sizeof *part->bounds, &part->bound_count, &bounds))
        return -1;
    part->texts = py_bytes(texts);
    part->codes = codes;
    part->bounds = bounds;
    return 0;
}

PyObject *py_write_lines(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *parts[KS_PARTS_IN_LINE];
    PyObject *times;
    int has_seconds;
    if (!PyArg_ParseTuple(args, "OOOOp", &parts[KS_LINE_NOTE], &parts[KS_LINE_HEAD],
                          &parts[KS_LINE_BODY], &times, &has_seconds))
        return NULL;
    py_views views = {0};
    struct ks_lines lines = {.count = SIZE_MAX, .has_seconds = has_seconds};
    const void *ts = NULL;
    int status = py_view_column(&views, times, sizeof *lines.ts, &lines.count, &ts);
    lines.ts = ts;
    for (size_t i = 0; status == 0 && i < KS_PARTS_IN_LINE; i++)
        status = view_part(&views, parts[i], lines.count, &lines.parts[i]);
    PyObject *result = NULL;
    if (status == 0) {
        struct ks_buffer out = {0};
        struct ks_error err = {0};
        struct py_work work;
        py_work_begin(&work, 1, Py_None);
        status = ks_write_lines(&lines, &out, &err);
        py_work_end(&work);
        result = status ? py_raise(&err) : py_memory_adopt(&out);
        ks_buffer_free(&out);
    }
    py_views_release(&views);
    return result;
}

static int factorize(const int64_t *numbers, size_t count, struct ks_buffer *codes,
                     struct ks_dictionary *distinct, struct ks_error *err)
{
    int32_t *out = ks_buffer_extend(codes, count * sizeof *out, err);
    if (!out)
        return -1;
    for (size_t i = 0; i < count; i++) {
        struct ks_bytes number = {(const uint8_t *)&numbers[i], sizeof *numbers};
        out[i] = i > 0 && numbers[i] == numbers[i - 1] ? out[i - 1]
                                                       : ks_dictionary_code(distinct, number, err);
        if (out[i] < 0)
            return -1;
    }
    return 0;
}

PyObject *py_factorize(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *array;
    if (!PyArg_ParseTuple(args, "O", &array))
        return NULL;
    py_views views = {0};
    size_t count = SIZE_MAX;
    const void *numbers;
    PyObject *result = NULL;
    if (py_view_column(&views, array, sizeof(int64_t), &count, &numbers) == 0) {
        struct ks_buffer codes = {0};
        struct ks_dictionary distinct = {0};
        struct ks_error err = {0};
        struct py_work work;
        py_work_begin(&work, 1, Py_None);
        int status = factorize(numbers, count, &codes, &distinct, &err);
        py_work_end(&work);
        result =
            status ? py_raise(&err)
                   : Py_BuildValue("NN", py_memory_adopt(&codes), py_memory_adopt(&distinct.bytes));
        ks_buffer_free(&codes);
        ks_dictionary_free(&distinct);
    }
    py_views_release(&views);
    return result;
}
