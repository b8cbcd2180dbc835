/* Small steps over a piece of text. Each that takes a pointer to it moves its start on success. */
#ifndef KS_FORMATS_TEXT_WORDS_H
#define KS_FORMATS_TEXT_WORDS_H

#include "base/bytes.h"

#define TEXT(literal) ((struct ks_bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

#define TEXT_SURE_DIGITS 16 /* so many always fit in 64 bits */
#define TEXT_BYTE_ORDER_MARK TEXT("\xef\xbb\xbf")

KS_INLINE bool text_is_digit(uint8_t c)
{
    return (uint8_t)(c - '0') < 10;
}

KS_INLINE bool text_is_letter(uint8_t c)
{
    return (uint8_t)((c | ' ') - 'a') < 26 || c == '_';
}

KS_INLINE bool text_is_blank(uint8_t c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

KS_INLINE struct ks_bytes text_between(const uint8_t *start, const uint8_t *end)
{
    return (struct ks_bytes){start, (size_t)(end - start)};
}

KS_INLINE const uint8_t *text_end(struct ks_bytes text)
{
    return text.data + text.size;
}

KS_INLINE struct ks_bytes text_after(struct ks_bytes text, size_t count)
{
    return (struct ks_bytes){text.data + count, text.size - count};
}

KS_INLINE bool text_starts(struct ks_bytes text, struct ks_bytes start)
{
    return text.size >= start.size && memcmp(text.data, start.data, start.size) == 0;
}

KS_INLINE bool text_take(struct ks_bytes *text, struct ks_bytes start)
{
    bool starts = text_starts(*text, start);
    *text = text_after(*text, starts ? start.size : 0);
    return starts;
}

KS_INLINE bool text_drop_end(struct ks_bytes *text, struct ks_bytes end)
{
    bool ends =
        text->size >= end.size && memcmp(text_end(*text) - end.size, end.data, end.size) == 0;
    text->size -= ends ? end.size : 0;
    return ends;
}

KS_INLINE const uint8_t *text_find(struct ks_bytes text, struct ks_bytes part)
{
    return memmem(text.data, text.size, part.data, part.size);
}

/* Moves past the first `part`. */
KS_INLINE bool text_seek(struct ks_bytes *text, struct ks_bytes part)
{
    const uint8_t *found = text_find(*text, part);
    if (found)
        *text = text_between(found + part.size, text_end(*text));
    return found;
}

KS_INLINE struct ks_bytes text_trim_start(struct ks_bytes text)
{
    while (text.size && text_is_blank(*text.data))
        text = text_after(text, 1);
    return text;
}

KS_INLINE struct ks_bytes text_trim(struct ks_bytes text)
{
    while (text.size && text_is_blank(text.data[text.size - 1]))
        text.size--;
    return text_trim_start(text);
}

/* Takes a line, and gives it without its end. */
KS_INLINE struct ks_bytes text_take_line(struct ks_bytes *text)
{
    const uint8_t *newline = memchr(text->data, '\n', text->size);
    struct ks_bytes line = newline ? text_between(text->data, newline) : *text;
    *text = text_after(*text, line.size + (newline != NULL));
    while (text_drop_end(&line, TEXT("\r")))
        continue;
    return line;
}

/* Above 15 if it is no hexadecimal digit. */
KS_INLINE unsigned text_digit_value(uint8_t c)
{
    /* Each is one too high, so that the other bytes can be left out. */
    static const uint8_t values[256] = {
        ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
        12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16,
    };
    return values[c] - 1U;
}

/* False without digits, or if they do not fit. The base is at most 16. */
KS_INLINE bool text_take_number(struct ks_bytes *text, unsigned base, uint64_t *number)
{
    size_t count = 0;
    uint64_t value = 0;
    *number = 0;
    for (unsigned digit; count < text->size && (digit = text_digit_value(text->data[count])) < base;
         count++)
        if (count < TEXT_SURE_DIGITS)
            value = value * base + digit;
        else if (__builtin_mul_overflow(value, base, &value) ||
                 __builtin_add_overflow(value, digit, &value))
            return false;
    *number = value;
    *text = text_after(*text, count);
    return count > 0;
}

/* Moves past the first number that has `before` and `after` around it. */
static inline bool text_seek_number(struct ks_bytes *text, struct ks_bytes before,
                                    size_t least_digits, struct ks_bytes after)
{
    while (text_seek(text, before)) {
        size_t size = text->size;
        uint64_t number;
        if (text_take_number(text, 10, &number) && size - text->size >= least_digits &&
            text_take(text, after))
            return true;
    }
    return false;
}

#endif
