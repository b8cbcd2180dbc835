/* Follows every task and CPU through the scheduler's events. */
#ifndef KS_ANALYSIS_SCHEDULER_H
#define KS_ANALYSIS_SCHEDULER_H

#include "analysis/job.h"

/* These enums are as in ksharkpy/analysis/scheduler.py. */
enum ks_scheduler_role {
    KS_SWITCH, /* its values are the old pid, the new one, the old one's state, and the new priority
                */
    KS_WAKING, /* these have the pid, its CPU, whether it was a success, and the record's flags */
    KS_WAKEUP,
    KS_WAKEUP_NEW,
    KS_MIGRATION, /* the pid, and its new CPU */
};

/* Any higher number is a way of being blocked. */
enum ks_task_state {
    KS_STATE_UNSEEN,
    KS_STATE_LOST,
    KS_STATE_RUNNING,
    KS_STATE_RUNNABLE,
    KS_STATE_PREEMPTED,
    KS_STATE_DEAD,
};

/* Each starts with the columns start, end, cpu, pid and task, which numbers lifetimes. */
enum ks_scheduler_result {
    KS_RESULT_STATES, /* then the state */
    KS_RESULT_WAITS,  /* then an enum ks_exclusion, the priority, and the waker's pid, CPU and flags
                       */
    KS_RESULT_USAGE,  /* then the state, which is running or lost */
    KS_RESULT_STAYS,  /* in one CPU's queue */
};

#define KS_WAITS_FROM_WAKEUP 1

int ks_follow_scheduler(struct ks_job *job, struct ks_error *err);

/* Takes the switches alone. Gives the cpu, since and until of each stretch in which one must be
 * missing, though no gap says so. */
int ks_find_silent_losses(struct ks_job *job, struct ks_error *err);

#endif
