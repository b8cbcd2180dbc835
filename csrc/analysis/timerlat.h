/* Joins the records that the timerlat tracer writes for one activation, by CPU and sequence number.
 *
 * Its result `activations` has a row for each, with an exclusion if the thread's record is missing.
 * The kernel has measured each latency itself, so no gap puts one in doubt. */
#ifndef KS_ANALYSIS_TIMERLAT_H
#define KS_ANALYSIS_TIMERLAT_H

#include "analysis/tracker.h"

enum ks_timerlat_value {
    KS_TIMERLAT_SEQNUM,
    KS_TIMERLAT_CONTEXT,
    KS_TIMERLAT_LATENCY,
};

/* These are the kernel's numbers. */
enum ks_timerlat_context {
    KS_TIMERLAT_IN_IRQ,
    KS_TIMERLAT_IN_THREAD,
    KS_TIMERLAT_IN_USER,
};

extern const struct ks_tracker_kind ks_timerlat_tracker;

#endif
