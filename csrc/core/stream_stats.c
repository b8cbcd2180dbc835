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
struct desk {
    struct ks_decoder decoder;
    struct ks_batch batch;
    ks_event_counts events;
    char padding[64]; /* keeps the desks off each other's cache lines */
};

struct cpu_state {
    struct ks_cpu_summary summary;
    int64_t closing_ts;
    size_t open_losses; /* those that wait for this CPU's next record */
    size_t first_open_loss;
    bool is_in_damage;
};

struct surveyor {
    const struct ks_source *source;
    size_t stream;
    struct ks_survey *survey;
    struct ks_block_facts *index;
    size_t first_block; /* of this round */
    struct block_report *reports;
    KS_VECTOR(struct cpu_state) cpus; /* from CPU -1 on */
    struct desk *desks;
    size_t desk_count;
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
    struct surveyor *surveyor = context;
    struct block_report *report = &surveyor->reports[index];
    struct desk *desk = &surveyor->desks[worker];
    struct ks_batch *batch = &desk->batch;
    size_t number = surveyor->first_block + index;
    const struct ks_block *block =
        &surveyor->source->streams.items[surveyor->stream].blocks.items[number];
    if (ks_decode(&desk->decoder, surveyor->source, surveyor->stream, block, batch, err) ||
        (batch->count > 0 && count_events(&desk->events, batch, err)) ||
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
    surveyor->index[number] =
        (struct ks_block_facts){span, (int64_t)batch->count, (int64_t)batch->gaps.count};
    return 0;
}

static struct cpu_state *find_cpu(struct surveyor *surveyor, int64_t cpu, struct ks_error *err)
{
    if (cpu < -1 || cpu >= KS_MAX_CPUS) {
        ks_error_set(err, KS_ERROR_FORMAT, 0, "a CPU number is past the limit of %d", KS_MAX_CPUS);
        return NULL;
    }
    while (surveyor->cpus.count <= (size_t)(cpu + 1))
        if (ks_vector_push(&surveyor->cpus, (struct cpu_state){0}, err))
            return NULL;
    return &surveyor->cpus.items[cpu + 1];
}

static void close_losses(struct ks_survey *survey, struct cpu_state *state, int64_t cpu, int64_t ts)
{
    for (size_t i = state->first_open_loss; state->open_losses > 0 && i < survey->losses.count;
         i++) {
        struct ks_gap_row *loss = &survey->losses.items[i];
        if (loss->cpu == cpu) {
            loss->ts = ts;
            state->open_losses--;
        }
    }
    state->is_in_damage = false;
}

static int add_gap(struct surveyor *surveyor, const struct ks_gap_mark *gap, struct ks_error *err)
{
    struct cpu_state *state = find_cpu(surveyor, gap->cpu, err);
    if (!state)
        return -1;
    if (gap->is_damage && state->is_in_damage)
        return 0;
    state->is_in_damage = gap->is_damage;
    if (state->open_losses++ == 0)
        state->first_open_loss = surveyor->survey->losses.count;
    struct ks_gap_row loss = {.cpu = gap->cpu,
                              .count = gap->count,
                              .since = state->summary.records ? state->closing_ts : INT64_MIN,
                              .records_before = state->summary.records};
    return ks_vector_push(&surveyor->survey->losses, loss, err);
}

static int add_stretch(struct surveyor *surveyor, const struct stretch *stretch,
                       struct ks_error *err)
{
    const struct ks_cpu_summary *more = &stretch->summary;
    struct cpu_state *state = find_cpu(surveyor, more->cpu, err);
    if (!state)
        return -1;
    close_losses(surveyor->survey, state, more->cpu, stretch->opening_ts);
    struct ks_cpu_summary *total = &state->summary;
    if (total->records == 0) {
        *total = *more;
    } else {
        total->records += more->records;
        total->first_ts = KS_MIN(total->first_ts, more->first_ts);
        total->last_ts = KS_MAX(total->last_ts, more->last_ts);
        total->backward_stamps += more->backward_stamps + (stretch->opening_ts < state->closing_ts);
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

static int add_report(struct surveyor *surveyor, const struct block_report *report,
                      struct ks_error *err)
{
    size_t gap = 0;
    for (size_t i = 0; i <= report->stretches.count; i++) {
        const struct stretch *next =
            i < report->stretches.count ? &report->stretches.items[i] : NULL;
        for (;
             gap < report->gaps.count && (!next || report->gaps.items[gap].row <= next->first_row);
             gap++)
            if (add_gap(surveyor, &report->gaps.items[gap], err))
                return -1;
        if (next && add_stretch(surveyor, next, err))
            return -1;
    }
    for (size_t i = 0; i < report->damage.count; i++)
        if (add_damage(&surveyor->survey->damage, &report->damage.items[i], err))
            return -1;
    return 0;
}

static int conclude(struct surveyor *surveyor, struct ks_error *err)
{
    struct ks_survey *survey = surveyor->survey;
    for (size_t i = 0; i < surveyor->desk_count; i++) {
        const ks_event_counts *own = &surveyor->desks[i].events;
        for (size_t event = 0; event < own->count; event++) {
            if (cover_event(&survey->events, event, err))
                return -1;
            survey->events.items[event] += own->items[event];
        }
    }
    int64_t end_ts = 0;
    for (size_t cpu = 0; cpu < surveyor->cpus.count; cpu++) {
        const struct ks_cpu_summary *summary = &surveyor->cpus.items[cpu].summary;
        if (summary->records == 0)
            continue;
        end_ts = survey->cpus.count ? KS_MAX(end_ts, summary->last_ts) : summary->last_ts;
        if (ks_vector_push(&survey->cpus, *summary, err))
            return -1;
    }
    for (size_t cpu = 0; cpu < surveyor->cpus.count; cpu++)
        close_losses(survey, &surveyor->cpus.items[cpu], (int64_t)cpu - 1, end_ts);
    return 0;
}

static int survey_in_rounds(struct surveyor *surveyor, struct ks_pool *pool,
                            struct ks_monitor *monitor, struct ks_error *err)
{
    const struct ks_stream *stream = &surveyor->source->streams.items[surveyor->stream];
    uint64_t total = ks_stream_size(stream);
    uint64_t done = 0;
    while (surveyor->first_block < stream->blocks.count) {
        size_t most = KS_MIN(ks_pool_size(pool) * BLOCKS_PER_THREAD,
                             stream->blocks.count - surveyor->first_block);
        uint64_t enough = done + ks_pool_size(pool) * BYTES_PER_THREAD;
        size_t count = 0;
        while (count < most && done < enough)
            done += stream->blocks.items[surveyor->first_block + count++].size;
        if (ks_pool_run(pool, count, report_block, surveyor, err))
            return -1;
        for (size_t i = 0; i < count; i++)
            if (add_report(surveyor, &surveyor->reports[i], err))
                return -1;
        surveyor->first_block += count;
        if (ks_monitor_poll(monitor, done, total, err))
            return -1;
    }
    return conclude(surveyor, err);
}

int ks_survey_stream(const struct ks_source *source, size_t stream, const struct ks_work *work,
                     struct ks_survey *survey, struct ks_error *err)
{
    size_t block_count = source->streams.items[stream].blocks.count;
    struct ks_pool *pool = ks_pool_start(work, block_count, err);
    if (!pool)
        return -1;
    size_t report_count = ks_pool_size(pool) * BLOCKS_PER_THREAD;
    struct surveyor surveyor = {
        .source = source,
        .stream = stream,
        .survey = survey,
        .index = calloc(block_count + 1, sizeof(struct ks_block_facts)),
        .reports = calloc(report_count, sizeof(struct block_report)),
        .desks = calloc(ks_pool_size(pool), sizeof(struct desk)),
        .desk_count = ks_pool_size(pool),
    };
    int status = surveyor.index && surveyor.reports && surveyor.desks
                     ? survey_in_rounds(&surveyor, pool, work->monitor, err)
                     : ks_out_of_memory(err);
    status = ks_source_confirm(source, status, err);

    if (status == 0)
        ks_stream_keep_index(&source->streams.items[stream], surveyor.index);
    else
        free(surveyor.index);
    for (size_t i = 0; surveyor.reports && i < report_count; i++) {
        free(surveyor.reports[i].stretches.items);
        free(surveyor.reports[i].gaps.items);
        free(surveyor.reports[i].damage.items);
    }
    for (size_t i = 0; surveyor.desks && i < surveyor.desk_count; i++) {
        ks_decoder_free(&surveyor.desks[i].decoder);
        ks_batch_free(&surveyor.desks[i].batch);
        free(surveyor.desks[i].events.items);
    }
    free(surveyor.desks);
    free(surveyor.reports);
    free(surveyor.cpus.items);
    ks_pool_stop(pool);
    return status;
}

void ks_survey_free(struct ks_survey *survey)
{
    free(survey->cpus.items);
    free(survey->losses.items);
    free(survey->events.items);
    free(survey->damage.items);
    *survey = (struct ks_survey){0};
}

int ks_ensure_index(const struct ks_source *source, size_t stream, const struct ks_work *work,
                    struct ks_error *err)
{
    if (source->streams.items[stream].index)
        return 0;
    struct ks_survey survey = {0};
    int status = ks_survey_stream(source, stream, work, &survey, err);
    ks_survey_free(&survey);
    return status;
}
