#include "formats/text/plain_loop.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2")))
#define SHORTEST_HEAD 32 /* with its task */

AVX2 KS_INLINE __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

AVX2 KS_INLINE uint32_t find(__m256i bytes, char wanted)
{
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted)));
}

AVX2 KS_INLINE uint64_t find_newlines(const uint8_t *from)
{
    return find(load(from), '\n') | (uint64_t)find(load(from + 32), '\n') << 32;
}

/* Lengths vary from line to line, so a branch on them would often be guessed wrong. */
AVX2 KS_INLINE const uint8_t *find_newline(const uint8_t *from)
{
    uint64_t near = _tzcnt_u64(find_newlines(from));
    uint64_t length = near + (_tzcnt_u64(find_newlines(from + 64)) & -(near / 64));
    return length < 128 ? from + length : rawmemchr(from + length, '\n');
}

/* Not zero in each byte that lies outside its range. */
AVX2 KS_INLINE __m256i mismatches(const struct text_head_pattern *pattern, const uint8_t *head,
                                  size_t at)
{
    return _mm256_subs_epu8(_mm256_sub_epi8(load(head + at), load(pattern->least + at)),
                            load(pattern->range + at));
}

AVX2 KS_INLINE int64_t word_before(const uint8_t *end)
{
    return (int64_t)ks_load64(end - 8, false);
}

/* The pid, the CPU, the seconds and the microseconds, all at once. */
AVX2 KS_INLINE __m256i read_numbers(const struct text_head_pattern *pattern, const uint8_t *head)
{
    const uint8_t *ends = pattern->number_ends;
    __m256i digits = _mm256_and_si256(
        _mm256_setr_epi64x(word_before(head + ends[0]), word_before(head + ends[1]),
                           word_before(head + ends[2]), word_before(head + ends[3])),
        load(pattern->digit_masks));
    __m256i fours = _mm256_madd_epi16(_mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 | 1 << 8)),
                                      _mm256_set1_epi32(100 | 1 << 16));
    return _mm256_add_epi64(_mm256_mul_epu32(fours, _mm256_set1_epi64x(10000)),
                            _mm256_srli_epi64(fours, 32));
}

AVX2 KS_INLINE const uint8_t *read_line(const struct text_patterns *patterns, const uint8_t *line,
                                        int64_t *ts, struct ks_row *row)
{
    const uint8_t *head = line + TEXT_TASK_WIDTH;
    const struct text_head_pattern *pattern = &patterns->heads[text_count_digits(head + 1)];
    __m256i wrong = _mm256_or_si256(mismatches(pattern, head, 0), mismatches(pattern, head, 32));
    if (!_mm256_testz_si256(wrong, wrong) || text_is_digit(head[pattern->flags]) ||
        find(load(line), '\n'))
        return NULL;

    const uint8_t *body = head + pattern->body;
    __m256i start = load(body);
    size_t length = 1 + _tzcnt_u32(find(start, ':') | find(start, '(') | find(start, '>'));
    const struct text_spelling_pattern *known = &patterns->spellings[text_slot_for(body, length)];
    uint32_t same = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(start, load(known->text)));
    uint64_t numbers[TEXT_PLAIN_NUMBERS];
    _mm256_storeu_si256((void *)numbers, read_numbers(pattern, head));
    if (known->length != length || _tzcnt_u32(~same) < length ||
        !text_store_plain(pattern, head, numbers, known->code, ts, row))
        return NULL;
    return find_newline(line + SHORTEST_HEAD);
}

AVX2 static int read_plain(struct text_lines *lines, const struct text_patterns *patterns,
                           int64_t offset, struct ks_batch *batch, struct ks_error *err)
{
    return text_plain_loop(read_line, lines, patterns, offset, batch, err);
}

text_plain_reader *text_avx2_reader(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? read_plain : NULL;
}

#else

text_plain_reader *text_avx2_reader(void)
{
    return NULL;
}

#endif
