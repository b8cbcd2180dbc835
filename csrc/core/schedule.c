#include "core/schedule.h"

/* A block may start before this many last rows of its predecessor and still be on time. That
 * absorbs the small backward steps of nested interrupts and of guests' clocks. */
#define SLACK_ROWS 32

struct timed_block {
    int64_t first_ts;
    size_t number;
};

struct ks_lane {
    const struct ks_block *blocks; /* all those of the stream */
    struct timed_block *order;     /* NULL unless the stream has an index */
    size_t input;
    size_t first_rank;
    size_t next;
    size_t end;
    int64_t horizon;
    int64_t forecast;    /* the likely start of block `next` */
    uint64_t block_time; /* what the last block spanned */
    bool is_unheard;     /* its first block is out, so nothing can be forecast yet */
};

struct ks_draft {
    struct ks_block_facts *index;
    size_t reported;
};

struct ks_block_report ks_block_report(const struct ks_batch *batch)
{
    int64_t gaps = (int64_t)batch->gaps.count;
    if (batch->count == 0)
        return (struct ks_block_report){.facts = {{INT64_MAX, INT64_MIN}, 0, gaps}};
    return (struct ks_block_report){
        .facts = {{batch->ts[0], batch->ts[batch->count - 1]}, (int64_t)batch->count, gaps},
        .horizon = batch->ts[batch->count - KS_MIN(batch->count, SLACK_ROWS)],
    };
}

static bool shows_cpu(const struct ks_input *input, const struct ks_block *block)
{
    return !input->filter || block->cpu == KS_MIXED_CPUS ||
           ks_filter_shows_cpu(input->filter, block->cpu);
}

static bool shows_times(const struct ks_input *input, struct ks_range times)
{
    struct ks_range shown = input->filter ? input->filter->times : times;
    return KS_MAX(times.first, shown.first) <= KS_MIN(times.last, shown.last);
}

static int compare_timed_blocks(const void *left, const void *right)
{
    const struct timed_block *a = left;
    const struct timed_block *b = right;
    return KS_COMPARE(a->first_ts, b->first_ts);
}

static int add_indexed_lane(struct ks_schedule *schedule, struct ks_lane lane,
                            const struct ks_block_facts *index, size_t count, struct ks_error *err)
{
    const struct ks_input *input = &schedule->inputs[lane.input];
    lane.order = malloc((count + 1) * sizeof *lane.order);
    if (!lane.order)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < count; i++) {
        if (!shows_times(input, index[i].times) || !shows_cpu(input, &lane.blocks[i]))
            continue;
        lane.order[lane.end++] =
            (struct timed_block){ks_input_time(input, index[i].times.first), i};
        schedule->total_bytes += lane.blocks[i].size;
    }
    qsort(lane.order, lane.end, sizeof *lane.order, compare_timed_blocks);
    lane.horizon = lane.end ? lane.order[0].first_ts : INT64_MAX;
    if (ks_vector_push(&schedule->lanes, lane, err) == 0)
        return 0;
    free(lane.order);
    return -1;
}

static int add_cpu_lanes(struct ks_schedule *schedule, struct ks_lane lane, size_t count,
                         struct ks_error *err)
{
    struct ks_draft *draft = &schedule->drafts.items[lane.input];
    draft->index = calloc(count + 1, sizeof *draft->index);
    if (!draft->index)
        return ks_out_of_memory(err);
    lane.horizon = INT64_MIN;
    lane.block_time = UINT64_MAX;
    for (; lane.next < count; lane.next = lane.end) {
        uint64_t size = 0;
        while (lane.end < count && lane.blocks[lane.end].cpu == lane.blocks[lane.next].cpu)
            size += lane.blocks[lane.end++].size;
        if (!shows_cpu(&schedule->inputs[lane.input], &lane.blocks[lane.next]))
            continue;
        schedule->total_bytes += size;
        if (ks_vector_push(&schedule->lanes, lane, err))
            return -1;
    }
    return 0;
}

int ks_schedule_init(struct ks_schedule *schedule, const struct ks_input *inputs, size_t count,
                     struct ks_error *err)
{
    schedule->inputs = inputs;
    for (size_t i = 0; i < count; i++) {
        const struct ks_stream *stream = ks_input_stream(&inputs[i]);
        const struct ks_block_facts *index = stream->index;
        struct ks_lane lane = {
            .blocks = stream->blocks.items,
            .input = i,
            .first_rank = schedule->block_count,
        };
        if (ks_vector_push(&schedule->drafts, (struct ks_draft){0}, err))
            return -1;
        if (!shows_times(&inputs[i], (struct ks_range){INT64_MIN, INT64_MAX}))
            continue;
        if (index ? add_indexed_lane(schedule, lane, index, stream->blocks.count, err)
                  : add_cpu_lanes(schedule, lane, stream->blocks.count, err))
            return -1;
        schedule->block_count += stream->blocks.count;
    }
    if (ks_vector_reserve(&schedule->queue, schedule->lanes.count, err))
        return -1;
    for (size_t i = 0; i < schedule->lanes.count; i++)
        if (schedule->lanes.items[i].next < schedule->lanes.items[i].end)
            schedule->queue.items[schedule->queue.count++] = &schedule->lanes.items[i];
    return 0;
}

