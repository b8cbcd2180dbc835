/* The loops for NEON, where eight keys fill four registers and are compared as doubles. */
#include "core/kernels.h"

#if defined(__AARCH64EL__) && defined(__ARM_NEON)

#include <arm_neon.h>

#define FORM
#define KEYS_IN_VECTOR ((size_t)8)
#define REGISTERS 4
typedef float64x2x4_t key_vector;

#include "core/kernels_loops.h"

KS_INLINE key_vector load_keys(const uint64_t *keys)
{
    key_vector loaded;
    for (size_t i = 0; i < REGISTERS; i++)
        loaded.val[i] = vreinterpretq_f64_u64(vld1q_u64(keys + 2 * i));
    return loaded;
}

KS_INLINE key_vector reverse(key_vector keys)
{
    key_vector reversed;
    for (size_t i = 0; i < REGISTERS; i++)
        reversed.val[REGISTERS - 1 - i] = vextq_f64(keys.val[i], keys.val[i], 1);
    return reversed;
}

/* A comparison that holds gives -1. */
KS_INLINE size_t count_less(key_vector a, key_vector b)
{
    uint64x2_t low = vaddq_u64(vcltq_f64(a.val[0], b.val[0]), vcltq_f64(a.val[1], b.val[1]));
    uint64x2_t high = vaddq_u64(vcltq_f64(a.val[2], b.val[2]), vcltq_f64(a.val[3], b.val[3]));
    return -vaddvq_u64(vaddq_u64(low, high));
}

KS_INLINE key_vector minimum(key_vector a, key_vector b)
{
    for (size_t i = 0; i < REGISTERS; i++)
        a.val[i] = vminq_f64(a.val[i], b.val[i]);
    return a;
}

/* Sorts a bitonic sequence of four keys. */
KS_INLINE void store_four_sorted(uint64_t *out, float64x2_t first, float64x2_t second)
{
    float64x2_t low = vminq_f64(first, second);
    float64x2_t high = vmaxq_f64(first, second);
    uint64x2_t even = vreinterpretq_u64_f64(vpminq_f64(low, high));
    uint64x2_t odd = vreinterpretq_u64_f64(vpmaxq_f64(low, high));
    vst1q_u64(out, vzip1q_u64(even, odd));
    vst1q_u64(out + 2, vzip2q_u64(even, odd));
}

KS_INLINE void store_sorted(uint64_t *out, key_vector keys)
{
    store_four_sorted(out, vminq_f64(keys.val[0], keys.val[2]),
                      vminq_f64(keys.val[1], keys.val[3]));
    store_four_sorted(out + 4, vmaxq_f64(keys.val[0], keys.val[2]),
                      vmaxq_f64(keys.val[1], keys.val[3]));
}

KS_INLINE int64x2_t load_row(const struct ks_row *rows, uint64_t key)
{
    return vreinterpretq_s64_u8(vld1q_u8((const uint8_t *)&rows[ks_key_index(key)]));
}

/* Writes two offsets and stamps, and returns the other halves of the rows. */
KS_INLINE int32x4_t write_wide_columns(const uint64_t *keys, uint64_t base_ts,
                                       const struct ks_row *rows, struct ks_columns to)
{
    int64x2_t first = load_row(rows, keys[0]);
    int64x2_t second = load_row(rows, keys[1]);
    uint64x2_t stamps = vsraq_n_u64(vdupq_n_u64(base_ts), vld1q_u64(keys), KS_KEY_INDEX_BITS);
    vst1q_s64(to.ts, vreinterpretq_s64_u64(stamps));
    vst1q_s64(to.offset, vzip2q_s64(first, second));
    return vreinterpretq_s32_s64(vzip1q_s64(first, second));
}

KS_INLINE void write_line(const uint64_t *keys, uint64_t base_ts, const struct ks_row *rows,
                          struct ks_columns to)
{
    for (size_t i = 0; i < ROWS_IN_LINE; i += 4) {
        int32x4_t first = write_wide_columns(keys + i, base_ts, rows, advance(to, i));
        int32x4_t second = write_wide_columns(keys + i + 2, base_ts, rows, advance(to, i + 2));
        int32x4_t event_and_cpu = vuzp1q_s32(first, second);
        vst1q_s32(to.event + i, vandq_s32(event_and_cpu, vdupq_n_s32(UINT16_MAX)));
        vst1q_s32(to.cpu + i, vshrq_n_s32(event_and_cpu, 16));
        vst1q_s32(to.pid + i, vuzp2q_s32(first, second));
    }
}

/* The stores are ordinary ones. */
KS_INLINE void finish_lines(void)
{
}

/* Every aarch64 CPU that runs Linux has NEON. */
const struct ks_kernels *ks_neon_kernels(void)
{
    static const struct ks_kernels kernels = KERNELS_NAMED("NEON");
    return &kernels;
}

#else

const struct ks_kernels *ks_neon_kernels(void)
{
    return NULL;
}

#endif
