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
    enum text_unit unit; /* a line with another kind of stamp is no record */
    size_t number;       /* of the last line, from 1; one line may hold two records */
    struct ks_bytes line;
    struct text_record record;
    struct text_gap gap;

    enum text_line last; /* but for blank lines */
    bool may_be_leaf;
    bool is_in_stack;               /* of a synthetic event, up to the last line */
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

/* What a line of the header counts: the records in the buffer, and all that were written. */
bool text_read_counts(struct ks_bytes line, uint64_t *kept, uint64_t *written);

/* " 1)  trace-c-5324  =>  md5sum-5325", which a graph prints when a CPU's task changes. */
bool text_read_switch(struct ks_bytes line, int32_t *cpu, int32_t *previous, int32_t *next);

/* Whether a line that is no record has "-pid [cpu]", and so is one that has come to harm. */
bool text_has_part_of_head(struct ks_bytes line, uint64_t *cpu);

/* Whether a message has the head of another record in it, as it does if its newline was lost. */
bool text_holds_head(struct ks_bytes message);

/* Whether the console or the journal says here that it could not keep up with the kernel's log. */
bool text_tells_of_dropped_lines(struct ks_bytes line);

/* Whether it has "-pid" and the CPU with its flags, as a head in the latency form does. */
bool text_has_latency_task(struct ks_bytes line);

/* Whether a line that is no record looks like any part of one. */
bool text_may_be_part_of_record(struct ks_bytes line);

/* Whether one of its first lines is a record or a header. */
bool text_looks_like_trace(struct ks_bytes text);

#endif
