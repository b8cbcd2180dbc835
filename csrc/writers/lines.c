#include "writers/lines.h"

#define TIME_WIDTH 12
#define LONGEST_TIME 24
#define DECIMALS 6

static int write_time(int64_t ts, bool has_seconds, struct ks_buffer *out, struct ks_error *err)
{
    char text[LONGEST_TIME];
    char *end = text + sizeof text;
    char *start = end;
    uint64_t value = ts < 0 ? -(uint64_t)ts : (uint64_t)ts;
    value = has_seconds ? (value + 500) / 1000 : value;
    for (int digits = 0; value > 0 || digits <= (has_seconds ? DECIMALS : 0); digits++) {
        if (has_seconds && digits == DECIMALS)
            *--start = '.';
        *--start = (char)('0' + value % 10);
        value /= 10;
    }
    if (ts < 0)
        *--start = '-';
    while (end - start < TIME_WIDTH)
        *--start = ' ';
    return ks_buffer_append(out, start, (size_t)(end - start), err);
}

static int write_text(const struct ks_lines *lines, size_t number, struct ks_buffer *out,
                      struct ks_error *err)
{
    const int64_t *bounds = lines->bounds;
    if (number + 1 >= lines->bound_count || (uint64_t)bounds[number + 1] > lines->texts.size ||
        (uint64_t)bounds[number] > (uint64_t)bounds[number + 1])
        return ks_fail(err, KS_ERROR_FORMAT, "a line has a part that is not among the texts");
    return ks_buffer_append(out, lines->texts.data + bounds[number],
                            (size_t)(bounds[number + 1] - bounds[number]), err);
}

int ks_write_lines(const struct ks_lines *lines, struct ks_buffer *out, struct ks_error *err)
{
    for (size_t row = 0; row < lines->count; row++)
        for (size_t k = 0; k < KS_PARTS_IN_LINE; k++)
            if ((k == KS_PARTS_BEFORE_TIME &&
                 write_time(lines->ts[row], lines->has_seconds, out, err)) ||
                write_text(lines, (uint32_t)lines->parts[row * KS_PARTS_IN_LINE + k], out, err))
                return -1;
    return 0;
}
