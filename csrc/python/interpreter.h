/* What all the bindings need from the interpreter: exceptions, text, and work without the GIL. */
#ifndef KS_PYTHON_INTERPRETER_H
#define KS_PYTHON_INTERPRETER_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "base/work.h"

/* Raises the exception for `err` and returns NULL. */
PyObject *py_raise(const struct ks_error *err);

/* A str of text from a trace. Bytes that are not UTF-8 show as escapes. */
PyObject *py_text(const char *text);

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

#endif
