#include "python/source.h"

#include "core/registry.h"
#include "formats/columns/columns.h"
#include "formats/tracedat/swap.h"
#include "formats/tracedat/tracedat.h"
#include "python/declarations.h"

struct source {
    PyObject_HEAD
    struct ks_source *source;
};

static PyTypeObject *source_type;

static struct ks_source *unwrap(PyObject *self)
{
    return ((struct source *)self)->source;
}

static void dealloc(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    ks_source_close(unwrap(self));
    PyObject_Free(self);
    Py_DECREF(type);
}

static PyObject *make_cpu(const void *cpus, size_t index)
{
    return PyLong_FromLong(((const int32_t *)cpus)[index]);
}

static PyObject *make_stream(const void *streams, size_t index)
{
    const struct ks_stream *stream = (const struct ks_stream *)streams + index;
    return Py_BuildValue(
        "{sN sN sN si sK sK sK sN sN sN sy}", "buffer", py_text(stream->buffer), "clock",
        py_text(stream->clock), "unit", py_text(stream->unit), "cpu_count", (int)stream->cpu_count,
        "size", (unsigned long long)ks_stream_size(stream), "unmarked_losses",
        (unsigned long long)stream->unmarked_losses, "header_count",
        (unsigned long long)stream->header_count, "follows_tasks",
        PyBool_FromLong(stream->follows_tasks), "unrecorded_cpus",
        py_list(stream->unrecorded_cpus.count, make_cpu, stream->unrecorded_cpus.items), "counts",
        PY_VECTOR_BYTES(stream->counts), "last_boot", stream->last_boot ? stream->last_boot : "");
}

static PyObject *make_event(const void *events, size_t index)
{
    const struct ks_event_type *event = (const struct ks_event_type *)events + index;
    return Py_BuildValue("iN", (int)event->id, py_text(event->name));
}

static PyObject *make_damage(const void *list, size_t index)
{
    const struct ks_damage *damage = (const struct ks_damage *)list + index;
    return Py_BuildValue("KKN", (unsigned long long)damage->offset,
                         (unsigned long long)damage->size, py_text(damage->cause));
}

PyObject *py_damage_list(const ks_damage_vector *damage)
{
    return py_list(damage->count, make_damage, damage->items);
}

static PyObject *make_vcpu(const void *vcpus, size_t index)
{
    const struct ks_vcpu *vcpu = (const struct ks_vcpu *)vcpus + index;
    return Py_BuildValue("Kii", (unsigned long long)vcpu->guest_id, (int)vcpu->cpu,
                         (int)vcpu->host_pid);
}

static PyObject *confirm(PyObject *self, PyObject *Py_UNUSED(args))
{
    struct ks_error err = {0};
    return ks_source_confirm(unwrap(self), 0, &err) ? py_raise(&err) : Py_NewRef(Py_None);
}

static PyObject *get_facts(PyObject *self, PyObject *Py_UNUSED(args))
{
    const struct ks_source *source = unwrap(self);
    const struct timespec *modified = &source->on_disk->as_opened.st_mtim;
    return Py_BuildValue("{sN sN sN sN sI sK sN s(KLl)}", "format", py_text(source->format->name),
                         "machine", py_text(source->machine), "kernel", py_text(source->kernel),
                         "big_endian", PyBool_FromLong(source->big_endian), "long_size",
                         (unsigned)source->long_size, "id", (unsigned long long)source->id, "vcpus",
                         py_list(source->vcpus.count, make_vcpu, source->vcpus.items), "version",
                         (unsigned long long)source->on_disk->size, (long long)modified->tv_sec,
                         modified->tv_nsec);
}

static int learn_fields(const struct ks_source *source, Py_ssize_t threads,
                        const ks_field_declarations **learnt)
{
    *learnt = NULL;
    if (!source->format->learn_fields)
        return 0;
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, Py_None);
    int status = ks_source_learn_fields(source, &work.engine, learnt, &err);
    py_work_end(&work);
    if (status)
        py_raise(&err);
    return status;
}

