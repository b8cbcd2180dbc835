/* The loops that touch every row, in a portable form and in forms for AVX-512, AVX2 and NEON.
 *
 * Rows are sorted as keys: the time since the slice's base, above the row's index in the slice.
 * Sorting keys therefore settles ties too.
 *
 * AVX2 and NEON have a minimum and a maximum of doubles, but not of 64-bit integers. So every key
 * is also the bits of a normal, positive double. Those have the same order as the integers, under
 * any floating-point mode that another library may have set. */
#ifndef KS_CORE_KERNELS_H
#define KS_CORE_KERNELS_H

#include "core/batch.h"

#define KS_KEY_INDEX_BITS 16
#define KS_KEY_TIME_BITS 46 /* of a slice's duration */

/* A slice's base lies this far before its first row, so that no key has an exponent of 0. */
#define KS_KEY_LEAST_TIME (UINT64_C(1) << (52 - KS_KEY_INDEX_BITS))

#define KS_MAX_SLICE_ROWS ((size_t)1 << 14) /* fits the index, and the cache */

/* So that merging needs no bounds checks, guards that are above every key follow a sorted list. */
#define KS_GUARD UINT64_C(0x7fefffffffffffff) /* the largest double */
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

/* Each form, or NULL if the CPU or the build lacks it. */
const struct ks_kernels *ks_avx512_kernels(void);
const struct ks_kernels *ks_avx2_kernels(void);
const struct ks_kernels *ks_neon_kernels(void);
const struct ks_kernels *ks_portable_kernels(void);

/* The forms that this CPU can run, the fastest first. NULL past the last. */
const struct ks_kernels *ks_usable_kernels(size_t index);

/* The form in use: the one that the environment forces, or else the fastest. */
const struct ks_kernels *ks_kernels(void);

/* Fails if the environment forces a form that is not usable. The portable one is then in use. */
int ks_check_forced_kernels(struct ks_error *err);

/* Whether the environment forbids vector code. A constructor may ask. */
bool ks_must_be_portable(void);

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

#endif
