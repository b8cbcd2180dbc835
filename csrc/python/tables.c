#include "python/tables.h"

#include "core/lookup.h"
#include "formats/tracepoint/layout.h"
#include "python/inputs.h"
#include "python/memory.h"

static int append_field(void *list, const struct ks_kernel_field *field)
{
    PyObject *tuple = Py_BuildValue("NNiiNN", py_text(field->name), py_text(field->type),
                                    field->offset, field->size, PyBool_FromLong(field->is_signed),
                                    PyBool_FromLong(field->is_common));
    int status = tuple ? PyList_Append(list, tuple) : -1;
    Py_XDECREF(tuple);
    return status;
}

PyObject *py_kernel_fields(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *format_text;
    if (!PyArg_ParseTuple(args, "y", &format_text))
        return NULL;
    PyObject *list = PyList_New(0);
    struct ks_error err = {0};
    if (list && ks_layout_fields(format_text, append_field, list, &err))
        Py_CLEAR(list);
    return err.code == KS_OK ? list : py_raise(&err);
}

struct planner {
    struct py_work work;
    PyObject *function;
};

static int add_column(struct ks_table *table, PyObject *tuple)
{
    struct ks_table_column column = {0};
    struct ks_error err;
    unsigned encoding;
    const char *name;
    if (!PyArg_ParseTuple(tuple, "IO&s", &encoding, py_to_field, &column.field, &name))
        return -1;
    bool needs_fixed = encoding == KS_ENCODING_NUMBERS || encoding == KS_ENCODING_BOOLS;
    if (encoding > KS_ENCODING_COUNTED_STACK ||
        (needs_fixed && (column.field.place != KS_PLACE_FIXED || column.field.size == 0))) {
        PyErr_SetString(PyExc_ValueError, "invalid column");
        return -1;
    }
    column.encoding = (enum ks_encoding)encoding;
    snprintf(column.name, sizeof column.name, "%s", name);
    if (ks_vector_push(&table->columns, column, &err) == 0)
        return 0;
    PyErr_NoMemory();
    return -1;
}

static int apply_plan(struct ks_tables *tables, PyObject *plan, int32_t *table)
{
    struct ks_error err;
    PyObject *columns;
    if (!PyArg_ParseTuple(plan, "iO!", table, &PyTuple_Type, &columns))
        return -1;
    if (*table < KS_NO_TABLE || *table > (int64_t)tables->tables.count) {
        PyErr_SetString(PyExc_ValueError, "invalid table");
        return -1;
    }
    if (*table < (int64_t)tables->tables.count)
        return 0;
    if (ks_vector_push(&tables->tables, (struct ks_table){0}, &err)) {
        PyErr_NoMemory();
        return -1;
    }
    for (Py_ssize_t i = 0; i < PyTuple_Size(columns); i++)
        if (add_column(ks_vector_last(&tables->tables), PyTuple_GetItem(columns, i)))
            return -1;
    return 0;
}

static int ask_planner(struct ks_tables *tables, size_t stream, uint16_t event, int32_t *table,
                       struct ks_error *err)
{
    struct planner *planner = tables->context;
    py_work_end(&planner->work);
    PyObject *plan = PyObject_CallFunction(planner->function, "ni", (Py_ssize_t)stream, (int)event);
    int status = plan ? apply_plan(tables, plan, table) : -1;
    Py_XDECREF(plan);
    py_work_resume(&planner->work);
    return status ? ks_fail(err, KS_ERROR_STOPPED, "stopped") : 0;
}

static PyObject *adopt_column(const void *columns, size_t index)
{
    struct ks_table_column *column = (struct ks_table_column *)columns + index;
    bool has_codes = ks_column_has_codes(column);
    return Py_BuildValue("NNN", py_memory_adopt(&column->values),
                         py_memory_adopt(has_codes ? &column->dictionary.ends : &column->ends),
                         py_memory_adopt(&column->dictionary.bytes));
}

static PyObject *adopt_table(const void *tables, size_t index)
{
    const struct ks_table *table = (const struct ks_table *)tables + index;
    return py_list(table->columns.count, adopt_column, table->columns.items);
}

static PyObject *make_truncated_record(const void *truncated_records, size_t index)
{
    const struct ks_truncated_record *truncated =
        (const struct ks_truncated_record *)truncated_records + index;
    return Py_BuildValue("LL", (long long)truncated->stream, (long long)truncated->offset);
}

static PyObject *fill_tables(const struct py_inputs *inputs, PyObject *function,
                             const struct ks_requests *requests, Py_ssize_t threads,
                             PyObject *progress)
{
    struct planner planner = {.function = function};
    struct ks_tables tables = {.inputs = inputs->items,
                               .input_count = inputs->count,
                               .plan = ask_planner,
                               .context = &planner};
    struct ks_error err = {0};
    py_work_begin(&planner.work, threads, progress);
    const struct ks_work *work = &planner.work.engine;
    int status = ks_tables_start(&tables, work, &err);
    if (status == 0)
        status = requests ? ks_lookup(&tables, *requests, work, &err)
                          : ks_tables_load(&tables, work, &err);
    py_work_end(&planner.work);
    PyObject *result =
        status
            ? py_raise(&err)
            : Py_BuildValue("NNN", py_list(tables.tables.count, adopt_table, tables.tables.items),
                            py_list(tables.truncated_records.count, make_truncated_record,
                                    tables.truncated_records.items),
                            py_list(inputs->count, py_input_edges, inputs->items));
    ks_tables_free(&tables);
    return result;
}

PyObject *py_load_tables(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *tuple;
    PyObject *planner;
    Py_ssize_t threads;
    PyObject *progress;
    Py_buffer offsets = {0};
    Py_buffer streams = {0};
    if (!PyArg_ParseTuple(args, "OOnO|y*y*", &tuple, &planner, &threads, &progress, &offsets,
                          &streams))
        return NULL;
    size_t count =
        KS_MIN((size_t)offsets.len / sizeof(int64_t), (size_t)streams.len / sizeof(int32_t));
    struct ks_requests requests = {offsets.buf, streams.buf, count};
    struct py_inputs inputs = {0};
    PyObject *result =
        py_inputs_read(&inputs, tuple)
            ? NULL
            : fill_tables(&inputs, planner, offsets.obj ? &requests : NULL, threads, progress);
    py_inputs_free(&inputs);
    PyBuffer_Release(&offsets);
    PyBuffer_Release(&streams);
    return result;
}

struct texts {
    Py_buffer bytes;
    Py_buffer ends;
};

static PyObject *decode_text(const void *context, size_t index)
{
    const struct texts *texts = context;
    const int64_t *ends = texts->ends.buf;
    int64_t start = index ? ends[index - 1] : 0;
    if (ends[index] < start || ends[index] > texts->bytes.len)
        return PyErr_Format(PyExc_ValueError, "a text ends outside the data");
    return PyUnicode_DecodeUTF8((const char *)texts->bytes.buf + start, ends[index] - start,
                                "backslashreplace");
}

PyObject *py_decode_texts(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct texts texts;
    if (!PyArg_ParseTuple(args, "y*y*", &texts.bytes, &texts.ends))
        return NULL;
    PyObject *list = py_list((size_t)texts.ends.len / sizeof(int64_t), decode_text, &texts);
    PyBuffer_Release(&texts.bytes);
    PyBuffer_Release(&texts.ends);
    return list;
}