static bool has_event(const struct ks_source *source, Py_ssize_t index)
{
    if ((size_t)index < source->events.count)
        return true;
    PyErr_SetString(PyExc_IndexError, "the source has no such event");
    return false;
}

static PyObject *get_format_text(PyObject *self, PyObject *args)
{
    const struct ks_source *source = unwrap(self);
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "n", &index) || !has_event(source, index))
        return NULL;
    const struct ks_event_type *event = &source->events.items[index];
    return Py_BuildValue("yK", event->format_text ? event->format_text : "",
                         (unsigned long long)event->format_offset);
}

static PyObject *get_declared_fields(PyObject *self, PyObject *args)
{
    const struct ks_source *source = unwrap(self);
    const ks_field_declarations *learnt;
    Py_ssize_t index;
    Py_ssize_t threads;
    if (!PyArg_ParseTuple(args, "nn", &index, &threads) || !has_event(source, index) ||
        learn_fields(source, threads, &learnt))
        return NULL;
    return py_declarations(ks_source_fields(source, learnt, (size_t)index));
}

static PyObject *get_text(PyObject *self, PyObject *args)
{
    const struct ks_source *source = unwrap(self);
    const ks_field_declarations *learnt;
    unsigned which;
    Py_ssize_t threads;
    if (!PyArg_ParseTuple(args, "In", &which, &threads) || learn_fields(source, threads, &learnt))
        return NULL;
    if (which > KS_TEXT_MODULES)
        return PyErr_Format(PyExc_IndexError, "there is no such text");
    ks_byte_vector text = {0};
    struct ks_error err = {0};
    int status = source->format->read_text
                     ? source->format->read_text(source, (enum ks_text)which, &text, &err)
                     : 0;
    status = ks_source_confirm(source, status, &err);
    err.path = source->on_disk->path;
    PyObject *result = status ? py_raise(&err) : py_copy(text.items, text.count);
    free(text.items);
    return result;
}

static PyObject *get_tgids(PyObject *self, PyObject *args)
{
    const struct ks_source *source = unwrap(self);
    const ks_field_declarations *learnt;
    Py_ssize_t threads;
    if (!PyArg_ParseTuple(args, "n", &threads) || learn_fields(source, threads, &learnt))
        return NULL;
    ks_tgid_vector tgids = {0};
    struct ks_error err = {.path = source->on_disk->path};
    int status = source->format->read_tgids ? source->format->read_tgids(source, &tgids, &err) : 0;
    PyObject *result = status ? py_raise(&err) : PY_VECTOR_BYTES(tgids);
    free(tgids.items);
    return result;
}

static PyObject *get_streams(PyObject *self, PyObject *Py_UNUSED(args))
{
    return py_list(unwrap(self)->streams.count, make_stream, unwrap(self)->streams.items);
}

static PyObject *get_events(PyObject *self, PyObject *Py_UNUSED(args))
{
    return py_list(unwrap(self)->events.count, make_event, unwrap(self)->events.items);
}

static PyObject *get_damage(PyObject *self, PyObject *Py_UNUSED(args))
{
    return py_damage_list(&unwrap(self)->damage);
}

static PyObject *get_name_changes(PyObject *self, PyObject *Py_UNUSED(args))
{
    return PY_VECTOR_BYTES(unwrap(self)->name_changes);
}

static PyObject *make_machine(const void *machines, size_t index)
{
    const struct ks_machine *machine = (const struct ks_machine *)machines + index;
    return Py_BuildValue("{sI sN sN}", "machine_id", (unsigned)machine->id, "machine",
                         py_text(machine->machine), "kernel", py_text(machine->kernel));
}

static PyObject *get_machines(PyObject *self, PyObject *Py_UNUSED(args))
{
    return py_list(unwrap(self)->machines.count, make_machine, unwrap(self)->machines.items);
}

