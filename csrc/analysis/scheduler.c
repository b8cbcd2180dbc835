/* A wake-up means nothing until the task's next switch shows what became of it. So a task's time
 * off the CPU is written out when it runs again, and gaps are looked up then too. No gap visits
 * every task.
 *
 * A task that is off the CPU is "in doubt" during a gap on any CPU, as it may have run there. */
#include "analysis/scheduler.h"

#include "base/map.h"

/* `task` numbers the lifetimes of pids. */
#define SPAN_COLUMNS(X)                                                                            \
    X(int64_t, start) X(int64_t, end) X(int32_t, cpu) X(int32_t, pid) X(int32_t, task)
#define STATE_COLUMNS(X) SPAN_COLUMNS(X) X(int32_t, state)
/* `slept` is when the task had blocked, and `queued` when the wakeup put it into a queue. */
#define WAIT_COLUMNS(X)                                                                            \
    SPAN_COLUMNS(X)                                                                                \
    X(int32_t, exclusion)                                                                          \
    X(int8_t, bound)                                                                               \
    X(int32_t, prio)                                                                               \
    X(int32_t, waker_pid)                                                                          \
    X(int32_t, waker_cpu)                                                                          \
    X(int32_t, waker_flags) X(int8_t, new_task) X(int64_t, slept) X(int64_t, queued)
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
    int32_t waker_pid;
    int32_t waker_cpu;
    int32_t flags;
    int32_t target;
    int32_t prio;
    int64_t ts;
};

struct task {
    unsigned facts; /* of the pid, so they outlast a lifetime */
    int32_t pid;
    int32_t lifetime; /* from 1; 0 before the first */
    int32_t state;    /* never runnable: the wakes say that */
    int64_t since;
    int32_t cpu; /* where it runs, ran last, or is queued */
    struct wake waking;
    struct wake wakeup;
    bool waking_was_early; /* it came while the task still ran */
    bool is_forked;        /* and not yet woken */
    bool is_new;           /* it has never run */
    bool was_blocked;      /* when it was last seen, so it waits before it runs again */
    bool has_slept_on;     /* through a doubt, by the CPU that its waking names */
    int64_t slept;
    bool is_queued;
    int64_t queued_since;
};

struct cpu {
    struct ks_current current;
    int32_t lifetime;  /* of the current task */
    int64_t since;     /* from when that one is known to have run */
    int64_t written;   /* the end of the CPU's last row */
    int64_t last_idle; /* the start of its last idle time */
};

struct scheduler {
    struct ks_tracker base;
    int32_t lifetimes;
    struct ks_map tasks;
    struct cpu cpus[KS_MAX_CPUS + 1]; /* from CPU -1 on */
};

/* Small questions. */

KS_INLINE bool has_option(const struct scheduler *self, unsigned options)
{
    return self->base.settings.options & options;
}

KS_INLINE bool has_gap(const struct scheduler *self, int32_t cpu, int64_t start, int64_t end)
{
    return ks_gaps_overlap(self->base.settings.gaps, cpu, start, end);
}

/* The end of what is known from `start` on: the start of the CPU's next gap, or `end`. */
KS_INLINE int64_t known_until(const struct scheduler *self, int32_t cpu, int64_t start, int64_t end)
{
    ks_gaps_cut(self->base.settings.gaps, cpu, start, end, &end);
    return end;
}

KS_INLINE bool is_followed(const struct scheduler *self, const struct task *task)
{
    return !has_option(self, KS_SCHED_IS_FILTERED) || task->facts & KS_TASK_FOLLOWED;
}

KS_INLINE bool is_blocked(int32_t state)
{
    return state >= KS_STATE_SLEEPING;
}

/* The one that has made it runnable, or NULL. An early waking may have been spent at once, and
 * only a wakeup can tell. */
KS_INLINE const struct wake *effective_wake(const struct scheduler *self, const struct task *task)
{
    if (task->wakeup.is_seen)
        return &task->wakeup;
    bool counts = task->waking.is_seen && task->state != KS_STATE_RUNNING &&
                  !(task->waking_was_early && has_option(self, KS_SCHED_HAS_WAKEUPS));
    return counts ? &task->waking : NULL;
}

