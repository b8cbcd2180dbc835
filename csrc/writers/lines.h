/* Writes the lines of a report from their parts. */
#ifndef KS_WRITERS_LINES_H
#define KS_WRITERS_LINES_H

#include "base/buffer.h"

/* A line is a note of any gaps, the task and CPU, the time, the event and its text. */
enum ks_line_part {
    KS_LINE_NOTE,
    KS_LINE_HEAD,
    KS_LINE_LABEL,
    KS_LINE_BODY,
    KS_PARTS_IN_LINE,
};

struct ks_lines {
    struct ks_line_texts {
        struct ks_bytes texts;
        const int64_t *bounds; /* text i lies between bounds[i] and bounds[i + 1] */
        size_t bound_count;
        const int32_t *codes; /* the number of each line's text */
    } parts[KS_PARTS_IN_LINE];
    const int64_t *ts;
    size_t count;
    bool has_seconds; /* which are rounded to microseconds; ticks are written whole */
};

int ks_write_lines(const struct ks_lines *lines, struct ks_buffer *out, struct ks_error *err);

#endif
