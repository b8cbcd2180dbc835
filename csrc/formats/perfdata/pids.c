#include "formats/perfdata/pids.h"

int perf_add_pid_pair(struct perf_pids *pids, struct perf_pid_pair pair, struct ks_error *err)
{
    size_t *place = &pids->recent[(uint32_t)pair.tid % KS_COUNT_OF(pids->recent)];
    struct perf_pid_pair *known = *place < pids->pairs.count ? &pids->pairs.items[*place] : NULL;
    if (known && known->tid == pair.tid && known->pid == pair.pid) {
        known->since = KS_MIN(known->since, pair.since);
        return 0;
    }
    *place = pids->pairs.count;
    return ks_vector_push(&pids->pairs, pair, err);
}

static int compare_pairs(const void *left, const void *right)
{
    const struct perf_pid_pair *a = left;
    const struct perf_pid_pair *b = right;
    if (a->tid != b->tid)
        return KS_COMPARE(a->tid, b->tid);
    return a->since != b->since ? KS_COMPARE(a->since, b->since) : KS_COMPARE(a->pid, b->pid);
}

/* Ids are used again. A fork starts a new life, whose pid is that of the next sample. */
static int add_forks(struct perf_recording *perf, struct ks_error *err)
{
    struct perf_pids *pids = &perf->pids;
    for (size_t i = 0; i < perf->source->name_changes.count; i++) {
        const struct ks_name_change *change = &perf->source->name_changes.items[i];
        struct perf_pid_pair birth = {change->ts, change->pid, PERF_UNKNOWN_PID};
        if (change->parent != KS_NO_PARENT && ks_vector_push(&pids->pairs, birth, err))
            return -1;
    }
    ks_vector_sort(&pids->pairs, compare_pairs);
    for (size_t i = 1; i < pids->pairs.count; i++) {
        struct perf_pid_pair *pair = &pids->pairs.items[i - 1];
        if (pair->pid == PERF_UNKNOWN_PID && pair[1].tid == pair->tid)
            pair->pid = pair[1].pid;
    }
    return 0;
}

/* A task whose pid is not known may still pass its name on, so it gets a negative number. */
static int32_t pid_for_names(const struct perf_pids *pids, int32_t tid, int64_t ts)
{
    int32_t pid = perf_kernel_pid(pids, tid, ts);
    return pid == PERF_UNKNOWN_PID ? tid | INT32_MIN : pid;
}

int perf_settle_pids(struct perf_recording *perf, struct ks_error *err)
{
    struct perf_pids *pids = &perf->pids;
    pids->is_namespace = pids->lead > 0;
    if (!pids->is_namespace)
        return 0;
    if (add_forks(perf, err))
        return -1;
    for (size_t i = 0; i < perf->source->name_changes.count; i++) {
        struct ks_name_change *change = &perf->source->name_changes.items[i];
        change->pid = pid_for_names(pids, change->pid, change->ts);
        if (change->parent != KS_NO_PARENT)
            change->parent = pid_for_names(pids, change->parent, change->ts);
    }
    return 0;
}

int32_t perf_kernel_pid(const struct perf_pids *pids, int32_t tid, int64_t ts)
{
    if (!pids->is_namespace)
        return tid;
    const struct perf_pid_pair wanted = {ts, tid, INT32_MAX};
    const struct perf_pid_pair *pairs = pids->pairs.items;
    size_t after = 0;
    for (size_t end = pids->pairs.count; after < end;) {
        size_t middle = after + (end - after) / 2;
        if (compare_pairs(&pairs[middle], &wanted) <= 0)
            after = middle + 1;
        else
            end = middle;
    }
    if (after > 0 && pairs[after - 1].tid == tid)
        return pairs[after - 1].pid;
    bool is_seen_later = after < pids->pairs.count && pairs[after].tid == tid;
    return is_seen_later ? pairs[after].pid : PERF_UNKNOWN_PID;
}
