#include "analysis/queues.h"

#define LAYERS (KS_LAYER_IDLE + 1)

#define STEP_COLUMNS(X)                                                                            \
    X(int64_t, start)                                                                              \
    X(int64_t, end) X(int32_t, cpu) X(int64_t, depth) X(int64_t, waiting) X(int8_t, exclusion)
KS_DEFINE_ROW(step, STEP_COLUMNS)

struct queue {
    bool has_events;
    int64_t open[LAYERS];
    struct step_row latest; /* not yet written, as it may grow; `open` holds from its end on */
};

struct counter {
    struct ks_tracker base;
    int32_t cpu_count; /* no later one has events */
    struct queue queues[KS_MAX_CPUS];
};

KS_INLINE int8_t exclusion_of(const struct queue *queue)
{
    if (queue->open[KS_LAYER_LOST] > 0)
        return KS_EXCLUDED_LOST;
    if (queue->open[KS_LAYER_UNSEEN] > 0)
        return KS_EXCLUDED_EDGE;
    return queue->open[KS_LAYER_UNPLACED] > 0 ? KS_EXCLUDED_UNPAIRED : KS_EXCLUDED_NONE;
}

KS_INLINE int write_latest(struct counter *self, const struct queue *queue, struct ks_error *err)
{
    bool is_empty = queue->latest.end == queue->latest.start;
    return is_empty ? 0 : add_step(&self->base.results[0], queue->latest, err);
}

KS_INLINE int advance(struct counter *self, struct queue *queue, int64_t now, struct ks_error *err)
{
    struct step_row *latest = &queue->latest;
    if (now <= latest->end)
        return 0;
    struct step_row next = {latest->end, now, latest->cpu, .exclusion = exclusion_of(queue)};
    if (next.exclusion == KS_EXCLUDED_NONE) {
        next.waiting = queue->open[KS_LAYER_WAITING];
        next.depth = next.waiting + queue->open[KS_LAYER_RUNNING];
    }
    if (next.exclusion == latest->exclusion && next.depth == latest->depth &&
        next.waiting == latest->waiting) {
        latest->end = now;
        return 0;
    }
    int status = write_latest(self, queue, err);
    *latest = next;
    return status;
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct counter *self = tracker;
    struct ks_range recording = self->base.settings.recording;
    int32_t cpu = ks_event_cpu(event);
    uint64_t layer = (uint64_t)ks_event_value(event, 0);
    if (cpu < 0 || layer >= LAYERS)
        return 0;
    struct queue *queue = &self->queues[cpu];
    if (!queue->has_events)
        queue->latest = (struct step_row){recording.first, recording.first, .cpu = cpu};
    queue->has_events = true;
    self->cpu_count = KS_MAX(self->cpu_count, cpu + 1);
    int status = advance(self, queue, KS_MIN(event->ts, recording.last), err);
    queue->open[layer] += event->columns->role == KS_EDGE_START ? 1 : -1;
    return status;
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct counter *self = (struct counter *)tracker;
    for (struct queue *queue = self->queues; queue < self->queues + self->cpu_count; queue++)
        if (queue->has_events && (advance(self, queue, tracker->settings.recording.last, err) ||
                                  write_latest(self, queue, err)))
            return -1;
    return 0;
}

const struct ks_tracker_kind ks_queue_tracker = {
    .name = "queues",
    .size = sizeof(struct counter),
    .results = {KS_RESULT_LAYOUT("steps", step)},
    .push = push,
    .finish = finish,
};
