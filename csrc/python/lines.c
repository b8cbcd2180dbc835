#include "python/lines.h"

#include "python/memory.h"
#include "python/views.h"
#include "writers/line_order.h"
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
    if (!PyArg_ParseTuple(args, "(OOOO)Op", &parts[KS_LINE_NOTE], &parts[KS_LINE_HEAD],
                          &parts[KS_LINE_LABEL], &parts[KS_LINE_BODY], &times, &has_seconds))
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

static int view_event(py_views *views, PyObject *given, struct ks_event_lines *event)
{
    Py_ssize_t text_count;
    PyObject *arrays[6];
    const void *columns[KS_COUNT_OF(arrays)];
    size_t count = SIZE_MAX;
    if (!PyArg_ParseTuple(given, "nOOOOOO", &text_count, &arrays[0], &arrays[1], &arrays[2],
                          &arrays[3], &arrays[4], &arrays[5]))
        return -1;
    for (size_t i = 0; i < KS_COUNT_OF(arrays); i++)
        if (py_view_column(views, arrays[i], i < 2 ? sizeof(int64_t) : sizeof(int32_t), &count,
                           &columns[i]))
            return -1;
    *event = (struct ks_event_lines){count,      (size_t)text_count, columns[0], columns[1],
                                     columns[2], columns[3],         columns[4], columns[5]};
    return 0;
}

static PyObject *order_lines(const struct ks_event_lines *events, size_t count)
{
    struct ks_line_order order = {0};
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, 1, Py_None);
    int status = ks_order_lines(events, count, &order, &err);
    py_work_end(&work);
    PyObject *result =
        status ? py_raise(&err)
               : Py_BuildValue("NNNNN", py_memory_adopt(&order.ts), py_memory_adopt(&order.heads),
                               py_memory_adopt(&order.labels), py_memory_adopt(&order.bodies),
                               py_memory_adopt(&order.owners.bytes));
    ks_line_order_free(&order);
    return result;
}

PyObject *py_order_lines(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *given;
    if (!PyArg_ParseTuple(args, "O!", &PyTuple_Type, &given))
        return NULL;
    size_t count = (size_t)PyTuple_Size(given);
    struct ks_event_lines *events = calloc(count + 1, sizeof *events);
    if (!events)
        return PyErr_NoMemory();
    py_views views = {0};
    int status = 0;
    for (size_t i = 0; status == 0 && i < count; i++)
        status = view_event(&views, PyTuple_GetItem(given, (Py_ssize_t)i), &events[i]);
    PyObject *result = status ? NULL : order_lines(events, count);
    py_views_release(&views);
    free(events);
    return result;
}
