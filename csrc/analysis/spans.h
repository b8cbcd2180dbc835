/* Pairs the events that begin and end a span, with nesting.
 *
 * A feed's values are the two numbers of a context, a tag, and a value to carry. Each context has
 * a stack of its own, and an end closes the nearest open span that has its tag. The context of
 * pid 0 is one for each CPU, if KS_SPANS_BY_TASK is set and the first number is the pid. */
#ifndef KS_ANALYSIS_SPANS_H
#define KS_ANALYSIS_SPANS_H

#include "analysis/job.h"

/* These three enums are as in ksharkpy/analysis/spans.py. */
enum ks_span_role {
    KS_SPAN_BEGIN,
    KS_SPAN_END,
    KS_SPAN_CANCEL, /* the open span is void, and nothing is amiss */
    KS_SPAN_PAUSE,  /* from here to the resume is not the open span's own time */
    KS_SPAN_RESUME,
};

enum ks_span_option {
    KS_SPANS_NEST = 1 << 0, /* otherwise a begin leaves an open span unpaired */
    KS_SPANS_BY_TASK = 1 << 1,
    KS_SPANS_STAY = 1 << 2,   /* they stay on their CPU, so only its gaps matter */
    KS_SPANS_UNWIND = 1 << 3, /* any end without an open span began before the recording */
};

/* Of both results: the spans, in order of their start, and the ones that are left out. */
enum ks_span_column {
    KS_SPAN_START,
    KS_SPAN_STOP,
    KS_SPAN_CPU,
    KS_SPAN_PID,
    KS_SPAN_TAG,
    KS_SPAN_FIRST_VALUE,
    KS_SPAN_LAST_VALUE,
    KS_SPAN_SELF_TIME,
    KS_SPAN_DEPTH,
    KS_SPAN_EXCLUSION,
    KS_SPAN_KNOWN_UNTIL, /* its first gap; its start, if that was not recorded */
};

int ks_pair_spans(struct ks_job *job, struct ks_error *err);

#endif
