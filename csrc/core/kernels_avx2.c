/* The loops for AVX2, where eight keys fill two registers and are compared as doubles. */
#include "core/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define FORM __attribute__((target("avx2,popcnt")))
#define KEYS_IN_VECTOR ((size_t)8)
typedef struct {
    __m256d low;
    __m256d high;
} key_vector;

#include "core/kernels_loops.h"

FORM KS_INLINE key_vector load_keys(const uint64_t *keys)
{
    return (key_vector){_mm256_loadu_pd((const double *)keys),
                        _mm256_loadu_pd((const double *)keys + 4)};
}

FORM KS_INLINE key_vector reverse(key_vector keys)
{
    return (key_vector){_mm256_permute4x64_pd(keys.high, _MM_SHUFFLE(0, 1, 2, 3)),
                        _mm256_permute4x64_pd(keys.low, _MM_SHUFFLE(0, 1, 2, 3))};
}

FORM KS_INLINE size_t count_less(key_vector a, key_vector b)
{
    __m256 low = _mm256_castpd_ps(_mm256_cmp_pd(a.low, b.low, _CMP_LT_OQ));
    __m256 high = _mm256_castpd_ps(_mm256_cmp_pd(a.high, b.high, _CMP_LT_OQ));
    return (size_t)__builtin_popcount(
        (unsigned)_mm256_movemask_ps(_mm256_blend_ps(low, high, 0xaa)));
}

FORM KS_INLINE key_vector minimum(key_vector a, key_vector b)
{
    return (key_vector){_mm256_min_pd(a.low, b.low), _mm256_min_pd(a.high, b.high)};
}

/* Leaves the smaller key of each lane in `low`, and the larger in `high`. */
FORM KS_INLINE key_vector exchange(key_vector keys)
{
    return (key_vector){_mm256_min_pd(keys.low, keys.high), _mm256_max_pd(keys.low, keys.high)};
}

/* Turns abcd efgh into abef cdgh. */
FORM KS_INLINE key_vector interleave_pairs(key_vector keys)
{
    return (key_vector){_mm256_insertf128_pd(keys.low, _mm256_castpd256_pd128(keys.high), 1),
                        _mm256_permute2f128_pd(keys.low, keys.high, 0x31)};
}

/* Turns abcd efgh into aecg bfdh. */
FORM KS_INLINE key_vector interleave_keys(key_vector keys)
{
    return (key_vector){_mm256_unpacklo_pd(keys.low, keys.high),
                        _mm256_unpackhi_pd(keys.low, keys.high)};
}

/* The keys that meet are four, two and one apart. Each interleaving is its own inverse. */
FORM KS_INLINE void store_sorted(uint64_t *out, key_vector keys)
{
    keys = exchange(keys);
    keys = exchange(interleave_pairs(keys));
    keys = exchange(interleave_keys(keys));
    keys = interleave_pairs(interleave_keys(keys));
    _mm256_storeu_pd((double *)out, keys.low);
    _mm256_storeu_pd((double *)out + 4, keys.high);
}

FORM KS_INLINE __m256i load_two_rows(const struct ks_row *rows, uint64_t low, uint64_t high)
{
    return _mm256_loadu2_m128i((const __m128i *)&rows[ks_key_index(high)],
                               (const __m128i *)&rows[ks_key_index(low)]);
}

/* The two halves of a cache line are written together, so that it leaves the core whole. */
FORM KS_INLINE void stream_line(void *line, __m256i low, __m256i high)
{
    _mm256_stream_si256(line, low);
    _mm256_stream_si256((__m256i *)line + 1, high);
}

FORM KS_INLINE __m256i four_stamps(const uint64_t *keys, uint64_t base_ts)
{
    __m256i times = _mm256_srli_epi64(_mm256_loadu_si256((const __m256i *)keys), KS_KEY_INDEX_BITS);
    return _mm256_add_epi64(times, _mm256_set1_epi64x((int64_t)base_ts));
}

/* The first halves of eight rows. */
struct narrow_columns {
    __m256i event_and_cpu;
    __m256i pid;
};

/* Writes eight offsets and stamps, and returns the other halves of the rows. */
FORM KS_INLINE struct narrow_columns write_wide_columns(const uint64_t *keys, uint64_t base_ts,
                                                        const struct ks_row *rows,
                                                        struct ks_columns to)
{
    __m256i rows_0_4 = load_two_rows(rows, keys[0], keys[4]);
    __m256i rows_1_5 = load_two_rows(rows, keys[1], keys[5]);
    __m256i rows_2_6 = load_two_rows(rows, keys[2], keys[6]);
    __m256i rows_3_7 = load_two_rows(rows, keys[3], keys[7]);
    key_vector offsets = interleave_pairs(
        (key_vector){_mm256_castsi256_pd(_mm256_unpackhi_epi64(rows_0_4, rows_1_5)),
                     _mm256_castsi256_pd(_mm256_unpackhi_epi64(rows_2_6, rows_3_7))});
    stream_line(to.offset, _mm256_castpd_si256(offsets.low), _mm256_castpd_si256(offsets.high));
    stream_line(to.ts, four_stamps(keys, base_ts), four_stamps(keys + 4, base_ts));
    __m256i first = _mm256_unpacklo_epi32(rows_0_4, rows_1_5);
    __m256i second = _mm256_unpacklo_epi32(rows_2_6, rows_3_7);
    return (struct narrow_columns){_mm256_unpacklo_epi64(first, second),
                                   _mm256_unpackhi_epi64(first, second)};
}

FORM KS_INLINE void write_line(const uint64_t *keys, uint64_t base_ts, const struct ks_row *rows,
                               struct ks_columns to)
{
    struct narrow_columns low = write_wide_columns(keys, base_ts, rows, to);
    struct narrow_columns high = write_wide_columns(keys + 8, base_ts, rows, advance(to, 8));
    __m256i event_bits = _mm256_set1_epi32(UINT16_MAX);
    stream_line(to.event, _mm256_and_si256(low.event_and_cpu, event_bits),
                _mm256_and_si256(high.event_and_cpu, event_bits));
    stream_line(to.cpu, _mm256_srai_epi32(low.event_and_cpu, 16),
                _mm256_srai_epi32(high.event_and_cpu, 16));
    stream_line(to.pid, low.pid, high.pid);
}

FORM KS_INLINE void finish_lines(void)
{
    _mm_sfence();
}

const struct ks_kernels *ks_avx2_kernels(void)
{
    static const struct ks_kernels kernels = KERNELS_NAMED("AVX2");
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") ? &kernels : NULL;
}

#else

const struct ks_kernels *ks_avx2_kernels(void)
{
    return NULL;
}

#endif
