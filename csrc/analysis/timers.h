/* Follows each hrtimer that a task starts, through its expiry and the wake-up, to the switch-in.
 *
 * Its result `cycles` has a row for each time that such a timer woke its task, with an exclusion
 * unless both ends were seen. The caller judges the gaps that follow the wake-up. */
#ifndef KS_ANALYSIS_TIMERS_H
#define KS_ANALYSIS_TIMERS_H

#include "analysis/scheduler_events.h"

/* In place of a length of time. */
#define KS_UNKNOWN_LENGTH (-1)

enum ks_timer_role {
    KS_TIMER_START,
    KS_TIMER_CANCEL,
    KS_TIMER_ENTRY,
    KS_TIMER_EXIT,
    KS_TIMER_WAKE,   /* with the values of enum ks_wake_value */
    KS_TIMER_SWITCH, /* with those of enum ks_switch_value, and the kernel's bits as the state */
};

/* The times are on the timer's own clock. */
enum ks_timer_value {
    KS_TIMER_VALUE_ADDRESS,     /* 0 where a text hides it */
    KS_TIMER_VALUE_TIME,        /* a start's soft expiry, or an entry's `now` */
    KS_TIMER_VALUE_HARD_EXPIRY, /* the soft one plus the task's timer slack */
    KS_TIMER_VALUE_FLAGS,       /* the record's common_flags, or -1 */
    KS_TIMER_VALUE_FUNCTION,    /* a number from 1 for the handler, if the address is hidden */
};

enum ks_timer_option {
    KS_TIMERS_HAS_EXITS = 1 << 0,
    KS_TIMERS_HAS_CANCELS = 1 << 1,
    KS_TIMERS_HAS_WAKINGS = 1 << 2, /* otherwise the wakes are sched_wakeup */
    KS_TIMERS_IS_FILTERED = 1 << 3,
};

extern const struct ks_tracker_kind ks_timer_tracker;

#endif
