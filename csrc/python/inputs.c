#include "python/inputs.h"

#include "core/task_edges.h"
#include "python/memory.h"
#include "python/source.h"
#include "python/views.h"

#define REGEX_FLAGS (REG_ICASE | REG_NOSUB) /* as in trace-cmd */

struct py_filter {
    struct ks_filter filter;
    struct ks_node *nodes;
    size_t node_count;
};

static int invalid(const char *what)
{
    PyErr_Format(PyExc_ValueError, "invalid %s", what);
    return -1;
}

int py_to_field(PyObject *tuple, void *field)
{
    unsigned place;
    int is_signed;
    int big_endian;
    struct ks_field read;
    if (!PyArg_ParseTuple(tuple, "IIIIpp", &place, &read.offset, &read.size, &read.item_size,
                          &is_signed, &big_endian))
        return 0;
    bool has_items =
        read.item_size > 0 && read.item_size <= 8 && !(read.item_size & (read.item_size - 1));
    if (place > KS_PLACE_REL_LOC || !has_items ||
        (place == KS_PLACE_FIXED && read.size % read.item_size))
        return !invalid("field");
    read.place = (enum ks_place)place;
    read.is_signed = is_signed;
    read.big_endian = big_endian;
    *(struct ks_field *)field = read;
    return 1;
}

static int compile_regex(regex_t *regex, const char *pattern)
{
    int code = regcomp(regex, pattern, REGEX_FLAGS);
    if (code == 0)
        return 0;
    char message[KS_MESSAGE_SIZE];
    regerror(code, regex, message, sizeof message);
    PyErr_SetString(PyExc_ValueError, message);
    return -1;
}

PyObject *py_match_regex(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *pattern;
    PyObject *texts;
    regex_t regex;
    if (!PyArg_ParseTuple(args, "yO!", &pattern, &PyList_Type, &texts) ||
        compile_regex(&regex, pattern))
        return NULL;
    PyObject *matches = PyList_New(PyList_Size(texts));
    for (Py_ssize_t i = 0; matches && i < PyList_Size(texts); i++) {
        const char *text = PyUnicode_AsUTF8AndSize(PyList_GetItem(texts, i), NULL);
        if (text)
            PyList_SetItem(matches, i, PyBool_FromLong(regexec(&regex, text, 0, NULL, 0) == 0));
        else
            Py_CLEAR(matches);
    }
    regfree(&regex);
    return matches;
}

static int read_node(struct ks_node *node, size_t index, PyObject *tuple)
{
    unsigned op;
    unsigned long long number;
    PyObject *data;
    if (!PyArg_ParseTuple(tuple, "IIIKO&S", &op, &node->left, &node->right, &number, py_to_field,
                          &node->field, &data))
        return -1;
    if (op > KS_OP_SHIFT_RIGHT || (op >= KS_OP_NOT && KS_MAX(node->left, node->right) >= index))
        return invalid("filter node");
    node->op = (enum ks_op)op;
    node->number = number;
    node->data = py_bytes(data);
    if (op != KS_OP_TEXT_REGEX)
        return 0;
    regex_t *regex = malloc(sizeof *regex);
    if (!regex)
        PyErr_NoMemory();
    else if (compile_regex(regex, (const char *)node->data.data))
        free(regex);
    else
        node->regex = regex;
    return node->regex ? 0 : -1;
}

static int read_rules(struct ks_rules *rules, PyObject *bytes, size_t node_count)
{
    struct ks_bytes data = py_bytes(bytes);
    *rules = (struct ks_rules){(const int32_t *)data.data, data.size / sizeof(int32_t)};
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i] < KS_RULE_SHOW || rules->items[i] >= (int64_t)node_count)
            return invalid("filter rule");
    return rules->count > 0 ? 0 : invalid("filter rule");
}

static int read_filter(struct py_filter *filter, PyObject *tuple)
{
    long long first;
    long long last;
    PyObject *cpus;
    PyObject *events;
    PyObject *nodes;
    if (!PyArg_ParseTuple(tuple, "LLSSO!", &first, &last, &cpus, &events, &PyTuple_Type, &nodes))
        return -1;
    size_t count = (size_t)PyTuple_Size(nodes);
    filter->nodes = calloc(count + 1, sizeof *filter->nodes);
    if (!filter->nodes) {
        PyErr_NoMemory();
        return -1;
    }
    filter->node_count = count;
    filter->filter = (struct ks_filter){.times = {first, last}, .nodes = filter->nodes};
    for (size_t i = 0; i < count; i++) {
        if (read_node(&filter->nodes[i], i, PyTuple_GetItem(nodes, (Py_ssize_t)i)))
            return -1;
        enum ks_op op = filter->nodes[i].op;
        filter->filter.reads_fields |= op == KS_OP_FIELD || (op >= KS_OP_TEXT_IS && op < KS_OP_NOT);
    }
    if (read_rules(&filter->filter.cpus, cpus, 0))
        return -1;
    return read_rules(&filter->filter.events, events, count);
}

