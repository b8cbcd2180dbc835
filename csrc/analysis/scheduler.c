/* A wake-up means nothing until the task's next switch shows what became of it. So a task's time
 * is written out at its switches, and gaps are looked up then too. No gap visits every task. */
#include "analysis/scheduler.h"

#include "base/map.h"

/* `task` numbers the lifetimes of pids. */
#define SPAN_COLUMNS(X)                                                                            \
    X(int64_t, start) X(int64_t, end) X(int32_t, cpu) X(int32_t, pid) X(int32_t, task)
#define STATE_COLUMNS(X) SPAN_COLUMNS(X) X(int32_t, state)
#define WAIT_COLUMNS(X)                                                                            \
    SPAN_COLUMNS(X)                                                                                \
    X(int32_t, exclusion)                                                                          \
    X(int32_t, prio) X(int32_t, waker_pid) X(int32_t, waker_cpu) X(int32_t, waker_flags)
KS_DEFINE_ROW(state, STATE_COLUMNS)
KS_DEFINE_ROW(wait, WAIT_COLUMNS)

enum result {
    STATES,
    WAITS,
    USAGE,
    QUEUE_SPANS
};

struct wake {
    bool is_seen;
    int32_t pid;
    int32_t cpu;
    int64_t flags;
    int64_t ts;
};

struct task {
    int64_t pid;
    int64_t lifetime; /* from 1; 0 before the first */
    int64_t state;    /* never runnable: the wakes say that */
    int64_t since;
    int32_t cpu; /* where it runs, ran last, or is queued */
    struct wake waking;
    struct wake wakeup;
    bool waking_was_early; /* it came while the task still ran */
    bool may_owe_wait;     /* a gap may have hidden its wake-up, and nothing has counted that */
    bool is_queued;
    int64_t queued_since;
};

struct cpu {
    bool has_switched;
    int64_t pid;
    int64_t lifetime;
    int64_t since;
};

struct scheduler {
    struct ks_tracker base;
    int64_t lifetimes;
    struct ks_map tasks;
    struct cpu cpus[KS_MAX_CPUS + 1];
};

KS_INLINE int add_span(struct scheduler *all, enum result which, const struct task *task,
                       int64_t start, int64_t end, int64_t state, struct ks_error *err)
{
    struct ks_result *result = &all->base.results[which];
    if (!result->wanted || end <= start)
        return 0;
    return add_state(result,
                     (struct state_row){start, end, task->cpu, (int32_t)task->pid,
                                        (int32_t)task->lifetime, (int32_t)state},
                     err);
}

KS_INLINE int enter_state(struct scheduler *all, struct task *task, int64_t now, int64_t state,
                          struct ks_error *err)
{
    int status = add_span(all, STATES, task, task->since, now, task->state, err);
    task->since = KS_MAX(task->since, now);
    task->state = state;
    return status;
}

KS_INLINE int leave_queue(struct scheduler *all, struct task *task, int64_t now,
                          struct ks_error *err)
{
    bool was_queued = task->is_queued;
    task->is_queued = false;
    return was_queued ? add_span(all, QUEUE_SPANS, task, task->queued_since, now, 0, err) : 0;
}

KS_INLINE void join_queue(struct task *task, int64_t now)
{
    task->is_queued = true;
    task->queued_since = now;
}

KS_INLINE void clear_wakes(struct task *task)
{
    task->waking.is_seen = task->wakeup.is_seen = task->waking_was_early = false;
}

/* The one that has made it runnable, or NULL. An early waking may have been spent at once, and
 * only a wakeup can tell. */
KS_INLINE const struct wake *effective_wake(const struct scheduler *all, const struct task *task)
{
    if (task->wakeup.is_seen)
        return &task->wakeup;
    bool counts = task->waking.is_seen && task->state != KS_STATE_RUNNING &&
                  !(task->waking_was_early && (all->base.settings.options & KS_SCHED_HAS_WAKEUPS));
    return counts ? &task->waking : NULL;
}

KS_INLINE const struct wake *first_wake(const struct task *task)
{
    return task->waking.is_seen ? &task->waking : &task->wakeup;
}

KS_INLINE const struct wake *origin_of(const struct scheduler *all, const struct task *task)
{
    return all->base.settings.options & KS_SCHED_WAITS_FROM_WAKEUP ? &task->wakeup : &task->waking;
}

static int write_wait(struct scheduler *all, const struct task *task, int64_t now,
                      enum ks_exclusion exclusion, int64_t priority, struct ks_error *err)
{
    /* A wakeup is often logged by the target's CPU, so the waking knows the waker better. */
    const struct wake *waker = first_wake(task);
    const struct wake *origin = origin_of(all, task)->is_seen ? origin_of(all, task) : waker;
    return add_wait(&all->base.results[WAITS],
                    (struct wait_row){origin->is_seen ? origin->ts : now, now, task->cpu,
                                      (int32_t)task->pid, (int32_t)task->lifetime, exclusion,
                                      (int32_t)priority, waker->pid, waker->cpu,
                                      (int32_t)waker->flags},
                    err);
}

