#include "analysis/tracker.h"

struct ks_tracker *ks_tracker_create(const struct ks_tracker_kind *kind,
                                     const struct ks_tracker_settings *settings,
                                     struct ks_error *err)
{
    struct ks_tracker *tracker = calloc(1, kind->size);
    if (!tracker) {
        ks_out_of_memory(err);
        return NULL;
    }
    tracker->kind = kind;
    tracker->settings = *settings;
    tracker->settings.gaps.hints = &tracker->gap_hints;
    for (size_t i = 0; i < KS_MAX_RESULTS; i++)
        tracker->results[i] = (struct ks_result){&kind->results[i], .wanted = settings->wanted[i]};
    return tracker;
}

int ks_tracker_push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                    struct ks_error *err)
{
    return tracker->kind->push(tracker, piece, err);
}

int ks_tracker_finish(struct ks_tracker *tracker, struct ks_error *err)
{
    return tracker->kind->finish ? tracker->kind->finish(tracker, err) : 0;
}

int ks_tracker_drain(struct ks_tracker *tracker, struct ks_result results[KS_MAX_RESULTS],
                     struct ks_error *err)
{
    if (tracker->kind->prepare_drain && tracker->kind->prepare_drain(tracker, err))
        return -1;
    for (size_t i = 0; i < KS_MAX_RESULTS; i++)
        ks_result_move(&tracker->results[i], &results[i]);
    return 0;
}

void ks_tracker_free(struct ks_tracker *tracker)
{
    if (!tracker)
        return;
    if (tracker->kind->free)
        tracker->kind->free(tracker);
    for (size_t i = 0; i < KS_MAX_RESULTS; i++)
        ks_result_free(&tracker->results[i]);
    free(tracker);
}
