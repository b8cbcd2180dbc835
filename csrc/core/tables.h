/* Event tables: records are sorted into tables by their event, and each column is filled by one
 * task, so that no column needs a lock and its codes do not depend on the threads. */
#ifndef KS_CORE_TABLES_H
#define KS_CORE_TABLES_H

#include "base/pool.h"
#include "core/column.h"
#include "core/input.h"

#define KS_NO_TABLE (-1)

struct ks_table {
    KS_VECTOR(struct ks_table_column) columns;
    KS_VECTOR(uint32_t) chosen; /* among the records being added */
};

/* A record that salvage left out, as one of its fields reaches outside it. */
struct ks_misfit {
    int64_t stream;
    int64_t offset;
};

struct ks_tables;

/* Says where the records of one event go, when the first is met: to KS_NO_TABLE, to a table that
 * exists, or to one that it adds. Called on the thread that started the work. */
typedef int ks_planner(struct ks_tables *tables, size_t stream, uint16_t event, int32_t *table,
                       struct ks_error *err);

/* Set the first four members, and zero the rest. */
struct ks_tables {
    const struct ks_input *inputs;
    size_t input_count;
    ks_planner *plan;
    void *context;

    KS_VECTOR(struct ks_table) tables;
    KS_VECTOR(struct ks_misfit) misfits;
    KS_VECTOR(struct ks_route) routes; /* for each input */
    KS_VECTOR(struct ks_column_task) tasks;
    KS_VECTOR(struct ks_record) records; /* to be added next, but for any without a payload */
};

/* Adds `tables->records`, in their order. */
int ks_tables_add_records(struct ks_tables *tables, struct ks_pool *pool, struct ks_error *err);

/* Fills the tables with all the records of the inputs, in time order. */
int ks_tables_load(struct ks_tables *tables, const struct ks_work *work, struct ks_error *err);

void ks_tables_free(struct ks_tables *tables);

#endif
