#include "core/tables.h"

#include "core/scan.h"

#define UNPLANNED (-2)

/* The table of each event id, as far as ids have been met. */
struct ks_route {
    KS_VECTOR(int32_t) tables;
};

struct ks_column_task {
    const struct ks_table *table;
    struct ks_table_column *column;
};

static int plan_route(struct ks_tables *tables, const struct ks_record *record,
                      struct ks_error *err)
{
    struct ks_route *route = &tables->routes.items[record->stream];
    while (route->tables.count <= record->row.event)
        if (ks_vector_push(&route->tables, UNPLANNED, err))
            return -1;
    return tables->plan(tables, record->stream, record->row.event,
                        &route->tables.items[record->row.event], err);
}

static bool fits_table(const struct ks_table *table, const struct ks_record *record)
{
    for (size_t i = 0; i < table->columns.count; i++)
        if (!ks_column_fits(&table->columns.items[i], record))
            return false;
    return true;
}

static int route_record(struct ks_tables *tables, uint32_t index, struct ks_error *err)
{
    const struct ks_record *record = &tables->records.items[index];
    const struct ks_route *route = &tables->routes.items[record->stream];
    uint16_t event = record->row.event;
    if ((event >= route->tables.count || route->tables.items[event] == UNPLANNED) &&
        plan_route(tables, record, err))
        return -1;
    if (route->tables.items[event] == KS_NO_TABLE)
        return 0;
    struct ks_table *table = &tables->tables.items[route->tables.items[event]];
    if (tables->inputs[record->stream].source->salvage && !fits_table(table, record)) {
        struct ks_misfit misfit = {record->stream, record->row.offset};
        return ks_vector_push(&tables->misfits, misfit, err);
    }
    return ks_vector_push(&table->chosen, index, err);
}

static int fill_column(void *context, size_t index, size_t worker, struct ks_error *err)
{
    (void)worker;
    const struct ks_tables *tables = context;
    struct ks_column_task task = tables->tasks.items[index];
    struct ks_records records = {tables->records.items, task.table->chosen.items,
                                 task.table->chosen.count};
    if (ks_column_append(task.column, records, err) == 0)
        return 0;
    for (size_t i = 0; err->code == KS_ERROR_DAMAGED && i < records.count; i++) {
        const struct ks_record *record = &records.all[records.chosen[i]];
        if (!ks_column_fits(task.column, record))
            return ks_input_blame(&tables->inputs[record->stream], record->row.offset,
                                  task.column->name, err);
    }
    return -1;
}

static int compare_task_sizes(const void *left, const void *right)
{
    const struct ks_column_task *a = left;
    const struct ks_column_task *b = right;
    return KS_COMPARE(b->table->chosen.count, a->table->chosen.count);
}

int ks_tables_add_records(struct ks_tables *tables, struct ks_pool *pool, struct ks_error *err)
{
    if (tables->records.count > UINT32_MAX)
        return ks_out_of_memory(err);
    while (tables->routes.count < tables->input_count)
        if (ks_vector_push(&tables->routes, (struct ks_route){0}, err))
            return -1;
    for (size_t i = 0; i < tables->tables.count; i++)
        tables->tables.items[i].chosen.count = 0;
    for (size_t i = 0; i < tables->records.count; i++)
        if (tables->records.items[i].payload && route_record(tables, (uint32_t)i, err))
            return -1;

    tables->tasks.count = 0;
    for (size_t t = 0; t < tables->tables.count; t++) {
        const struct ks_table *table = &tables->tables.items[t];
        for (size_t c = 0; table->chosen.count > 0 && c < table->columns.count; c++) {
            struct ks_column_task task = {table, &table->columns.items[c]};
            if (ks_vector_push(&tables->tasks, task, err))
                return -1;
        }
    }
    ks_vector_sort(&tables->tasks, compare_task_sizes);
    int status = ks_pool_run(pool, tables->tasks.count, fill_column, tables, err);
    tables->records.count = 0;
    return status;
}

/* The sink of a scan, which gathers each round's records and then adds them. */
struct gatherer {
    struct ks_tables *tables;
    size_t first_row;
};

static int prepare(void *context, size_t rows, size_t expected, struct ks_error *err)
{
    (void)expected;
    struct gatherer *gatherer = context;
    size_t count = rows - gatherer->first_row;
    if (ks_vector_reserve(&gatherer->tables->records, count, err))
        return -1;
    gatherer->tables->records.count = count;
    return 0;
}

static void write_slice(void *context, const struct ks_slice *slice)
{
    const struct gatherer *gatherer = context;
    struct ks_record *out =
        gatherer->tables->records.items + (slice->first_row - gatherer->first_row);
    for (size_t i = 0; i < slice->keys.count; i++) {
        size_t index = ks_key_index(slice->keys.items[i]);
        const struct ks_origin *origin = &slice->origins[index];
        out[i] = (struct ks_record){
            .ts = ks_key_ts(slice->keys.items[i], slice->base_ts),
            .row = slice->rows[index],
            .payload = origin->payload,
            .payload_size = origin->payload_size,
            .stream = origin->stream,
        };
    }
}

static int finish_round(void *context, struct ks_pool *pool, struct ks_error *err)
{
    struct gatherer *gatherer = context;
    gatherer->first_row += gatherer->tables->records.count;
    return ks_tables_add_records(gatherer->tables, pool, err);
}

static void clear_rows(struct ks_tables *tables)
{
    for (size_t t = 0; t < tables->tables.count; t++)
        for (size_t c = 0; c < tables->tables.items[t].columns.count; c++)
            ks_column_clear(&tables->tables.items[t].columns.items[c]);
    tables->misfits.count = 0;
}

static void restart(void *context)
{
    struct gatherer *gatherer = context;
    gatherer->first_row = 0;
    clear_rows(gatherer->tables);
}

int ks_tables_load(struct ks_tables *tables, const struct ks_work *work, struct ks_error *err)
{
    struct gatherer gatherer = {tables, 0};
    struct ks_sink sink = {
        .context = &gatherer,
        .needs_payloads = true,
        .prepare = prepare,
        .write = write_slice,
        .finish_round = finish_round,
        .restart = restart,
    };
    return ks_scan(tables->inputs, tables->input_count, &sink, work, err);
}

void ks_tables_free(struct ks_tables *tables)
{
    clear_rows(tables);
    for (size_t i = 0; i < tables->tables.count; i++) {
        free(tables->tables.items[i].columns.items);
        free(tables->tables.items[i].chosen.items);
    }
    for (size_t i = 0; i < tables->routes.count; i++)
        free(tables->routes.items[i].tables.items);
    free(tables->tables.items);
    free(tables->misfits.items);
    free(tables->routes.items);
    free(tables->tasks.items);
    free(tables->records.items);
}
