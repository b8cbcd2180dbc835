/* Follows every task and CPU through the scheduler's events, and claims only what they prove.
 *
 * Its gaps must include those that the tracker of coverage has found. Its results are:
 *
 * states       Each task's life, cut by state.
 * waits        One row for each wait that is known of, with an exclusion unless it is proved.
 * usage        Each CPU's time, cut by who ran. CPUs without records have no rows.
 * queue_spans  The time that tasks spent in each CPU's queue, with an enum ks_queue_state.
 * off_cpu      One row for each time off the CPU, with an exclusion unless it is proved. */
#ifndef KS_ANALYSIS_SCHEDULER_H
#define KS_ANALYSIS_SCHEDULER_H

#include "analysis/scheduler_events.h"

#define KS_UNKNOWN_PRIO INT32_MIN
/* The key of all gaps but the short ones in which a recorder starts or stops its CPUs. */
#define KS_INNER_GAPS (KS_ANY_CPU - 1)

enum ks_queue_state {
    KS_QUEUE_KNOWN,
    KS_QUEUE_ARRIVED, /* it ran there next, but when it came is unknown */
    KS_QUEUE_LEFT,    /* it was there at the start, but when it left is unknown */
};

extern const struct ks_tracker_kind ks_scheduler_tracker;

#endif
