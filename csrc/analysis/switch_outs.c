#include "analysis/switch_outs.h"

#include "base/map.h"

#define OUT_COLUMNS(X) X(int32_t, pid) X(int64_t, bits) X(int64_t, count) X(int64_t, ts)
#define FIRST_COLUMNS(X) X(int32_t, cpu) X(int64_t, ts) X(int32_t, prev_pid)
KS_DEFINE_ROW(out, OUT_COLUMNS)
KS_DEFINE_ROW(first, FIRST_COLUMNS)

enum result {
    OUTS,
    FIRSTS
};

struct summary {
    struct ks_tracker base;
    struct ks_map outs;
    bool has_switched[KS_MAX_CPUS + 1]; /* from CPU -1 on */
};

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct summary *self = tracker;
    int32_t pid = (int32_t)ks_event_value(event, KS_SWITCH_PREV_PID);
    int64_t bits = ks_event_value(event, KS_SWITCH_PREV_STATE);
    struct out_row *out = ks_map_item(&self->outs, pid, bits, sizeof *out, err);
    if (!out)
        return -1;
    *out = (struct out_row){pid, bits, out->count + 1, event->ts};
    int32_t cpu = ks_event_cpu(event);
    if (KS_LIKELY(self->has_switched[cpu + 1]))
        return 0;
    self->has_switched[cpu + 1] = true;
    return add_first(&self->base.results[FIRSTS], (struct first_row){cpu, event->ts, pid}, err);
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    const struct ks_buffer *items = &((struct summary *)tracker)->outs.items;
    const struct out_row *outs = items->data;
    for (size_t i = 0; i < items->size / sizeof *outs; i++)
        if (add_out(&tracker->results[OUTS], outs[i], err))
            return -1;
    return 0;
}

static void free_tracker(struct ks_tracker *tracker)
{
    ks_map_free(&((struct summary *)tracker)->outs);
}

const struct ks_tracker_kind ks_switch_out_tracker = {
    .name = "switch_outs",
    .size = sizeof(struct summary),
    .results =
        {[OUTS] = KS_RESULT_LAYOUT("outs", out), [FIRSTS] = KS_RESULT_LAYOUT("firsts", first)},
    .push = push,
    .finish = finish,
    .free = free_tracker,
};
