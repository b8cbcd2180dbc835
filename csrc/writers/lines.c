#include "writers/lines.h"

#define TIME_WIDTH 12
#define LONGEST_TIME 24
#define DECIMALS 6
#define USUAL_LINE 128

/* The time that was written last. Neighbouring lines mostly differ in its last three digits. */
struct clock {
    char text[2 * LONGEST_TIME]; /* it ends in the middle, so that a copy can have a fixed size */
    size_t start;
    int64_t thousands;
};

static void set_clock(struct clock *clock, uint64_t value, bool is_negative, bool has_seconds)
{
    size_t start = LONGEST_TIME;
    for (int digits = 0; value > 0 || digits <= (has_seconds ? DECIMALS : 0); digits++) {
        if (has_seconds && digits == DECIMALS)
            clock->text[--start] = '.';
        clock->text[--start] = (char)('0' + value % 10);
        value /= 10;
    }
    if (is_negative)
        clock->text[--start] = '-';
    while (LONGEST_TIME - start < TIME_WIDTH)
        clock->text[--start] = ' ';
    clock->start = start;
}

/* It may write up to LONGEST_TIME bytes. */
static char *write_time(char *place, struct clock *clock, int64_t ts, bool has_seconds)
{
    uint64_t value = ts < 0 ? -(uint64_t)ts : (uint64_t)ts;
    value = has_seconds ? (value + 500) / 1000 : value;
    int64_t thousands = ts < 0 ? -(int64_t)(value / 1000) : (int64_t)(value / 1000);
    if (thousands == 0 || thousands != clock->thousands)
        set_clock(clock, value, ts < 0, has_seconds);
    clock->thousands = thousands;
    memcpy(place, clock->text + clock->start, LONGEST_TIME);
    place += LONGEST_TIME - clock->start;
    if (thousands != 0) {
        unsigned rest = (unsigned)(value % 1000);
        place[-3] = (char)('0' + rest / 100);
        place[-2] = (char)('0' + rest / 10 % 10);
        place[-1] = (char)('0' + rest % 10);
    }
    return place;
}

KS_INLINE bool find_text(const struct ks_line_texts *part, size_t row, struct ks_bytes *text)
{
    size_t code = (uint32_t)part->codes[row];
    if (code + 1 >= part->bound_count)
        return false;
    uint64_t start = (uint64_t)part->bounds[code];
    uint64_t end = (uint64_t)part->bounds[code + 1];
    if (start > end || end > part->texts.size)
        return false;
    *text = (struct ks_bytes){part->texts.data + start, end - start};
    return true;
}

KS_INLINE char *write_text(char *place, struct ks_bytes text)
{
    return text.size ? mempcpy(place, text.data, text.size) : place;
}

int ks_write_lines(const struct ks_lines *lines, struct ks_buffer *out, struct ks_error *err)
{
    struct clock clock = {0};
    if (ks_buffer_reserve(out, out->size + lines->count * USUAL_LINE, err))
        return -1;
    for (size_t row = 0; row < lines->count; row++) {
        struct ks_bytes note;
        struct ks_bytes head;
        struct ks_bytes label;
        struct ks_bytes body;
        if (!find_text(&lines->parts[KS_LINE_NOTE], row, &note) ||
            !find_text(&lines->parts[KS_LINE_HEAD], row, &head) ||
            !find_text(&lines->parts[KS_LINE_LABEL], row, &label) ||
            !find_text(&lines->parts[KS_LINE_BODY], row, &body))
            return ks_fail(err, KS_ERROR_FORMAT, "a line has a part that is not among the texts");
        char *place = ks_buffer_extend(
            out, note.size + head.size + LONGEST_TIME + label.size + body.size + 1, err);
        if (!place)
            return -1;
        place = write_text(write_text(place, note), head);
        place = write_time(place, &clock, lines->ts[row], lines->has_seconds);
        place = write_text(write_text(place, label), body);
        *place++ = '\n';
        out->size = (size_t)(place - (char *)out->data);
    }
    return 0;
}
