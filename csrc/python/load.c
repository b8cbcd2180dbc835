#include "python/load.h"

#include "core/matrix.h"
#include "core/survey.h"
#include "python/memory.h"
#include "python/source.h"

/* The caller frees the result. */
static struct ks_input *read_inputs(PyObject *tuple, size_t *count)
{
    *count = (size_t)PyTuple_Size(tuple);
    struct ks_input *inputs = calloc(*count + 1, sizeof *inputs);
    if (!inputs)
        PyErr_NoMemory();
    for (size_t i = 0; inputs && i < *count; i++) {
        if (!py_to_input(PyTuple_GetItem(tuple, (Py_ssize_t)i), &inputs[i])) {
            free(inputs);
            return NULL;
        }
    }
    return inputs;
}

static PyObject *adopt_column(const void *columns, size_t index)
{
    return py_memory_adopt((struct ks_buffer *)columns + index);
}

PyObject *py_load_matrix(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *input_tuple;
    unsigned wanted;
    Py_ssize_t threads;
    PyObject *progress;
    if (!PyArg_ParseTuple(args, "O!InO", &PyTuple_Type, &input_tuple, &wanted, &threads, &progress))
        return NULL;
    size_t count;
    struct ks_input *inputs = read_inputs(input_tuple, &count);
    if (!inputs)
        return NULL;
    struct ks_matrix matrix = {0};
    for (size_t i = 0; i < KS_COLUMN_COUNT; i++)
        matrix.is_wanted[i] = wanted >> i & 1;

    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, progress);
    int status = ks_matrix_load(&matrix, inputs, count, &work.engine, &err);
    py_work_end(&work);
    free(inputs);
    PyObject *columns =
        status ? py_raise(&err) : py_list(KS_COLUMN_COUNT, adopt_column, matrix.columns);
    ks_matrix_free(&matrix);
    return columns;
}

static PyObject *copy_bytes(const void *data, size_t size)
{
    return PyBytes_FromStringAndSize(data, (Py_ssize_t)size);
}

PyObject *py_survey(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_input input;
    Py_ssize_t threads;
    PyObject *progress;
    if (!PyArg_ParseTuple(args, "O&nO", py_to_input, &input, &threads, &progress))
        return NULL;
    struct ks_survey survey = {0};
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, progress);
    int status = ks_survey_stream(input.source, input.stream, &work.engine, &survey, &err);
    py_work_end(&work);
    PyObject *result =
        status ? py_raise(&err)
               : Py_BuildValue(
                     "NNN",
                     copy_bytes(survey.cpus.items, survey.cpus.count * sizeof *survey.cpus.items),
                     copy_bytes(survey.losses.items,
                                survey.losses.count * sizeof *survey.losses.items),
                     py_damage_list(&survey.damage));
    ks_survey_free(&survey);
    return result;
}