KS_INLINE const struct wake *first_wake(const struct task *task)
{
    return task->waking.is_seen ? &task->waking : &task->wakeup;
}

KS_INLINE const struct wake *origin_of(const struct scheduler *self, const struct task *task)
{
    return has_option(self, KS_SCHED_WAITS_FROM_WAKEUP) ? &task->wakeup : &task->waking;
}

/* Whether the wake-up is complete, and all of it names the CPU that the task is queued on. */
KS_INLINE bool is_woken_in_place(const struct task *task)
{
    return task->wakeup.is_seen && task->wakeup.target == task->cpu &&
           first_wake(task)->target == task->cpu;
}

/* The CPU whose gaps can hide what the task did since it was woken or preempted. */
KS_INLINE int32_t cpu_in_question(const struct task *task)
{
    bool stays = task->facts & KS_TASK_SETTLED &&
                 (task->state == KS_STATE_PREEMPTED || is_woken_in_place(task));
    return stays ? task->cpu : KS_ANY_CPU;
}

/* The rows of tasks. */

KS_INLINE int write_span(struct scheduler *self, enum result result, const struct task *task,
                         int64_t start, int64_t end, int32_t state, struct ks_error *err)
{
    struct state_row row = {start, end, task->cpu, task->pid, task->lifetime, state};
    return end > start ? add_state(&self->base.results[result], row, err) : 0;
}

/* Unknown time stays one row. That is all the life of a task that no filter follows. */
KS_INLINE int enter_state(struct scheduler *self, struct task *task, int64_t now, int32_t state,
                          struct ks_error *err)
{
    if (state != KS_STATE_DEAD && (task->state == KS_STATE_FILTERED ||
                                   (state <= KS_STATE_LOST && task->state == KS_STATE_LOST)))
        return 0;
    int status = write_span(self, STATES, task, task->since, now, task->state, err);
    task->since = KS_MAX(task->since, now);
    task->state = state;
    return status;
}

KS_INLINE int leave_queue(struct scheduler *self, struct task *task, int64_t now,
                          enum ks_queue_state how, struct ks_error *err)
{
    bool was_queued = task->is_queued;
    task->is_queued = false;
    return was_queued ? write_span(self, QUEUE_SPANS, task, task->queued_since, now, how, err) : 0;
}

KS_INLINE void join_queue(struct task *task, int32_t cpu, int64_t now)
{
    task->cpu = cpu;
    task->is_queued = true;
    task->queued_since = now;
}

KS_INLINE void clear_wakes(struct task *task)
{
    task->waking.is_seen = task->wakeup.is_seen = task->waking_was_early = false;
    task->has_slept_on = false;
}

static int write_wait(struct scheduler *self, const struct task *task, int64_t end,
                      enum ks_exclusion exclusion, enum ks_bound bound, int32_t prio,
                      struct ks_error *err)
{
    /* A wakeup is often logged by the target's CPU, so the waking knows the waker better. */
    const struct wake *waker = first_wake(task);
    const struct wake *origin = origin_of(self, task)->is_seen ? origin_of(self, task) : waker;
    int64_t start = origin->is_seen ? origin->ts : end;
    struct wait_row row = {
        .start = start,
        .end = end,
        .cpu = task->cpu,
        .pid = task->pid,
        .task = task->lifetime,
        .exclusion = exclusion,
        .bound = (int8_t)bound,
        .prio = prio,
        .waker_pid = waker->waker_pid,
        .waker_cpu = waker->waker_cpu,
        .waker_flags = waker->flags,
        .new_task = (int8_t)task->is_new,
        .slept = task->slept,
        .queued = task->wakeup.is_seen ? KS_MAX(task->wakeup.ts, start) : start,
    };
    return add_wait(&self->base.results[WAITS], row, err);
}

/* Writes its time off the CPU up to `end`, with any wake-up before that, and puts it in `state`. */
KS_INLINE int settle(struct scheduler *self, struct task *task, int64_t end, int32_t state,
                     struct ks_error *err)
{
    const struct wake *wake = effective_wake(self, task);
    if (wake && wake->ts < end && task->state != KS_STATE_LOST &&
        enter_state(self, task, wake->ts, KS_STATE_RUNNABLE, err))
        return -1;
    return enter_state(self, task, end, state, err);
}

