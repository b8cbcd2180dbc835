#include "python/tracker.h"

#include "analysis/kinds.h"
#include "python/memory.h"
#include "python/views.h"

struct tracker {
    PyObject_HEAD
    struct ks_tracker *tracker; /* NULL after a failure, and while a call is using it */
    PyObject *gaps;             /* the bytes that its settings borrow */
};

static PyTypeObject *tracker_type;

/* A converter for "O&". */
static int to_kind(PyObject *name, void *kind)
{
    for (const struct ks_tracker_kind *const *each = ks_tracker_kinds; *each; each++) {
        if (PyUnicode_Check(name) && PyUnicode_CompareWithASCIIString(name, (*each)->name) == 0) {
            *(const struct ks_tracker_kind **)kind = *each;
            return 1;
        }
    }
    PyErr_Format(PyExc_ValueError, "there is no tracker %R", name);
    return 0;
}

static PyObject *name_kind(const void *Py_UNUSED(context), size_t index)
{
    return py_text(ks_tracker_kinds[index]->name);
}

PyObject *py_tracker_kinds(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    size_t count = 0;
    while (ks_tracker_kinds[count])
        count++;
    return py_list(count, name_kind, NULL);
}

static size_t count_results(const struct ks_tracker_kind *kind)
{
    size_t count = 0;
    while (count < KS_MAX_RESULTS && kind->results[count].name)
        count++;
    return count;
}

static PyObject *describe_column(const void *columns, size_t index)
{
    const struct ks_result_column *column = (const struct ks_result_column *)columns + index;
    return Py_BuildValue("sn", column->name, (Py_ssize_t)column->width);
}

static PyObject *describe_result(const void *layouts, size_t index)
{
    const struct ks_result_layout *layout = (const struct ks_result_layout *)layouts + index;
    return Py_BuildValue("sN", layout->name,
                         py_list(layout->column_count, describe_column, layout->columns));
}

PyObject *py_tracker_layouts(PyObject *Py_UNUSED(module), PyObject *args)
{
    const struct ks_tracker_kind *kind;
    if (!PyArg_ParseTuple(args, "O&", to_kind, &kind))
        return NULL;
    return py_list(count_results(kind), describe_result, kind->results);
}

PyObject *py_create_tracker(PyObject *Py_UNUSED(module), PyObject *args)
{
    const struct ks_tracker_kind *kind;
    struct ks_tracker_settings settings = {0};
    PyObject *gaps;
    PyObject *wanted;
    long long first;
    long long last;
    int has_second_thread;
    if (!PyArg_ParseTuple(args, "O&S(LL)IO!p", to_kind, &kind, &gaps, &first, &last,
                          &settings.options, &PyTuple_Type, &wanted, &has_second_thread))
        return NULL;
    settings.has_second_thread = has_second_thread;
    for (size_t i = 0; i < count_results(kind); i++) {
        PyObject *mask = PyTuple_GetItem(wanted, (Py_ssize_t)i);
        if (!mask || !PyArg_Parse(mask, "I", &settings.wanted[i]))
            return NULL;
    }
    settings.recording = (struct ks_range){first, last};
    settings.gaps = (struct ks_gaps){.items = (const void *)py_bytes(gaps).data,
                                     .count = py_bytes(gaps).size / sizeof(struct ks_gap_range)};
    struct ks_error err;
    struct ks_tracker *tracker = ks_tracker_create(kind, &settings, &err);
    if (!tracker)
        return py_raise(&err);
    struct tracker *self = PyObject_New(struct tracker, tracker_type);
    if (!self) {
        ks_tracker_free(tracker);
        return NULL;
    }
    self->tracker = tracker;
    self->gaps = Py_NewRef(gaps);
    return (PyObject *)self;
}

/* No other thread finds the tracker until `give_back`. NULL on failure. */
static struct ks_tracker *borrow(PyObject *self)
{
    struct ks_tracker *tracker = ((struct tracker *)self)->tracker;
    ((struct tracker *)self)->tracker = NULL;
    if (!tracker)
        PyErr_SetString(PyExc_ValueError, "the tracker has failed, or another thread is using it");
    return tracker;
}

/* Gives None, or raises the error if `status` is not 0. */
static PyObject *give_back(PyObject *self, struct ks_tracker *tracker, int status,
                           const struct ks_error *err)
{
    if (status) {
        ks_tracker_free(tracker);
        return py_raise(err);
    }
    ((struct tracker *)self)->tracker = tracker;
    return Py_NewRef(Py_None);
}

