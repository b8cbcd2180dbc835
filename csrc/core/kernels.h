/* The loops that touch every row, in a portable form and in one for AVX-512.
 *
 * Rows are sorted as keys: the time since the slice's base, above the row's index in the slice.
 * Sorting keys therefore settles ties too. */
#ifndef KS_CORE_KERNELS_H
#define KS_CORE_KERNELS_H

#include "core/batch.h"

#define KS_KEY_INDEX_BITS 16
#define KS_KEY_TIME_BITS 47
#define KS_MAX_SLICE_ROWS ((size_t)1 << 14) /* fits the index, and the cache */

/* So that merging needs no bounds checks, guards that are above every key follow a sorted list. */
#define KS_GUARD UINT64_MAX
#define KS_GUARDS 8

struct ks_keys {
    const uint64_t *items;
    size_t count;
};

/* Where rows go. */
struct ks_columns {
    int32_t *event;
    int32_t *cpu;
    int32_t *pid;
    int64_t *offset;
    int64_t *ts;
};

struct ks_kernels {
    const char *name;
    bool (*is_sorted)(const int64_t *ts, size_t count);
    void (*make_keys)(const int64_t *ts, size_t count, uint64_t base_ts, size_t first_index,
                      uint64_t *keys);
    /* May also write up to KS_GUARDS keys past the result. */
    void (*merge)(struct ks_keys a, struct ks_keys b, uint64_t *out);
    /* Writes the rows in the keys' order. NULL columns are left out. */
    void (*write_rows)(struct ks_keys keys, uint64_t base_ts, const struct ks_row *rows,
                       struct ks_columns columns);
};

static inline bool ks_must_be_portable(void)
{
    return getenv("KSHARKPY_PORTABLE");
}

/* The fastest that this CPU may run. */
const struct ks_kernels *ks_kernels(void);

extern const struct ks_kernels ks_portable_kernels;

/* NULL if the CPU or the build lacks AVX-512. */
const struct ks_kernels *ks_avx512_kernels(void);

KS_INLINE size_t ks_key_index(uint64_t key)
{
    return (uint16_t)key;
}

KS_INLINE int64_t ks_key_ts(uint64_t key, uint64_t base_ts)
{
    return (int64_t)(base_ts + (key >> KS_KEY_INDEX_BITS));
}

/* How many of the `rank` smallest keys of two lists are in `a`. */
KS_INLINE size_t ks_keys_share(struct ks_keys a, struct ks_keys b, size_t rank)
{
    size_t low = rank > b.count ? rank - b.count : 0;
    for (size_t span = KS_MIN(rank, a.count) - low; span > 0; span /= 2) {
        size_t half = span / 2;
        low += (span - half) & -(size_t)(a.items[low + half] < b.items[rank - low - half - 1]);
    }
    return low;
}

/* The compiler makes good vector code of these two, so both forms are built from one text. */

KS_INLINE bool ks_is_sorted(const int64_t *ts, size_t count)
{
    int64_t falls = 0;
    for (size_t i = 1; i < count; i++)
        falls |= ts[i] < ts[i - 1];
    return !falls;
}

KS_INLINE void ks_make_keys(const int64_t *restrict ts, size_t count, uint64_t base_ts,
                            size_t first_index, uint64_t *restrict keys)
{
    uint64_t rest = first_index - (base_ts << KS_KEY_INDEX_BITS);
    for (size_t i = 0; i < count; i++)
        keys[i] = ((uint64_t)ts[i] << KS_KEY_INDEX_BITS) + rest + i;
}

#endif
