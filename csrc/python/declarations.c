#include "python/declarations.h"

static PyObject *make_label(const void *labels, size_t index)
{
    const struct ks_label *label = (const struct ks_label *)labels + index;
    return Py_BuildValue("NKKKN", py_text(label->text), (unsigned long long)label->mask,
                         (unsigned long long)label->bits, (unsigned long long)label->any_of,
                         PyBool_FromLong(label->is_suffix));
}

static PyObject *make_labels(const struct ks_label *labels)
{
    size_t count = 0;
    while (labels && labels[count].text)
        count++;
    PyObject *list = py_list(count, make_label, labels);
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

static PyObject *make_declaration(const void *fields, size_t index)
{
    const struct ks_field_declaration *field = (const struct ks_field_declaration *)fields + index;
    return Py_BuildValue("NiiiIIINNINN", py_text(field->name), (int)field->kind, (int)field->role,
                         (int)field->place, field->offset, field->size, field->count,
                         PyBool_FromLong(field->is_signed), PyBool_FromLong(field->is_optional),
                         field->presence_offset, py_text(field->type ? field->type : ""),
                         make_labels(field->labels));
}

PyObject *py_declarations(const ks_field_declarations *fields)
{
    return py_list(fields->count, make_declaration, fields->items);
}

int py_read_declarations(PyObject *tuples, ks_field_declarations *fields)
{
    for (Py_ssize_t i = 0; i < PyTuple_Size(tuples); i++) {
        struct ks_field_declaration field = {0};
        struct ks_error err;
        int kind;
        int role;
        int place;
        int is_signed;
        if (!PyArg_ParseTuple(PyTuple_GetItem(tuples, i), "siiiIIIp", &field.name, &kind, &role,
                              &place, &field.offset, &field.size, &field.count, &is_signed))
            return -1;
        field.kind = (enum ks_field_kind)kind;
        field.role = (enum ks_field_role)role;
        field.place = (enum ks_place)place;
        field.is_signed = is_signed;
        if (ks_declare_field(fields, field, &err)) {
            py_raise(&err);
            return -1;
        }
    }
    return 0;
}
