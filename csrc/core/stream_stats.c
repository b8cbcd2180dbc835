#include "core/stream_stats.h"

#include "base/pool.h"
#include "core/kernels.h"

#define BLOCKS_PER_THREAD 64
#define BYTES_PER_THREAD (4 * KS_MIB)

/* Neighbouring rows of one CPU with no gap among them. */
struct stretch {
    size_t first_row;
    int64_t opening_ts;
    int64_t closing_ts;
    struct ks_cpu_summary summary;
};

struct block_report {
    KS_VECTOR(struct stretch) stretches;
    KS_VECTOR(struct ks_gap_mark) gaps;
    ks_damage_vector damage;
};

/* One thread's working memory. */
struct scratch {
    struct ks_decoder decoder;
    struct ks_batch batch;
    ks_event_counts events;
    char padding[64]; /* keeps the threads off each other's cache lines */
};

struct cpu_state {
    struct ks_cpu_summary summary;
    int64_t closing_ts;
    size_t open_losses; /* those that wait for this CPU's next record */
    size_t first_open_loss;
    bool is_in_damage;
};

struct collector {
    const struct ks_source *source;
    size_t stream;
    struct ks_stream_stats *stats;
    struct ks_block_facts *index;
    size_t first_block; /* of this round */
    struct block_report *reports;
    KS_VECTOR(struct cpu_state) cpus; /* from CPU -1 on */
    struct scratch *scratches;
    size_t scratch_count;
};

static struct stretch measure_stretch(const struct ks_batch *batch, size_t first, size_t limit,
                                      bool has_one_cpu)
{
    const int64_t *ts = batch->ts;
    int32_t cpu = batch->rows[first].cpu;
    struct ks_cpu_summary summary = {.cpu = cpu, .first_ts = ts[first], .last_ts = ts[first]};
    size_t end = first + 1;
    if (has_one_cpu && ks_kernels()->is_sorted(ts + first, limit - first)) {
        end = limit;
        summary.last_ts = ts[end - 1];
    }
    for (; end < limit && batch->rows[end].cpu == cpu; end++) {
        summary.first_ts = KS_MIN(summary.first_ts, ts[end]);
        summary.last_ts = KS_MAX(summary.last_ts, ts[end]);
        summary.backward_stamps += ts[end] < ts[end - 1];
    }
    summary.records = (int64_t)(end - first);
    return (struct stretch){first, ts[first], ts[end - 1], summary};
}

static int cover_event(ks_event_counts *counts, size_t event, struct ks_error *err)
{
    while (counts->count <= event)
        if (ks_vector_push(counts, 0, err))
            return -1;
    return 0;
}

static int count_events(ks_event_counts *counts, const struct ks_batch *batch, struct ks_error *err)
{
    ks_event_counts own = *counts;
    for (const struct ks_row *row = batch->rows, *end = row + batch->count; row < end; row++) {
        if (row->event >= own.count) {
            if (cover_event(counts, row->event, err))
                return -1;
            own = *counts;
        }
        own.items[row->event]++;
    }
    return 0;
}

static int report_losses(struct block_report *report, const struct ks_batch *batch,
                         struct ks_error *err)
{
    report->gaps.count = report->damage.count = 0;
    for (size_t i = 0; i < batch->gaps.count; i++)
        if (ks_vector_push(&report->gaps, batch->gaps.items[i], err))
            return -1;
    for (size_t i = 0; i < batch->damage.count; i++)
        if (ks_vector_push(&report->damage, batch->damage.items[i], err))
            return -1;
    return 0;
}

static int report_block(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct collector *collector = context;
    struct block_report *report = &collector->reports[index];
    struct scratch *scratch = &collector->scratches[worker];
    struct ks_batch *batch = &scratch->batch;
    size_t number = collector->first_block + index;
    const struct ks_block *block =
        &collector->source->streams.items[collector->stream].blocks.items[number];
    if (ks_decode(&scratch->decoder, collector->source, collector->stream, block, batch, err) ||
        (batch->count > 0 && count_events(&scratch->events, batch, err)) ||
        report_losses(report, batch, err))
        return -1;

    struct ks_range span = {INT64_MAX, INT64_MIN};
    report->stretches.count = 0;
    for (size_t row = 0, gap = 0; row < batch->count;) {
        while (gap < batch->gaps.count && batch->gaps.items[gap].row <= row)
            gap++;
        size_t limit = gap < batch->gaps.count ? batch->gaps.items[gap].row : batch->count;
        struct stretch stretch = measure_stretch(batch, row, limit, block->cpu != KS_MIXED_CPUS);
        if (ks_vector_push(&report->stretches, stretch, err))
            return -1;
        span.first = KS_MIN(span.first, stretch.summary.first_ts);
        span.last = KS_MAX(span.last, stretch.summary.last_ts);
        row += (size_t)stretch.summary.records;
    }
    collector->index[number] =
        (struct ks_block_facts){span, (int64_t)batch->count, (int64_t)batch->gaps.count};
    return 0;
}

