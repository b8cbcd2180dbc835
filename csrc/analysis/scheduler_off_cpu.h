/* Writes a row for each time that a task was off the CPU. */
#ifndef KS_ANALYSIS_SCHEDULER_OFF_CPU_H
#define KS_ANALYSIS_SCHEDULER_OFF_CPU_H

#include "analysis/scheduler_state.h"

KS_INLINE void begin_off_cpu(struct task *task, const struct ks_event *event, int32_t state)
{
    task->switch_out = (struct switch_out){.is_open = state != KS_STATE_DEAD,
                                           .state = state,
                                           .cpu = ks_event_cpu(event),
                                           .ts = event->ts,
                                           .offset = event->columns->offsets[event->row]};
}

/* Without a switch-out, the row only counts a span whose start was not seen. */
static inline int write_off_cpu(struct scheduler *self, struct task *task, int64_t end,
                                enum ks_exclusion exclusion, enum ks_bound bound,
                                struct ks_error *err)
{
    const struct switch_out *out = &task->switch_out;
    const struct wake *waker = first_wake(task);
    /* Past a gap, a wake-up may be that of a later sleep. */
    bool is_woken = out->is_open && is_blocked(out->state) && effective_wake(self, task) &&
                    task->state != KS_STATE_LOST;
    struct off_cpu_row row = {
        .start = out->is_open ? out->ts : end,
        .end = end,
        .cpu = out->is_open ? out->cpu : task->cpu,
        .pid = task->pid,
        .task = task->lifetime,
        .state = out->is_open ? out->state : KS_STATE_UNSEEN,
        .exclusion = exclusion,
        .bound = (int8_t)(out->is_open ? bound : KS_BOUND_NONE),
        .offset = out->is_open ? out->offset : -1,
        .woken = is_woken ? waker->ts : end,
        .waker_offset = is_woken ? waker->offset : -1,
        .waker_pid = is_woken ? waker->waker_pid : KS_NOBODY,
        .waker_cpu = is_woken ? waker->waker_cpu : -1,
        .waker_flags = is_woken ? waker->flags : 0,
    };
    task->switch_out.is_open = false;
    return add_off_cpu(&self->base.results[OFF_CPU], row, err);
}

/* `is_in_doubt` is about the time since its wake-up or, without one, since it left. */
KS_INLINE int judge_off_cpu(struct scheduler *self, struct task *task, int64_t now,
                            bool is_in_doubt, struct ks_error *err)
{
    if (!self->base.settings.wanted[OFF_CPU] || (task->is_new && !task->switch_out.is_open))
        return 0;
    bool is_lost = task->state == KS_STATE_LOST || task->state == KS_STATE_FILTERED;
    if (!task->switch_out.is_open) {
        /* A task that has never been seen to leave did so before the recorder had started. */
        bool is_first = task->switch_out.state == KS_STATE_UNSEEN &&
                        task->state != KS_STATE_FILTERED &&
                        !has_gap(self, KS_INNER_GAPS, self->base.settings.recording.first, now);
        return write_off_cpu(self, task, now,
                             is_lost && !is_first ? KS_EXCLUDED_LOST : KS_EXCLUDED_EDGE,
                             KS_BOUND_NONE, err);
    }
    return is_lost || is_in_doubt
               ? write_off_cpu(self, task, now, KS_EXCLUDED_LOST, KS_BOUND_AT_MOST, err)
               : write_off_cpu(self, task, now, KS_EXCLUDED_NONE, KS_BOUND_NONE, err);
}

/* No switch-in has ended the task's time off the CPU, which has this bound at `end`. */
static inline int abandon_off_cpu(struct scheduler *self, struct task *task, int64_t end,
                                  enum ks_exclusion exclusion, enum ks_bound bound,
                                  struct ks_error *err)
{
    if (!self->base.settings.wanted[OFF_CPU] || !task->switch_out.is_open)
        return 0;
    bool has_bound = task->state != KS_STATE_FILTERED && end > task->switch_out.ts;
    return write_off_cpu(self, task, KS_MAX(end, task->switch_out.ts), exclusion,
                         has_bound ? bound : KS_BOUND_NONE, err);
}

#endif