static int read_event_columns(py_views *views, PyObject *tuple, struct ks_event_columns *kind)
{
    static const size_t sizes[] = {sizeof *kind->ts, sizeof *kind->offsets, sizeof *kind->cpus,
                                   sizeof *kind->pids};
    PyObject *arrays[KS_COUNT_OF(sizes)];
    const void *columns[KS_COUNT_OF(sizes)];
    PyObject *values;
    if (!PyArg_ParseTuple(tuple, "IOOOOO!", &kind->role, &arrays[0], &arrays[1], &arrays[2],
                          &arrays[3], &PyTuple_Type, &values))
        return -1;
    kind->count = SIZE_MAX;
    for (size_t i = 0; i < KS_COUNT_OF(sizes); i++)
        if (py_view_column(views, arrays[i], sizes[i], &kind->count, &columns[i]))
            return -1;
    kind->ts = columns[0];
    kind->offsets = columns[1];
    kind->cpus = columns[2];
    kind->pids = columns[3];
    for (Py_ssize_t i = 0; i < KS_MAX_EVENT_VALUES; i++) {
        PyObject *value = PyTuple_GetItem(values, i);
        if (!value || py_view_numbers(views, value, kind->count, &kind->values[i]))
            return -1;
    }
    return 0;
}

static PyObject *push_piece(PyObject *self, const struct ks_event_columns *kinds, size_t count)
{
    struct ks_tracker *tracker = borrow(self);
    if (!tracker)
        return NULL;
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, 1, Py_None);
    int status =
        ks_tracker_push(tracker, &(struct ks_event_piece){kinds, count, &work.monitor}, &err);
    py_work_end(&work);
    return give_back(self, tracker, status, &err);
}

static PyObject *push(PyObject *self, PyObject *tuple)
{
    Py_ssize_t count = PyTuple_Size(tuple);
    if (count < 0)
        return NULL;
    struct ks_event_columns *kinds = calloc((size_t)count + 1, sizeof *kinds);
    if (!kinds)
        return PyErr_NoMemory();
    py_views views = {0};
    int status = 0;
    for (Py_ssize_t i = 0; status == 0 && i < count; i++)
        status = read_event_columns(&views, PyTuple_GetItem(tuple, i), &kinds[i]);
    PyObject *none = status ? NULL : push_piece(self, kinds, (size_t)count);
    py_views_release(&views);
    free(kinds);
    return none;
}

static PyObject *finish(PyObject *self, PyObject *Py_UNUSED(args))
{
    struct ks_error err = {0};
    struct ks_tracker *tracker = borrow(self);
    return tracker ? give_back(self, tracker, ks_tracker_finish(tracker, &err), &err) : NULL;
}

static PyObject *adopt_result(const void *results, size_t index)
{
    struct ks_result *result = (struct ks_result *)results + index;
    return py_list(result->layout->column_count, py_memory_adopt_item, result->columns);
}

static PyObject *drain(PyObject *self, PyObject *Py_UNUSED(args))
{
    struct ks_tracker *tracker = borrow(self);
    if (!tracker)
        return NULL;
    size_t count = count_results(tracker->kind);
    struct ks_error err = {0};
    struct ks_result results[KS_MAX_RESULTS];
    PyObject *none = give_back(self, tracker, ks_tracker_drain(tracker, results, &err), &err);
    if (!none)
        return NULL;
    Py_DECREF(none);
    PyObject *tables = py_list(count, adopt_result, results);
    for (size_t i = 0; i < KS_MAX_RESULTS; i++)
        ks_result_free(&results[i]);
    return tables;
}

static void dealloc(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    ks_tracker_free(((struct tracker *)self)->tracker);
    Py_DECREF(((struct tracker *)self)->gaps);
    PyObject_Free(self);
    Py_DECREF(type);
}

int py_tracker_add_type(PyObject *module)
{
    static PyMethodDef methods[] = {
        {"push", push, METH_O, NULL},
        {"finish", finish, METH_NOARGS, NULL},
        {"drain", drain, METH_NOARGS, NULL},
        {0},
    };
    static PyType_Slot slots[] = {{Py_tp_dealloc, dealloc}, {Py_tp_methods, methods}, {0}};
    static PyType_Spec spec = {
        .name = "ksharkpy._engine.Tracker",
        .basicsize = sizeof(struct tracker),
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
        .slots = slots,
    };
    tracker_type = (PyTypeObject *)PyType_FromSpec(&spec);
    return tracker_type ? PyModule_AddType(module, tracker_type) : -1;
}