/* From when the doubts about a task that is off the CPU have not been looked into. */
KS_INLINE int64_t unchecked_since(const struct task *task)
{
    return first_wake(task)->is_seen ? first_wake(task)->ts : task->since;
}

/* The task has been running since `now`, or has run before it, and no switch-in was seen. */
static int miss_switch_in(struct scheduler *self, struct task *task, int64_t now,
                          struct ks_error *err)
{
    bool is_woken = effective_wake(self, task);
    bool has_waited = task->was_blocked || (is_woken && task->state != KS_STATE_UNSEEN);
    int64_t until = known_until(self, KS_ANY_CPU, unchecked_since(task), now);
    bool is_explained = until < now && !has_option(self, KS_SCHED_LACKS_SWITCH_INS);
    /* Where switch-ins are never seen, the task's next sign of life is all that ends its wait. */
    bool has_bound = has_option(self, KS_SCHED_LACKS_SWITCH_INS) &&
                     task->state != KS_STATE_FILTERED && origin_of(self, task)->is_seen &&
                     (task->wakeup.is_seen || !has_option(self, KS_SCHED_HAS_WAKEUPS));
    if ((has_waited || has_bound) &&
        write_wait(self, task, now, KS_EXCLUDED_LOST, has_bound ? KS_BOUND_AT_MOST : KS_BOUND_NONE,
                   first_wake(task)->prio, err))
        return -1;
    /* A task that is first seen running may have been woken as it ran. */
    if (task->state != KS_STATE_UNSEEN &&
        settle(self, task, is_explained ? until : task->since, KS_STATE_LOST, err))
        return -1;
    task->was_blocked = task->is_new = false;
    clear_wakes(task);
    return leave_queue(self, task, now, KS_QUEUE_LEFT, err);
}

/* The task has been off the CPU since its last event, for all that is known, and `end` is the last
 * that is heard of this lifetime. */
static int end_off_cpu(struct scheduler *self, struct task *task, int64_t end,
                       enum ks_exclusion why, struct ks_error *err)
{
    int64_t from = unchecked_since(task);
    int64_t until = known_until(self, cpu_in_question(task), from, end);
    const struct wake *wake = effective_wake(self, task);
    if (wake && !task->is_queued)
        task->cpu = wake->target;
    /* A CPU does not go idle while a task waits for it, so that task has run unseen. */
    const struct cpu *queue = &self->cpus[task->cpu + 1];
    bool has_vanished = (wake || task->state == KS_STATE_PREEMPTED) && task->cpu >= 0 &&
                        (!queue->current.has_record || (queue->last_idle > from && until == end));
    if (why != KS_EXCLUDED_EDGE || has_option(self, KS_SCHED_LACKS_SWITCH_INS))
        until = task->since;
    else if (has_vanished)
        until = KS_MIN(until, from);
    if (wake) {
        const struct wake *origin = origin_of(self, task);
        bool is_wait =
            is_blocked(task->state) || task->state == KS_STATE_UNSEEN || task->has_slept_on;
        bool has_bound = is_wait && origin->is_seen && until > origin->ts;
        bool is_lost = task->state == KS_STATE_FILTERED || has_gap(self, KS_ANY_CPU, from, end);
        if (write_wait(self, task, has_bound ? until : end, is_lost ? KS_EXCLUDED_LOST : why,
                       has_bound ? KS_BOUND_AT_LEAST : KS_BOUND_NONE, wake->prio, err))
            return -1;
    }
    if (until < end && (wake || task->state != KS_STATE_UNSEEN)) {
        if (settle(self, task, until, KS_STATE_LOST, err))
            return -1;
        clear_wakes(task);
    }
    if (leave_queue(self, task, end, until < end ? KS_QUEUE_LEFT : KS_QUEUE_KNOWN, err))
        return -1;
    return settle(self, task, end, KS_STATE_DEAD, err);
}