static struct cpu_state *find_cpu(struct collector *collector, int64_t cpu, struct ks_error *err)
{
    if (cpu < -1 || cpu >= KS_MAX_CPUS) {
        ks_error_set(err, KS_ERROR_FORMAT, 0, "a CPU number is past the limit of %d", KS_MAX_CPUS);
        return NULL;
    }
    while (collector->cpus.count <= (size_t)(cpu + 1))
        if (ks_vector_push(&collector->cpus, (struct cpu_state){0}, err))
            return NULL;
    return &collector->cpus.items[cpu + 1];
}

static void close_losses(struct ks_stream_stats *stats, struct cpu_state *state, int64_t cpu,
                         int64_t ts)
{
    for (size_t i = state->first_open_loss; state->open_losses > 0 && i < stats->losses.count;
         i++) {
        struct ks_gap_row *loss = &stats->losses.items[i];
        if (loss->cpu == cpu) {
            loss->ts = ts;
            state->open_losses--;
        }
    }
    state->is_in_damage = false;
}

static int add_gap(struct collector *collector, const struct ks_gap_mark *gap, struct ks_error *err)
{
    struct cpu_state *state = find_cpu(collector, gap->cpu, err);
    if (!state)
        return -1;
    if (gap->is_damage && state->is_in_damage)
        return 0;
    state->is_in_damage = gap->is_damage;
    if (state->open_losses++ == 0)
        state->first_open_loss = collector->stats->losses.count;
    struct ks_gap_row loss = {.cpu = gap->cpu,
                              .count = gap->count,
                              .since = state->summary.records ? state->closing_ts : INT64_MIN,
                              .records_before = state->summary.records};
    return ks_vector_push(&collector->stats->losses, loss, err);
}

static int add_stretch(struct collector *collector, const struct stretch *stretch,
                       struct ks_error *err)
{
    const struct ks_cpu_summary *more = &stretch->summary;
    struct cpu_state *state = find_cpu(collector, more->cpu, err);
    if (!state)
        return -1;
    close_losses(collector->stats, state, more->cpu, stretch->opening_ts);
    struct ks_cpu_summary *total = &state->summary;
    if (total->records == 0) {
        *total = *more;
    } else {
        total->records += more->records;
        total->first_ts = KS_MIN(total->first_ts, more->first_ts);
        total->last_ts = KS_MAX(total->last_ts, more->last_ts);
        total->backward_stamps += more->backward_stamps;
        if (stretch->opening_ts < state->closing_ts)
            total->backward_stamps++;
    }
    /* Records without a CPU may come from several buffers, whose order says nothing. */
    total->backward_stamps = more->cpu < 0 ? 0 : total->backward_stamps;
    state->closing_ts = stretch->closing_ts;
    return 0;
}

/* Damage that touches or repeats the entry before it makes that entry longer. */
static int add_damage(ks_damage_vector *list, const struct ks_damage *damage, struct ks_error *err)
{
    if (list->count > 0) {
        struct ks_damage *last = ks_vector_last(list);
        if (damage->offset >= last->offset && damage->offset <= last->offset + last->size) {
            last->size = KS_MAX(last->size, damage->offset + damage->size - last->offset);
            return 0;
        }
    }
    return ks_vector_push(list, *damage, err);
}

static int add_report(struct collector *collector, const struct block_report *report,
                      struct ks_error *err)
{
    size_t gap = 0;
    for (size_t i = 0; i <= report->stretches.count; i++) {
        const struct stretch *next =
            i < report->stretches.count ? &report->stretches.items[i] : NULL;
        for (;
             gap < report->gaps.count && (!next || report->gaps.items[gap].row <= next->first_row);
             gap++)
            if (add_gap(collector, &report->gaps.items[gap], err))
                return -1;
        if (next && add_stretch(collector, next, err))
            return -1;
    }
    for (size_t i = 0; i < report->damage.count; i++)
        if (add_damage(&collector->stats->damage, &report->damage.items[i], err))
            return -1;
    return 0;
}