/* Writes its time up to `end`, with any wake-up before that, and puts it in `state`. */
KS_INLINE int settle(struct scheduler *all, struct task *task, int64_t end, int64_t state,
                     struct ks_error *err)
{
    const struct wake *wake = effective_wake(all, task);
    if (wake && wake->ts < end && task->state != KS_STATE_LOST &&
        enter_state(all, task, wake->ts, KS_STATE_RUNNABLE, err))
        return -1;
    return enter_state(all, task, end, state, err) ? -1 : leave_queue(all, task, end, err);
}

/* Drops what is known of the task if a gap may have changed it. `cpu` is where it shows up now. */
KS_INLINE int heed_gaps(struct scheduler *all, struct task *task, int64_t now, int32_t cpu,
                        struct ks_error *err)
{
    struct ks_gaps gaps = all->base.settings.gaps;
    const struct wake *first = first_wake(task);
    bool is_lost = task->state == KS_STATE_LOST;
    if (gaps.count == 0 || (is_lost && !first->is_seen))
        return 0;
    bool runs = task->state == KS_STATE_RUNNING;
    int64_t start =
        is_lost || (!runs && first->is_seen && first->ts < task->since) ? first->ts : task->since;
    int64_t known_until = now;
    bool is_cut = ks_gaps_cut(gaps, task->cpu, start, now, &known_until);
    is_cut |= !runs && ks_gaps_cut(gaps, KS_ANY_CPU, start, now, &known_until);
    is_cut |= !runs && ks_gaps_cut(gaps, cpu, start, now, &known_until);
    if (!is_cut)
        return 0;
    bool was_woken = !runs && first->is_seen;
    task->may_owe_wait = !was_woken && task->state > KS_STATE_DEAD;
    if ((was_woken && write_wait(all, task, now, KS_EXCLUDED_LOST, 0, err)) ||
        (is_lost ? leave_queue(all, task, known_until, err)
                 : settle(all, task, known_until, KS_STATE_LOST, err)))
        return -1;
    clear_wakes(task);
    return 0;
}

static int end_lifetime(struct scheduler *all, struct task *task, int64_t now,
                        enum ks_exclusion why, struct ks_error *err)
{
    if (task->state == KS_STATE_DEAD)
        return 0;
    if (heed_gaps(all, task, now, task->cpu, err) ||
        (effective_wake(all, task) && write_wait(all, task, now, why, 0, err)))
        return -1;
    return settle(all, task, now, KS_STATE_DEAD, err);
}

/* A pid that shows up after its death, or as new, is another task. NULL on failure. */
KS_INLINE struct task *find_task(struct scheduler *all, int64_t pid, const struct ks_event *event,
                                 struct ks_error *err)
{
    struct task *task = ks_map_item(&all->tasks, pid, 0, sizeof *task, err);
    bool is_born = event->columns->role == KS_SCHED_WAKEUP_NEW;
    if (!task || KS_LIKELY(task->lifetime && task->state != KS_STATE_DEAD && !is_born))
        return task;
    if (task->lifetime && end_lifetime(all, task, event->ts, KS_EXCLUDED_UNPAIRED, err))
        return NULL;
    /* A task that is born in a gap must not pass for one that is woken for the first time. */
    bool follows_gap = task->lifetime && !is_born &&
                       ks_gaps_overlap(all->base.settings.gaps, KS_ANY_CPU, task->since, event->ts);
    *task = (struct task){
        .pid = pid,
        .since = task->lifetime || is_born ? event->ts : all->base.settings.recording.first,
        .state = follows_gap ? KS_STATE_LOST : KS_STATE_UNSEEN,
        .lifetime = ++all->lifetimes,
        .cpu = -1,
    };
    return task;
}

