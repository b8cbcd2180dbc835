/* The scan works in rounds that fit in cache. Each round merges the rows that lie before the
 * schedule's horizon straight into the sink, and meanwhile decodes the next blocks. So the file is
 * read once, and only a round's worth of it is ever held.
 *
 * The horizon is a guess where stamps run far backwards. A block that proves it wrong ends the
 * pass; a survey then finds the span of every block, and the second pass guesses nothing. */
#include "core/scan.h"

#include "base/buffer.h"
#include "base/pool.h"
#include "core/survey.h"

#define BYTES_PER_THREAD (512 * KS_KIB)
#define LEAST_BLOCK_COST (16 * KS_KIB)
#define SLICE_ROWS (KS_MAX_SLICE_ROWS / 2)
#define SAMPLES_PER_SLICE 4

/* Batches start with this much room, cut from huge pages: on many CPUs, faulting in small ones
 * would take a tenth of the load. */
#define LENT_ROWS 2100 /* no power of two, or all would compete for the same cache sets */
#define LENT_SIZE (LENT_ROWS * KS_BATCH_ROW_SIZE)
#define LOANS_PER_SLAB (KS_HUGE_PAGE / LENT_SIZE)

/* A decoded block whose rows are not all written yet. */
struct held_block {
    struct ks_appointment appointment;
    struct ks_batch batch;
    size_t written;
    struct ks_span times; /* of the rest */
};

typedef KS_VECTOR(struct held_block *) held_vector;

struct worker {
    _Alignas(2 * 64) struct ks_decoder decoder; /* workers share no cache lines */
    struct ks_batch batch;
    struct ks_merger merger;
};

struct scan {
    const struct ks_input *inputs;
    const struct ks_sink *sink;
    struct ks_schedule schedule;
    struct ks_pool *pool;
    struct worker *workers;

    held_vector held; /* by rank */
    held_vector arriving;
    held_vector spare;
    size_t block_total; /* in the three together */
    KS_VECTOR(struct ks_buffer) slabs;

    KS_VECTOR(struct ks_piece) pieces; /* the rows that this round writes */
    KS_VECTOR(int64_t) slice_starts;
    size_t first_row;
    size_t end_row;
    int64_t horizon; /* every row before it is written, or is among the pieces */
    size_t decoded_rows;
    bool saw_late_block;
};

static int merge_slice(struct scan *scan, size_t index, struct worker *worker, struct ks_error *err)
{
    const int64_t *starts = scan->slice_starts.items;
    bool is_last = index + 1 == scan->slice_starts.count;
    struct ks_span times = {starts[index], is_last ? INT64_MAX : starts[index + 1] - 1};
    struct ks_merge_job job = {scan->pieces.items, scan->pieces.count, scan->first_row,
                               scan->sink->write, scan->sink->context};
    return ks_merge(&worker->merger, &job, times, err);
}

/* Another core has often read the held block's memory last. Writing there row by row would wait
 * for each cache line in turn, so the rows are made in the worker's own memory and then copied. */
static int decode_block(struct scan *scan, struct held_block *held, struct worker *worker,
                        struct ks_error *err)
{
    const struct ks_input *input = &scan->inputs[held->appointment.input];
    struct ks_batch *batch = &worker->batch;
    if (ks_decode(&worker->decoder, input->source, input->stream, held->appointment.block, batch,
                  err) ||
        ks_batch_sort(batch, err) || ks_batch_copy_rows(&held->batch, batch, err))
        return -1;
    if (batch->count > 0)
        held->times = (struct ks_span){batch->ts[0], batch->ts[batch->count - 1]};
    return 0;
}

static int run_task(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct scan *scan = context;
    size_t slices = scan->slice_starts.count;
    if (index < scan->sink->warm_up_tasks) {
        scan->sink->warm_up(scan->sink->context, index);
        return 0;
    }
    index -= scan->sink->warm_up_tasks;
    if (index < slices)
        return merge_slice(scan, index, &scan->workers[worker], err);
    return decode_block(scan, scan->arriving.items[index - slices], &scan->workers[worker], err);
}

/* Finds the rows before the horizon or, once no block is left, all of them. */
static int choose_rows(struct scan *scan, bool takes_all, struct ks_error *err)
{
    scan->pieces.count = 0;
    scan->first_row = scan->end_row;
    for (size_t i = 0; i < scan->held.count; i++) {
        struct held_block *held = scan->held.items[i];
        if (!takes_all && held->times.first >= scan->horizon)
            continue;
        struct ks_piece piece = {
            .ts = held->batch.ts + held->written,
            .rows = held->batch.rows + held->written,
            .count = held->batch.count - held->written,
            .times = held->times,
            .stream = (int32_t)held->appointment.input,
        };
        if (!takes_all && piece.times.last >= scan->horizon) {
            piece.count = ks_lower_bound(piece.ts, piece.count, scan->horizon);
            piece.times.last = piece.ts[piece.count - 1];
            held->times.first = piece.ts[piece.count];
        }
        if (ks_vector_push(&scan->pieces, piece, err))
            return -1;
        held->written += piece.count;
        scan->end_row += piece.count;
    }
    return 0;
}

