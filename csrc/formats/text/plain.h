/* The fast path. Nearly all lines of a large text have a head of the same shape as an earlier
 * one, and an event that was seen before. Those are read many bytes at a time, to the same result.
 */
#ifndef KS_FORMATS_TEXT_PLAIN_H
#define KS_FORMATS_TEXT_PLAIN_H

#include "core/batch.h"
#include "formats/text/lines.h"

#define TEXT_LONGEST_PLAIN_SPELLING 32
#define TEXT_LONGEST_PLAIN_HEAD 64
#define TEXT_PLAIN_SLOTS 2048
#define TEXT_PLAIN_DIGITS 8

enum {
    TEXT_PID,
    TEXT_CPU,
    TEXT_SECONDS,
    TEXT_MICROSECONDS,
    TEXT_PLAIN_NUMBERS
};

/* What the lines read so far looked like. Zeroed at first. */
struct text_patterns {
    /* From the dash after the task on; one for each length of pid. */
    struct text_head_pattern {
        uint8_t least[TEXT_LONGEST_PLAIN_HEAD]; /* of each byte */
        uint8_t range[TEXT_LONGEST_PLAIN_HEAD];
        uint64_t digit_masks[TEXT_PLAIN_NUMBERS]; /* for the eight bytes before each end */
        uint8_t number_ends[TEXT_PLAIN_NUMBERS];
        uint8_t tgid; /* the place of its bracket, or 0 */
        uint8_t flags;
        uint8_t flags_size;
        uint8_t body;
        bool has_nanoseconds;
    } heads[TEXT_PLAIN_DIGITS + 1];
    struct text_spelling_pattern {
        uint8_t text[TEXT_LONGEST_PLAIN_SPELLING];
        uint16_t length;
        uint16_t code;
    } spellings[TEXT_PLAIN_SLOTS];
};

/* At most TEXT_PLAIN_DIGITS. It may count other bytes too, which a pattern then rejects. */
KS_INLINE size_t text_count_digits(const uint8_t *from)
{
    uint64_t others = ~ks_load64(from, false) & UINT64_C(0x1010101010101010);
    return others ? (size_t)__builtin_ctzll(others) / 8 : TEXT_PLAIN_DIGITS;
}

/* For a line that the fast path has just read. */
KS_INLINE const struct text_head_pattern *text_pattern_of(const struct text_patterns *patterns,
                                                          const uint8_t *line)
{
    return &patterns->heads[text_count_digits(line + TEXT_TASK_WIDTH + 1)];
}

/* Where the spelling starts in such a line. */
KS_INLINE const uint8_t *text_plain_body(const struct text_patterns *patterns, const uint8_t *line)
{
    return line + TEXT_TASK_WIDTH + text_pattern_of(patterns, line)->body;
}

/* Lets later lines that look like this record's take the fast path. `code` is that of its
 * spelling, and takes the place of the event in the rows that the fast path gives. */
void text_learn_plain(struct text_patterns *patterns, const struct text_record *record,
                      uint16_t code);

/* Adds rows for as many of the next lines as it can. They are of the top buffer, and their stamps
 * are seconds. `offset` is that of the first. */
int text_read_plain(struct text_lines *lines, const struct text_patterns *patterns, int64_t offset,
                    struct ks_batch *batch, struct ks_error *err);

#endif
