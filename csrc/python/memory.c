#include "python/memory.h"

struct memory {
    PyObject_HEAD
    struct ks_buffer buffer;
};

static PyTypeObject *memory_type;

static void dealloc(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    ks_buffer_free(&((struct memory *)self)->buffer);
    PyObject_Free(self);
    Py_DECREF(type);
}

static int get_buffer(PyObject *self, Py_buffer *view, int flags)
{
    static int64_t nothing;
    struct ks_buffer *buffer = &((struct memory *)self)->buffer;
    return PyBuffer_FillInfo(view, self, buffer->data ? buffer->data : &nothing,
                             (Py_ssize_t)buffer->size, 0, flags);
}

int py_memory_add_type(PyObject *module)
{
    static PyType_Slot slots[] = {
        {Py_tp_doc, "The engine's memory behind one array."},
        {Py_tp_dealloc, dealloc},
        {Py_bf_getbuffer, get_buffer},
        {0},
    };
    static PyType_Spec spec = {
        .name = "ksharkpy._engine.Memory",
        .basicsize = sizeof(struct memory),
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
        .slots = slots,
    };
    memory_type = (PyTypeObject *)PyType_FromSpec(&spec);
    return memory_type ? PyModule_AddType(module, memory_type) : -1;
}

PyObject *py_memory_adopt(struct ks_buffer *buffer)
{
    struct memory *self = PyObject_New(struct memory, memory_type);
    if (self) {
        ks_buffer_trim(buffer);
        self->buffer = *buffer;
        *buffer = (struct ks_buffer){0};
    }
    return (PyObject *)self;
}

PyObject *py_memory_adopt_item(const void *buffers, size_t index)
{
    return py_memory_adopt((struct ks_buffer *)buffers + index);
}