static int wake(struct scheduler *all, const struct ks_event *event, struct ks_error *err)
{
    unsigned role = event->columns->role;
    int32_t target = ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU));
    if (ks_event_value(event, KS_WAKE_PID) == 0 || !ks_event_value(event, KS_WAKE_SUCCESS))
        return 0;
    struct task *task = find_task(all, ks_event_value(event, KS_WAKE_PID), event, err);
    if (!task || heed_gaps(all, task, event->ts, task->cpu, err))
        return -1;
    bool runs = task->state == KS_STATE_RUNNING;
    if (task->state == KS_STATE_PREEMPTED || task->wakeup.is_seen)
        return 0;
    struct wake seen = {true, ks_event_pid(event), ks_event_cpu(event),
                        ks_event_value(event, KS_WAKE_FLAGS), event->ts};
    if (role != KS_SCHED_WAKEUP && (!task->waking.is_seen || task->waking_was_early)) {
        task->may_owe_wait |= task->state == KS_STATE_LOST;
        task->waking = seen;
        task->waking_was_early = runs;
    }
    if (runs) {
        task->waking.is_seen &= role == KS_SCHED_WAKING;
        return 0;
    }
    if (role != KS_SCHED_WAKING)
        task->wakeup = seen;
    if (role != KS_SCHED_WAKING ||
        (!(all->base.settings.options & KS_SCHED_HAS_WAKEUPS) && !task->is_queued)) {
        task->cpu = target;
        join_queue(task, event->ts);
    }
    return 0;
}

static int migrate(struct scheduler *all, const struct ks_event *event, struct ks_error *err)
{
    struct task *task =
        ks_map_item(&all->tasks, ks_event_value(event, KS_WAKE_PID), 0, sizeof *task, err);
    if (!task || (task->is_queued && heed_gaps(all, task, event->ts, task->cpu, err)))
        return -1;
    if (!task->is_queued)
        return 0;
    int status = leave_queue(all, task, event->ts, err);
    task->cpu = ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU));
    join_queue(task, event->ts);
    return status;
}

/* `task` has run on the CPU since `start`. */
static int switch_out(struct scheduler *all, struct task *task, const struct ks_event *event,
                      int64_t start, struct ks_error *err)
{
    int32_t cpu = ks_event_cpu(event);
    int64_t state = ks_event_value(event, KS_SWITCH_PREV_STATE);
    if (heed_gaps(all, task, event->ts, cpu, err))
        return -1;
    /* With CPUs' clocks a little apart, it may seem to run on the next one already. */
    if (task->state == KS_STATE_RUNNING && task->cpu != cpu)
        return 0;
    if (task->state != KS_STATE_RUNNING) {
        task->waking.is_seen &= !task->wakeup.is_seen && task->waking.ts >= start;
        task->wakeup.is_seen = task->is_queued = false;
        task->waking_was_early = true;
        if (enter_state(all, task, start, KS_STATE_RUNNING, err))
            return -1;
    }
    task->cpu = cpu;
    task->may_owe_wait = false;
    if (state <= KS_STATE_DEAD)
        clear_wakes(task);
    if (enter_state(all, task, event->ts, state, err))
        return -1;
    if (state == KS_STATE_PREEMPTED || effective_wake(all, task))
        join_queue(task, event->ts);
    return 0;
}

/* After a gap, a woken task may have been preempted and not blocked. An idle CPU disproves that. */
static bool was_surely_blocked(const struct scheduler *all, const struct task *task,
                               const struct ks_event *event, int64_t idle_since)
{
    return ks_event_value(event, KS_SWITCH_PREV_PID) == 0 && task->cpu == ks_event_cpu(event) &&
           effective_wake(all, task) && idle_since <= first_wake(task)->ts;
}

static int judge_wait(struct scheduler *all, const struct task *task, const struct ks_event *event,
                      struct ks_error *err)
{
    const struct wake *origin = origin_of(all, task);
    bool is_woken = effective_wake(all, task);
    enum ks_exclusion exclusion = KS_EXCLUDED_NONE;
    if (task->state == KS_STATE_LOST && (task->may_owe_wait || (is_woken && origin->is_seen)))
        exclusion = KS_EXCLUDED_LOST;
    else if (task->state == KS_STATE_UNSEEN && is_woken)
        exclusion = origin->is_seen ? KS_EXCLUDED_NONE : KS_EXCLUDED_EDGE;
    else if (task->state > KS_STATE_DEAD)
        exclusion = is_woken && origin->is_seen ? KS_EXCLUDED_NONE : KS_EXCLUDED_UNPAIRED;
    else
        return 0;
    return write_wait(all, task, event->ts, exclusion, ks_event_value(event, KS_SWITCH_NEXT_PRIO),
                      err);
}

/* The old task has run on the CPU since `start`. */
static int switch_in(struct scheduler *all, struct task *task, const struct ks_event *event,
                     int64_t start, struct ks_error *err)
{
    int32_t cpu = ks_event_cpu(event);
    if (heed_gaps(all, task, event->ts, cpu, err))
        return -1;
    const struct wake *origin = origin_of(all, task);
    if (task->state == KS_STATE_LOST && origin->is_seen &&
        was_surely_blocked(all, task, event, start) &&
        enter_state(all, task, effective_wake(all, task)->ts, KS_STATE_UNSEEN, err))
        return -1;
    /* Nothing has woken it since the gap, so it has been queued since then. */
    if (task->state == KS_STATE_LOST && !task->is_queued && !first_wake(task)->is_seen)
        join_queue(task,
                   ks_gaps_whole_since(all->base.settings.gaps, cpu,
                                       ks_gaps_whole_since(all->base.settings.gaps, KS_ANY_CPU,
                                                           task->since, event->ts),
                                       event->ts));
    if (task->state == KS_STATE_RUNNING && enter_state(all, task, event->ts, KS_STATE_RUNNING, err))
        return -1;
    task->cpu = cpu;
    if (judge_wait(all, task, event, err) || settle(all, task, event->ts, KS_STATE_RUNNING, err))
        return -1;
    clear_wakes(task);
    return 0;
}

