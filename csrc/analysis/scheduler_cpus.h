/* Writes the rows of CPUs: who ran, and when that is unknown. */
#ifndef KS_ANALYSIS_SCHEDULER_CPUS_H
#define KS_ANALYSIS_SCHEDULER_CPUS_H

#include "analysis/scheduler_tasks.h"

static inline int write_unknown_usage(struct scheduler *self, int32_t number, int64_t end,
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
static inline int cut_run(struct scheduler *self, int32_t number, int64_t end, int32_t state,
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

#endif
