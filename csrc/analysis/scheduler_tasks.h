/* Writes the rows of tasks: their states, their waits and their time in queues. */
#ifndef KS_ANALYSIS_SCHEDULER_TASKS_H
#define KS_ANALYSIS_SCHEDULER_TASKS_H

#include "analysis/scheduler_off_cpu.h"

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
    task->has_slept_on = task->has_jumped = false;
}

static inline int write_wait(struct scheduler *self, const struct task *task, int64_t end,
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
    /* The wakeup that makes it runnable, or a later waking, may be among what is missing. */
    bool is_unsure = state == KS_STATE_LOST && !task->wakeup.is_seen &&
                     (task->waking_was_early || has_option(self, KS_SCHED_HAS_WAKEUPS));
    if (wake && !is_unsure && wake->ts < end && task->state != KS_STATE_LOST &&
        enter_state(self, task, wake->ts, KS_STATE_RUNNABLE, err))
        return -1;
    return enter_state(self, task, end, state, err);
}

/* The task has been running since `now`, or has run before it, and no switch-in was seen. */
static inline int miss_switch_in(struct scheduler *self, struct task *task, int64_t now,
                                 struct ks_error *err)
{
    bool is_woken = effective_wake(self, task);
    bool has_waited = task->was_blocked || (is_woken && task->state != KS_STATE_UNSEEN);
    int64_t until = known_until(self, KS_ANY_CPU, unchecked_since(task), now);
    bool is_explained = until < now && !has_option(self, KS_SCHED_LACKS_SWITCH_INS);
    /* Where switch-ins are never seen, the task's next sign of life is all that ends its wait. */
    bool is_wait = task->wakeup.is_seen || (is_woken && task->was_blocked) ||
                   (task->state == KS_STATE_UNSEEN && !has_option(self, KS_SCHED_HAS_WAKEUPS));
    bool has_bound = has_option(self, KS_SCHED_LACKS_SWITCH_INS) &&
                     task->state != KS_STATE_FILTERED && origin_of(self, task)->is_seen && is_wait;
    if ((has_waited || has_bound) &&
        write_wait(self, task, now, KS_EXCLUDED_LOST, has_bound ? KS_BOUND_AT_MOST : KS_BOUND_NONE,
                   first_wake(task)->prio, err))
        return -1;
    if (abandon_off_cpu(self, task, now, KS_EXCLUDED_LOST, KS_BOUND_AT_MOST, err))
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
static inline int end_off_cpu(struct scheduler *self, struct task *task, int64_t end,
                              enum ks_exclusion why, struct ks_error *err)
{
    int64_t from = unchecked_since(task);
    int64_t until = known_until(self, cpu_in_question(self, task), from, end);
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
    int64_t off_until = task->state == KS_STATE_LOST ? task->since : until;
    bool is_hidden =
        task->state == KS_STATE_FILTERED || has_gap(self, KS_INNER_GAPS, off_until, end);
    if (abandon_off_cpu(self, task, off_until, is_hidden ? KS_EXCLUDED_LOST : why,
                        KS_BOUND_AT_LEAST, err))
        return -1;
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

static inline int end_lifetime(struct scheduler *self, struct task *task, int64_t now,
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

static inline void start_lifetime(struct scheduler *self, struct task *task, int32_t pid,
                                  int64_t now, bool is_born)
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

#endif
