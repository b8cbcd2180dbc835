/* The records of one kind, and the playing of several kinds in order. */
#ifndef KS_ANALYSIS_FEED_H
#define KS_ANALYSIS_FEED_H

#include "base/numbers.h"
#include "core/format.h"

#define KS_FEED_VALUES 5

/* Its rows are in order. What its role and its values mean is up to the machine. */
struct ks_feed {
    unsigned role;
    size_t count;
    const int64_t *ts;
    const int64_t *offsets;
    const int32_t *cpus;
    const int32_t *pids;
    struct ks_numbers values[KS_FEED_VALUES];
};

struct ks_event {
    const struct ks_feed *feed;
    size_t row;
    int64_t ts;
};

KS_INLINE int64_t ks_event_value(const struct ks_event *event, size_t index)
{
    return ks_number_at(&event->feed->values[index], event->row);
}

/* -1 for a number that no CPU has. */
KS_INLINE int32_t ks_checked_cpu(int64_t cpu)
{
    return cpu >= 0 && cpu < KS_MAX_CPUS ? (int32_t)cpu : -1;
}

KS_INLINE int32_t ks_event_cpu(const struct ks_event *event)
{
    return ks_checked_cpu(event->feed->cpus[event->row]);
}

KS_INLINE int32_t ks_event_pid(const struct ks_event *event)
{
    return event->feed->pids[event->row];
}

struct ks_player {
    struct ks_event *heap; /* each feed's next row; the caller frees it */
    size_t count;
};

int ks_player_start(struct ks_player *player, const struct ks_feed *feeds, size_t count,
                    struct ks_error *err);

KS_INLINE bool ks_event_is_before(const struct ks_event *a, const struct ks_event *b)
{
    if (KS_LIKELY(a->ts != b->ts))
        return a->ts < b->ts;
    int64_t left = a->feed->offsets[a->row];
    int64_t right = b->feed->offsets[b->row];
    return left != right ? left < right : a->feed < b->feed;
}

KS_INLINE void ks_player_place(struct ks_player *player, size_t at, struct ks_event event)
{
    struct ks_event *heap = player->heap;
    for (size_t child = 2 * at + 1; child < player->count; child = 2 * at + 1) {
        child += child + 1 < player->count && ks_event_is_before(&heap[child + 1], &heap[child]);
        if (!ks_event_is_before(&heap[child], &event))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = event;
}

KS_INLINE bool ks_player_next(struct ks_player *player, struct ks_event *event)
{
    if (player->count == 0)
        return false;
    struct ks_event next = *event = player->heap[0];
    if (++next.row < next.feed->count)
        next.ts = next.feed->ts[next.row];
    else
        next = player->heap[--player->count];
    ks_player_place(player, 0, next);
    return true;
}

#endif
