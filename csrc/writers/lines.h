/* Writes the lines of a report from their parts. */
#ifndef KS_WRITERS_LINES_H
#define KS_WRITERS_LINES_H

#include "base/buffer.h"

#define KS_PARTS_BEFORE_TIME 2
#define KS_PARTS_IN_LINE 4

struct ks_lines {
    struct ks_bytes texts;
    const int64_t *bounds; /* text i lies between bounds[i] and bounds[i + 1] */
    size_t bound_count;
    const int32_t *parts; /* KS_PARTS_IN_LINE numbers of texts for each line */
    const int64_t *ts;
    size_t count;
    bool has_seconds; /* which are rounded to microseconds; ticks are written whole */
};

int ks_write_lines(const struct ks_lines *lines, struct ks_buffer *out, struct ks_error *err);

#endif
