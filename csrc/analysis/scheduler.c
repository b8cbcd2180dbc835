/* A wake-up means nothing until the task's next switch shows what became of it. So a task's time
 * off the CPU is written out when it runs again, and gaps are looked up then too. No gap visits
 * every task.
 *
 * A task that is off the CPU is "in doubt" during a gap on any CPU, as it may have run there. */
#include "analysis/scheduler.h"

#include "analysis/scheduler_cpus.h"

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
        self->cpu_count = KS_MAX(self->cpu_count, number + 1);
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

KS_INLINE bool is_idle(const struct scheduler *self, int32_t number, int64_t now)
{
    const struct ks_current *current = &self->cpus[number + 1].current;
    return current->has_record && current->pid == 0 && !has_option(self, KS_SCHED_IS_FILTERED) &&
           !has_gap(self, number, current->last_ts, now);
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
        .offset = event->columns->offsets[event->row],
    };
    seen.finds_idle = is_idle(self, seen.target, seen.ts);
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
    task->has_jumped = !is_first && !task->waking_was_early && seen.target != task->placed;
    task->placed = seen.target;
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
    if (!task)
        return -1;
    task->placed = ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU));
    if (!task->is_queued)
        return 0;
    bool is_known = !has_gap(self, KS_ANY_CPU, task->queued_since, event->ts);
    int status = leave_queue(self, task, event->ts, is_known ? KS_QUEUE_KNOWN : KS_QUEUE_LEFT, err);
    join_queue(task, task->placed, event->ts);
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
    begin_off_cpu(task, event, state);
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

/* Only the recorder's start has put it in doubt, so it is like any task that is first seen then. */
KS_INLINE bool is_woken_after_the_start(const struct scheduler *self, const struct task *task)
{
    int64_t woken = first_wake(task)->ts;
    return effective_wake(self, task) && !has_option(self, KS_SCHED_IS_FILTERED) &&
           has_gap(self, KS_ANY_CPU, task->since, woken) &&
           !has_gap(self, KS_INNER_GAPS, task->since, woken);
}

/* A migration is missing between its wake-up and this switch, so more may be. */
KS_INLINE bool has_moved_unseen(const struct scheduler *self, const struct task *task,
                                int32_t number)
{
    return has_option(self, KS_SCHED_HAS_MIGRATIONS) && !has_option(self, KS_SCHED_IS_FILTERED) &&
           task->wakeup.is_seen && task->placed >= 0 &&
           (task->has_jumped || task->placed != number);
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
    int32_t in_question = task->cpu == cpu ? cpu_in_question(self, task) : KS_ANY_CPU;
    bool is_at_an_edge = task->cpu == cpu && effective_wake(self, task) &&
                         first_wake(task)->target == cpu &&
                         !has_gap(self, KS_INNER_GAPS, unchecked_since(task), now);
    if (is_at_an_edge || (is_onto_idle && is_woken_in_place(task)))
        in_question = cpu;
    int64_t until = known_until(self, in_question, unchecked_since(task), now);
    if (has_moved_unseen(self, task, cpu))
        until = KS_MIN(until, unchecked_since(task));
    bool is_in_doubt = until < now;
    if (judge_off_cpu(self, task, now, is_in_doubt, err))
        return -1;
    bool was_off_queue =
        is_onto_idle || (effective_wake(self, task) && first_wake(task)->finds_idle);
    if (task->state == KS_STATE_LOST && !is_in_doubt &&
        (was_off_queue || is_woken_after_the_start(self, task)) &&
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
    /* If the switch does not say who leaves, nothing is known of the CPU since its last record. */
    if (after.leaving == KS_NOBODY && observe_change(self, number, 0, event->ts, err))
        return -1;
    if (after.leaving > 0 && (!(task = find_task(self, after.leaving, event->ts, false, err)) ||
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
    if (!task)
        return -1;
    return wants_rows_of_tasks(self) ? wake(self, task, event, err) : 0;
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
    for (int32_t number = -1; number < self->cpu_count; number++) {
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
            [OFF_CPU] = KS_RESULT_LAYOUT("off_cpu", off_cpu),
        },
    .push = push,
    .finish = finish,
    .free = free_tracker,
};
