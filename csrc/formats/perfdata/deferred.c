#include "formats/perfdata/deferred.h"

int perf_read_deferred_frames(struct perf_deferred *deferred, struct ks_cursor *body)
{
    struct perf_deferred_chain chain = {.cookie = ks_cursor_uint(body, 8),
                                        .start = deferred->frames.count};
    uint64_t count = ks_cursor_uint(body, 8);
    chain.size = KS_MIN(count, UINT16_MAX) * PERF_WORD;
    if (chain.size == 0)
        return ks_cursor_ok(body) ? 0 : -1;
    struct ks_bytes frames = {ks_cursor_take(body, chain.size), chain.size};
    if (!frames.data || ks_bytes_append(&deferred->frames, frames, body->err))
        return -1;
    return ks_vector_push(&deferred->chains, chain, body->err);
}

static int compare_cookies(const void *left, const void *right)
{
    const struct perf_deferred_chain *a = left;
    const struct perf_deferred_chain *b = right;
    return KS_COMPARE(a->cookie, b->cookie);
}

void perf_sort_deferred_frames(struct perf_deferred *deferred)
{
    ks_vector_sort(&deferred->chains, compare_cookies);
}

struct ks_bytes perf_find_deferred_frames(const struct perf_deferred *deferred, uint64_t cookie)
{
    const struct perf_deferred_chain wanted = {.cookie = cookie};
    const struct perf_deferred_chain *found =
        deferred->chains.count == 0
            ? NULL
            : bsearch(&wanted, deferred->chains.items, deferred->chains.count, sizeof wanted,
                      compare_cookies);
    return found ? (struct ks_bytes){deferred->frames.items + found->start, found->size}
                 : (struct ks_bytes){0};
}
