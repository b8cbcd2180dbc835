/* _printer: what the worker process, ksharkpy/printing/worker.py, calls. It takes over signals and
 * limits, so no other process may start it. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdio.h>
#include <stdlib.h>

#include "formats/printer/printer.h"

#define DEEPEST_EXPRESSION 100

static PyObject *start(PyObject *Py_UNUSED(module), PyObject *args)
{
    int big_endian;
    int long_size;
    const char *kallsyms;
    const char *printk_formats;
    if (!PyArg_ParseTuple(args, "piyy", &big_endian, &long_size, &kallsyms, &printk_formats))
        return NULL;
    if (!printer_start(big_endian, long_size, kallsyms, printk_formats))
        return PyErr_NoMemory();
    return Py_NewRef(Py_None);
}

static PyObject *describe_labels(const struct tep_print_flag_sym *label)
{
    PyObject *list = PyList_New(0);
    for (; list && label; label = label->next) {
        PyObject *pair = Py_BuildValue("yy", label->value, label->str);
        if (!pair || PyList_Append(list, pair))
            Py_CLEAR(list);
        Py_XDECREF(pair);
    }
    return list;
}

/* A tuple that starts with its kind; None for what ksharkpy/printing/labels.py has no use for. */
static PyObject *describe(const struct tep_print_arg *arg, int depth)
{
    if (!arg || depth++ > DEEPEST_EXPRESSION)
        return Py_NewRef(Py_None);
    switch (arg->type) {
    case TEP_PRINT_NULL:
        return Py_BuildValue("sy", "atom", "0");
    case TEP_PRINT_ATOM:
        return Py_BuildValue("sy", "atom", arg->atom.atom);
    case TEP_PRINT_FIELD:
        return Py_BuildValue("sy", "field", arg->field.name);
    case TEP_PRINT_TYPE:
        return Py_BuildValue("syN", "cast", arg->typecast.type,
                             describe(arg->typecast.item, depth));
    case TEP_PRINT_OP:
        return Py_BuildValue("syNN", "op", arg->op.op, describe(arg->op.left, depth),
                             describe(arg->op.right, depth));
    case TEP_PRINT_FLAGS:
        return Py_BuildValue("syNN", "flags", arg->flags.delim, describe(arg->flags.field, depth),
                             describe_labels(arg->flags.flags));
    case TEP_PRINT_SYMBOL:
        return Py_BuildValue("syNN", "symbol", "", describe(arg->symbol.field, depth),
                             describe_labels(arg->symbol.symbols));
    default:
        return Py_NewRef(Py_None);
    }
}

static PyObject *add_format(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *system;
    const char *format_text;
    if (!PyArg_ParseTuple(args, "yy", &system, &format_text))
        return NULL;
    const struct tep_event *event = printer_add_format(
        system, (struct ks_bytes){(const uint8_t *)format_text, strlen(format_text)});
    PyObject *arguments = PyList_New(0);
    for (const struct tep_print_arg *arg = event ? event->print_fmt.args : NULL; arguments && arg;
         arg = arg->next) {
        PyObject *tree = describe(arg, 0);
        if (!tree || PyList_Append(arguments, tree))
            Py_CLEAR(arguments);
        Py_XDECREF(tree);
    }
    return arguments;
}

/* Appends the record's text, or gives False if the library fails on it. */
static bool print_one(struct ks_bytes payload, bool wants_flags, FILE *out, int64_t *size)
{
    struct ks_bytes text;
    if (!printer_print(payload, wants_flags, &text))
        return false;
    /* As trace-cmd does. */
    if (text.size > 0 && text.data[text.size - 1] == '\n')
        text.size--;
    *size = (int64_t)fwrite(text.data, 1, text.size, out);
    return true;
}

static int print_all(struct ks_bytes payloads, const uint8_t *ends, size_t count, bool wants_flags,
                     FILE *out, int64_t *sizes)
{
    uint64_t start = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t end = ks_load64(ends + i * sizeof(int64_t), KS_HOST_IS_BIG_ENDIAN);
        if (start > end || end > payloads.size)
            return -1;
        if (!print_one((struct ks_bytes){payloads.data + start, end - start}, wants_flags, out,
                       &sizes[i]))
            sizes[i] = -1;
        start = end;
    }
    return ferror(out) ? -1 : 0;
}

static PyObject *print_records(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *payloads;
    PyObject *ends;
    int wants_flags;
    if (!PyArg_ParseTuple(args, "SSp", &payloads, &ends, &wants_flags))
        return NULL;
    size_t count = (size_t)PyBytes_Size(ends) / sizeof(int64_t);
    int64_t *sizes = calloc(count + 1, sizeof *sizes);
    char *texts = NULL;
    size_t size = 0;
    FILE *out = sizes ? open_memstream(&texts, &size) : NULL;
    struct ks_bytes data = {(const uint8_t *)PyBytes_AsString(payloads),
                            (size_t)PyBytes_Size(payloads)};
    bool has_failed = !out || print_all(data, (const uint8_t *)PyBytes_AsString(ends), count,
                                        wants_flags, out, sizes);
    has_failed |= out && fclose(out);
    PyObject *answer =
        has_failed ? PyErr_Format(PyExc_ValueError, "the records could not be printed")
                   : Py_BuildValue("NN", PyBytes_FromStringAndSize(texts, (Py_ssize_t)size),
                                   PyBytes_FromStringAndSize((const char *)sizes,
                                                             (Py_ssize_t)(count * sizeof *sizes)));
    free(texts);
    free(sizes);
    return answer;
}

PyMODINIT_FUNC PyInit__printer(void)
{
    static PyMethodDef functions[] = {
        {"start", start, METH_VARARGS, "(big_endian, long_size, kallsyms, printk_formats)"},
        {"add_format", add_format, METH_VARARGS, "(system, format_text) -> its print arguments"},
        {"print_records", print_records, METH_VARARGS,
         "(payloads, ends, wants_flags) -> the texts, and an int64 size or -1 for each"},
        {0},
    };
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT,
        .m_name = "_printer",
        .m_size = -1,
        .m_methods = functions,
    };
    return PyModule_Create(&definition);
}
