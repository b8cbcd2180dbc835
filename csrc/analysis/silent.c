#include "analysis/scheduler.h"
#include "base/map.h"

#define LOSS_COLUMNS(X) X(int32_t, cpu) X(int64_t, since) X(int64_t, until)
KS_DEFINE_ROW(gap, LOSS_COLUMNS)

struct cpu {
    bool has_switched;
    bool has_lost_its_task; /* which has started to run on another */
    int64_t pid;
    int64_t since;
};

struct checker {
    struct ks_tracker base;
    struct ks_map last_cpus; /* by pid: two more than the CPU of its last switch */
    struct cpu cpus[KS_MAX_CPUS + 1];
};

static int add_loss(struct checker *checker, int32_t number, int64_t now, struct ks_error *err)
{
    const struct cpu *cpu = &checker->cpus[number + 1];
    int64_t since = cpu->has_switched ? cpu->since : INT64_MIN;
    if (ks_gaps_overlap(checker->base.settings.gaps, number, since, now))
        return 0;
    return add_gap(checker->base.results, (struct gap_row){number, since, now}, err);
}

KS_INLINE int check_switch(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct checker *checker = tracker;
    int32_t number = ks_event_cpu(event);
    struct cpu *cpu = &checker->cpus[number + 1];
    int64_t old = ks_event_value(event, KS_SWITCH_PREV_PID);
    int64_t new = ks_event_value(event, KS_SWITCH_NEXT_PID);
    int32_t *last = ks_map_item(&checker->last_cpus, old, 0, sizeof *last, err);
    if (!last)
        return -1;
    bool is_amiss = cpu->has_switched ? cpu->pid != old : old != 0 && *last != 0;
    if (is_amiss && add_loss(checker, number, event->ts, err))
        return -1;
    *last = *last ? *last : number + 2;
    if (!(last = ks_map_item(&checker->last_cpus, new, 0, sizeof *last, err)))
        return -1;
    if (new != 0 && *last && checker->cpus[*last - 1].pid == new)
        checker->cpus[*last - 1].has_lost_its_task = true;
    *last = number + 2;
    *cpu = (struct cpu){.has_switched = true, .pid = new, .since = event->ts};
    return 0;
}

static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct checker *checker = (struct checker *)tracker;
    for (int32_t number = -1; number < KS_MAX_CPUS; number++)
        if (checker->cpus[number + 1].has_lost_its_task &&
            add_loss(checker, number, tracker->settings.recording.last, err))
            return -1;
    return 0;
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, check_switch, tracker, err);
}

static void free_tracker(struct ks_tracker *tracker)
{
    ks_map_free(&((struct checker *)tracker)->last_cpus);
}

const struct ks_tracker_kind ks_silent_loss_tracker = {
    .name = "silent losses",
    .size = sizeof(struct checker),
    .results = {KS_RESULT_LAYOUT("gaps", gap)},
    .push = push,
    .finish = finish,
    .free = free_tracker,
};
