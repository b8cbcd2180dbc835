#include "python/source.h"

#include "core/registry.h"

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

static PyObject *make_stream(const void *streams, size_t index)
{
    const struct ks_stream *stream = (const struct ks_stream *)streams + index;
    return Py_BuildValue("{sN sN sN si sK sK}", "buffer", py_text(stream->buffer), "clock",
                         py_text(stream->clock), "unit", py_text(stream->unit), "cpu_count",
                         (int)stream->cpu_count, "size", (unsigned long long)ks_stream_size(stream),
                         "unmarked_losses", (unsigned long long)stream->unmarked_losses);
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

static PyObject *get_format(PyObject *self, PyObject *Py_UNUSED(args))
{
    return py_text(unwrap(self)->format->name);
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

int py_source_add_type(PyObject *module)
{
    static PyMethodDef methods[] = {
        {"format", get_format, METH_NOARGS, NULL},
        {"streams", get_streams, METH_NOARGS, NULL},
        {"events", get_events, METH_NOARGS, NULL},
        {"damage", get_damage, METH_NOARGS, NULL},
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

PyObject *py_open(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *path;
    const char *format_name;
    int salvage;
    Py_ssize_t threads;
    if (!PyArg_ParseTuple(args, "yzpn", &path, &format_name, &salvage, &threads))
        return NULL;
    const struct ks_format *format = format_name ? ks_format_named(format_name) : NULL;
    if (format_name && !format)
        return PyErr_Format(PyExc_LookupError, "no format is named %s", format_name);
    struct source *self = PyObject_New(struct source, source_type);
    if (!self)
        return NULL;

    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, Py_None);
    self->source = ks_source_open(path, format, salvage, &work.engine, &err);
    py_work_end(&work);
    if (self->source)
        return (PyObject *)self;
    Py_DECREF((PyObject *)self);
    return py_raise(&err);
}

int py_to_input(PyObject *pair, void *input)
{
    PyObject *source;
    Py_ssize_t stream;
    if (!PyArg_ParseTuple(pair, "O!n", source_type, &source, &stream))
        return 0;
    if (stream < 0 || (size_t)stream >= unwrap(source)->streams.count) {
        PyErr_SetString(PyExc_IndexError, "the source has no such stream");
        return 0;
    }
    *(struct ks_input *)input = (struct ks_input){unwrap(source), (size_t)stream};
    return 1;
}
