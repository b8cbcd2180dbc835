/* Follows every task and CPU through the scheduler's events. */
#ifndef KS_ANALYSIS_SCHEDULER_H
#define KS_ANALYSIS_SCHEDULER_H

#include "analysis/tracker.h"

#define KS_NOBODY (-1) /* in place of a pid */

enum ks_scheduler_role {
    KS_SCHED_SWITCH,
    KS_SCHED_WAKING,
    KS_SCHED_WAKEUP,
    KS_SCHED_WAKEUP_NEW,
    KS_SCHED_MIGRATION,
};

enum ks_switch_value {
    KS_SWITCH_PREV_PID,
    KS_SWITCH_NEXT_PID,
    KS_SWITCH_PREV_STATE, /* an enum ks_task_state */
    KS_SWITCH_NEXT_PRIO,
};

/* A migration has the first two. */
enum ks_wake_value {
    KS_WAKE_PID,
    KS_WAKE_TARGET_CPU,
    KS_WAKE_SUCCESS,
    KS_WAKE_FLAGS, /* the record's common_flags */
};

enum ks_task_state {
    KS_STATE_UNSEEN,
    KS_STATE_LOST,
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
    KS_SCHED_HAS_WAKEUPS = 1 << 1, /* sched_wakeup was recorded */
};

extern const struct ks_tracker_kind ks_scheduler_tracker;

/* Takes the switches alone. Gives each stretch in which one must be missing, though no gap says so.
 */
extern const struct ks_tracker_kind ks_silent_loss_tracker;

#endif