static int compare_stamps(const void *left, const void *right)
{
    return KS_COMPARE(*(const int64_t *)left, *(const int64_t *)right);
}

/* Cuts the round's time into slices of about equal rows, by sorting a sample of the stamps. */
static int choose_slices(struct scan *scan, struct ks_error *err)
{
    scan->slice_starts.count = 0;
    if (scan->pieces.count == 0)
        return 0;
    size_t stride = SLICE_ROWS / SAMPLES_PER_SLICE;
    if (ks_vector_reserve(&scan->slice_starts, (scan->end_row - scan->first_row) / stride + 2, err))
        return -1;
    int64_t *starts = scan->slice_starts.items;
    size_t samples = 0;
    starts[samples++] = INT64_MIN;
    for (size_t i = 0, row = stride; i < scan->pieces.count; row -= scan->pieces.items[i++].count)
        for (; row < scan->pieces.items[i].count; row += stride)
            starts[samples++] = scan->pieces.items[i].ts[row];
    qsort(starts, samples, sizeof *starts, compare_stamps);

    size_t slices = 1;
    for (size_t i = SAMPLES_PER_SLICE; i < samples; i += SAMPLES_PER_SLICE)
        if (starts[i] > starts[slices - 1])
            starts[slices++] = starts[i];
    scan->slice_starts.count = slices;
    return 0;
}

static int prepare_sink(struct scan *scan, struct ks_error *err)
{
    if (scan->end_row == scan->first_row)
        return 0;
    double scale = (double)scan->schedule.total_bytes / (double)scan->schedule.scheduled_bytes;
    size_t expected = (size_t)((double)scan->decoded_rows * scale);
    return scan->sink->prepare(scan->sink->context, scan->end_row, expected, err);
}

/* Any of the three lists may come to hold every block, so moving one between them cannot fail. */
static int add_spare_block(struct scan *scan, struct ks_error *err)
{
    size_t total = scan->block_total + 1;
    if (ks_vector_reserve(&scan->held, total, err) ||
        ks_vector_reserve(&scan->arriving, total, err) ||
        ks_vector_reserve(&scan->spare, total, err))
        return -1;
    struct held_block *block = calloc(1, sizeof *block);
    if (!block)
        return ks_out_of_memory(err);
    scan->spare.items[scan->spare.count++] = block;
    size_t loan = scan->block_total % LOANS_PER_SLAB;
    scan->block_total = total;
    if (scan->schedule.block_count < LOANS_PER_SLAB)
        return 0;
    if (loan == 0 && (ks_vector_push(&scan->slabs, (struct ks_buffer){0}, err) ||
                      ks_buffer_reserve(ks_vector_last(&scan->slabs), KS_HUGE_PAGE, err)))
        return -1;
    ks_batch_place(&block->batch, (uint8_t *)ks_vector_last(&scan->slabs)->data + loan * LENT_SIZE,
                   LENT_ROWS);
    return 0;
}

static int compare_ranks(const void *left, const void *right)
{
    const struct held_block *a = *(struct held_block *const *)left;
    const struct held_block *b = *(struct held_block *const *)right;
    return KS_COMPARE(a->appointment.rank, b->appointment.rank);
}

static int choose_blocks(struct scan *scan, struct ks_error *err)
{
    /* Planning a round visits every held block, so a round grows with their number. */
    size_t least_blocks = KS_MAX(ks_pool_size(scan->pool), scan->held.count / 8);
    size_t budget = ks_pool_size(scan->pool) * BYTES_PER_THREAD;
    struct ks_appointment appointment;
    for (size_t cost = 0; cost < budget || scan->arriving.count < least_blocks;) {
        if (!ks_schedule_next(&scan->schedule, &appointment))
            break;
        if (scan->spare.count == 0 && add_spare_block(scan, err))
            return -1;
        struct held_block *held = scan->spare.items[--scan->spare.count];
        held->appointment = appointment;
        held->written = 0;
        scan->arriving.items[scan->arriving.count++] = held;
        cost += KS_MAX(appointment.block->size, LEAST_BLOCK_COST);
    }
    ks_vector_sort(&scan->arriving, compare_ranks);
    return 0;
}

static void retire_written_blocks(struct scan *scan, held_vector *blocks)
{
    size_t kept = 0;
    for (size_t i = 0; i < blocks->count; i++) {
        struct held_block *held = blocks->items[i];
        if (held->written < held->batch.count)
            blocks->items[kept++] = held;
        else
            scan->spare.items[scan->spare.count++] = held;
    }
    blocks->count = kept;
}

