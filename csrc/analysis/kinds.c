#include "analysis/kinds.h"

#include "analysis/coverage.h"
#include "analysis/first_calls.h"
#include "analysis/names.h"
#include "analysis/queues.h"
#include "analysis/scheduler.h"
#include "analysis/spans.h"
#include "analysis/stack_owners.h"
#include "analysis/switch_outs.h"
#include "analysis/timerlat.h"
#include "analysis/timers.h"

const struct ks_tracker_kind *const ks_tracker_kinds[] = {
    &ks_name_tracker,
    &ks_span_tracker,
    &ks_scheduler_tracker,
    &ks_coverage_tracker,
    &ks_first_call_tracker,
    &ks_queue_tracker,
    &ks_switch_out_tracker,
    &ks_timer_tracker,
    &ks_timerlat_tracker,
    &ks_stack_owner_tracker,
    NULL,
};