static int conclude(struct collector *collector, struct ks_error *err)
{
    struct ks_stream_stats *stats = collector->stats;
    for (size_t i = 0; i < collector->scratch_count; i++) {
        const ks_event_counts *own = &collector->scratches[i].events;
        for (size_t event = 0; event < own->count; event++) {
            if (cover_event(&stats->events, event, err))
                return -1;
            stats->events.items[event] += own->items[event];
        }
    }
    int64_t end_ts = 0;
    for (size_t cpu = 0; cpu < collector->cpus.count; cpu++) {
        const struct ks_cpu_summary *summary = &collector->cpus.items[cpu].summary;
        if (summary->records == 0)
            continue;
        end_ts = stats->cpus.count ? KS_MAX(end_ts, summary->last_ts) : summary->last_ts;
        if (ks_vector_push(&stats->cpus, *summary, err))
            return -1;
    }
    for (size_t cpu = 0; cpu < collector->cpus.count; cpu++)
        close_losses(stats, &collector->cpus.items[cpu], (int64_t)cpu - 1, end_ts);
    return 0;
}

static int collect_in_rounds(struct collector *collector, struct ks_pool *pool,
                             struct ks_monitor *monitor, struct ks_error *err)
{
    const struct ks_stream *stream = &collector->source->streams.items[collector->stream];
    uint64_t total = ks_stream_size(stream);
    uint64_t done = 0;
    while (collector->first_block < stream->blocks.count) {
        size_t most = KS_MIN(ks_pool_size(pool) * BLOCKS_PER_THREAD,
                             stream->blocks.count - collector->first_block);
        uint64_t enough = done + ks_pool_size(pool) * BYTES_PER_THREAD;
        size_t count = 0;
        while (count < most && done < enough)
            done += stream->blocks.items[collector->first_block + count++].size;
        if (ks_pool_run(pool, count, report_block, collector, err))
            return -1;
        for (size_t i = 0; i < count; i++)
            if (add_report(collector, &collector->reports[i], err))
                return -1;
        collector->first_block += count;
        if (ks_monitor_poll(monitor, done, total, err))
            return -1;
    }
    return conclude(collector, err);
}

int ks_stream_stats_collect(const struct ks_source *source, size_t stream,
                            const struct ks_work *work, struct ks_stream_stats *stats,
                            struct ks_error *err)
{
    size_t block_count = source->streams.items[stream].blocks.count;
    struct ks_pool *pool = ks_pool_start(work, block_count, err);
    if (!pool)
        return -1;
    size_t report_count = ks_pool_size(pool) * BLOCKS_PER_THREAD;
    struct collector collector = {
        .source = source,
        .stream = stream,
        .stats = stats,
        .index = calloc(block_count + 1, sizeof(struct ks_block_facts)),
        .reports = calloc(report_count, sizeof(struct block_report)),
        .scratches = calloc(ks_pool_size(pool), sizeof(struct scratch)),
        .scratch_count = ks_pool_size(pool),
    };
    int status = collector.index && collector.reports && collector.scratches
                     ? collect_in_rounds(&collector, pool, work->monitor, err)
                     : ks_out_of_memory(err);
    status = ks_source_confirm(source, status, err);

    if (status == 0)
        ks_stream_keep_index(&source->streams.items[stream], collector.index);
    else
        free(collector.index);
    for (size_t i = 0; collector.reports && i < report_count; i++) {
        free(collector.reports[i].stretches.items);
        free(collector.reports[i].gaps.items);
        free(collector.reports[i].damage.items);
    }
    for (size_t i = 0; collector.scratches && i < collector.scratch_count; i++) {
        ks_decoder_free(&collector.scratches[i].decoder);
        ks_batch_free(&collector.scratches[i].batch);
        free(collector.scratches[i].events.items);
    }
    free(collector.scratches);
    free(collector.reports);
    free(collector.cpus.items);
    ks_pool_stop(pool);
    return status;
}

void ks_stream_stats_free(struct ks_stream_stats *stats)
{
    free(stats->cpus.items);
    free(stats->losses.items);
    free(stats->events.items);
    free(stats->damage.items);
    *stats = (struct ks_stream_stats){0};
}

int ks_ensure_index(const struct ks_source *source, size_t stream, const struct ks_work *work,
                    struct ks_error *err)
{
    if (source->streams.items[stream].index)
        return 0;
    struct ks_stream_stats stats = {0};
    int status = ks_stream_stats_collect(source, stream, work, &stats, err);
    ks_stream_stats_free(&stats);
    return status;
}
