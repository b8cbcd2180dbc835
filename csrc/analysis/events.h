/* The records of one kind, as columns, and the merging of several kinds by time. */
#ifndef KS_ANALYSIS_EVENTS_H
#define KS_ANALYSIS_EVENTS_H

#include "base/numbers.h"
#include "core/format.h"

#define KS_MAX_EVENT_VALUES 5

/* Its rows are in order. What its role and its values mean is up to the tracker. */
struct ks_event_columns {
    unsigned role;
    size_t count;
    const int64_t *ts;
    const int64_t *offsets;
    const int32_t *cpus;
    const int32_t *pids;
    struct ks_numbers values[KS_MAX_EVENT_VALUES];
};

struct ks_event {
    const struct ks_event_columns *columns;
    size_t row;
    int64_t ts;
};

KS_INLINE int64_t ks_event_value(const struct ks_event *event, size_t index)
{
    return ks_number_at(&event->columns->values[index], event->row);
}

/* -1 for a number that no CPU has. */
KS_INLINE int32_t ks_checked_cpu(int64_t cpu)
{
    return cpu >= 0 && cpu < KS_MAX_CPUS ? (int32_t)cpu : -1;
}

KS_INLINE int32_t ks_event_cpu(const struct ks_event *event)
{
    return ks_checked_cpu(event->columns->cpus[event->row]);
}

KS_INLINE int32_t ks_event_pid(const struct ks_event *event)
{
    return event->columns->pids[event->row];
}

struct ks_event_merger {
    struct ks_event *heap; /* the next row of each kind; the caller frees it */
    size_t count;
};

int ks_event_merger_start(struct ks_event_merger *merger, const struct ks_event_columns *kinds,
                          size_t count, struct ks_error *err);

KS_INLINE bool ks_event_is_before(const struct ks_event *a, const struct ks_event *b)
{
    if (KS_LIKELY(a->ts != b->ts))
        return a->ts < b->ts;
    int64_t left = a->columns->offsets[a->row];
    int64_t right = b->columns->offsets[b->row];
    return left != right ? left < right : a->columns < b->columns;
}

KS_INLINE void ks_event_merger_place(struct ks_event_merger *merger, size_t at,
                                     struct ks_event event)
{
    struct ks_event *heap = merger->heap;
    for (size_t child = 2 * at + 1; child < merger->count; child = 2 * at + 1) {
        child += child + 1 < merger->count && ks_event_is_before(&heap[child + 1], &heap[child]);
        if (!ks_event_is_before(&heap[child], &event))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = event;
}

KS_INLINE bool ks_event_merger_next(struct ks_event_merger *merger, struct ks_event *event)
{
    if (merger->count == 0)
        return false;
    struct ks_event next = *event = merger->heap[0];
    if (++next.row < next.columns->count)
        next.ts = next.columns->ts[next.row];
    else
        next = merger->heap[--merger->count];
    ks_event_merger_place(merger, 0, next);
    return true;
}

#endif
