#include "analysis/names.h"

#include "base/map.h"

struct watcher {
    struct ks_result *renames;
    struct ks_map names_after; /* one more than each pid's name */
};

KS_INLINE int watch(void *machine, const struct ks_event *event, struct ks_error *err)
{
    struct watcher *watcher = machine;
    int64_t name = ks_event_value(event, 0);
    int64_t *after = ks_map_item(&watcher->names_after, ks_event_pid(event), 0, sizeof *after, err);
    if (!after)
        return -1;
    if (name < 0 || *after - 1 == name)
        return 0;
    *after = name + 1;
    return ks_result_add(watcher->renames, KS_ROW(ks_event_pid(event), event->ts, name), err);
}

int ks_find_renames(struct ks_job *job, struct ks_error *err)
{
    struct watcher watcher = {.renames = job->results};
    int status = ks_job_play(job, watch, &watcher, err);
    ks_map_free(&watcher.names_after);
    return status;
}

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