/* A task that seems to run is lost once its CPU has had a gap. */
KS_INLINE int check_running(struct scheduler *self, struct task *task, int64_t now,
                            struct ks_error *err)
{
    int64_t last = self->cpus[task->cpu + 1].current.last_ts;
    if (task->state != KS_STATE_RUNNING || !has_gap(self, task->cpu, last, now))
        return 0;
    clear_wakes(task);
    return enter_state(self, task, known_until(self, task->cpu, last, now), KS_STATE_LOST, err);
}

static int end_lifetime(struct scheduler *self, struct task *task, int64_t now,
                        enum ks_exclusion why, struct ks_error *err)
{
    if (task->state == KS_STATE_DEAD)
        return 0;
    if (task->state != KS_STATE_RUNNING)
        return end_off_cpu(self, task, now, why, err);
    int64_t last = KS_MIN(self->cpus[task->cpu + 1].current.last_ts, now);
    if (enter_state(self, task, last, KS_STATE_LOST, err))
        return -1;
    return enter_state(self, task, now, KS_STATE_DEAD, err);
}

static void start_lifetime(struct scheduler *self, struct task *task, int32_t pid, int64_t now,
                           bool is_born)
{
    int64_t since = task->lifetime || is_born ? now : self->base.settings.recording.first;
    /* A task that is born in a gap must not pass for one that is woken for the first time. */
    bool follows_gap = task->lifetime && !is_born && has_gap(self, KS_ANY_CPU, task->since, now);
    *task = (struct task){
        .facts = task->facts,
        .pid = pid,
        .lifetime = ++self->lifetimes,
        .state = follows_gap ? KS_STATE_LOST : KS_STATE_UNSEEN,
        .since = since,
        .cpu = -1,
        .is_new = is_born,
        .was_blocked = is_born,
        .slept = since,
    };
    if (!is_followed(self, task))
        task->state = KS_STATE_FILTERED;
}

/* A pid that shows up after its death, or is born, is another task. NULL on failure. */
KS_INLINE struct task *find_task(struct scheduler *self, int32_t pid, int64_t now, bool is_born,
                                 struct ks_error *err)
{
    struct task *task = ks_map_item(&self->tasks, pid, 0, sizeof *task, err);
    if (!task || KS_LIKELY(task->lifetime && task->state != KS_STATE_DEAD && !is_born))
        return task;
    if (task->lifetime && end_lifetime(self, task, now, KS_EXCLUDED_UNPAIRED, err))
        return NULL;
    start_lifetime(self, task, pid, now, is_born);
    return task;
}

/* The rows of CPUs. */

static int write_unknown_usage(struct scheduler *self, int32_t number, int64_t end,
                               struct ks_error *err)
{
    const struct cpu *cpu = &self->cpus[number + 1];
    int32_t state = has_option(self, KS_SCHED_IS_FILTERED) ? KS_STATE_FILTERED : KS_STATE_UNSEEN;
    if (has_gap(self, number, cpu->written, end))
        state = KS_STATE_LOST;
    struct task nobody = {.pid = KS_NOBODY, .cpu = number};
    return write_span(self, USAGE, &nobody, cpu->written, end, state, err);
}

/* The CPU's current task is known to have run until `end`, if a filter follows it. */
KS_INLINE int write_usage(struct scheduler *self, int32_t number, int64_t end, struct ks_error *err)
{
    struct cpu *cpu = &self->cpus[number + 1];
    if (end <= cpu->since || (has_option(self, KS_SCHED_IS_FILTERED) && cpu->lifetime == 0))
        return 0;
    if (cpu->written < cpu->since && write_unknown_usage(self, number, cpu->since, err))
        return -1;
    struct task holder = {.pid = cpu->current.pid, .lifetime = cpu->lifetime, .cpu = number};
    cpu->written = end;
    return write_span(self, USAGE, &holder, cpu->since, end, KS_STATE_RUNNING, err);
}

/* `task` is NULL for the idle task. */
KS_INLINE void start_usage(struct scheduler *self, struct cpu *cpu, const struct task *task,
                           int64_t start)
{
    cpu->since = start;
    cpu->lifetime = task && is_followed(self, task) ? task->lifetime : 0;
    if (!task)
        cpu->last_idle = start;
}

