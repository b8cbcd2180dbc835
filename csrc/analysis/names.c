#include "analysis/names.h"

#include "base/map.h"

#define CHANGE_COLUMNS(X) X(int32_t, pid) X(int64_t, ts) X(int32_t, name)
KS_DEFINE_ROW(change, CHANGE_COLUMNS)

struct name_tracker {
    struct ks_tracker base;
    struct ks_map names_after; /* one more than each pid's name */
};

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct name_tracker *self = tracker;
    struct change_row change = {ks_event_pid(event), event->ts, (int32_t)ks_event_value(event, 0)};
    int64_t *after = ks_map_item(&self->names_after, change.pid, 0, sizeof *after, err);
    if (!after)
        return -1;
    if (change.name < 0 || *after - 1 == change.name)
        return 0;
    *after = (int64_t)change.name + 1;
    return add_change(self->base.results, change, err);
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

static void free_tracker(struct ks_tracker *tracker)
{
    ks_map_free(&((struct name_tracker *)tracker)->names_after);
}

const struct ks_tracker_kind ks_name_tracker = {
    .name = "names",
    .size = sizeof(struct name_tracker),
    .results = {KS_RESULT_LAYOUT("changes", change)},
    .push = push,
    .free = free_tracker,
};

struct answer {
    struct ks_range times;
    int32_t pid;
    int32_t code;
};

static struct answer search(struct ks_names names, int32_t pid, int64_t ts, int32_t unknown)
{
    size_t after = 0;
    for (size_t end = names.count; after < end;) {
        size_t middle = after + (end - after) / 2;
        if (names.pids[middle] < pid || (names.pids[middle] == pid && names.starts[middle] <= ts))
            after = middle + 1;
        else
            end = middle;
    }
    if (after == 0 || names.pids[after - 1] != pid)
        return (struct answer){{INT64_MIN, INT64_MAX}, pid, unknown};
    bool is_last = after == names.count || names.pids[after] != pid;
    return (struct answer){{names.starts[after - 1], is_last ? INT64_MAX : names.starts[after] - 1},
                           pid,
                           names.codes[after - 1]};
}

void ks_look_up_names(struct ks_names names, const int32_t *pids, const int64_t *ts, size_t count,
                      int32_t unknown, int32_t *codes)
{
    struct answer recent[KS_RECENT_KEYS];
    for (size_t i = 0; i < KS_RECENT_KEYS; i++)
        recent[i] = (struct answer){.times = {INT64_MAX, INT64_MIN}};
    for (size_t i = 0; i < count; i++) {
        struct answer *answer = &recent[(uint32_t)pids[i] % KS_RECENT_KEYS];
        if (answer->pid != pids[i] || ts[i] < answer->times.first || ts[i] > answer->times.last)
            *answer = search(names, pids[i], ts[i], unknown);
        codes[i] = answer->code;
    }
}
