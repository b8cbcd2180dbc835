#include "formats/text/counters.h"

#include <math.h>

static size_t take_digits(struct ks_bytes *text)
{
    size_t count = 0;
    while (count < text->size && text_is_digit(text->data[count]))
        count++;
    *text = text_after(*text, count);
    return count;
}

static bool take_either(struct ks_bytes *text, struct ks_bytes one, struct ks_bytes other)
{
    return text_take(text, one) || text_take(text, other);
}

static bool is_number(struct ks_bytes text)
{
    take_either(&text, TEXT("-"), TEXT("+"));
    size_t digits = take_digits(&text);
    if (text_take(&text, TEXT(".")))
        digits += take_digits(&text);
    if (take_either(&text, TEXT("e"), TEXT("E"))) {
        take_either(&text, TEXT("-"), TEXT("+"));
        if (take_digits(&text) == 0)
            return false;
    }
    return digits > 0 && text.size == 0;
}

static bool read_whole(struct ks_bytes number, int64_t *whole)
{
    bool is_negative = *number.data == '-';
    uint64_t size;
    take_either(&number, TEXT("-"), TEXT("+"));
    if (!text_take_number(&number, 10, &size) || number.size ||
        size > (uint64_t)INT64_MAX + (is_negative ? 1 : 0))
        return false;
    *whole = (int64_t)(is_negative ? -size : size);
    return true;
}

/* Takes the text before the next bar, and the bar. If there is none, the field is all the rest. */
static bool take_field(struct ks_bytes *rest, struct ks_bytes *field)
{
    const uint8_t *bar = memchr(rest->data, '|', rest->size);
    *field = bar ? text_between(rest->data, bar) : *rest;
    *rest = text_after(*rest, field->size + (bar ? 1 : 0));
    return bar != NULL;
}

/* A name may hold bars, so the value is the first number after one, or else the last field. */
static bool split(struct ks_bytes message, int32_t *tgid, struct ks_bytes *name,
                  struct ks_bytes *value)
{
    while (text_drop_end(&message, TEXT("\n")) || text_drop_end(&message, TEXT("\r")))
        continue;
    struct ks_bytes rest = message;
    struct ks_bytes stated;
    if (!text_take(&rest, TEXT("C|")) || !take_field(&rest, &stated) || !take_field(&rest, name))
        return false;
    struct text_marker_head head = text_read_marker_head(message);
    if (!head.letter && text_trim(stated).size)
        return false;
    *tgid = head.letter ? head.tgid : -1;
    while (take_field(&rest, value) && !is_number(text_trim(*value)))
        *name = text_between(name->data, text_end(*value));
    *value = text_trim(*value);
    return true;
}

int text_read_counters(const text_message_vector *messages, double (*read_real)(const uint8_t *),
                       struct ks_dictionary *names, struct ks_buffer *counters,
                       struct ks_error *err)
{
    for (size_t i = 0; i < messages->count; i++) {
        struct text_counter counter = {.real = NAN, .name = -1};
        struct ks_bytes name;
        struct ks_bytes value;
        if (split(messages->items[i], &counter.tgid, &name, &value)) {
            if ((counter.name = ks_dictionary_code(names, name, err)) < 0)
                return -1;
            if (is_number(value)) {
                counter.is_whole = read_whole(value, &counter.whole);
                counter.real = counter.is_whole ? (double)counter.whole : read_real(value.data);
            }
        }
        if (ks_buffer_append(counters, &counter, sizeof counter, err))
            return -1;
    }
    return 0;
}
