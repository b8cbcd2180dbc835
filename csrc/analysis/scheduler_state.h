/* What the scheduler's tracker knows of each task and CPU. This header and those that build on
 * it are private to scheduler.c, which inlines them. */
#ifndef KS_ANALYSIS_SCHEDULER_STATE_H
#define KS_ANALYSIS_SCHEDULER_STATE_H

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
/* `offset` is that of the switch-out's record, and `waker_offset` that of the wake-up's; or -1. */
#define OFF_CPU_COLUMNS(X)                                                                         \
    STATE_COLUMNS(X)                                                                               \
    X(int32_t, exclusion)                                                                          \
    X(int8_t, bound)                                                                               \
    X(int64_t, offset)                                                                             \
    X(int64_t, woken)                                                                              \
    X(int64_t, waker_offset) X(int32_t, waker_pid) X(int32_t, waker_cpu) X(int32_t, waker_flags)
KS_DEFINE_ROW(off_cpu, OFF_CPU_COLUMNS)
KS_DEFINE_ROW(state, STATE_COLUMNS)
KS_DEFINE_ROW(wait, WAIT_COLUMNS)

enum result {
    STATES,
    WAITS,
    USAGE,
    QUEUE_SPANS,
    OFF_CPU
};

struct wake {
    bool is_seen;
    bool finds_idle; /* its target is known to be idle, so the task is not preempted there */
    int32_t waker_pid;
    int32_t waker_cpu;
    int32_t flags;
    int32_t target;
    int32_t prio;
    int64_t ts;
    int64_t offset;
};

struct switch_out {
    bool is_open; /* nothing has yet ended the time that it began */
    int32_t state;
    int32_t cpu;
    int64_t ts;
    int64_t offset;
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
    int32_t placed;        /* the CPU that its wake-up or a migration has named last */
    bool has_jumped;       /* to another than that, without a migration */
    int64_t slept;
    bool is_queued;
    int64_t queued_since;
    struct switch_out switch_out;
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
    int32_t cpu_count;                /* no later one has records */
    struct cpu cpus[KS_MAX_CPUS + 1]; /* from CPU -1 on */
};

KS_INLINE bool has_option(const struct scheduler *self, unsigned options)
{
    return self->base.settings.options & options;
}

KS_INLINE bool wants_rows_of_tasks(const struct scheduler *self)
{
    const unsigned *wanted = self->base.settings.wanted;
    return wanted[STATES] | wanted[WAITS] | wanted[QUEUE_SPANS] | wanted[OFF_CPU];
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

/* From when the doubts about a task that is off the CPU have not been looked into. */
KS_INLINE int64_t unchecked_since(const struct task *task)
{
    return first_wake(task)->is_seen ? first_wake(task)->ts : task->since;
}

/* The CPU whose gaps can hide what the task did since it was woken or preempted. If that CPU has
 * gone idle since, the task may have left it after all. */
KS_INLINE int32_t cpu_in_question(const struct scheduler *self, const struct task *task)
{
    bool stays = task->facts & KS_TASK_SETTLED &&
                 (task->state == KS_STATE_PREEMPTED || is_woken_in_place(task)) &&
                 self->cpus[task->cpu + 1].last_idle <= unchecked_since(task);
    return stays ? task->cpu : KS_ANY_CPU;
}

#endif
