/* Pairs the events that begin and end a span, with nesting.
 *
 * An event's values are the two numbers of a context, a tag, and a value to carry. Each context has
 * a stack of its own, and an end closes the nearest open span that has its tag. The context of
 * pid 0 is one for each CPU, if KS_SPANS_BY_TASK is set and the first number is the pid.
 *
 * A span with a size may end in parts, as a block request does. The second number of its context
 * is then its position: an end of a smaller size moves it on by that much. Such a span carries the
 * first value other than 0 that its ends had, and its rest may be cancelled and begun again. */
#ifndef KS_ANALYSIS_SPANS_H
#define KS_ANALYSIS_SPANS_H

#include "analysis/tracker.h"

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
    KS_SPANS_GO_ON = 1 << 4,  /* a second begin is part of the open span, unless a gap is between */
};

enum ks_span_value {
    KS_SPAN_VALUE_CONTEXT_FIRST,
    KS_SPAN_VALUE_CONTEXT_SECOND,
    KS_SPAN_VALUE_TAG,
    KS_SPAN_VALUE_CARRIED,
    KS_SPAN_VALUE_SIZE,
};

/* It gives the spans, each drain in order of their start, and those that are left out. */
extern const struct ks_tracker_kind ks_span_tracker;

#endif