/* No switch ends the run of the CPU's current task, so it is known only up to `end`. */
static int cut_run(struct scheduler *self, int32_t number, int64_t end, int32_t state,
                   struct ks_error *err)
{
    const struct cpu *cpu = &self->cpus[number + 1];
    if (write_usage(self, number, end, err))
        return -1;
    if (cpu->lifetime == 0)
        return 0;
    struct task *task = ks_map_item(&self->tasks, cpu->current.pid, 0, sizeof *task, err);
    if (!task)
        return -1;
    if (task->lifetime != cpu->lifetime || task->state != KS_STATE_RUNNING || task->cpu != number)
        return 0;
    clear_wakes(task);
    return enter_state(self, task, end, state, err);
}

/* The events. */

/* The task runs on the CPU from `start` on, though no switch says so. */
static int start_unannounced(struct scheduler *self, struct task *task, int32_t number,
                             int64_t start, struct ks_error *err)
{
    /* Where only switch-outs are seen, a waking that follows none has found the task running. */
    bool has_run_since = has_option(self, KS_SCHED_LACKS_SWITCH_INS) && !task->was_blocked &&
                         task->state == KS_STATE_LOST &&
                         !has_gap(self, KS_ANY_CPU, task->waking.ts, start);
    struct wake early = task->waking;
    early.is_seen = early.is_seen && !task->wakeup.is_seen && (early.ts >= start || has_run_since);
    if (early.is_seen || first_wake(task)->ts >= start)
        clear_wakes(task);
    if (task->state == KS_STATE_RUNNING) {
        int64_t last = KS_MIN(self->cpus[task->cpu + 1].current.last_ts, start);
        if (enter_state(self, task, last, KS_STATE_LOST, err))
            return -1;
    } else if (miss_switch_in(self, task, start, err)) {
        return -1;
    }
    if (enter_state(self, task, start, KS_STATE_RUNNING, err))
        return -1;
    task->cpu = number;
    task->waking = early;
    task->waking_was_early = true;
    return 0;
}

/* The record is its CPU's first, follows a gap, or names another task than was running. */
static int observe_change(struct scheduler *self, int32_t number, int32_t pid, int64_t now,
                          struct ks_error *err)
{
    struct cpu *cpu = &self->cpus[number + 1];
    int64_t last = cpu->current.last_ts;
    int64_t start = now;
    if (!cpu->current.has_record) {
        cpu->written = cpu->last_idle = self->base.settings.recording.first;
    } else if (has_gap(self, number, last, now)) {
        /* The records on both sides of a gap are there, even if they were not passed on. */
        bool is_same = pid == cpu->current.pid;
        start = is_same ? ks_gaps_whole_since(self->base.settings.gaps, number, last, now) : now;
        if (cut_run(self, number, known_until(self, number, last, now), KS_STATE_LOST, err))
            return -1;
    } else if (cut_run(self, number, last, KS_STATE_LOST, err)) {
        return -1;
    }
    struct task *task = NULL;
    if (pid != 0 && (!(task = find_task(self, pid, start, false, err)) ||
                     start_unannounced(self, task, number, start, err)))
        return -1;
    start_usage(self, cpu, task, start);
    return 0;
}

KS_INLINE int observe(struct scheduler *self, const struct ks_event *event, struct ks_error *err)
{
    int32_t number = ks_event_cpu(event);
    struct ks_current *current = &self->cpus[number + 1].current;
    int32_t pid = ks_running_at(current, event, self->base.settings.gaps);
    if (pid == KS_NOBODY)
        return 0;
    bool continues = current->has_record && current->pid == pid &&
                     !has_gap(self, number, current->last_ts, event->ts);
    if (!KS_LIKELY(continues) && observe_change(self, number, pid, event->ts, err))
        return -1;
    *current = ks_current_at(pid, event->ts);
    return 0;
}

