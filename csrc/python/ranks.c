#include "python/ranks.h"

#include "algebra/ranks.h"
#include "python/memory.h"

#define RECENT_OBJECTS 251

/* UTF-8 has the order of its code points. A str with a lone surrogate does not lend its UTF-8, so
 * that goes into the list `kept`. */
static int utf8_of(PyObject *string, PyObject *kept, struct ks_bytes *text)
{
    Py_ssize_t size;
    const char *data = PyUnicode_AsUTF8AndSize(string, &size);
    if (data) {
        *text = (struct ks_bytes){(const uint8_t *)data, (size_t)size};
        return 0;
    }
    if (!PyErr_ExceptionMatches(PyExc_UnicodeEncodeError))
        return -1;
    PyErr_Clear();
    PyObject *encoded = PyUnicode_AsEncodedString(string, "utf-8", "surrogatepass");
    int status = encoded ? PyList_Append(kept, encoded) : -1;
    if (status == 0)
        *text = py_bytes(encoded);
    Py_XDECREF(encoded);
    return status;
}

/* Lists the texts, and gives each item the number of its own. A column often has one object many
 * times, and that is mostly listed once. Returns the count of texts, or -1. */
static int32_t list_texts(PyObject *tuple, size_t count, PyObject *kept, struct ks_bytes *texts,
                          int32_t *numbers)
{
    struct recent_object {
        PyObject *object;
        int32_t number;
    } recent[RECENT_OBJECTS] = {0};
    int32_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        PyObject *item = PyTuple_GetItem(tuple, (Py_ssize_t)i);
        struct recent_object *slot = &recent[(uintptr_t)item / sizeof *item % RECENT_OBJECTS];
        if (slot->object != item) {
            if (utf8_of(item, kept, &texts[listed]))
                return -1;
            *slot = (struct recent_object){item, listed++};
        }
        numbers[i] = slot->number;
    }
    return listed;
}

static PyObject *rank(PyObject *tuple, size_t count, PyObject *kept, struct ks_buffer *scratch,
                      struct ks_buffer *result)
{
    struct ks_error err = {0};
    struct ks_bytes *texts =
        ks_buffer_extend(scratch, count * (sizeof *texts + sizeof(int32_t)), &err);
    int32_t *numbers = ks_buffer_extend(result, count * sizeof *numbers, &err);
    if (!texts || !numbers)
        return py_raise(&err);
    int32_t listed = list_texts(tuple, count, kept, texts, numbers);
    if (listed < 0)
        return NULL;
    int32_t *ranks = (int32_t *)(texts + listed);
    PyThreadState *thread = PyEval_SaveThread();
    int status = ks_rank_texts(texts, (size_t)listed, ranks, &err);
    for (size_t i = 0; status == 0 && i < count; i++)
        numbers[i] = ranks[numbers[i]];
    PyEval_RestoreThread(thread);
    return status ? py_raise(&err) : py_memory_adopt(result);
}

PyObject *py_rank_texts(PyObject *Py_UNUSED(module), PyObject *tuple)
{
    if (!PyTuple_Check(tuple) || PyTuple_Size(tuple) > INT32_MAX)
        return PyErr_Format(PyExc_TypeError, "the texts are a tuple of fewer than 2**31");
    struct ks_buffer scratch = {0};
    struct ks_buffer ranks = {0};
    PyObject *kept = PyList_New(0);
    PyObject *result =
        kept ? rank(tuple, (size_t)PyTuple_Size(tuple), kept, &scratch, &ranks) : NULL;
    Py_XDECREF(kept);
    ks_buffer_free(&scratch);
    ks_buffer_free(&ranks);
    return result;
}
