#include "python/sweeps.h"

#include "algebra/totals.h"
#include "python/memory.h"
#include "python/views.h"

typedef int sweep_function(struct ks_keyed_spans first, struct ks_keyed_spans second,
                           struct ks_pieces *out, struct ks_error *err);

/* `given` is a tuple of the keys, the starts and the ends. */
static int view_spans(py_views *views, PyObject *given, Py_ssize_t key_count,
                      struct ks_keyed_spans *spans)
{
    PyObject *arrays[3];
    const void *columns[KS_COUNT_OF(arrays)];
    size_t count = SIZE_MAX;
    if (key_count < 0) {
        PyErr_SetString(PyExc_ValueError, "the number of keys is negative");
        return -1;
    }
    if (!PyArg_ParseTuple(given, "OOO", &arrays[0], &arrays[1], &arrays[2]))
        return -1;
    for (size_t i = 0; i < KS_COUNT_OF(arrays); i++)
        if (py_view_column(views, arrays[i], sizeof(int64_t), &count, &columns[i]))
            return -1;
    *spans = (struct ks_keyed_spans){columns[0], columns[1], columns[2], count, (size_t)key_count};
    return 0;
}

/* Gives a list of the columns, or raises the error. Either way the buffers are left empty. */
static PyObject *hand_over(int status, const struct ks_error *err, struct ks_buffer *columns,
                           size_t count)
{
    PyObject *result = status ? py_raise(err) : py_list(count, py_memory_adopt_item, columns);
    for (size_t i = 0; i < count; i++)
        ks_buffer_free(&columns[i]);
    return result;
}

/* The arguments are the number of keys, and one or two tuples of spans. */
static PyObject *run_sweep(sweep_function *sweep, PyObject *args)
{
    Py_ssize_t key_count;
    PyObject *given[2] = {0};
    if (!PyArg_ParseTuple(args, "nO!|O!", &key_count, &PyTuple_Type, &given[0], &PyTuple_Type,
                          &given[1]))
        return NULL;
    py_views views = {0};
    struct ks_keyed_spans first;
    struct ks_keyed_spans second = {0};
    PyObject *result = NULL;
    if (view_spans(&views, given[0], key_count, &first) == 0 &&
        (!given[1] || view_spans(&views, given[1], key_count, &second) == 0)) {
        struct ks_pieces out = {0};
        struct ks_error err = {0};
        int status = sweep(first, second, &out, &err);
        struct ks_buffer columns[] = {out.starts, out.ends, out.rows, out.values};
        result = hand_over(status, &err, columns, KS_COUNT_OF(columns));
    }
    py_views_release(&views);
    return result;
}

static int unite_first(struct ks_keyed_spans first, struct ks_keyed_spans Py_UNUSED(second),
                       struct ks_pieces *out, struct ks_error *err)
{
    return ks_unite_spans(first, out, err);
}

PyObject *py_intersect_spans(PyObject *Py_UNUSED(module), PyObject *args)
{
    return run_sweep(ks_intersect_spans, args);
}

PyObject *py_unite_spans(PyObject *Py_UNUSED(module), PyObject *args)
{
    return run_sweep(unite_first, args);
}

PyObject *py_count_open_spans(PyObject *Py_UNUSED(module), PyObject *args)
{
    return run_sweep(ks_count_open_spans, args);
}

PyObject *py_find_open_spans(PyObject *Py_UNUSED(module), PyObject *args)
{
    return run_sweep(ks_find_open_spans, args);
}

static PyObject *total_spans(struct ks_keyed_spans spans, const double *values,
                             struct ks_even_bins bins)
{
    size_t size;
    if (__builtin_mul_overflow(spans.key_count, bins.count, &size) || size > PY_SSIZE_T_MAX / 16)
        return PyErr_NoMemory();
    size *= sizeof(uint64_t);
    struct ks_buffer columns[2] = {0};
    struct ks_error err = {0};
    int status = -1;
    if (ks_buffer_extend(&columns[0], size, &err) && ks_buffer_extend(&columns[1], size, &err)) {
        struct ks_bin_totals totals = {memset(columns[0].data, 0, size),
                                       memset(columns[1].data, 0, size)};
        status = ks_total_spans(spans, values, bins, totals, &err);
    }
    return hand_over(status, &err, columns, KS_COUNT_OF(columns));
}

PyObject *py_total_spans(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t key_count;
    Py_ssize_t bin_count;
    PyObject *given;
    PyObject *bits;
    long long start;
    long long width;
    if (!PyArg_ParseTuple(args, "nO!O(LLn)", &key_count, &PyTuple_Type, &given, &bits, &start,
                          &width, &bin_count))
        return NULL;
    if (width < 1 || bin_count < 0)
        return PyErr_Format(PyExc_ValueError, "the bins have no width, or a negative count");
    py_views views = {0};
    struct ks_keyed_spans spans;
    const void *values = NULL;
    PyObject *result = NULL;
    if (view_spans(&views, given, key_count, &spans) == 0 &&
        (bits == Py_None ||
         py_view_column(&views, bits, sizeof(double), &spans.count, &values) == 0))
        result = total_spans(spans, values,
                             (struct ks_even_bins){start, (uint64_t)width, (size_t)bin_count});
    py_views_release(&views);
    return result;
}
