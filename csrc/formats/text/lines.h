/* Goes through a block of text, and says what each line is. */
#ifndef KS_FORMATS_TEXT_LINES_H
#define KS_FORMATS_TEXT_LINES_H

#include "formats/text/body.h"
#include "formats/text/known.h"

enum text_line {
    TEXT_END,
    TEXT_RECORD,
    TEXT_CONTINUATION, /* the record's message has grown by it */
    TEXT_BLANK,
    TEXT_GAP,
    TEXT_HEADER, /* it shows the text to be a trace */
    TEXT_BANNER,
    TEXT_STRAY,
};

struct text_gap {
    struct ks_bytes buffer;
    int32_t cpu;
    int64_t count;
};

/* Set the first two members and zero the others. A newline and TEXT_OVERREAD bytes must follow the
 * text. */
struct text_lines {
    struct ks_bytes rest;
    bool counts_ticks; /* a line with the other kind of stamp is no record */
    size_t number;     /* of the last line, from 1; one line may hold two records */
    struct ks_bytes line;
    struct text_record record;
    struct text_gap gap;

    enum text_line last; /* but for blank lines */
    bool may_be_leaf;
    const uint8_t *skipped;         /* the start of the last record, if it is not in `record` */
    const struct text_known *known; /* of the record, once a line has followed it */
};

enum text_line text_next_line(struct text_lines *lines);

/* Notes that the caller has read `count` records itself: the last at `last`, up to `end`. */
static inline void text_skip_records(struct text_lines *lines, size_t count, const uint8_t *last,
                                     const uint8_t *end)
{
    lines->rest = text_between(end, text_end(lines->rest));
    lines->number += count;
    lines->last = TEXT_RECORD;
    lines->skipped = last;
}

/* The record that was just read, with all the lines that continue it. */
struct text_record text_whole_record(const struct text_lines *lines);

/* False if the line does not mark lost events. */
bool text_read_gap(struct ks_bytes line, struct text_gap *gap);

/* How many records a line of the header counts as written, but no longer in the buffer. */
uint64_t text_overwritten(struct ks_bytes line);

bool text_is_stampless_graph(struct ks_bytes line);

/* Whether one of its first lines is a record or a header. */
bool text_looks_like_trace(struct ks_bytes text);

#endif
