/* Sums up a recording's switches, in room that grows only with its tasks and CPUs. The events have
 * the values of enum ks_switch_value. Its results are:
 *
 * outs    For each task and each prev_state that it left in: how often it did, and when last.
 * firsts  Each CPU's first switch, in order of time. */
#ifndef KS_ANALYSIS_SWITCH_OUTS_H
#define KS_ANALYSIS_SWITCH_OUTS_H

#include "analysis/scheduler_events.h"

extern const struct ks_tracker_kind ks_switch_out_tracker;

#endif
