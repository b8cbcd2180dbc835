#include "python/ranks.h"

#include "algebra/ranks.h"
#include "python/memory.h"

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

static PyObject *rank(PyObject *tuple, size_t count, PyObject *kept, struct ks_buffer *texts,
                      struct ks_buffer *ranks)
{
    struct ks_error err = {0};
    struct ks_bytes *each = ks_buffer_extend(texts, count * sizeof *each, &err);
    if (!each || !ks_buffer_extend(ranks, count * sizeof(int32_t), &err))
        return py_raise(&err);
    for (size_t i = 0; i < count; i++) {
        if (utf8_of(PyTuple_GetItem(tuple, (Py_ssize_t)i), kept, &each[i]))
            return NULL;
    }
    PyThreadState *thread = PyEval_SaveThread();
    int status = ks_rank_texts(each, count, ranks->data, &err);
    PyEval_RestoreThread(thread);
    return status ? py_raise(&err) : py_memory_adopt(ranks);
}

PyObject *py_rank_texts(PyObject *Py_UNUSED(module), PyObject *tuple)
{
    if (!PyTuple_Check(tuple) || PyTuple_Size(tuple) > INT32_MAX)
        return PyErr_Format(PyExc_TypeError, "the texts are a tuple of fewer than 2**31");
    struct ks_buffer texts = {0};
    struct ks_buffer ranks = {0};
    PyObject *kept = PyList_New(0);
    PyObject *result = kept ? rank(tuple, (size_t)PyTuple_Size(tuple), kept, &texts, &ranks) : NULL;
    Py_XDECREF(kept);
    ks_buffer_free(&texts);
    ks_buffer_free(&ranks);
    return result;
}
