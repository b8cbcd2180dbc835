/* The events that the trackers of coverage and of the scheduler both follow. */
#ifndef KS_ANALYSIS_SCHEDULER_EVENTS_H
#define KS_ANALYSIS_SCHEDULER_EVENTS_H

#include "analysis/tracker.h"

#define KS_NOBODY (-1) /* in place of a pid */

enum ks_scheduler_role {
    KS_SCHED_SWITCH,
    KS_SCHED_WAKING,
    KS_SCHED_WAKEUP,
    KS_SCHED_WAKEUP_NEW,
    KS_SCHED_MIGRATION,
    KS_SCHED_FORK,
    KS_SCHED_RECORD,     /* any other record, which shows only who is running */
    KS_SCHED_TASK_FACTS, /* no record: its only value has the ks_task_fact bits of its pid */
};

enum ks_switch_value {
    KS_SWITCH_PREV_PID,
    KS_SWITCH_NEXT_PID,
    KS_SWITCH_PREV_STATE, /* the kernel's bits for coverage; else an enum ks_task_state */
    KS_SWITCH_NEXT_PRIO,
};

/* A migration has the first two, and a fork the first. */
enum ks_wake_value {
    KS_WAKE_PID,
    KS_WAKE_TARGET_CPU,
    KS_WAKE_SUCCESS,
    KS_WAKE_FLAGS, /* the record's common_flags */
    KS_WAKE_PRIO,
};

enum ks_task_fact {
    KS_TASK_FOLLOWED = 1 << 0, /* a filter on tasks lets all its switch-outs through */
    KS_TASK_SETTLED = 1 << 1,  /* all its many wake-ups and runs are on one CPU */
};

enum ks_task_state {
    KS_STATE_UNSEEN,   /* the first three are unknown: at the recording's edge, */
    KS_STATE_LOST,     /* as events are missing, */
    KS_STATE_FILTERED, /* or as a filter did not follow the task */
    KS_STATE_RUNNING,
    KS_STATE_RUNNABLE,
    KS_STATE_PREEMPTED,
    KS_STATE_DEAD,
    KS_STATE_SLEEPING, /* this and all that follow are ways of being blocked */
    KS_STATE_UNINTERRUPTIBLE,
    KS_STATE_IDLE,
    KS_STATE_STOPPED,
    KS_STATE_TRACED,
    KS_STATE_PARKED,
    KS_STATE_BLOCKED,
};

enum ks_scheduler_option {
    KS_SCHED_WAITS_FROM_WAKEUP = 1 << 0,
    KS_SCHED_HAS_WAKINGS = 1 << 1,
    KS_SCHED_HAS_WAKEUPS = 1 << 2,
    KS_SCHED_IS_FILTERED = 1 << 3,      /* only the followed tasks can be known */
    KS_SCHED_LACKS_SWITCH_INS = 1 << 4, /* they recorded only while they ran, as perf has it */
    KS_SCHED_HAS_MIGRATIONS = 1 << 5,
};

/* Who is running on a CPU, by its records so far. Zeroed at first. */
struct ks_current {
    bool has_record;
    bool is_handing_over; /* from `leaving`, whose switch-out is the last that is known */
    int32_t leaving;
    int32_t pid;
    int64_t last_ts;
};

/* The task that the event shows to be running on its CPU, or KS_NOBODY. The kernel logs a switch
 * before it makes it, so the next few records, such as a stack, may still have the old pid. */
KS_INLINE int32_t ks_running_at(const struct ks_current *current, const struct ks_event *event,
                                struct ks_gaps gaps)
{
    unsigned role = event->columns->role;
    if (role == KS_SCHED_SWITCH)
        return (int32_t)ks_event_value(event, KS_SWITCH_PREV_PID);
    int32_t pid = ks_event_pid(event);
    bool is_late = role == KS_SCHED_RECORD && current->is_handing_over && pid == current->leaving &&
                   !ks_gaps_overlap(gaps, ks_event_cpu(event), current->last_ts, event->ts);
    return pid < 0 || is_late || ks_event_cpu(event) < 0 ? KS_NOBODY : pid;
}

KS_INLINE struct ks_current ks_current_at(int32_t pid, int64_t ts)
{
    return (struct ks_current){.has_record = true, .pid = pid, .last_ts = ts};
}

KS_INLINE struct ks_current ks_current_after_switch(const struct ks_event *event)
{
    return (struct ks_current){
        .has_record = true,
        .is_handing_over = true,
        .leaving = (int32_t)ks_event_value(event, KS_SWITCH_PREV_PID),
        .pid = (int32_t)ks_event_value(event, KS_SWITCH_NEXT_PID),
        .last_ts = event->ts,
    };
}

#endif
