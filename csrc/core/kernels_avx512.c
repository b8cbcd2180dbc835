#include "core/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX512 __attribute__((target("avx512f,popcnt")))
#define KEYS_IN_VECTOR ((size_t)8)
#define ROWS_IN_LINE ((size_t)16) /* of a 32-bit column, in one cache line */

AVX512 static bool is_sorted(const int64_t *ts, size_t count)
{
    return ks_is_sorted(ts, count);
}

AVX512 static void make_keys(const int64_t *ts, size_t count, uint64_t base_ts, size_t first_index,
                             uint64_t *keys)
{
    ks_make_keys(ts, count, base_ts, first_index, keys);
}

/* Of each key and its partner, the lanes in `upper` keep the larger and the others the smaller. */
AVX512 KS_INLINE __m512i exchange(__m512i keys, __m512i partners, __mmask8 upper)
{
    return _mm512_mask_max_epu64(_mm512_min_epu64(keys, partners), upper, keys, partners);
}

/* Eight keys of `a` against eight of `b` in reverse leave the smallest eight as a bitonic
 * sequence, which three exchanges sort. */
AVX512 KS_INLINE void merge_eight(const uint64_t *a, const uint64_t *b, size_t rank, size_t *from_a,
                                  uint64_t *out)
{
    __m512i x = _mm512_loadu_si512(a + *from_a);
    __m512i y = _mm512_permutexvar_epi64(_mm512_setr_epi64(7, 6, 5, 4, 3, 2, 1, 0),
                                         _mm512_loadu_si512(b + rank - *from_a));
    *from_a += (size_t)__builtin_popcount(_mm512_cmplt_epu64_mask(x, y));
    __m512i keys = _mm512_min_epu64(x, y);
    keys = exchange(keys, _mm512_shuffle_i64x2(keys, keys, _MM_SHUFFLE(1, 0, 3, 2)), 0xf0);
    keys = exchange(keys, _mm512_permutex_epi64(keys, _MM_SHUFFLE(1, 0, 3, 2)), 0xcc);
    keys = exchange(keys, _mm512_shuffle_epi32(keys, _MM_PERM_BADC), 0xaa);
    _mm512_storeu_si512(out + rank, keys);
}

/* As in the portable form, four merges in one loop hide each other's waits. */
AVX512 static void merge(struct ks_keys a, struct ks_keys b, uint64_t *out)
{
    size_t total = a.count + b.count;
    size_t quarter = total < 128 ? 0 : total / (4 * KEYS_IN_VECTOR) * KEYS_IN_VECTOR;
    size_t from_a[4];
    for (size_t part = 0; part < 4; part++)
        from_a[part] = ks_keys_share(a, b, part * quarter);
    for (size_t step = 0; step < quarter; step += KEYS_IN_VECTOR)
#pragma GCC unroll 4
        for (size_t part = 0; part < 4; part++)
            merge_eight(a.items, b.items, part * quarter + step, &from_a[part], out);
    for (size_t rank = 4 * quarter; rank < total; rank += KEYS_IN_VECTOR)
        merge_eight(a.items, b.items, rank, &from_a[3], out);
}

AVX512 KS_INLINE __m128i load_row(const struct ks_row *rows, const uint64_t *key)
{
    return _mm_loadu_si128((const __m128i *)&rows[ks_key_index(*key)]);
}

AVX512 KS_INLINE __m512i load_four_rows(const struct ks_row *rows, const uint64_t *keys)
{
    __m512i four = _mm512_castsi128_si512(load_row(rows, keys));
    four = _mm512_inserti32x4(four, load_row(rows, keys + 1), 1);
    four = _mm512_inserti32x4(four, load_row(rows, keys + 2), 2);
    return _mm512_inserti32x4(four, load_row(rows, keys + 3), 3);
}

/* Writes eight offsets and stamps, and returns the other halves of the rows. */
AVX512 KS_INLINE __m512i write_wide_columns(const uint64_t *keys, __m512i base_ts,
                                            const struct ks_row *rows, int64_t *offset, int64_t *ts)
{
    __m512i first = load_four_rows(rows, keys);
    __m512i second = load_four_rows(rows, keys + 4);
    __m512i times = _mm512_srli_epi64(_mm512_loadu_si512(keys), KS_KEY_INDEX_BITS);
    _mm512_stream_si512((void *)ts, _mm512_add_epi64(times, base_ts));
    _mm512_stream_si512(
        (void *)offset,
        _mm512_permutex2var_epi64(first, _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15), second));
    return _mm512_permutex2var_epi64(first, _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14), second);
}

static struct ks_columns advance(struct ks_columns to, size_t rows)
{
    return (struct ks_columns){to.event + rows, to.cpu + rows, to.pid + rows, to.offset + rows,
                               to.ts + rows};
}

static bool is_on_line(struct ks_columns to)
{
    uintptr_t all = (uintptr_t)to.event | (uintptr_t)to.cpu | (uintptr_t)to.pid |
                    (uintptr_t)to.offset | (uintptr_t)to.ts;
    return all % sizeof(__m512i) == 0;
}

/* Whole cache lines go straight to memory: nobody reads them soon, and they would push the
 * decoded blocks out of the cache. */
AVX512 static void write_rows(struct ks_keys keys, uint64_t base_ts, const struct ks_row *rows,
                              struct ks_columns to)
{
    size_t head = -((uintptr_t)to.event / sizeof *to.event) % ROWS_IN_LINE;
    if (!to.event || !to.cpu || !to.pid || !to.offset || !to.ts || head > keys.count ||
        !is_on_line(advance(to, head))) {
        ks_portable_kernels.write_rows(keys, base_ts, rows, to);
        return;
    }
    const __m512i base = _mm512_set1_epi64((int64_t)base_ts);
    const __m512i even =
        _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    const __m512i odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
    size_t i = head;
    for (; i + ROWS_IN_LINE <= keys.count; i += ROWS_IN_LINE) {
        size_t j = i + KEYS_IN_VECTOR;
        __m512i first = write_wide_columns(keys.items + i, base, rows, to.offset + i, to.ts + i);
        __m512i second = write_wide_columns(keys.items + j, base, rows, to.offset + j, to.ts + j);
        __m512i event_and_cpu = _mm512_permutex2var_epi32(first, even, second);
        _mm512_stream_si512((void *)(to.event + i),
                            _mm512_and_si512(event_and_cpu, _mm512_set1_epi32(UINT16_MAX)));
        _mm512_stream_si512((void *)(to.cpu + i), _mm512_srai_epi32(event_and_cpu, 16));
        _mm512_stream_si512((void *)(to.pid + i), _mm512_permutex2var_epi32(first, odd, second));
    }
    _mm_sfence();
    ks_portable_kernels.write_rows((struct ks_keys){keys.items, head}, base_ts, rows, to);
    ks_portable_kernels.write_rows((struct ks_keys){keys.items + i, keys.count - i}, base_ts, rows,
                                   advance(to, i));
}

const struct ks_kernels *ks_avx512_kernels(void)
{
    static const struct ks_kernels kernels = {"AVX-512", is_sorted, make_keys, merge, write_rows};
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx512f") ? &kernels : NULL;
}

#else

const struct ks_kernels *ks_avx512_kernels(void)
{
    return NULL;
}

#endif