static void admit_arrivals(struct scan *scan)
{
    for (size_t i = 0; i < scan->arriving.count; i++) {
        const struct held_block *held = scan->arriving.items[i];
        const struct ks_batch *batch = &held->batch;
        ks_schedule_report(&scan->schedule, held->appointment.lane, batch->ts, batch->count);
        scan->decoded_rows += batch->count;
        if (batch->count > 0 && held->times.first < scan->horizon)
            scan->saw_late_block = true;
    }
    retire_written_blocks(scan, &scan->held);
    retire_written_blocks(scan, &scan->arriving);

    struct held_block **held = scan->held.items;
    size_t old = scan->held.count;
    scan->held.count += scan->arriving.count;
    while (scan->arriving.count > 0) {
        struct held_block *arrival = *ks_vector_last(&scan->arriving);
        size_t place = old + scan->arriving.count - 1;
        if (old > 0 && held[old - 1]->appointment.rank > arrival->appointment.rank) {
            held[place] = held[--old];
        } else {
            held[place] = arrival;
            scan->arriving.count--;
        }
    }
}

static int run_rounds(struct scan *scan, struct ks_monitor *monitor, struct ks_error *err)
{
    for (bool has_blocks = true; has_blocks && !scan->saw_late_block;) {
        int64_t horizon;
        has_blocks = ks_schedule_horizon(&scan->schedule, &horizon);
        scan->horizon = KS_MAX(scan->horizon, horizon);
        if (choose_rows(scan, !has_blocks, err) || choose_slices(scan, err) ||
            prepare_sink(scan, err) || choose_blocks(scan, err) ||
            ks_pool_run(scan->pool,
                        scan->sink->warm_up_tasks + scan->slice_starts.count + scan->arriving.count,
                        run_task, scan, err))
            return -1;
        admit_arrivals(scan);
        if (ks_monitor_poll(monitor, scan->schedule.scheduled_bytes, scan->schedule.total_bytes,
                            err))
            return -1;
    }
    return 0;
}

static void free_blocks(held_vector *blocks)
{
    for (size_t i = 0; i < blocks->count; i++) {
        ks_batch_free(&blocks->items[i]->batch);
        free(blocks->items[i]);
    }
    free((void *)blocks->items);
}

static void free_scan(struct scan *scan)
{
    for (size_t i = 0; scan->workers && i < ks_pool_size(scan->pool); i++) {
        ks_decoder_free(&scan->workers[i].decoder);
        ks_batch_free(&scan->workers[i].batch);
        ks_merger_free(&scan->workers[i].merger);
    }
    ks_pool_stop(scan->pool);
    free(scan->workers);
    free_blocks(&scan->held);
    free_blocks(&scan->arriving);
    free_blocks(&scan->spare);
    for (size_t i = 0; i < scan->slabs.count; i++)
        ks_buffer_free(&scan->slabs.items[i]);
    free(scan->slabs.items);
    free(scan->pieces.items);
    free(scan->slice_starts.items);
    ks_schedule_free(&scan->schedule);
}

static int start_scan(struct scan *scan, size_t count, const struct ks_work *work,
                      struct ks_error *err)
{
    if (ks_schedule_init(&scan->schedule, scan->inputs, count, err))
        return -1;
    scan->pool = ks_pool_start(work, scan->schedule.block_count, err);
    if (!scan->pool)
        return -1;
    size_t size = ks_pool_size(scan->pool) * sizeof *scan->workers;
    scan->workers = aligned_alloc(_Alignof(struct worker), size);
    if (!scan->workers)
        return ks_out_of_memory(err);
    memset(scan->workers, 0, size);
    return 0;
}

static int scan_once(const struct ks_input *inputs, size_t count, const struct ks_sink *sink,
                     const struct ks_work *work, bool *saw_late_block, struct ks_error *err)
{
    struct scan scan = {.inputs = inputs, .sink = sink, .horizon = INT64_MIN};
    int status = start_scan(&scan, count, work, err) ? -1 : run_rounds(&scan, work->monitor, err);
    *saw_late_block = scan.saw_late_block;
    free_scan(&scan);
    for (size_t i = 0; i < count; i++)
        status = ks_source_confirm(inputs[i].source, status, err);
    return status;
}

static int learn_spans(const struct ks_input *input, const struct ks_work *work,
                       struct ks_error *err)
{
    if (input->source->streams.items[input->stream].spans)
        return 0;
    struct ks_survey survey = {0};
    int status = ks_survey_stream(input->source, input->stream, work, &survey, err);
    ks_survey_free(&survey);
    return status;
}

int ks_scan(const struct ks_input *inputs, size_t count, const struct ks_sink *sink,
            const struct ks_work *work, struct ks_error *err)
{
    bool saw_late_block;
    if (scan_once(inputs, count, sink, work, &saw_late_block, err))
        return -1;
    if (!saw_late_block)
        return 0;
    for (size_t i = 0; i < count; i++)
        if (learn_spans(&inputs[i], work, err))
            return -1;
    sink->restart(sink->context);
    if (scan_once(inputs, count, sink, work, &saw_late_block, err))
        return -1;
    if (saw_late_block)
        return ks_fail(err, KS_ERROR_CHANGED, "a file changed while it was read; open it again");
    return 0;
}
