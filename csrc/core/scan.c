/* The scan works in rounds that fit in cache. Each round merges the rows that lie before the
 * schedule's horizon straight into the sink, and meanwhile decodes the next blocks. So the file is
 * read once, and only a few rounds' worth of it is ever kept.
 *
 * The horizon is a guess where stamps run far backwards. A block that proves it wrong ends the
 * pass; a pass for statistics then indexes every block, and the second pass guesses nothing. */
#include "core/scan.h"

#include "core/pending.h"
#include "core/stream_stats.h"

#define BYTES_PER_THREAD (512 * KS_KIB)
#define LEAST_BLOCK_COST (16 * KS_KIB)
#define SLICE_ROWS (KS_MAX_SLICE_ROWS / 2)
#define SAMPLES_PER_SLICE 4

/* The rows that one round writes. */
struct round {
    const struct ks_sink *sink;
    struct ks_merger *mergers;
    ks_piece_vector pieces;
    KS_VECTOR(int64_t) slice_starts;
    size_t first_row;
};

struct scan {
    const struct ks_input *inputs;
    const struct ks_sink *sink;
    struct ks_schedule schedule;
    struct ks_pending_blocks pending;
    struct ks_pool *pool;
    struct ks_reader *readers;
    struct ks_merger *mergers;

    struct round rounds[2]; /* one is planned while the other is written */
    size_t end_row;
    int64_t horizon; /* every row before it is written, or is among the pieces */
    size_t decoded_rows;
    bool saw_late_block;
};

/* Payloads take as much cache again as rows do, so rounds and slices shrink to match. */
static size_t to_fit_cache(const struct scan *scan, size_t amount)
{
    return scan->sink->needs_payloads ? amount / 2 : amount;
}

static int merge_slice(void *context, size_t index, size_t worker, struct ks_error *err)
{
    const struct round *round = context;
    const int64_t *starts = round->slice_starts.items;
    bool is_last = index + 1 == round->slice_starts.count;
    struct ks_range times = {starts[index], is_last ? INT64_MAX : starts[index + 1] - 1};
    struct ks_merge_job job = {round->pieces.items, round->pieces.count, round->first_row, worker,
                               round->sink->write,  round->sink->context};
    return ks_merge(&round->mergers[worker], &job, times, err);
}

static int decode_block(void *context, size_t index, size_t worker, struct ks_error *err)
{
    const struct scan *scan = context;
    struct ks_pending_block *block = ks_pending_blocks_claim(&scan->pending, index, worker);
    return ks_pending_block_fill(block, &scan->readers[worker],
                                 &scan->inputs[block->scheduled.input], scan->sink->needs_payloads,
                                 err);
}

/* Finds the rows before the horizon or, once no block is left, all of them. */
static int choose_rows(struct scan *scan, struct round *round, bool takes_all, struct ks_error *err)
{
    round->pieces.count = 0;
    round->first_row = scan->end_row;
    for (size_t i = 0; i < scan->pending.waiting.count; i++) {
        struct ks_piece *rest = &scan->pending.waiting.items[i]->rest;
        struct ks_piece piece = *rest;
        if (!takes_all && piece.times.first >= scan->horizon)
            continue;
        if (!takes_all && piece.times.last >= scan->horizon) {
            piece.count = ks_lower_bound(piece.ts, piece.count, scan->horizon);
            piece.times.last = piece.ts[piece.count - 1];
            rest->times.first = piece.ts[piece.count];
        }
        if (ks_vector_push(&round->pieces, piece, err))
            return -1;
        ks_piece_skip(rest, piece.count);
        scan->end_row += piece.count;
    }
    return 0;
}

static int compare_stamps(const void *left, const void *right)
{
    return KS_COMPARE(*(const int64_t *)left, *(const int64_t *)right);
}

/* Cuts the round's time into slices of about equal rows, by sorting a sample of the stamps. */
static int choose_slices(struct scan *scan, struct round *round, struct ks_error *err)
{
    round->slice_starts.count = 0;
    if (round->pieces.count == 0)
        return 0;
    size_t stride = to_fit_cache(scan, SLICE_ROWS) / SAMPLES_PER_SLICE;
    if (ks_vector_reserve(&round->slice_starts, (scan->end_row - round->first_row) / stride + 2,
                          err))
        return -1;
    int64_t *starts = round->slice_starts.items;
    size_t samples = 0;
    starts[samples++] = INT64_MIN;
    for (size_t i = 0, row = stride; i < round->pieces.count; row -= round->pieces.items[i++].count)
        for (; row < round->pieces.items[i].count; row += stride)
            starts[samples++] = round->pieces.items[i].ts[row];
    qsort(starts, samples, sizeof *starts, compare_stamps);

    size_t slices = 1;
    for (size_t i = SAMPLES_PER_SLICE; i < samples; i += SAMPLES_PER_SLICE)
        if (starts[i] > starts[slices - 1])
            starts[slices++] = starts[i];
    round->slice_starts.count = slices;
    return 0;
}

static int prepare_sink(struct scan *scan, struct round *round, struct ks_error *err)
{
    if (!scan->sink->prepare || scan->end_row == round->first_row)
        return 0;
    double scale = (double)scan->schedule.total_bytes / (double)scan->schedule.scheduled_bytes;
    size_t expected = (size_t)((double)scan->decoded_rows * scale);
    return scan->sink->prepare(scan->sink->context, scan->end_row, expected, scan->pool, err);
}

