#include "python/analysis.h"

#include "algebra/bins.h"
#include "analysis/names.h"
#include "analysis/scheduler.h"
#include "analysis/spans.h"
#include "python/memory.h"
#include "writers/lines.h"

/* As Machine in ksharkpy/machines.py. */
static ks_machine *const machines[] = {ks_find_renames, ks_pair_spans, ks_follow_scheduler,
                                       ks_find_silent_losses};

#define COLUMNS_IN_FEED (4 + KS_FEED_VALUES)

struct views {
    Py_buffer *items;
    size_t count;
};

static void release(struct views *views)
{
    for (size_t i = 0; i < views->count; i++)
        PyBuffer_Release(&views->items[i]);
    free(views->items);
}

/* A contiguous column of `*count` integers, or of any count if that is SIZE_MAX. Their size must be
 * `item_size`, unless that is 0. */
static const Py_buffer *view_column(struct views *views, PyObject *array, size_t item_size,
                                    size_t *count)
{
    Py_buffer *view = &views->items[views->count];
    if (PyObject_GetBuffer(array, view, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT))
        return NULL;
    views->count++;
    size_t length = (size_t)(view->len / KS_MAX(view->itemsize, 1));
    *count = *count == SIZE_MAX ? length : *count;
    if (length == *count && view->format[0] && strchr("?bBhHiIlLqQ", view->format[0]) &&
        (item_size == 0 || (size_t)view->itemsize == item_size))
        return view;
    PyErr_SetString(PyExc_ValueError, "invalid column");
    return NULL;
}

static int read_numbers(struct views *views, PyObject *given, size_t count,
                        struct ks_numbers *numbers)
{
    if (PyLong_Check(given)) {
        numbers->constant = PyLong_AsLongLong(given);
        return PyErr_Occurred() ? -1 : 0;
    }
    const Py_buffer *view = view_column(views, given, 0, &count);
    if (view)
        *numbers =
            (struct ks_numbers){view->buf, (uint32_t)view->itemsize, view->format[0] >= 'a', 0};
    return view ? 0 : -1;
}

static int read_feed(struct views *views, PyObject *tuple, struct ks_feed *feed)
{
    static const size_t sizes[] = {sizeof *feed->ts, sizeof *feed->offsets, sizeof *feed->cpus,
                                   sizeof *feed->pids};
    PyObject *arrays[KS_COUNT_OF(sizes)];
    const void *columns[KS_COUNT_OF(sizes)];
    PyObject *values;
    if (!PyArg_ParseTuple(tuple, "IOOOOO!", &feed->role, &arrays[0], &arrays[1], &arrays[2],
                          &arrays[3], &PyTuple_Type, &values))
        return -1;
    feed->count = SIZE_MAX;
    for (size_t i = 0; i < KS_COUNT_OF(sizes); i++) {
        const Py_buffer *view = view_column(views, arrays[i], sizes[i], &feed->count);
        if (!view)
            return -1;
        columns[i] = view->buf;
    }
    feed->ts = columns[0];
    feed->offsets = columns[1];
    feed->cpus = columns[2];
    feed->pids = columns[3];
    for (Py_ssize_t i = 0; i < KS_MIN(PyTuple_Size(values), KS_FEED_VALUES); i++)
        if (read_numbers(views, PyTuple_GetItem(values, i), feed->count, &feed->values[i]))
            return -1;
    return 0;
}

static PyObject *adopt_result(const void *results, size_t index)
{
    struct ks_result *result = (struct ks_result *)results + index;
    ks_result_finish(result);
    return py_list(KS_MAX_RESULT_COLUMNS, py_memory_adopt_item, result->columns);
}

static PyObject *run(ks_machine *machine, struct ks_job *job)
{
    struct ks_error err = {0};
    struct py_work work;
    py_work_begin(&work, 1, Py_None);
    job->monitor = &work.monitor;
    int status = machine(job, &err);
    py_work_end(&work);
    job->monitor = NULL;
    PyObject *results =
        status ? py_raise(&err) : py_list(KS_MAX_RESULTS, adopt_result, job->results);
    for (size_t i = 0; i < KS_MAX_RESULTS; i++)
        for (size_t k = 0; k < KS_MAX_RESULT_COLUMNS; k++)
            ks_buffer_free(&job->results[i].columns[k]);
    return results;
}

