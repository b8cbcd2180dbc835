/* The logic of the loops, for all forms. The file of each form includes this after it has defined
 *
 * - FORM, the attributes of its functions;
 * - `key_vector`, a type that holds KEYS_IN_VECTOR keys.
 *
 * It then defines the operations that are declared below. */
#ifndef KS_CORE_KERNELS_LOOPS_H
#define KS_CORE_KERNELS_LOOPS_H

#include "core/kernels.h"

#define CACHE_LINE ((size_t)64)
#define ROWS_IN_LINE (CACHE_LINE / sizeof(int32_t))
#define PARTS ((size_t)4)

_Static_assert(KEYS_IN_VECTOR <= KS_GUARDS, "a vector may start at a list's first guard");

FORM KS_INLINE key_vector load_keys(const uint64_t *keys);
FORM KS_INLINE key_vector reverse(key_vector keys);

/* These two compare lane with lane. */
FORM KS_INLINE size_t count_less(key_vector a, key_vector b);
FORM KS_INLINE key_vector minimum(key_vector a, key_vector b);

/* The keys are bitonic: they rise, and then fall. */
FORM KS_INLINE void store_sorted(uint64_t *out, key_vector keys);

/* Writes ROWS_IN_LINE rows to columns that all start on a cache line. Where it can, a form sends
 * them straight to memory: nobody reads them soon, and they would push the decoded blocks out of
 * the cache. After `finish_lines`, other threads can see them. */
FORM KS_INLINE void write_line(const uint64_t *keys, uint64_t base_ts, const struct ks_row *rows,
                               struct ks_columns to);
FORM KS_INLINE void finish_lines(void);

/* The compiler makes good vector code of the next two. */

FORM static bool is_sorted(const int64_t *ts, size_t count)
{
    int64_t falls = 0;
    for (size_t i = 1; i < count; i++)
        falls |= ts[i] < ts[i - 1];
    return !falls;
}

FORM static void make_keys(const int64_t *restrict ts, size_t count, uint64_t base_ts,
                           size_t first_index, uint64_t *restrict keys)
{
    uint64_t rest = first_index - (base_ts << KS_KEY_INDEX_BITS);
    for (size_t i = 0; i < count; i++)
        keys[i] = ((uint64_t)ts[i] << KS_KEY_INDEX_BITS) + rest + i;
}

/* Writes one vector of the result, at `rank`. Of the keys before it, `*from_a` came from `a`.
 * The next keys of `a` against the next of `b` in reverse leave the smaller half, as a bitonic
 * sequence. */
FORM KS_INLINE void merge_step(const uint64_t *a, const uint64_t *b, size_t rank, size_t *from_a,
                               uint64_t *out)
{
    key_vector x = load_keys(a + *from_a);
    key_vector y = reverse(load_keys(b + rank - *from_a));
    *from_a += count_less(x, y);
    store_sorted(out + rank, minimum(x, y));
}

/* Each step of a merge waits for the load before it. Several merges in one loop, one for each part
 * of the result, fill that wait. A short merge does not repay the search for their starts. */
FORM static void merge(struct ks_keys a, struct ks_keys b, uint64_t *out)
{
    size_t total = a.count + b.count;
    size_t steps = total / (PARTS * KEYS_IN_VECTOR);
    size_t part_size = steps < 4 ? 0 : steps * KEYS_IN_VECTOR;
    size_t from_a[PARTS];
    for (size_t part = 0; part < PARTS; part++)
        from_a[part] = ks_keys_share(a, b, part * part_size);
    for (size_t done = 0; done < part_size; done += KEYS_IN_VECTOR)
#pragma GCC unroll 4
        for (size_t part = 0; part < PARTS; part++)
            merge_step(a.items, b.items, part * part_size + done, &from_a[part], out);
    for (size_t rank = PARTS * part_size; rank < total; rank += KEYS_IN_VECTOR)
        merge_step(a.items, b.items, rank, &from_a[PARTS - 1], out);
}

/* With `has_all`, the compiler drops the tests of the columns. */
FORM KS_INLINE void write_singly(struct ks_keys keys, uint64_t base_ts, const struct ks_row *rows,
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

KS_INLINE struct ks_columns advance(struct ks_columns to, size_t rows)
{
    return (struct ks_columns){to.event + rows, to.cpu + rows, to.pid + rows, to.offset + rows,
                               to.ts + rows};
}

/* The rows before the first at which all columns start a cache line, or `count` if none does. */
KS_INLINE size_t rows_before_lines(struct ks_columns to, size_t count)
{
    size_t rows = KS_MIN(-((uintptr_t)to.event / sizeof *to.event) % ROWS_IN_LINE, count);
    to = advance(to, rows);
    uintptr_t all = (uintptr_t)to.event | (uintptr_t)to.cpu | (uintptr_t)to.pid |
                    (uintptr_t)to.offset | (uintptr_t)to.ts;
    return all % CACHE_LINE == 0 ? rows : count;
}

FORM static void write_rows(struct ks_keys keys, uint64_t base_ts, const struct ks_row *rows,
                            struct ks_columns to)
{
    if (!to.event || !to.cpu || !to.pid || !to.offset || !to.ts) {
        write_singly(keys, base_ts, rows, to, false);
        return;
    }
    size_t done = rows_before_lines(to, keys.count);
    write_singly((struct ks_keys){keys.items, done}, base_ts, rows, to, true);
    for (; done + ROWS_IN_LINE <= keys.count; done += ROWS_IN_LINE)
        write_line(keys.items + done, base_ts, rows, advance(to, done));
    finish_lines();
    write_singly((struct ks_keys){keys.items + done, keys.count - done}, base_ts, rows,
                 advance(to, done), true);
}

#define KERNELS_NAMED(name) {name, is_sorted, make_keys, merge, write_rows}

#endif