/* A task's state before its first wake holds until then, unless it was in doubt. */
KS_INLINE int check_until_wake(struct scheduler *self, struct task *task, const struct wake *wake,
                               bool is_waking, struct ks_error *err)
{
    if (!has_gap(self, KS_ANY_CPU, task->since, wake->ts))
        return 0;
    /* A waking names the CPU that the task ran on last. */
    bool is_in_place =
        wake->target == task->cpu && !has_gap(self, task->cpu, task->since, wake->ts);
    bool has_slept_on = is_in_place && is_waking && is_blocked(task->state);
    if (task->facts & KS_TASK_SETTLED &&
        (has_slept_on || (is_in_place && task->state == KS_STATE_PREEMPTED)))
        return 0;
    int64_t until = known_until(self, KS_ANY_CPU, task->since, wake->ts);
    clear_wakes(task);
    task->has_slept_on = has_slept_on;
    if (leave_queue(self, task, wake->ts, KS_QUEUE_LEFT, err))
        return -1;
    return enter_state(self, task, until, KS_STATE_LOST, err);
}

static int wake(struct scheduler *self, struct task *task, const struct ks_event *event,
                struct ks_error *err)
{
    unsigned role = event->columns->role;
    struct wake seen = {
        .is_seen = true,
        .waker_pid = ks_event_pid(event),
        .waker_cpu = ks_event_cpu(event),
        .flags = (int32_t)ks_event_value(event, KS_WAKE_FLAGS),
        .target = ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU)),
        .prio = (int32_t)ks_event_value(event, KS_WAKE_PRIO),
        .ts = event->ts,
    };
    if (check_running(self, task, seen.ts, err))
        return -1;
    if (task->state == KS_STATE_RUNNING) {
        task->waking = seen;
        task->waking.is_seen = role == KS_SCHED_WAKING;
        task->waking_was_early = true;
        return 0;
    }
    /* A task is woken once for each time that it blocks, so it has run in between. */
    bool has_waking = task->waking.is_seen && !task->waking_was_early;
    bool is_second = role == KS_SCHED_WAKING ? has_waking : task->wakeup.is_seen;
    if (role == KS_SCHED_WAKING && task->wakeup.is_seen)
        is_second = task->waking.is_seen || has_gap(self, KS_ANY_CPU, task->wakeup.ts, seen.ts);
    if (is_second && miss_switch_in(self, task, seen.ts, err))
        return -1;
    bool is_first = !task->wakeup.is_seen && (role == KS_SCHED_WAKING || !task->waking.is_seen);
    if (is_first && check_until_wake(self, task, &seen, role == KS_SCHED_WAKING, err))
        return -1;
    if (task->state == KS_STATE_PREEMPTED || task->wakeup.is_seen)
        return 0;
    if (role != KS_SCHED_WAKEUP) {
        task->waking = seen;
        task->waking_was_early = false;
    }
    if (role != KS_SCHED_WAKING)
        task->wakeup = seen;
    if (role != KS_SCHED_WAKING || !has_option(self, KS_SCHED_HAS_WAKEUPS))
        join_queue(task, seen.target, seen.ts);
    return 0;
}

static int migrate(struct scheduler *self, const struct ks_event *event, struct ks_error *err)
{
    int32_t pid = (int32_t)ks_event_value(event, KS_WAKE_PID);
    struct task *task = ks_map_item(&self->tasks, pid, 0, sizeof *task, err);
    if (!task || !task->is_queued)
        return task ? 0 : -1;
    bool is_known = !has_gap(self, KS_ANY_CPU, task->queued_since, event->ts);
    int status = leave_queue(self, task, event->ts, is_known ? KS_QUEUE_KNOWN : KS_QUEUE_LEFT, err);
    join_queue(task, ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU)), event->ts);
    return status;
}

KS_INLINE int switch_out(struct scheduler *self, struct task *task, const struct ks_event *event,
                         struct ks_error *err)
{
    int32_t cpu = ks_event_cpu(event);
    int32_t state = (int32_t)ks_event_value(event, KS_SWITCH_PREV_STATE);
    /* With CPUs' clocks a little apart, it may seem to run on the next one already. */
    if (task->state == KS_STATE_RUNNING && task->cpu != cpu)
        return 0;
    if (task->state != KS_STATE_RUNNING && start_unannounced(self, task, cpu, event->ts, err))
        return -1;
    if (!is_blocked(state))
        clear_wakes(task);
    task->was_blocked = is_blocked(state);
    task->slept = event->ts;
    if (enter_state(self, task, event->ts, state, err))
        return -1;
    if (state == KS_STATE_PREEMPTED || effective_wake(self, task))
        join_queue(task, cpu, event->ts);
    return 0;
}