PyObject *py_analyse(PyObject *Py_UNUSED(module), PyObject *args)
{
    struct ks_job job = {0};
    unsigned machine;
    PyObject *tuple;
    PyObject *gaps;
    long long first;
    long long last;
    PyObject *masks;
    if (!PyArg_ParseTuple(args, "IO!S(LL)IO!", &machine, &PyTuple_Type, &tuple, &gaps, &first,
                          &last, &job.options, &PyTuple_Type, &masks))
        return NULL;
    for (Py_ssize_t i = 0; i < KS_MIN(PyTuple_Size(masks), KS_MAX_RESULTS); i++)
        if (!PyArg_ParseTuple(PyTuple_GetItem(masks, i), "II", &job.results[i].wanted,
                              &job.results[i].narrow))
            return NULL;
    if (machine >= KS_COUNT_OF(machines))
        return PyErr_Format(PyExc_ValueError, "invalid machine");
    job.recording = (struct ks_range){first, last};
    job.gaps = (struct ks_gaps){(const void *)py_bytes(gaps).data,
                                py_bytes(gaps).size / sizeof(struct ks_gap_range)};
    job.feed_count = (size_t)PyTuple_Size(tuple);
    struct ks_feed *feeds = calloc(job.feed_count + 1, sizeof *feeds);
    struct views views = {.items = calloc(job.feed_count * COLUMNS_IN_FEED + 1, sizeof(Py_buffer))};
    int status = feeds && views.items ? 0 : (PyErr_NoMemory(), -1);
    for (size_t i = 0; status == 0 && i < job.feed_count; i++)
        status = read_feed(&views, PyTuple_GetItem(tuple, (Py_ssize_t)i), &feeds[i]);
    job.feeds = feeds;
    PyObject *results = status ? NULL : run(machines[machine], &job);
    release(&views);
    free(feeds);
    return results;
}

/* Columns that are searched, of one length, and then columns of questions, of another. */
#define SEARCH_COLUMNS 5
struct search {
    PyObject *arrays[SEARCH_COLUMNS];
    size_t item_sizes[SEARCH_COLUMNS];
    size_t searched_columns;
    size_t answer_size;
    void (*answer)(const struct search *search, void *answers);
    int argument;
    const void *columns[SEARCH_COLUMNS];
    size_t counts[2];
};

static PyObject *run_search(struct search *search)
{
    struct views views = {.items = calloc(SEARCH_COLUMNS, sizeof(Py_buffer))};
    if (!views.items)
        return PyErr_NoMemory();
    search->counts[0] = search->counts[1] = SIZE_MAX;
    bool is_read = true;
    for (size_t i = 0; is_read && i < SEARCH_COLUMNS; i++) {
        is_read = view_column(&views, search->arrays[i], search->item_sizes[i],
                              &search->counts[i >= search->searched_columns]);
        search->columns[i] = views.items[i].buf;
    }
    struct ks_buffer answers = {0};
    struct ks_error err;
    if (is_read && !ks_buffer_extend(&answers, search->counts[1] * search->answer_size, &err))
        is_read = PyErr_NoMemory();
    if (is_read)
        search->answer(search, answers.data);
    PyObject *result = is_read ? py_memory_adopt(&answers) : NULL;
    ks_buffer_free(&answers);
    release(&views);
    return result;
}

static void answer_names(const struct search *search, void *codes)
{
    const void *const *columns = search->columns;
    ks_look_up_names((struct ks_names){columns[0], columns[1], columns[2], search->counts[0]},
                     columns[3], columns[4], search->counts[1], search->argument, codes);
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
static void answer_bins(const struct search *search, void *answers)
{
    const void *const *columns = search->columns;
    struct ks_drawn_spans spans = {columns[0], columns[1], columns[2], columns[3],
                                   search->counts[0]};
    struct ks_bin *bins = answers;
    size_t edges = search->counts[1];
    if (edges == 0)
        return;
    ks_bin_spans(spans, columns[4], edges - 1, bins);
    bins[edges - 1] = (struct ks_bin){-1, -1, 0};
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

PyObject *py_write_lines(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *texts;
    PyObject *arrays[3];
    int has_seconds;
    if (!PyArg_ParseTuple(args, "SOOOp", &texts, &arrays[0], &arrays[1], &arrays[2], &has_seconds))
        return NULL;
    struct views views = {.items = calloc(KS_COUNT_OF(arrays), sizeof(Py_buffer))};
    if (!views.items)
        return PyErr_NoMemory();
    struct ks_lines lines = {.texts = py_bytes(texts),
                             .bound_count = SIZE_MAX,
                             .count = SIZE_MAX,
                             .has_seconds = has_seconds};
    PyObject *result = NULL;
    if (view_column(&views, arrays[0], sizeof *lines.bounds, &lines.bound_count) &&
        view_column(&views, arrays[2], sizeof *lines.ts, &lines.count) &&
        view_column(&views, arrays[1], sizeof *lines.parts,
                    &(size_t){lines.count * KS_PARTS_IN_LINE})) {
        lines.bounds = views.items[0].buf;
        lines.ts = views.items[1].buf;
        lines.parts = views.items[2].buf;
        struct ks_buffer out = {0};
        struct ks_error err = {0};
        result = ks_write_lines(&lines, &out, &err) ? py_raise(&err) : py_memory_adopt(&out);
        ks_buffer_free(&out);
    }
    release(&views);
    return result;
}