static void free_filter(struct py_filter *filter)
{
    for (size_t n = 0; n < filter->node_count; n++) {
        if (filter->nodes[n].regex)
            regfree(filter->nodes[n].regex);
        free(filter->nodes[n].regex);
    }
    free(filter->nodes);
}

static PyObject *filter_rows(const struct ks_filter *filter, const struct ks_loaded_rows *rows)
{
    if (filter->reads_fields && rows->count && !rows->payloads.size)
        return PyErr_Format(PyExc_ValueError, "loaded rows have no fields to filter by");
    struct ks_buffer shown = {0};
    struct ks_error err;
    if (!ks_buffer_extend(&shown, rows->count * sizeof(bool), &err))
        return py_raise(&err);
    struct py_work work;
    py_work_begin(&work, 1, Py_None);
    ks_filter_loaded(filter, rows, shown.data);
    py_work_end(&work);
    PyObject *memory = py_memory_adopt(&shown);
    ks_buffer_free(&shown);
    return memory;
}

PyObject *py_filter_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_loaded_rows rows;
    struct ks_numbers *const columns[] = {&rows.ts, &rows.event, &rows.cpu, &rows.pid};
    PyObject *given[KS_COUNT_OF(columns)];
    PyObject *tuple;
    PyObject *payloads = NULL;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(args, "O!n(OOOO)|S", &PyTuple_Type, &tuple, &count, &given[0], &given[1],
                          &given[2], &given[3], &payloads))
        return NULL;
    rows.payloads = payloads ? py_bytes(payloads) : (struct ks_bytes){0};
    rows.count = (size_t)KS_MAX(count, 0);
    struct py_filter filter = {0};
    py_views views = {0};
    int status = read_filter(&filter, tuple);
    for (size_t i = 0; status == 0 && i < KS_COUNT_OF(columns); i++)
        status = py_view_numbers(&views, given[i], rows.count, columns[i]);
    PyObject *shown = status ? NULL : filter_rows(&filter.filter, &rows);
    py_views_release(&views);
    free_filter(&filter);
    return shown;
}

static int read_edges(struct ks_input *input, PyObject *tuple)
{
    input->edges = calloc(1, sizeof *input->edges);
    if (!input->edges) {
        PyErr_NoMemory();
        return -1;
    }
    input->edges->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    return PyArg_ParseTuple(tuple, "iO&", &input->edges->switch_event, py_to_field,
                            &input->edges->next_pid)
               ? 0
               : -1;
}

PyObject *py_input_edges(const void *inputs, size_t index)
{
    const struct ks_task_edges *edges = ((const struct ks_input *)inputs)[index].edges;
    return edges ? PY_VECTOR_BYTES(edges->found) : py_copy("", 0);
}

static int read_input(struct ks_input *input, struct py_filter *filter, PyObject *tuple)
{
    long long clock_offset;
    PyObject *filter_tuple;
    PyObject *event_ids;
    PyObject *edges = NULL;
    if (!PyArg_ParseTuple(tuple, "O&LOS|O!", py_to_stream, input, &clock_offset, &filter_tuple,
                          &event_ids, &PyTuple_Type, &edges) ||
        (edges && read_edges(input, edges)))
        return -1;
    input->clock_offset = clock_offset;
    struct ks_bytes ids = py_bytes(event_ids);
    if (ids.size != 0 && ids.size != (UINT16_MAX + 1) * sizeof(uint16_t))
        return invalid("event ids");
    input->event_ids = ids.size ? (const uint16_t *)ids.data : NULL;
    if (filter_tuple == Py_None)
        return 0;
    input->filter = &filter->filter;
    return read_filter(filter, filter_tuple);
}

int py_inputs_read(struct py_inputs *inputs, PyObject *tuple)
{
    size_t count = (size_t)PyTuple_Size(tuple);
    if (count > KS_MAX_STREAMS)
        return PyErr_Occurred() ? -1 : invalid("count of streams");
    inputs->items = calloc(count + 1, sizeof *inputs->items);
    inputs->filters = calloc(count + 1, sizeof *inputs->filters);
    if (!inputs->items || !inputs->filters) {
        PyErr_NoMemory();
        return -1;
    }
    inputs->count = count;
    for (size_t i = 0; i < count; i++)
        if (read_input(&inputs->items[i], &inputs->filters[i],
                       PyTuple_GetItem(tuple, (Py_ssize_t)i)))
            return -1;
    return 0;
}

void py_inputs_free(struct py_inputs *inputs)
{
    for (size_t i = 0; i < inputs->count; i++) {
        free_filter(&inputs->filters[i]);
        if (inputs->items[i].edges)
            free(inputs->items[i].edges->found.items);
        free(inputs->items[i].edges);
    }
    free(inputs->items);
    free(inputs->filters);
}
