/* Counts the spans that are open on each CPU, and gives the length of its queue as steps.
 *
 * An event is the start or the end of a span, and its first value is the span's layer.
 * The steps of each CPU that has events fill the recording. Unknown time is one step for each
 * reason, whatever is counted within it. */
#ifndef KS_ANALYSIS_QUEUES_H
#define KS_ANALYSIS_QUEUES_H

#include "analysis/tracker.h"

enum ks_queue_role {
    KS_EDGE_START,
    KS_EDGE_END,
};

enum ks_queue_layer {
    KS_LAYER_WAITING,
    KS_LAYER_RUNNING,
    KS_LAYER_LOST,
    KS_LAYER_UNSEEN,
    KS_LAYER_UNPLACED, /* a task is in some queue, which may be this one */
    KS_LAYER_IDLE,     /* it adds nothing */
};

extern const struct ks_tracker_kind ks_queue_tracker;

#endif
