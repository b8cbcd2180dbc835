#include "python/perfetto_export.h"

#include "formats/perfetto/types.h"
#include "python/memory.h"
#include "python/views.h"
#include "writers/perfetto.h"
#include "writers/perfetto_lanes.h"

/* None leaves `items` as it is. */
static int view_optional(py_views *views, PyObject *given, size_t item_size, size_t count,
                         const void **items)
{
    return given == Py_None ? 0 : py_view_column(views, given, item_size, &count, items);
}

static int view_step(py_views *views, PyObject *given, size_t rows, struct ks_proto_step *step)
{
    unsigned action;
    PyObject *numbers;
    PyObject *texts;
    PyObject *arrays[3];
    const void *items[KS_COUNT_OF(arrays)] = {0};
    Py_ssize_t number_count;
    Py_ssize_t text_count;
    if (!PyArg_ParseTuple(given, "IIOnOOSOn", &action, &step->tag, &numbers, &number_count,
                          &arrays[0], &arrays[1], &texts, &arrays[2], &text_count))
        return -1;
    if (number_count < 0 || text_count < 0) {
        PyErr_SetString(PyExc_ValueError, "invalid step");
        return -1;
    }
    step->action = (enum ks_proto_action)action;
    step->number_count = (size_t)number_count;
    step->text_count = (size_t)text_count;
    step->texts = py_bytes(texts);
    if (py_view_numbers(views, numbers, step->number_count, &step->numbers) ||
        view_optional(views, arrays[0], sizeof *step->is_missing, rows, &items[0]) ||
        view_optional(views, arrays[1], sizeof *step->list_bounds, rows + 1, &items[1]) ||
        view_optional(views, arrays[2], sizeof *step->text_bounds, step->text_count + 1, &items[2]))
        return -1;
    step->is_missing = items[0];
    step->list_bounds = items[1];
    step->text_bounds = items[2];
    return 0;
}

static int view_table(py_views *views, PyObject *given, struct ks_perfetto_table *table)
{
    PyObject *steps;
    PyObject *ranks;
    PyObject *cpus;
    PyObject *description;
    int starts_bundle;
    const void *items = NULL;
    table->rows = SIZE_MAX;
    if (!PyArg_ParseTuple(given, "O!OOSp", &PyTuple_Type, &steps, &ranks, &cpus, &description,
                          &starts_bundle) ||
        py_view_column(views, ranks, sizeof *table->ranks, &table->rows, &items) ||
        py_view_numbers(views, cpus, table->rows, &table->cpus))
        return -1;
    table->ranks = items;
    table->description = py_bytes(description);
    table->starts_bundle = starts_bundle;
    table->layout.count = (size_t)PyTuple_Size(steps);
    table->layout.steps = calloc(table->layout.count + 1, sizeof *table->layout.steps);
    if (!table->layout.steps) {
        PyErr_NoMemory();
        return -1;
    }
    for (size_t i = 0; i < table->layout.count; i++)
        if (view_step(views, PyTuple_GetItem(steps, (Py_ssize_t)i), table->rows,
                      &table->layout.steps[i]))
            return -1;
    return 0;
}

PyObject *py_write_perfetto(PyObject *Py_UNUSED(module), PyObject *args)
{
    int descriptor;
    long long start;
    PyObject *given;
    PyObject *packet_fields;
    Py_ssize_t threads;
    if (!PyArg_ParseTuple(args, "iLO!Sn", &descriptor, &start, &PyTuple_Type, &given,
                          &packet_fields, &threads))
        return NULL;
    size_t count = (size_t)PyTuple_Size(given);
    struct ks_perfetto_table *tables = calloc(count + 1, sizeof *tables);
    if (!tables)
        return PyErr_NoMemory();
    py_views views = {0};
    int status = 0;
    for (size_t i = 0; status == 0 && i < count; i++)
        status = view_table(&views, PyTuple_GetItem(given, (Py_ssize_t)i), &tables[i]);
    PyObject *result = NULL;
    if (status == 0) {
        struct ks_perfetto_part part = {tables, count, py_bytes(packet_fields)};
        struct ks_error err = {0};
        struct py_work work;
        int64_t offset = start;
        py_work_begin(&work, threads, Py_None);
        status = ks_write_perfetto(&part, descriptor, &offset, &work.engine, &err);
        py_work_end(&work);
        result = status ? py_raise(&err) : PyLong_FromLongLong(offset);
    }
    py_views_release(&views);
    for (size_t i = 0; i < count; i++)
        free(tables[i].layout.steps);
    free(tables);
    return result;
}

static PyObject *describe_field(const void *fields, size_t index)
{
    const struct perfetto_field *field = (const struct perfetto_field *)fields + index;
    return Py_BuildValue("sIi", field->name, field->number, (int)field->value);
}

PyObject *py_perfetto_type(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *name;
    if (!PyArg_ParseTuple(args, "s", &name))
        return NULL;
    const struct perfetto_type *type = perfetto_type_named(name);
    if (!type)
        return Py_BuildValue("");
    return Py_BuildValue("IN", type->number,
                         py_list(type->field_count, describe_field, type->fields));
}

PyObject *py_choose_lanes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *arrays[2];
    if (!PyArg_ParseTuple(args, "OO", &arrays[0], &arrays[1]))
        return NULL;
    py_views views = {0};
    size_t count = SIZE_MAX;
    const void *starts = NULL;
    const void *ends = NULL;
    PyObject *result = NULL;
    if (py_view_column(&views, arrays[0], sizeof(int64_t), &count, &starts) == 0 &&
        py_view_column(&views, arrays[1], sizeof(int64_t), &count, &ends) == 0) {
        struct ks_buffer lanes = {0};
        struct ks_error err = {0};
        result = ks_choose_lanes(starts, ends, count, &lanes, &err) ? py_raise(&err)
                                                                    : py_memory_adopt(&lanes);
        ks_buffer_free(&lanes);
    }
    py_views_release(&views);
    return result;
}
