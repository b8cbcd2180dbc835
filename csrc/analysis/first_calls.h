/* Picks a small and varied sample of system calls: the first of each number in each program.
 *
 * A call's first value is its number, and the event's pid is its task. */
#ifndef KS_ANALYSIS_FIRST_CALLS_H
#define KS_ANALYSIS_FIRST_CALLS_H

#include "analysis/tracker.h"

enum ks_first_call_role {
    KS_FIRST_CALL_PROGRAM, /* the task starts another program */
    KS_FIRST_CALL_CALL,
};

/* Its result has the row of each call that it picks, counted over all pieces. */
extern const struct ks_tracker_kind ks_first_call_tracker;

#endif
