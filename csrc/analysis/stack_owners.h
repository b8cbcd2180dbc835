/* ftrace writes a stack as a record of its own, after the event that it belongs to. Interrupts may
 * come between the two, and so may events that the tracer itself causes. This finds each stack's
 * event among all records of one buffer.
 *
 * Its results, "kernel" and "user", have that event's offset and the stack's code. */
#ifndef KS_ANALYSIS_STACK_OWNERS_H
#define KS_ANALYSIS_STACK_OWNERS_H

#include "analysis/tracker.h"

enum ks_stack_role {
    KS_STACK_ROLE_KERNEL,
    KS_STACK_ROLE_USER,
    KS_STACK_ROLE_EVENT,
};

enum ks_stack_value {
    KS_STACK_VALUE_DEPTH, /* 0 in a task, and 1 to 3 in a softirq, a hardirq and an NMI */
    KS_STACK_VALUE_KIND,  /* a number for the event; for a stack, the one that its frames name */
    KS_STACK_VALUE_CODE,
};

/* The numbers of events are not negative, but for these. */
enum ks_stack_kind {
    KS_STACK_KIND_FUNCTION = -3, /* a record of a function tracer */
    KS_STACK_KIND_TRACEPOINT,    /* a stack that is of no such record */
    KS_STACK_KIND_ANY,           /* a stack whose frames do not say */
};

extern const struct ks_tracker_kind ks_stack_owner_tracker;

#endif
