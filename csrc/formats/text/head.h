/* The start of a record's line: its task, CPU, flags and stamp, and which event follows. */
#ifndef KS_FORMATS_TEXT_HEAD_H
#define KS_FORMATS_TEXT_HEAD_H

#include "formats/text/words.h"

/* A line must end in a newline, after which this many bytes can be read. */
#define TEXT_OVERREAD 256
#define TEXT_MOST_FLAGS 12
#define TEXT_TASK_WIDTH 16
#define TEXT_NO_TGID (-1)
#define TEXT_UNKNOWN_TASK "<...>"

enum text_layout {
    TEXT_DEFAULT,     /* task-pid (tgid) [cpu] flags stamp: */
    TEXT_LATENCY,     /* task-pid cpuflags stamp: */
    TEXT_GRAPH,       /* stamp | cpu) task-pid | flags |, of which only the CPU is always there */
    TEXT_PERF_SCRIPT, /* task pid [cpu] stamp:, or the same without the CPU */
};

enum text_unit {
    TEXT_SECONDS_UNIT,
    TEXT_TICKS_UNIT,
    TEXT_NO_UNIT, /* the line has no stamp */
    TEXT_UNIT_COUNT,
};

struct text_head {
    enum text_layout layout;
    int32_t pid;
    int32_t tgid;
    int32_t cpu;
    int64_t ts;          /* -1 without a stamp */
    uint32_t resolution; /* in nanoseconds; 0 unless the stamp counts seconds */
    struct ks_bytes buffer;
    struct ks_bytes task; /* with its padding */
    struct ks_bytes flags;
    const uint8_t *rest;
};

static inline enum text_unit text_unit_of(const struct text_head *head)
{
    if (head->resolution)
        return TEXT_SECONDS_UNIT;
    return head->ts < 0 ? TEXT_NO_UNIT : TEXT_TICKS_UNIT;
}

/* Records without stamps are put in order by their places in the text. */
static inline int64_t text_time_of(const struct text_head *head, int64_t offset)
{
    return head->ts < 0 ? offset : head->ts;
}

/* False if the line is no record. The answer depends on that line alone. */
bool text_read_head(const uint8_t *line, struct text_head *head);

/* The same for the first line of any text. */
bool text_starts_with_record(struct ks_bytes text);

/* From "(  1601)". It is TEXT_NO_TGID for "(-----)". */
__attribute__((pure)) int32_t text_tgid_at(const uint8_t *bracket);

/* Whether a line has ticks so long that a report joins them to what stands before. */
bool text_has_wide_ticks(struct ks_bytes line);

#endif