void ks_schedule_free(struct ks_schedule *schedule)
{
    for (size_t i = 0; i < schedule->lanes.count; i++)
        free(schedule->lanes.items[i].order);
    for (size_t i = 0; i < schedule->drafts.count; i++)
        free(schedule->drafts.items[i].index);
    free(schedule->drafts.items);
    free(schedule->lanes.items);
    free((void *)schedule->queue.items);
    *schedule = (struct ks_schedule){0};
}

static void sift_down(struct ks_schedule *schedule, size_t at)
{
    struct ks_lane **queue = schedule->queue.items;
    struct ks_lane *lane = queue[at];
    for (size_t child = 2 * at + 1; child < schedule->queue.count; child = 2 * at + 1) {
        if (child + 1 < schedule->queue.count &&
            queue[child + 1]->forecast < queue[child]->forecast)
            child++;
        if (lane->forecast <= queue[child]->forecast)
            break;
        queue[at] = queue[child];
        at = child;
    }
    queue[at] = lane;
}

bool ks_schedule_next(struct ks_schedule *schedule, struct ks_scheduled_block *scheduled)
{
    if (schedule->queue.count == 0 || schedule->queue.items[0]->is_unheard)
        return false;
    struct ks_lane *lane = schedule->queue.items[0];
    size_t number = lane->order ? lane->order[lane->next].number : lane->next;
    *scheduled = (struct ks_scheduled_block){
        .block = &lane->blocks[number],
        .input = lane->input,
        .lane = (size_t)(lane - schedule->lanes.items),
        .rank = lane->first_rank + number,
    };
    schedule->scheduled_bytes += scheduled->block->size;

    lane->next++;
    lane->is_unheard = lane->block_time == UINT64_MAX;
    if (lane->next == lane->end)
        schedule->queue.items[0] = schedule->queue.items[--schedule->queue.count];
    else if (lane->order)
        lane->horizon = lane->forecast = lane->order[lane->next].first_ts;
    else if (__builtin_add_overflow(lane->forecast, lane->block_time, &lane->forecast))
        lane->forecast = INT64_MAX;
    sift_down(schedule, 0);
    return true;
}

void ks_schedule_report(struct ks_schedule *schedule, const struct ks_scheduled_block *scheduled,
                        const struct ks_block_report *report)
{
    struct ks_lane *lane = &schedule->lanes.items[scheduled->lane];
    if (lane->order)
        return;
    struct ks_draft *draft = &schedule->drafts.items[lane->input];
    draft->index[scheduled->rank - lane->first_rank] = report->facts;
    draft->reported++;
    lane->is_unheard = false;
    if (report->facts.rows == 0) {
        lane->block_time = 0;
        return;
    }
    /* A low forecast decodes blocks long before their time, so it follows long blocks at once and
     * short ones slowly. */
    uint64_t spanned = (uint64_t)report->facts.times.last - (uint64_t)report->facts.times.first;
    uint64_t faded = lane->block_time == UINT64_MAX ? 0 : lane->block_time / 2;
    lane->block_time = KS_MAX(spanned, faded);
    lane->horizon = ks_input_time(&schedule->inputs[lane->input], report->horizon);
}

void ks_schedule_keep_indexes(struct ks_schedule *schedule)
{
    for (size_t i = 0; i < schedule->drafts.count; i++) {
        struct ks_draft *draft = &schedule->drafts.items[i];
        struct ks_stream *stream = ks_input_stream(&schedule->inputs[i]);
        if (draft->index && draft->reported == stream->blocks.count) {
            ks_stream_keep_index(stream, draft->index);
            draft->index = NULL;
        }
    }
}

bool ks_schedule_horizon(struct ks_schedule *schedule, int64_t *horizon)
{
    *horizon = INT64_MAX;
    for (size_t i = schedule->queue.count; i > 0; i--) {
        struct ks_lane *lane = schedule->queue.items[i - 1];
        lane->forecast = lane->horizon;
        *horizon = KS_MIN(*horizon, lane->horizon);
        sift_down(schedule, i - 1);
    }
    return schedule->queue.count > 0;
}
