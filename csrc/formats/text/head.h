/* The start of a record's line: its task, CPU, flags and stamp, and which event follows. */
#ifndef KS_FORMATS_TEXT_HEAD_H
#define KS_FORMATS_TEXT_HEAD_H

#include "formats/text/words.h"

/* A line must end in a newline, after which this many bytes can be read. */
#define TEXT_OVERREAD 256
#define TEXT_MOST_FLAGS 12
#define TEXT_TASK_WIDTH 16
#define TEXT_NO_TGID (-1)

enum text_layout {
    TEXT_DEFAULT,     /* task-pid (tgid) [cpu] flags stamp: */
    TEXT_LATENCY,     /* task-pid cpuflags stamp: */
    TEXT_GRAPH,       /* stamp | cpu) task-pid | flags | */
    TEXT_PERF_SCRIPT, /* task pid [cpu] stamp: */
};

struct text_head {
    enum text_layout layout;
    int32_t pid;
    int32_t tgid;
    int32_t cpu;
    int64_t ts;
    uint32_t resolution; /* in nanoseconds; 0 if the stamp counts ticks */
    struct ks_bytes buffer;
    struct ks_bytes task; /* with its padding */
    struct ks_bytes flags;
    const uint8_t *rest;
};

/* False if the line is no record. The answer depends on that line alone. */
bool text_read_head(const uint8_t *line, struct text_head *head);

/* The same for the first line of any text. */
bool text_starts_with_record(struct ks_bytes text);

/* Whether a line has ticks so long that a report joins them to what stands before. */
bool text_has_wide_ticks(struct ks_bytes line);

#endif
