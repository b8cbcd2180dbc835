/* Writes the packets of a Perfetto trace from tables of columns, on many threads. */
#ifndef KS_WRITERS_PERFETTO_H
#define KS_WRITERS_PERFETTO_H

#include "base/work.h"
#include "writers/perfetto_rows.h"

/* Perfetto refuses a trace with a CPU from this number on. */
#define KS_PERFETTO_CPUS 1024

struct ks_perfetto_table {
    struct ks_proto_layout layout;
    size_t rows;

    /* Each row's place in the file. They are not negative, and do not fall. Rows of equal rank are
     * written in the order of their tables. */
    const int64_t *ranks;

    /* The rest is only for rows that are fields of an FtraceEventBundle. */
    struct ks_numbers cpus;
    struct ks_bytes description; /* goes once into each bundle that has any of the rows */
    bool starts_bundle;
};

struct ks_perfetto_part {
    const struct ks_perfetto_table *tables;
    size_t table_count;

    /* The fields that each packet has beside its bundle. If there are none, each row is a whole
     * packet. */
    struct ks_bytes packet_fields;
};

/* Writes to a file from `*offset` on, and moves that to the end. The threads do not affect the
 * bytes. */
int ks_write_perfetto(const struct ks_perfetto_part *part, int descriptor, int64_t *offset,
                      const struct ks_work *work, struct ks_error *err);

#endif
