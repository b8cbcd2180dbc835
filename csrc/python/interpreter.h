/* What all the bindings need from the interpreter: exceptions, text, and work without the GIL. */
#ifndef KS_PYTHON_INTERPRETER_H
#define KS_PYTHON_INTERPRETER_H

#include <Python.h>

#include "base/bytes.h"
#include "base/work.h"

/* Raises the exception for `err` and returns NULL. */
PyObject *py_raise(const struct ks_error *err);

/* A str of text from a trace. Bytes that are not UTF-8 show as escapes. */
PyObject *py_text(const char *text);

/* The content of a bytes object, which has a NUL after it and is aligned for any integer. */
static inline struct ks_bytes py_bytes(PyObject *bytes)
{
    return (struct ks_bytes){(const uint8_t *)PyBytes_AsString(bytes), (size_t)PyBytes_Size(bytes)};
}

static inline PyObject *py_copy(const void *data, size_t size)
{
    return PyBytes_FromStringAndSize(data, (Py_ssize_t)size);
}

#define PY_VECTOR_BYTES(vector) py_copy((vector).items, (vector).count * sizeof *(vector).items)

/* A list of `count` items, each made by `make`. */
PyObject *py_list(size_t count, PyObject *(*make)(const void *context, size_t index),
                  const void *context);

/* Work without the GIL. Its monitor takes the GIL now and then, to run signal handlers and to
 * call `progress(done, total)`. An exception from either stops the work. */
struct py_work {
    struct ks_monitor monitor;
    struct ks_work engine;
    PyThreadState *thread;
    PyObject *progress; /* borrowed; None for no calls */
    int64_t next_poll_ns;
};

void py_work_begin(struct py_work *work, Py_ssize_t threads, PyObject *progress);
void py_work_end(struct py_work *work);

/* Lets go of the GIL again, after py_work_end took it for a call into Python. */
void py_work_resume(struct py_work *work);

#endif