/* An idle CPU runs the task that is woken onto it next. That one was neither running nor
 * preempted, and no other CPU takes it from there. */
KS_INLINE bool is_woken_onto_idle(const struct scheduler *self, const struct task *task,
                                  int32_t number)
{
    const struct cpu *cpu = &self->cpus[number + 1];
    return cpu->current.pid == 0 && task->cpu == number && effective_wake(self, task) &&
           cpu->since <= first_wake(task)->ts && !has_option(self, KS_SCHED_IS_FILTERED);
}

/* Writes the task's wait, if it has had one. `is_in_doubt` is about the time since its wake-up. */
KS_INLINE int judge_wait(struct scheduler *self, const struct task *task,
                         const struct ks_event *event, bool is_in_doubt, struct ks_error *err)
{
    /* In doubt, the wakeup that would confirm an early waking may be among what is missing. */
    bool is_woken = effective_wake(self, task) || (is_in_doubt && task->waking.is_seen);
    if (!is_woken && !task->was_blocked)
        return 0;
    bool has_origin = is_woken && origin_of(self, task)->is_seen;
    enum ks_exclusion exclusion = KS_EXCLUDED_NONE;
    if (is_in_doubt || task->state == KS_STATE_LOST || task->state == KS_STATE_FILTERED)
        exclusion = KS_EXCLUDED_LOST;
    else if (!has_origin)
        exclusion = task->was_blocked ? KS_EXCLUDED_UNPAIRED : KS_EXCLUDED_EDGE;
    enum ks_bound bound = exclusion && has_origin ? KS_BOUND_AT_MOST : KS_BOUND_NONE;
    int32_t prio = (int32_t)ks_event_value(event, KS_SWITCH_NEXT_PRIO);
    return write_wait(self, task, event->ts, exclusion, bound, prio, err);
}

/* Ends its time in a queue, and notes how far back that of this CPU is unknown, if it is. */
KS_INLINE int leave_queue_to_run(struct scheduler *self, struct task *task, int32_t number,
                                 int64_t now, bool is_in_doubt, struct ks_error *err)
{
    if (task->is_queued && task->cpu == number && !is_in_doubt)
        return leave_queue(self, task, now, KS_QUEUE_KNOWN, err);
    int64_t since = task->is_queued && !is_in_doubt ? task->queued_since : task->since;
    if (leave_queue(self, task, now, KS_QUEUE_LEFT, err))
        return -1;
    task->cpu = number;
    since = KS_MAX(since, self->cpus[number + 1].last_idle);
    return write_span(self, QUEUE_SPANS, task, since, now, KS_QUEUE_ARRIVED, err);
}

KS_INLINE int switch_in(struct scheduler *self, struct task *task, const struct ks_event *event,
                        struct ks_error *err)
{
    int32_t cpu = ks_event_cpu(event);
    int64_t now = event->ts;
    if (check_running(self, task, now, err))
        return -1;
    if (task->state == KS_STATE_RUNNING) {
        int status = enter_state(self, task, now, KS_STATE_RUNNING, err);
        clear_wakes(task);
        task->cpu = cpu;
        return status;
    }
    bool is_onto_idle = is_woken_onto_idle(self, task, cpu);
    int32_t in_question = task->cpu == cpu ? cpu_in_question(task) : KS_ANY_CPU;
    if (is_onto_idle && is_woken_in_place(task))
        in_question = cpu;
    int64_t until = known_until(self, in_question, unchecked_since(task), now);
    bool is_in_doubt = until < now;
    if (task->state == KS_STATE_LOST && is_onto_idle && !is_in_doubt &&
        enter_state(self, task, effective_wake(self, task)->ts, KS_STATE_BLOCKED, err))
        return -1;
    if (leave_queue_to_run(self, task, cpu, now, is_in_doubt, err) ||
        judge_wait(self, task, event, is_in_doubt, err))
        return -1;
    /* Where wake-ups are recorded, a missing one leaves it unknown when the task stopped sleeping.
     */
    bool lacks_wake = is_blocked(task->state) && !effective_wake(self, task) &&
                      has_option(self, KS_SCHED_HAS_WAKINGS | KS_SCHED_HAS_WAKEUPS);
    if (lacks_wake && !is_in_doubt)
        until = task->since;
    bool is_unknown = task->state == KS_STATE_UNSEEN && !effective_wake(self, task);
    if (until < now && !is_unknown && settle(self, task, until, KS_STATE_LOST, err))
        return -1;
    int status = settle(self, task, now, KS_STATE_RUNNING, err);
    task->was_blocked = task->is_new = task->is_forked = false;
    clear_wakes(task);
    return status;
}

