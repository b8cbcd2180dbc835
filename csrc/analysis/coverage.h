/* Finds the signs of events that are missing, though no gap says so. Its results are:
 *
 * breaks          A CPU's record names another task than the one before it left running.
 * contradictions  A task must have run, or been woken, unseen: on that CPU, or on any if it is -1.
 * tasks           Each pid's number of wake-ups, and the only CPU that it was seen on, or -1.
 *                 It is passed over if it is woken and never runs, though its CPU goes idle.
 *                 It is odd if it is woken onto a CPU that never switches, or while it seems to
 *                 run. That can happen, but is far more common under a filter. */
#ifndef KS_ANALYSIS_COVERAGE_H
#define KS_ANALYSIS_COVERAGE_H

#include "analysis/scheduler_events.h"

extern const struct ks_tracker_kind ks_coverage_tracker;

#endif