static PyObject *get_listed_names(PyObject *self, PyObject *Py_UNUSED(args))
{
    return PY_VECTOR_BYTES(unwrap(self)->listed_names);
}

static PyObject *get_unread(PyObject *self, PyObject *Py_UNUSED(args))
{
    return PY_VECTOR_BYTES(unwrap(self)->unread);
}

static PyObject *get_mappings(PyObject *self, PyObject *Py_UNUSED(args))
{
    const struct ks_mappings *mappings = &unwrap(self)->mappings;
    return Py_BuildValue("NN", PY_VECTOR_BYTES(mappings->changes),
                         PY_VECTOR_BYTES(mappings->texts));
}

static PyObject *get_unparsed_lines(PyObject *self, PyObject *Py_UNUSED(args))
{
    return PY_VECTOR_BYTES(unwrap(self)->unparsed_lines);
}

int py_source_add_type(PyObject *module)
{
    static PyMethodDef methods[] = {
        {"confirm", confirm, METH_NOARGS, NULL},
        {"facts", get_facts, METH_NOARGS, NULL},
        {"format_text", get_format_text, METH_VARARGS, NULL},
        {"declared_fields", get_declared_fields, METH_VARARGS, NULL},
        {"text", get_text, METH_VARARGS, NULL},
        {"streams", get_streams, METH_NOARGS, NULL},
        {"events", get_events, METH_NOARGS, NULL},
        {"damage", get_damage, METH_NOARGS, NULL},
        {"name_changes", get_name_changes, METH_NOARGS, NULL},
        {"machines", get_machines, METH_NOARGS, NULL},
        {"listed_names", get_listed_names, METH_NOARGS, NULL},
        {"unread", get_unread, METH_NOARGS, NULL},
        {"mappings", get_mappings, METH_NOARGS, NULL},
        {"tgids", get_tgids, METH_VARARGS, NULL},
        {"unparsed_lines", get_unparsed_lines, METH_NOARGS, NULL},
        {0},
    };
    static PyType_Slot slots[] = {
        {Py_tp_doc, "An open trace file."},
        {Py_tp_dealloc, dealloc},
        {Py_tp_methods, methods},
        {0},
    };
    static PyType_Spec spec = {
        .name = "ksharkpy._engine.Source",
        .basicsize = sizeof(struct source),
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
        .slots = slots,
    };
    source_type = (PyTypeObject *)PyType_FromSpec(&spec);
    return source_type ? PyModule_AddType(module, source_type) : -1;
}

static PyObject *open_source(struct ks_opening opening, Py_ssize_t threads)
{
    struct source *self = PyObject_New(struct source, source_type);
    if (!self)
        return NULL;
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, Py_None);
    self->source = ks_source_open(opening, &work.engine, &err);
    py_work_end(&work);
    if (self->source)
        return (PyObject *)self;
    Py_DECREF((PyObject *)self);
    return py_raise(&err);
}

/* A descriptor of -1 stands for None. */
static int to_content(PyObject *object, void *result)
{
    struct ks_content *content = result;
    *content = (struct ks_content){.descriptor = -1};
    if (object == Py_None)
        return 1;
    int is_from_file;
    const char *cause;
    if (!PyArg_ParseTuple(object, "iKKp(KKs)", &content->descriptor, &content->size,
                          &content->packed_size, &is_from_file, &content->damage.offset,
                          &content->damage.size, &cause))
        return 0;
    content->is_from_file = is_from_file;
    snprintf(content->damage.cause, sizeof content->damage.cause, "%s", cause);
    return 1;
}

static const struct ks_content *if_given(const struct ks_content *content)
{
    return content->descriptor < 0 ? NULL : content;
}

