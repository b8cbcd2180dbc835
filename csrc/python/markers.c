#include "python/markers.h"

#include "formats/text/counters.h"
#include "formats/text/markers.h"
#include "python/memory.h"

static int raise_error(const struct ks_error *err)
{
    py_raise(err);
    return -1;
}

/* The messages borrow the list's strings, so the work keeps the GIL. */
static int view_messages(PyObject *list, text_message_vector *messages)
{
    struct ks_error err = {0};
    for (Py_ssize_t i = 0; i < PyList_Size(list); i++) {
        Py_ssize_t size;
        const char *text = PyUnicode_AsUTF8AndSize(PyList_GetItem(list, i), &size);
        if (!text)
            return -1;
        struct ks_bytes message = {(const uint8_t *)text, (size_t)size};
        if (ks_vector_push(messages, message, &err))
            return raise_error(&err);
    }
    return 0;
}

static PyObject *make_string(const void *dictionary, size_t code)
{
    struct ks_bytes text = ks_dictionary_text(dictionary, code);
    return PyUnicode_DecodeUTF8(text.size ? (const char *)text.data : "", (Py_ssize_t)text.size,
                                "backslashreplace");
}

static PyObject *list_strings(const struct ks_dictionary *dictionary)
{
    return py_list(ks_dictionary_count(dictionary), make_string, dictionary);
}

PyObject *py_name_markers(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *list;
    PyObject *result = NULL;
    text_message_vector messages = {0};
    struct ks_dictionary names = {0};
    struct ks_buffer codes = {0};
    struct ks_error err = {0};
    if (PyArg_ParseTuple(args, "O!", &PyList_Type, &list) && !view_messages(list, &messages))
        result = text_name_markers(&messages, &names, &codes, &err)
                     ? py_raise(&err)
                     : Py_BuildValue("NN", py_memory_adopt(&codes), list_strings(&names));
    free(messages.items);
    ks_dictionary_free(&names);
    ks_buffer_free(&codes);
    return result;
}

static PyObject *make_key(const void *context, size_t code)
{
    const struct text_marker_keys *keys = context;
    const struct text_marker_key *key = &keys->facts.items[code];
    return Py_BuildValue("NIIn", make_string(&keys->names, code), key->fit.possible,
                         key->fit.unwanted, (Py_ssize_t)key->messages);
}

PyObject *py_list_marker_keys(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *list;
    PyObject *result = NULL;
    text_message_vector messages = {0};
    struct text_marker_keys keys = {0};
    struct ks_error err = {0};
    if (PyArg_ParseTuple(args, "O!", &PyList_Type, &list) && !view_messages(list, &messages))
        result = text_list_marker_keys(&messages, &keys, &err)
                     ? py_raise(&err)
                     : py_list(keys.facts.count, make_key, &keys);
    free(messages.items);
    text_free_marker_keys(&keys);
    return result;
}

PyObject *py_marker_type(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct text_fit fit;
    if (!PyArg_ParseTuple(args, "II", &fit.possible, &fit.unwanted))
        return NULL;
    return PyUnicode_FromString(text_marker_type(fit));
}

static int read_keys(PyObject *list, struct text_marker_keys *keys)
{
    struct ks_error err = {0};
    for (Py_ssize_t i = 0; i < PyList_Size(list); i++) {
        const char *name;
        struct text_marker_key key = {0};
        if (!PyArg_ParseTuple(PyList_GetItem(list, i), "sII", &name, &key.fit.possible,
                              &key.fit.unwanted))
            return -1;
        if (ks_dictionary_code(&keys->names, ks_bytes_of(name), &err) < 0 ||
            ks_vector_push(&keys->facts, key, &err))
            return raise_error(&err);
    }
    return 0;
}

PyObject *py_read_markers(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *list;
    PyObject *wanted;
    PyObject *result = NULL;
    text_message_vector messages = {0};
    struct text_marker_keys keys = {0};
    struct text_marker_columns columns = {0};
    struct ks_error err = {0};
    if (PyArg_ParseTuple(args, "O!O!", &PyList_Type, &list, &PyList_Type, &wanted) &&
        !read_keys(wanted, &keys) && !view_messages(list, &messages))
        result = text_read_markers(&messages, &keys, &columns, &err)
                     ? py_raise(&err)
                     : Py_BuildValue("NNN", py_memory_adopt(&columns.values),
                                     py_memory_adopt(&columns.is_present),
                                     list_strings(&columns.strings));
    free(messages.items);
    text_free_marker_keys(&keys);
    ks_buffer_free(&columns.values);
    ks_buffer_free(&columns.is_present);
    ks_dictionary_free(&columns.strings);
    return result;
}

PyObject *py_marker_heads(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *list;
    text_message_vector messages = {0};
    struct ks_buffer heads = {0};
    struct ks_error err = {0};
    int status =
        PyArg_ParseTuple(args, "O!", &PyList_Type, &list) ? view_messages(list, &messages) : -1;
    for (size_t i = 0; status == 0 && i < messages.count; i++) {
        struct text_marker_head head = text_read_marker_head(messages.items[i]);
        if (ks_buffer_append(&heads, &head, sizeof head, &err))
            status = raise_error(&err);
    }
    PyObject *result = status ? NULL : py_memory_adopt(&heads);
    free(messages.items);
    ks_buffer_free(&heads);
    return result;
}

/* Unlike strtod, this ignores the locale. */
static double read_real(const uint8_t *number)
{
    char *end;
    return PyOS_string_to_double((const char *)number, &end, NULL);
}

PyObject *py_read_counters(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *list;
    PyObject *result = NULL;
    text_message_vector messages = {0};
    struct ks_dictionary names = {0};
    struct ks_buffer counters = {0};
    struct ks_error err = {0};
    if (PyArg_ParseTuple(args, "O!", &PyList_Type, &list) && !view_messages(list, &messages)) {
        if (text_read_counters(&messages, read_real, &names, &counters, &err))
            py_raise(&err);
        else if (!PyErr_Occurred())
            result = Py_BuildValue("NN", py_memory_adopt(&counters), list_strings(&names));
    }
    free(messages.items);
    ks_dictionary_free(&names);
    ks_buffer_free(&counters);
    return result;
}
