/* The loops for AVX-512, where eight keys fill one register. */
#include "core/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define FORM __attribute__((target("avx512f,popcnt")))
#define KEYS_IN_VECTOR ((size_t)8)
typedef __m512i key_vector;

#include "core/kernels_loops.h"

FORM KS_INLINE key_vector load_keys(const uint64_t *keys)
{
    return _mm512_loadu_si512(keys);
}

FORM KS_INLINE key_vector reverse(key_vector keys)
{
    return _mm512_permutexvar_epi64(_mm512_setr_epi64(7, 6, 5, 4, 3, 2, 1, 0), keys);
}

FORM KS_INLINE size_t count_less(key_vector a, key_vector b)
{
    return (size_t)__builtin_popcount(_mm512_cmplt_epu64_mask(a, b));
}

FORM KS_INLINE key_vector minimum(key_vector a, key_vector b)
{
    return _mm512_min_epu64(a, b);
}

/* Of each key and its partner, the lanes in `upper` keep the larger and the others the smaller. */
FORM KS_INLINE key_vector exchange(key_vector keys, key_vector partners, __mmask8 upper)
{
    return _mm512_mask_max_epu64(minimum(keys, partners), upper, keys, partners);
}

FORM KS_INLINE void store_sorted(uint64_t *out, key_vector keys)
{
    keys = exchange(keys, _mm512_shuffle_i64x2(keys, keys, _MM_SHUFFLE(1, 0, 3, 2)), 0xf0);
    keys = exchange(keys, _mm512_permutex_epi64(keys, _MM_SHUFFLE(1, 0, 3, 2)), 0xcc);
    keys = exchange(keys, _mm512_shuffle_epi32(keys, _MM_PERM_BADC), 0xaa);
    _mm512_storeu_si512(out, keys);
}

FORM KS_INLINE __m128i load_row(const struct ks_row *rows, uint64_t key)
{
    return _mm_loadu_si128((const __m128i *)&rows[ks_key_index(key)]);
}

FORM KS_INLINE __m512i load_four_rows(const struct ks_row *rows, const uint64_t *keys)
{
    __m512i four = _mm512_castsi128_si512(load_row(rows, keys[0]));
    four = _mm512_inserti32x4(four, load_row(rows, keys[1]), 1);
    four = _mm512_inserti32x4(four, load_row(rows, keys[2]), 2);
    return _mm512_inserti32x4(four, load_row(rows, keys[3]), 3);
}

/* Writes eight offsets and stamps, and returns the other halves of the rows. */
FORM KS_INLINE __m512i write_wide_columns(const uint64_t *keys, uint64_t base_ts,
                                          const struct ks_row *rows, struct ks_columns to)
{
    __m512i first = load_four_rows(rows, keys);
    __m512i second = load_four_rows(rows, keys + 4);
    __m512i times = _mm512_srli_epi64(load_keys(keys), KS_KEY_INDEX_BITS);
    _mm512_stream_si512((void *)to.ts,
                        _mm512_add_epi64(times, _mm512_set1_epi64((int64_t)base_ts)));
    _mm512_stream_si512(
        (void *)to.offset,
        _mm512_permutex2var_epi64(first, _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15), second));
    return _mm512_permutex2var_epi64(first, _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14), second);
}

FORM KS_INLINE void write_line(const uint64_t *keys, uint64_t base_ts, const struct ks_row *rows,
                               struct ks_columns to)
{
    __m512i even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    __m512i odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
    __m512i first = write_wide_columns(keys, base_ts, rows, to);
    __m512i second = write_wide_columns(keys + 8, base_ts, rows, advance(to, 8));
    __m512i event_and_cpu = _mm512_permutex2var_epi32(first, even, second);
    _mm512_stream_si512((void *)to.event,
                        _mm512_and_si512(event_and_cpu, _mm512_set1_epi32(UINT16_MAX)));
    _mm512_stream_si512((void *)to.cpu, _mm512_srai_epi32(event_and_cpu, 16));
    _mm512_stream_si512((void *)to.pid, _mm512_permutex2var_epi32(first, odd, second));
}

FORM KS_INLINE void finish_lines(void)
{
    _mm_sfence();
}

const struct ks_kernels *ks_avx512_kernels(void)
{
    static const struct ks_kernels kernels = KERNELS_NAMED("AVX-512");
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx512f") ? &kernels : NULL;
}

#else

const struct ks_kernels *ks_avx512_kernels(void)
{
    return NULL;
}

#endif