PyObject *py_open(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *path;
    struct ks_content content;
    const char *format_name;
    int may_guess;
    int salvage;
    Py_ssize_t threads;
    if (!PyArg_ParseTuple(args, "yO&zppn", &path, to_content, &content, &format_name, &may_guess,
                          &salvage, &threads))
        return NULL;
    const struct ks_format *format = format_name ? ks_format_named(format_name) : NULL;
    if (format_name && !format)
        return PyErr_Format(PyExc_LookupError, "no format is named %s", format_name);
    return open_source((struct ks_opening){path, format, may_guess, salvage, if_given(&content)},
                       threads);
}

static int add_events(struct ks_source *source, PyObject *events)
{
    for (Py_ssize_t i = 0; i < PyTuple_Size(events); i++) {
        struct ks_error err;
        const char *name;
        PyObject *fields;
        if (!PyArg_ParseTuple(PyTuple_GetItem(events, i), "sO!", &name, &PyTuple_Type, &fields))
            return -1;
        struct ks_event_type event = {.id = (int32_t)i, .name = strdup(name)};
        if (!event.name || ks_vector_push(&source->events, event, &err)) {
            free(event.name);
            PyErr_NoMemory();
            return -1;
        }
        if (py_read_declarations(fields, &ks_vector_last(&source->events)->fields))
            return -1;
    }
    return 0;
}

PyObject *py_open_columns(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *path;
    struct ks_content content;
    PyObject *events;
    PyObject *ts;
    PyObject *rows;
    PyObject *payloads;
    if (!PyArg_ParseTuple(args, "yO&O!SSS", &path, to_content, &content, &PyTuple_Type, &events,
                          &ts, &rows, &payloads))
        return NULL;
    size_t count =
        KS_MIN(py_bytes(ts).size / sizeof(int64_t), py_bytes(rows).size / sizeof(struct ks_row));
    struct ks_column_data data = {
        (const int64_t *)py_bytes(ts).data, (const struct ks_row *)py_bytes(rows).data, count,
        py_bytes(payloads).data, count ? py_bytes(payloads).size / count : 0};
    struct ks_error err = {0};
    PyObject *self = open_source((struct ks_opening){.path = path,
                                                     .format = &ks_columns_format,
                                                     .content = if_given(&content)},
                                 1);
    if (self && ks_columns_fill(unwrap(self), data, &err))
        py_raise(&err);
    else if (self && add_events(unwrap(self), events) == 0)
        return self;
    Py_XDECREF(self);
    return NULL;
}

static PyObject *make_edit(const void *edits, size_t index)
{
    const struct dat_edit *edit = (const struct dat_edit *)edits + index;
    return Py_BuildValue("KN", (unsigned long long)edit->position, PY_VECTOR_BYTES(edit->bytes));
}

PyObject *py_swap_with_top_buffer(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_input input;
    if (!PyArg_ParseTuple(args, "O&", py_to_stream, &input))
        return NULL;
    if (input.source->format != &ks_tracedat_format || input.stream == 0)
        return PyErr_Format(PyExc_ValueError, "the stream is no instance of a trace.dat");
    struct dat_edit edits[DAT_SWAP_EDITS] = {0};
    struct ks_error err = {0};
    int status = dat_swap_with_top_buffer(input.source, input.stream, edits, &err);
    status = ks_source_confirm(input.source, status, &err);
    err.path = input.source->on_disk->path;
    PyObject *result = status ? py_raise(&err) : py_list(DAT_SWAP_EDITS, make_edit, edits);
    for (size_t i = 0; i < DAT_SWAP_EDITS; i++)
        free(edits[i].bytes.items);
    return result;
}

int py_to_stream(PyObject *pair, void *input)
{
    PyObject *source;
    Py_ssize_t stream;
    if (!PyArg_ParseTuple(pair, "O!n", source_type, &source, &stream))
        return 0;
    if (stream < 0 || (size_t)stream >= unwrap(source)->streams.count) {
        PyErr_SetString(PyExc_IndexError, "the source has no such stream");
        return 0;
    }
    *(struct ks_input *)input =
        (struct ks_input){.source = unwrap(source), .stream = (size_t)stream};
    return 1;
}
