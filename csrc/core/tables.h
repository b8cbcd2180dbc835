/* Event tables, filled in rounds.
 *
 * Threads add segments of records, and sort each into runs by table. When the round ends, every
 * run gets its place. Fixed-width columns are then written by segment, where the records are in
 * cache. Strings and lists are written by column, so they need no lock, and their codes do not
 * depend on the threads. */
#ifndef KS_CORE_TABLES_H
#define KS_CORE_TABLES_H

#include "base/pool.h"
#include "core/column.h"
#include "core/input.h"

#define KS_NO_TABLE (-1)

struct ks_table {
    KS_VECTOR(struct ks_table_column) columns;
    size_t rows;
    size_t least_payload;              /* that holds all its fixed-width columns */
    KS_VECTOR(struct ks_records) runs; /* of this round, in order */
};

/* A record that salvage left out, as one of its fields reaches outside it. */
struct ks_truncated_record {
    int64_t stream;
    int64_t offset;
};

struct ks_tables;

/* Says where the records of one event go, when the first is met: to KS_NO_TABLE, to a table that
 * exists, or to one that it adds, with only `columns` set. Called on the thread that started the
 * work. */
typedef int ks_planner(struct ks_tables *tables, size_t stream, uint16_t event, int32_t *table,
                       struct ks_error *err);

struct ks_tables {
    const struct ks_input *inputs;
    size_t input_count;
    ks_planner *plan;
    void *context;

    KS_VECTOR(struct ks_table) tables;
    KS_VECTOR(struct ks_truncated_record) truncated_records;
    struct ks_route *routes; /* for each input */
    struct ks_table_scratch *scratches[KS_MAX_THREADS];
    KS_VECTOR(struct ks_segment *) segments;
    KS_VECTOR(struct ks_column_task) column_tasks;
};

/* Set the first four members and zero the rest, then call this. */
int ks_tables_start(struct ks_tables *tables, const struct ks_work *work, struct ks_error *err);

/* Room for up to `count` records, to be filled and handed to ks_tables_add_segment by the same
 * worker. Payloads must last until the round ends. NULL on failure. */
struct ks_record *ks_tables_reserve(struct ks_tables *tables, size_t worker, size_t count,
                                    struct ks_error *err);

/* A round's segments are added in the order of their `rank`. */
int ks_tables_add_segment(struct ks_tables *tables, size_t worker, size_t rank, size_t count,
                          struct ks_error *err);

int ks_tables_finish_round(struct ks_tables *tables, struct ks_pool *pool, struct ks_error *err);

/* Fills the tables with all the records of the inputs, in time order. */
int ks_tables_load(struct ks_tables *tables, const struct ks_work *work, struct ks_error *err);

void ks_tables_free(struct ks_tables *tables);

#endif
