/* The loops in plain C, where a vector is one key. */
#include "core/kernels.h"

#define FORM
#define KEYS_IN_VECTOR ((size_t)1)
typedef uint64_t key_vector;

#include "core/kernels_loops.h"

KS_INLINE key_vector load_keys(const uint64_t *keys)
{
    return *keys;
}

KS_INLINE key_vector reverse(key_vector keys)
{
    return keys;
}

KS_INLINE size_t count_less(key_vector a, key_vector b)
{
    return a < b;
}

KS_INLINE key_vector minimum(key_vector a, key_vector b)
{
    return a < b ? a : b;
}

KS_INLINE void store_sorted(uint64_t *out, key_vector keys)
{
    *out = keys;
}

KS_INLINE void write_line(const uint64_t *keys, uint64_t base_ts, const struct ks_row *rows,
                          struct ks_columns to)
{
    write_singly((struct ks_keys){keys, ROWS_IN_LINE}, base_ts, rows, to, true);
}

KS_INLINE void finish_lines(void)
{
}

const struct ks_kernels *ks_portable_kernels(void)
{
    static const struct ks_kernels kernels = KERNELS_NAMED("portable");
    return &kernels;
}
