/* What the portable form of the fast path and the one for AVX2 share. */
#ifndef KS_FORMATS_TEXT_PLAIN_LOOP_H
#define KS_FORMATS_TEXT_PLAIN_LOOP_H

#include "core/format.h"
#include "formats/text/plain.h"

/* Reads a line that has its dash in place. Gives its newline, or NULL if it is not plain. */
typedef const uint8_t *text_line_reader(const struct text_patterns *patterns, const uint8_t *line,
                                        int64_t *ts, struct ks_row *row);

typedef int text_plain_reader(struct text_lines *lines, const struct text_patterns *patterns,
                              int64_t offset, struct ks_batch *batch, struct ks_error *err);

/* NULL if the CPU or the build lacks AVX2. */
text_plain_reader *text_avx2_reader(void);

/* False if the CPU is past the limit. */
KS_INLINE bool text_store_plain(const struct text_head_pattern *pattern, const uint8_t *head,
                                const uint64_t numbers[TEXT_PLAIN_NUMBERS], uint16_t code,
                                int64_t *ts, struct ks_row *row)
{
    const uint8_t *last = head + pattern->number_ends[TEXT_MICROSECONDS];
    *ts = (int64_t)(numbers[TEXT_SECONDS] * 1000000000 + numbers[TEXT_MICROSECONDS] * 1000);
    if (pattern->has_nanoseconds)
        *ts += 100 * last[0] + 10 * last[1] + last[2] - 111 * '0';
    row->event = code;
    row->cpu = (int16_t)numbers[TEXT_CPU];
    row->pid = (int32_t)numbers[TEXT_PID];
    return numbers[TEXT_CPU] < KS_MAX_CPUS;
}

KS_INLINE size_t text_slot_for(const uint8_t *spelling, size_t length)
{
    uint64_t first = ks_load64(spelling, false) << 8 * (8 - KS_MIN(length, 8));
    uint64_t last = ks_load64(spelling + KS_MAX(length, 8) - 8, false)
                    << 8 * (8 - KS_MIN(length, 8));
    return (first + 2 * last) * UINT64_C(0x9e3779b97f4a7c15) / (UINT64_MAX / TEXT_PLAIN_SLOTS + 1);
}

KS_INLINE int text_plain_loop(text_line_reader *read_line, struct text_lines *lines,
                              const struct text_patterns *patterns, int64_t offset,
                              struct ks_batch *batch, struct ks_error *err)
{
    const uint8_t *first = lines->rest.data;
    const uint8_t *end = text_end(lines->rest);
    const uint8_t *line = first;
    const uint8_t *last = NULL;
    size_t count = batch->count;
    size_t count_before = count;
    for (; line[TEXT_TASK_WIDTH] == '-' && line[0] == ' '; count++) {
        batch->count = count;
        if (ks_batch_reserve(batch, 1, err))
            return -1;
        const uint8_t *newline = read_line(patterns, line, &batch->ts[count], &batch->rows[count]);
        if (!newline || newline >= end)
            break;
        batch->rows[count].offset = offset + (line - first);
        last = line;
        line = newline + 1;
    }
    batch->count = count;
    if (last)
        text_skip_records(lines, count - count_before, last, line);
    return 0;
}

#endif
