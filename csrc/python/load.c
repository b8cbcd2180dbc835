#include "python/load.h"

#include "core/matrix.h"
#include "core/stream_stats.h"
#include "python/inputs.h"
#include "python/memory.h"
#include "python/source.h"

static PyObject *load_matrix(const struct py_inputs *inputs, unsigned wanted, Py_ssize_t threads,
                             PyObject *progress)
{
    struct ks_matrix matrix = {0};
    for (size_t i = 0; i < KS_COLUMN_COUNT; i++)
        matrix.is_wanted[i] = wanted >> i & 1;
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, progress);
    int status = ks_matrix_load(&matrix, inputs->items, inputs->count, &work.engine, &err);
    py_work_end(&work);
    PyObject *columns =
        status ? py_raise(&err) : py_list(KS_COLUMN_COUNT, py_memory_adopt_item, matrix.columns);
    ks_matrix_free(&matrix);
    return columns;
}

PyObject *py_load_matrix(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *tuple;
    unsigned wanted;
    Py_ssize_t threads;
    PyObject *progress;
    if (!PyArg_ParseTuple(args, "OInO", &tuple, &wanted, &threads, &progress))
        return NULL;
    struct py_inputs inputs = {0};
    PyObject *columns =
        py_inputs_read(&inputs, tuple) ? NULL : load_matrix(&inputs, wanted, threads, progress);
    py_inputs_free(&inputs);
    return columns;
}

PyObject *py_stream_stats(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_input input;
    Py_ssize_t threads;
    PyObject *progress;
    if (!PyArg_ParseTuple(args, "O&nO", py_to_stream, &input, &threads, &progress))
        return NULL;
    struct ks_stream_stats stats = {0};
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, progress);
    int status = ks_stream_stats_collect(input.source, input.stream, &work.engine, &stats, &err);
    py_work_end(&work);
    PyObject *result =
        status ? py_raise(&err)
               : Py_BuildValue("NNNN", PY_VECTOR_BYTES(stats.cpus), PY_VECTOR_BYTES(stats.losses),
                               PY_VECTOR_BYTES(stats.events), py_damage_list(&stats.damage));
    ks_stream_stats_free(&stats);
    return result;
}

PyObject *py_blocks(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_input input;
    if (!PyArg_ParseTuple(args, "O&", py_to_stream, &input))
        return NULL;
    const struct ks_stream *stream = ks_input_stream(&input);
    return PY_VECTOR_BYTES(stream->blocks);
}

PyObject *py_has_index(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_input input;
    if (!PyArg_ParseTuple(args, "O&", py_to_stream, &input))
        return NULL;
    return PyBool_FromLong(ks_input_stream(&input)->index != NULL);
}

PyObject *py_block_index(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_input input;
    Py_ssize_t threads;
    PyObject *progress;
    if (!PyArg_ParseTuple(args, "O&nO", py_to_stream, &input, &threads, &progress))
        return NULL;
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, threads, progress);
    int status = ks_ensure_index(input.source, input.stream, &work.engine, &err);
    py_work_end(&work);
    const struct ks_stream *stream = ks_input_stream(&input);
    return status ? py_raise(&err)
                  : py_copy(stream->index, stream->blocks.count * sizeof(struct ks_block_facts));
}

PyObject *py_keep_index(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_input input;
    PyObject *given;
    if (!PyArg_ParseTuple(args, "O&S", py_to_stream, &input, &given))
        return NULL;
    struct ks_stream *stream = &input.source->streams.items[input.stream];
    struct ks_bytes bytes = py_bytes(given);
    if (bytes.size != stream->blocks.count * sizeof(struct ks_block_facts))
        return PyErr_Format(PyExc_ValueError, "the index is of another stream");
    void *index = malloc(bytes.size + 1);
    if (!index)
        return PyErr_NoMemory();
    ks_stream_keep_index(stream, memcpy(index, bytes.data, bytes.size));
    return Py_NewRef(Py_None);
}
