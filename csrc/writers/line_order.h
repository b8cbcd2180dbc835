/* Puts the records of many events' tables in the order of a report's lines. */
#ifndef KS_WRITERS_LINE_ORDER_H
#define KS_WRITERS_LINE_ORDER_H

#include "base/dictionary.h"

struct ks_event_lines {
    size_t count;
    size_t text_count;
    const int64_t *places; /* of each record's line */
    const int64_t *ts;
    const int32_t *streams;
    const int32_t *cpus;
    const int32_t *pids;
    const int32_t *codes; /* among the event's texts */
};

/* Zeroed at first. But for `ts`, each buffer has an int32 for each line. */
struct ks_line_order {
    struct ks_buffer ts;
    struct ks_buffer heads;      /* codes among the owners */
    struct ks_buffer labels;     /* the number of the event */
    struct ks_buffer bodies;     /* codes among the texts of one event after another */
    struct ks_dictionary owners; /* each is a stream, a CPU and a pid */
};

/* Between them, the events must have each place once. */
int ks_order_lines(const struct ks_event_lines *events, size_t count, struct ks_line_order *order,
                   struct ks_error *err);

void ks_line_order_free(struct ks_line_order *order);

#endif
