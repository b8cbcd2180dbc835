#include "python/interpreter.h"

#include <string.h>

#include "base/now.h"

#define POLL_INTERVAL_NS 20000000

PyObject *py_raise(const struct ks_error *err)
{
    if (err->code == KS_ERROR_STOPPED)
        return NULL; /* the monitor left its exception */
    if (err->code == KS_ERROR_MEMORY)
        return PyErr_NoMemory();
    PyObject *errors = PyImport_ImportModule("ksharkpy.engine.exceptions");
    if (!errors)
        return NULL;
    PyObject *exception = PyObject_CallMethod(errors, "exception_for", "iyNKi", (int)err->code,
                                              err->path, py_text(err->message),
                                              (unsigned long long)err->offset, err->system_code);
    Py_DECREF(errors);
    if (exception) {
        PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
        Py_DECREF(exception);
    }
    return NULL;
}

PyObject *py_text(const char *text)
{
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "backslashreplace");
}

PyObject *py_list(size_t count, PyObject *(*make)(const void *context, size_t index),
                  const void *context)
{
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *item = make(context, i);
        if (item)
            PyList_SetItem(list, (Py_ssize_t)i, item);
        else
            Py_CLEAR(list);
    }
    return list;
}

static bool proceed(struct ks_monitor *monitor, uint64_t done, uint64_t total)
{
    struct py_work *work = (struct py_work *)monitor;
    if (ks_now_ns() < work->next_poll_ns)
        return true;
    py_work_end(work);
    bool proceeds = PyErr_CheckSignals() == 0;
    if (proceeds && work->progress != Py_None) {
        PyObject *result = PyObject_CallFunction(work->progress, "KK", (unsigned long long)done,
                                                 (unsigned long long)total);
        proceeds = result != NULL;
        Py_XDECREF(result);
    }
    py_work_resume(work);
    work->next_poll_ns = ks_now_ns() + POLL_INTERVAL_NS;
    return proceeds;
}

void py_work_begin(struct py_work *work, Py_ssize_t threads, PyObject *progress)
{
    *work = (struct py_work){
        .monitor = {proceed},
        .engine = {(size_t)threads, &work->monitor},
        .progress = progress,
        .next_poll_ns = progress == Py_None ? ks_now_ns() + POLL_INTERVAL_NS : 0,
    };
    py_work_resume(work);
}

void py_work_end(struct py_work *work)
{
    PyEval_RestoreThread(work->thread);
}

void py_work_resume(struct py_work *work)
{
    work->thread = PyEval_SaveThread();
}