static int choose_blocks(struct scan *scan, struct ks_error *err)
{
    /* Planning a round visits every pending block, so a round grows with their number. */
    size_t least_blocks = KS_MAX(ks_pool_size(scan->pool), scan->pending.waiting.count / 8);
    size_t budget = ks_pool_size(scan->pool) * to_fit_cache(scan, BYTES_PER_THREAD);
    struct ks_scheduled_block scheduled;
    for (size_t cost = 0; cost < budget || scan->pending.arriving.count < least_blocks;) {
        if (!ks_schedule_next(&scan->schedule, &scheduled))
            break;
        if (ks_pending_blocks_expect(&scan->pending, scheduled, err))
            return -1;
        cost += KS_MAX(scheduled.block->size, LEAST_BLOCK_COST);
    }
    return 0;
}

static void admit_arrivals(struct scan *scan)
{
    for (size_t i = 0; i < scan->pending.arrivals.count; i++) {
        const struct ks_pending_block *block = scan->pending.arrivals.items[i].block;
        ks_schedule_report(&scan->schedule, &block->scheduled, &block->report);
        scan->decoded_rows += block->rest.count;
        if (block->rest.count > 0 && block->rest.times.first < scan->horizon)
            scan->saw_late_block = true;
    }
    ks_pending_blocks_admit(&scan->pending);
}

/* The next round can be planned once the blocks are decoded, so the merges run on meanwhile. */
static int run_open_round(struct scan *scan, struct round *round, struct ks_error *err)
{
    ks_pool_add_job(scan->pool, scan->pending.arriving.count, decode_block, scan);
    ks_pool_add_job(scan->pool, round->slice_starts.count, merge_slice, round);
    if (ks_pool_await_jobs(scan->pool, 1, err))
        return -1;
    ks_pending_blocks_recycle(&scan->pending);
    admit_arrivals(scan);
    return 0;
}

/* The long tasks come first, so that the short ones even out the end. */
static int run_closed_round(struct scan *scan, struct round *round, struct ks_error *err)
{
    const struct ks_sink *sink = scan->sink;
    ks_pool_add_job(scan->pool, round->slice_starts.count, merge_slice, round);
    if (ks_pool_run(scan->pool, scan->pending.arriving.count, decode_block, scan, err) ||
        (sink->finish_round && sink->finish_round(sink->context, scan->pool, err)))
        return -1;
    admit_arrivals(scan);
    ks_pending_blocks_recycle(&scan->pending);
    return 0;
}

static int run_rounds(struct scan *scan, struct ks_monitor *monitor, struct ks_error *err)
{
    bool overlaps = !scan->sink->finish_round && ks_pool_size(scan->pool) > 1;
    bool has_blocks = true;
    for (size_t i = 0; has_blocks && !scan->saw_late_block; i++) {
        struct round *round = &scan->rounds[i % 2];
        int64_t horizon;
        has_blocks = ks_schedule_horizon(&scan->schedule, &horizon);
        scan->horizon = KS_MAX(scan->horizon, horizon);
        if (choose_rows(scan, round, !has_blocks, err) || choose_slices(scan, round, err) ||
            prepare_sink(scan, round, err) || choose_blocks(scan, err) ||
            (overlaps ? run_open_round : run_closed_round)(scan, round, err) ||
            ks_monitor_poll(monitor, scan->schedule.scheduled_bytes, scan->schedule.total_bytes,
                            err))
            return -1;
    }
    return ks_pool_await_jobs(scan->pool, 0, err);
}

static void free_scan(struct scan *scan)
{
    size_t threads = scan->pool ? ks_pool_size(scan->pool) : 0;
    ks_pool_stop(scan->pool);
    ks_readers_free(scan->readers, threads);
    for (size_t i = 0; scan->mergers && i < threads; i++)
        ks_merger_free(&scan->mergers[i]);
    free(scan->mergers);
    ks_pending_blocks_free(&scan->pending);
    for (size_t i = 0; i < KS_COUNT_OF(scan->rounds); i++) {
        free(scan->rounds[i].pieces.items);
        free(scan->rounds[i].slice_starts.items);
    }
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
    scan->readers = ks_readers_new(ks_pool_size(scan->pool), err);
    scan->mergers = calloc(ks_pool_size(scan->pool), sizeof *scan->mergers);
    scan->rounds[0] = scan->rounds[1] =
        (struct round){.sink = scan->sink, .mergers = scan->mergers};
    return scan->readers && scan->mergers ? 0 : ks_out_of_memory(err);
}

static int scan_once(const struct ks_input *inputs, size_t count, const struct ks_sink *sink,
                     const struct ks_work *work, bool *saw_late_block, struct ks_error *err)
{
    struct scan scan = {.inputs = inputs, .sink = sink, .horizon = INT64_MIN};
    int status = start_scan(&scan, count, work, err) ? -1 : run_rounds(&scan, work->monitor, err);
    status = ks_inputs_confirm(inputs, count, status, err);
    *saw_late_block = scan.saw_late_block;
    if (status == 0)
        ks_schedule_keep_indexes(&scan.schedule);
    free_scan(&scan);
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
        if (ks_ensure_index(inputs[i].source, inputs[i].stream, work, err))
            return -1;
    sink->restart(sink->context);
    if (scan_once(inputs, count, sink, work, &saw_late_block, err))
        return -1;
    if (saw_late_block)
        return ks_fail(err, KS_ERROR_CHANGED, "a file changed while it was read; open it again");
    return 0;
}