KS_INLINE int switch_tasks(struct scheduler *self, const struct ks_event *event,
                           struct ks_error *err)
{
    int32_t number = ks_event_cpu(event);
    struct ks_current after = ks_current_after_switch(event);
    struct task *task = NULL;
    if (after.leaving != 0 && (!(task = find_task(self, after.leaving, event->ts, false, err)) ||
                               switch_out(self, task, event, err)))
        return -1;
    task = NULL;
    if (after.pid != 0 && (!(task = find_task(self, after.pid, event->ts, false, err)) ||
                           switch_in(self, task, event, err)))
        return -1;
    if (write_usage(self, number, event->ts, err))
        return -1;
    self->cpus[number + 1].current = after;
    start_usage(self, &self->cpus[number + 1], task, event->ts);
    return 0;
}

/* A life starts with the fork or, where it is recorded, with the first wake-up after that. */
static struct task *find_newborn(struct scheduler *self, int32_t pid, const struct ks_event *event,
                                 struct ks_error *err)
{
    struct task *task = ks_map_item(&self->tasks, pid, 0, sizeof *task, err);
    if (task && !(task->is_forked && task->is_new))
        task = find_task(self, pid, event->ts, true, err);
    if (task) {
        task->since = task->slept = event->ts;
        task->is_forked = event->columns->role == KS_SCHED_FORK;
    }
    return task;
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct scheduler *self = tracker;
    unsigned role = event->columns->role;
    if (role == KS_SCHED_TASK_FACTS) {
        struct task *task = ks_map_item(&self->tasks, ks_event_pid(event), 0, sizeof *task, err);
        if (task)
            task->facts = (unsigned)ks_event_value(event, 0);
        return task ? 0 : -1;
    }
    if (observe(self, event, err))
        return -1;
    if (role == KS_SCHED_SWITCH)
        return switch_tasks(self, event, err);
    int32_t pid = (int32_t)ks_event_value(event, KS_WAKE_PID);
    if (role == KS_SCHED_RECORD || pid == 0)
        return 0;
    if (role == KS_SCHED_MIGRATION)
        return migrate(self, event, err);
    if (role == KS_SCHED_FORK)
        return find_newborn(self, pid, event, err) ? 0 : -1;
    if (!ks_event_value(event, KS_WAKE_SUCCESS))
        return 0;
    struct task *task = role == KS_SCHED_WAKEUP_NEW ? find_newborn(self, pid, event, err)
                                                    : find_task(self, pid, event->ts, false, err);
    return task ? wake(self, task, event, err) : -1;
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

/* After a CPU's last record, nothing says who has it. */
static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct scheduler *self = (struct scheduler *)tracker;
    int64_t end = tracker->settings.recording.last;
    for (int32_t number = -1; number < KS_MAX_CPUS; number++) {
        const struct ks_current *current = &self->cpus[number + 1].current;
        if (!current->has_record)
            continue;
        bool is_lost = has_gap(self, number, current->last_ts, end);
        if (cut_run(self, number, current->last_ts, is_lost ? KS_STATE_LOST : KS_STATE_UNSEEN,
                    err) ||
            write_unknown_usage(self, number, end, err))
            return -1;
    }
    struct task *tasks = self->tasks.items.data;
    for (size_t i = 0; i < self->tasks.items.size / sizeof *tasks; i++)
        if (tasks[i].lifetime && end_lifetime(self, &tasks[i], end, KS_EXCLUDED_EDGE, err))
            return -1;
    return 0;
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
