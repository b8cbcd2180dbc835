/* A tracker is a state machine that follows events, from any format, and writes tables of spans.
 *
 * It is created, given any number of pieces of a trace in order of time, and finished. Draining
 * takes the rows that are complete, at any point, so its memory need not grow with the trace. */
#ifndef KS_ANALYSIS_TRACKER_H
#define KS_ANALYSIS_TRACKER_H

#include "algebra/gaps.h"
#include "analysis/events.h"
#include "analysis/result.h"
#include "base/work.h"

#define KS_MAX_RESULTS 5

/* Why a span was not measured. */
enum ks_exclusion {
    KS_EXCLUDED_NONE,
    KS_EXCLUDED_LOST,
    KS_EXCLUDED_EDGE,
    KS_EXCLUDED_UNPAIRED
};

/* What a span that was not measured still shows about the true length. */
enum ks_bound {
    KS_BOUND_NONE,
    KS_BOUND_AT_LEAST,
    KS_BOUND_AT_MOST,
};

/* What must be known before the first piece. */
struct ks_tracker_settings {
    struct ks_gaps gaps; /* borrowed for the tracker's life */
    struct ks_range recording;
    unsigned options;                /* each kind of tracker has its own */
    unsigned wanted[KS_MAX_RESULTS]; /* as in struct ks_result */
    bool has_second_thread;          /* for work on the results' memory */
};

/* The first member of each kind's own struct, whose other members are zeroed at first. */
struct ks_tracker {
    const struct ks_tracker_kind *kind;
    struct ks_tracker_settings settings;
    struct ks_result results[KS_MAX_RESULTS];
    struct ks_gap_hints gap_hints;
};

/* The events of one stretch of time. None is earlier than those of the piece before. */
struct ks_event_piece {
    const struct ks_event_columns *kinds;
    size_t kind_count;
    struct ks_monitor *monitor;
};

struct ks_tracker_kind {
    const char *name;
    size_t size;
    struct ks_result_layout results[KS_MAX_RESULTS]; /* unused ones have no name */
    int (*push)(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err);
    /* Optional. Ends what is still open at the end of the recording. */
    int (*finish)(struct ks_tracker *tracker, struct ks_error *err);
    /* Optional. Leaves only complete rows in the results, which are about to be taken. */
    int (*prepare_drain)(struct ks_tracker *tracker, struct ks_error *err);
    /* Optional. Frees what the kind's own members hold. */
    void (*free)(struct ks_tracker *tracker);
};

/* NULL on failure. After a failure of any of the others, a tracker can only be freed. */
struct ks_tracker *ks_tracker_create(const struct ks_tracker_kind *kind,
                                     const struct ks_tracker_settings *settings,
                                     struct ks_error *err);
int ks_tracker_push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                    struct ks_error *err);
int ks_tracker_finish(struct ks_tracker *tracker, struct ks_error *err);

/* Moves the complete rows to `results`, which the caller frees. */
int ks_tracker_drain(struct ks_tracker *tracker, struct ks_result results[KS_MAX_RESULTS],
                     struct ks_error *err);

/* Accepts NULL. */
void ks_tracker_free(struct ks_tracker *tracker);

typedef int ks_step(void *tracker, const struct ks_event *event, struct ks_error *err);

/* Gives `step` all events of the piece, by time, then by offset, then by kind. It is inline so that
 * each tracker's step is too. */
KS_INLINE int ks_play_piece(const struct ks_event_piece *piece, ks_step *step, void *tracker,
                            struct ks_error *err)
{
    struct ks_event_merger merger;
    struct ks_event event;
    int status = ks_event_merger_start(&merger, piece->kinds, piece->kind_count, err);
    for (uint16_t count = 0; status == 0 && ks_event_merger_next(&merger, &event); count++) {
        if (count == 0)
            status = ks_monitor_poll(piece->monitor, 0, 1, err);
        if (status == 0)
            status = step(tracker, &event, err);
    }
    free(merger.heap);
    return status;
}

#endif
