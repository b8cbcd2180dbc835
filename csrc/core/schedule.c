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
    struct timed_block *order;     /* NULL unless the spans are known */
    size_t input;
    size_t first_rank;
    size_t next;
    size_t end;
    int64_t horizon;
    int64_t forecast;    /* the likely start of block `next` */
    uint64_t block_time; /* what the last block spanned */
    bool is_unheard;     /* its first block is out, so nothing can be forecast yet */
};

static int compare_timed_blocks(const void *left, const void *right)
{
    const struct timed_block *a = left;
    const struct timed_block *b = right;
    return KS_COMPARE(a->first_ts, b->first_ts);
}

static int add_known_lane(struct ks_schedule *schedule, struct ks_lane lane,
                          const struct ks_span *spans, size_t count, struct ks_error *err)
{
    lane.order = calloc(count + 1, sizeof *lane.order);
    if (!lane.order)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < count; i++) {
        if (spans[i].first > spans[i].last)
            continue;
        lane.order[lane.end++] = (struct timed_block){spans[i].first, i};
        schedule->total_bytes += lane.blocks[i].size;
    }
    qsort(lane.order, lane.end, sizeof *lane.order, compare_timed_blocks);
    lane.horizon = lane.order[0].first_ts;
    if (ks_vector_push(&schedule->lanes, lane, err) == 0)
        return 0;
    free(lane.order);
    return -1;
}

static int add_cpu_lanes(struct ks_schedule *schedule, struct ks_lane lane, size_t count,
                         struct ks_error *err)
{
    lane.horizon = INT64_MIN;
    lane.block_time = UINT64_MAX;
    for (; lane.next < count; lane.next = lane.end) {
        while (lane.end < count && lane.blocks[lane.end].cpu == lane.blocks[lane.next].cpu)
            schedule->total_bytes += lane.blocks[lane.end++].size;
        if (ks_vector_push(&schedule->lanes, lane, err))
            return -1;
    }
    return 0;
}

int ks_schedule_init(struct ks_schedule *schedule, const struct ks_input *inputs, size_t count,
                     struct ks_error *err)
{
    for (size_t i = 0; i < count; i++) {
        const struct ks_stream *stream = &inputs[i].source->streams.items[inputs[i].stream];
        const struct ks_span *spans = stream->spans;
        struct ks_lane lane = {
            .blocks = stream->blocks.items,
            .input = i,
            .first_rank = schedule->block_count,
        };
        if (spans ? add_known_lane(schedule, lane, spans, stream->blocks.count, err)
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

bool ks_schedule_next(struct ks_schedule *schedule, struct ks_appointment *appointment)
{
    if (schedule->queue.count == 0 || schedule->queue.items[0]->is_unheard)
        return false;
    struct ks_lane *lane = schedule->queue.items[0];
    size_t number = lane->order ? lane->order[lane->next].number : lane->next;
    *appointment = (struct ks_appointment){
        .block = &lane->blocks[number],
        .input = lane->input,
        .lane = (size_t)(lane - schedule->lanes.items),
        .rank = lane->first_rank + number,
    };
    schedule->scheduled_bytes += appointment->block->size;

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

void ks_schedule_report(struct ks_schedule *schedule, size_t lane_index, const int64_t *ts,
                        size_t count)
{
    struct ks_lane *lane = &schedule->lanes.items[lane_index];
    if (lane->order)
        return;
    lane->is_unheard = false;
    if (count == 0) {
        lane->block_time = 0;
        return;
    }
    /* A low forecast decodes blocks long before their time, so it follows long blocks at once and
     * short ones slowly. */
    uint64_t spanned = (uint64_t)ts[count - 1] - (uint64_t)ts[0];
    uint64_t faded = lane->block_time == UINT64_MAX ? 0 : lane->block_time / 2;
    lane->block_time = KS_MAX(spanned, faded);
    lane->horizon = ts[count - KS_MIN(count, SLACK_ROWS)];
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
