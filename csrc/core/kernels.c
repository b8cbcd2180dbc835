#include "core/kernels.h"

static bool is_sorted(const int64_t *ts, size_t count)
{
    return ks_is_sorted(ts, count);
}

static void make_keys(const int64_t *ts, size_t count, uint64_t base_ts, size_t first_index,
                      uint64_t *keys)
{
    ks_make_keys(ts, count, base_ts, first_index, keys);
}

/* A merge in progress. Its place in `b` follows from the step and its place in `a`. */
KS_INLINE uint64_t take_smaller(const uint64_t *a, const uint64_t *b, size_t *from_a)
{
    uint64_t x = a[*from_a];
    uint64_t y = *(b - *from_a);
    *from_a += x < y;
    return x < y ? x : y;
}

/* Each step of a merge waits for the load before it. Four merges in one loop, one for each quarter
 * of the result, fill that wait. */
static void merge(struct ks_keys a, struct ks_keys b, uint64_t *out)
{
    size_t total = a.count + b.count;
    size_t quarter = total / 4;
    size_t from_a[4];
    for (size_t part = 0; part < 4; part++)
        from_a[part] = ks_keys_share(a, b, part * quarter);
    for (size_t step = 0; step < quarter; step++)
#pragma GCC unroll 4
        for (size_t part = 0; part < 4; part++)
            out[part * quarter + step] =
                take_smaller(a.items, b.items + part * quarter + step, &from_a[part]);
    for (size_t rank = 4 * quarter; rank < total; rank++)
        out[rank] = take_smaller(a.items, b.items + rank, &from_a[3]);
}

KS_INLINE void write_some(struct ks_keys keys, uint64_t base_ts, const struct ks_row *rows,
                          struct ks_columns to, bool has_all)
{
    for (size_t i = 0; i < keys.count; i++) {
        uint64_t key = keys.items[i];
        struct ks_row row = rows[ks_key_index(key)];
        if (has_all || to.event)
            to.event[i] = row.event;
        if (has_all || to.cpu)
            to.cpu[i] = row.cpu;
        if (has_all || to.pid)
            to.pid[i] = row.pid;
        if (has_all || to.offset)
            to.offset[i] = row.offset;
        if (has_all || to.ts)
            to.ts[i] = ks_key_ts(key, base_ts);
    }
}

static void write_rows(struct ks_keys keys, uint64_t base_ts, const struct ks_row *rows,
                       struct ks_columns to)
{
    if (to.event && to.cpu && to.pid && to.offset && to.ts)
        write_some(keys, base_ts, rows, to, true);
    else
        write_some(keys, base_ts, rows, to, false);
}

const struct ks_kernels ks_portable_kernels = {"portable", is_sorted, make_keys, merge, write_rows};

static const struct ks_kernels *chosen = &ks_portable_kernels;

__attribute__((constructor)) static void choose_kernels(void)
{
    if (!ks_must_be_portable() && ks_avx512_kernels())
        chosen = ks_avx512_kernels();
}

const struct ks_kernels *ks_kernels(void)
{
    return chosen;
}