/* Writes the CPU's time since its last switch. `holder` has had it since `start`. */
static int add_usage(struct scheduler *all, const struct task *holder, int64_t start, int64_t now,
                     struct ks_error *err)
{
    const struct cpu *cpu = &all->cpus[holder->cpu + 1];
    struct task nobody = {.pid = KS_NOBODY, .cpu = holder->cpu};
    struct task earlier = {.pid = cpu->pid, .lifetime = cpu->lifetime, .cpu = holder->cpu};
    int64_t since = cpu->has_switched ? cpu->since : all->base.settings.recording.first;
    int64_t known_until = start;
    ks_gaps_cut(all->base.settings.gaps, holder->cpu, since, now, &known_until);
    known_until = cpu->has_switched ? known_until : since;
    if (add_span(all, USAGE, &earlier, since, known_until, KS_STATE_RUNNING, err) ||
        add_span(all, USAGE, &nobody, known_until, start, KS_STATE_LOST, err))
        return -1;
    return add_span(all, USAGE, holder, start, now, KS_STATE_RUNNING, err);
}

static int switch_tasks(struct scheduler *all, const struct ks_event *event, struct ks_error *err)
{
    struct task old = {.pid = ks_event_value(event, KS_SWITCH_PREV_PID),
                       .cpu = ks_event_cpu(event)};
    struct cpu *cpu = &all->cpus[old.cpu + 1];
    int64_t start = ks_gaps_whole_since(
        all->base.settings.gaps, old.cpu,
        cpu->has_switched ? cpu->since : all->base.settings.recording.first, event->ts);
    struct cpu next = {true, ks_event_value(event, KS_SWITCH_NEXT_PID), 0, event->ts};
    if (old.pid != 0) {
        struct task *task = find_task(all, old.pid, event, err);
        if (!task || switch_out(all, task, event, start, err))
            return -1;
        old.lifetime = task->lifetime;
    }
    if (next.pid != 0) {
        struct task *task = find_task(all, next.pid, event, err);
        if (!task || switch_in(all, task, event, start, err))
            return -1;
        next.lifetime = task->lifetime;
    }
    int status = add_usage(all, &old, start, event->ts, err);
    *cpu = next;
    return status;
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    if (event->columns->role == KS_SCHED_SWITCH)
        return switch_tasks(tracker, event, err);
    return event->columns->role == KS_SCHED_MIGRATION ? migrate(tracker, event, err)
                                                      : wake(tracker, event, err);
}

static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct scheduler *all = (struct scheduler *)tracker;
    int64_t end = all->base.settings.recording.last;
    struct task *tasks = all->tasks.items.data;
    for (size_t i = 0; i < all->tasks.items.size / sizeof *tasks; i++)
        if (tasks[i].lifetime && end_lifetime(all, &tasks[i], end, KS_EXCLUDED_EDGE, err))
            return -1;
    for (int32_t number = -1; number < KS_MAX_CPUS; number++) {
        const struct cpu *cpu = &all->cpus[number + 1];
        if (!cpu->has_switched)
            continue;
        /* After a gap, only a later switch could say who has the CPU. */
        bool is_cut = ks_gaps_overlap(all->base.settings.gaps, number, cpu->since, end);
        struct task holder = {.pid = cpu->pid, .lifetime = cpu->lifetime, .cpu = number};
        if (add_usage(all, &holder, is_cut ? end : cpu->since, end, err))
            return -1;
    }
    return 0;
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

static void free_tracker(struct ks_tracker *tracker)
{
    ks_map_free(&((struct scheduler *)tracker)->tasks);
}

const struct ks_tracker_kind ks_scheduler_tracker = {
    .name = "scheduler",
    .size = sizeof(struct scheduler),
    .results =
        {
            [STATES] = KS_RESULT_LAYOUT("states", state),
            [WAITS] = KS_RESULT_LAYOUT("waits", wait),
            [USAGE] = KS_RESULT_LAYOUT("usage", state),
            [QUEUE_SPANS] = KS_RESULT_LAYOUT("queue_spans", state),
        },
    .push = push,
    .finish = finish,
    .free = free_tracker,
};
