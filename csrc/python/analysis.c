#include "python/analysis.h"

#include "algebra/bins.h"
#include "algebra/order.h"
#include "analysis/names.h"
#include "python/memory.h"
#include "python/views.h"

/* Columns that are searched, of one length, and then columns of questions, of another. */
#define SEARCH_COLUMNS 5
struct search {
    PyObject *arrays[SEARCH_COLUMNS];
    size_t item_sizes[SEARCH_COLUMNS];
    size_t searched_columns;
    size_t answer_size;
    /* It runs without the GIL, and returns false for lack of memory. */
    bool (*answer)(const struct search *search, void *answers);
    int argument;
    const void *columns[SEARCH_COLUMNS];
    size_t counts[2];
};

static PyObject *run_search(struct search *search)
{
    py_views views = {0};
    search->counts[0] = search->counts[1] = SIZE_MAX;
    bool is_read = true;
    for (size_t i = 0; is_read && i < SEARCH_COLUMNS && search->arrays[i]; i++)
        is_read = py_view_column(&views, search->arrays[i], search->item_sizes[i],
                                 &search->counts[i >= search->searched_columns],
                                 &search->columns[i]) == 0;
    struct ks_buffer answers = {0};
    struct ks_error err;
    if (is_read && !ks_buffer_extend(&answers, search->counts[1] * search->answer_size, &err))
        is_read = PyErr_NoMemory();
    if (is_read) {
        PyThreadState *thread = PyEval_SaveThread();
        bool is_answered = search->answer(search, answers.data);
        PyEval_RestoreThread(thread);
        is_read = is_answered || PyErr_NoMemory();
    }
    PyObject *result = is_read ? py_memory_adopt(&answers) : NULL;
    ks_buffer_free(&answers);
    py_views_release(&views);
    return result;
}

static bool answer_names(const struct search *search, void *codes)
{
    const void *const *columns = search->columns;
    ks_look_up_names((struct ks_names){columns[0], columns[1], columns[2], search->counts[0]},
                     columns[3], columns[4], search->counts[1], search->argument, codes);
    return true;
}

PyObject *py_look_up_names(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct search search = {.item_sizes = {4, 8, 4, 4, 8},
                            .searched_columns = 3,
                            .answer_size = sizeof(int32_t),
                            .answer = answer_names};
    PyObject **arrays = search.arrays;
    return PyArg_ParseTuple(args, "(OOO)OOi", &arrays[0], &arrays[1], &arrays[2], &arrays[3],
                            &arrays[4], &search.argument)
               ? run_search(&search)
               : NULL;
}

/* The last edge starts no pixel, and gets an empty bin. */
static bool answer_bins(const struct search *search, void *answers)
{
    const void *const *columns = search->columns;
    struct ks_drawn_spans spans = {columns[0], columns[1], columns[2], columns[3],
                                   search->counts[0]};
    struct ks_bin *bins = answers;
    size_t edges = search->counts[1];
    if (edges == 0)
        return true;
    ks_bin_spans(spans, columns[4], edges - 1, bins);
    bins[edges - 1] = (struct ks_bin){-1, -1, 0};
    return true;
}

PyObject *py_bin_spans(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct search search = {.item_sizes = {8, 8, 8, 8, 8},
                            .searched_columns = 4,
                            .answer_size = sizeof(struct ks_bin),
                            .answer = answer_bins};
    PyObject **arrays = search.arrays;
    return PyArg_ParseTuple(args, "(OOOO)O", &arrays[0], &arrays[1], &arrays[2], &arrays[3],
                            &arrays[4])
               ? run_search(&search)
               : NULL;
}

static bool answer_order(const struct search *search, void *rows)
{
    struct ks_error err;
    return ks_order_by_time(search->columns[0], search->counts[1], rows, &err) == 0;
}

PyObject *py_order_by_time(PyObject *Py_UNUSED(module), PyObject *times)
{
    struct search search = {.arrays = {times},
                            .item_sizes = {8},
                            .answer_size = sizeof(int64_t),
                            .answer = answer_order};
    return run_search(&search);
}

/* The gaps come as one flat column, with three numbers for each. */
static bool answer_gaps(const struct search *search, void *answers)
{
    struct ks_gap_hints hints = {0};
    struct ks_gaps gaps = {search->columns[0],
                           search->counts[0] * sizeof(int64_t) / sizeof *gaps.items, &hints};
    const int64_t *keys = search->columns[1];
    const int64_t *starts = search->columns[2];
    const int64_t *ends = search->columns[3];
    int64_t *firsts = answers;
    for (size_t i = 0; i < search->counts[1]; i++) {
        firsts[i] = INT64_MAX;
        ks_gaps_cut(gaps, keys[i], starts[i], ends[i], &firsts[i]);
    }
    return true;
}

PyObject *py_find_gaps(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct search search = {.item_sizes = {8, 8, 8, 8},
                            .searched_columns = 1,
                            .answer_size = sizeof(int64_t),
                            .answer = answer_gaps};
    PyObject **arrays = search.arrays;
    return PyArg_ParseTuple(args, "OOOO", &arrays[0], &arrays[1], &arrays[2], &arrays[3])
               ? run_search(&search)
               : NULL;
}
