#include "core/tables.h"

#include "base/prefault.h"
#include "core/scan.h"

#define UNPLANNED (-2)

/* The table of each event id, as far as ids have been met. */
struct ks_route {
    KS_VECTOR(int32_t) tables;
};

/* The records of one segment that go to one table. */
struct run {
    size_t table;
    size_t first_chosen;
    size_t count;
    size_t first_row;
};

struct ks_segment {
    struct ks_table_scratch *scratch;
    size_t rank;
    size_t first; /* in the scratch's records, and in its `chosen` */
    size_t count;
    size_t first_run;
    size_t run_count;
    bool is_sorted;
};

/* What one worker has added in this round. */
struct ks_table_scratch {
    KS_VECTOR(struct ks_record) records;
    KS_VECTOR(uint32_t) chosen; /* each segment's records, by table */
    KS_VECTOR(struct ks_segment) segments;
    KS_VECTOR(struct run) runs;
    KS_VECTOR(int32_t) destinations; /* of each record of the segment being sorted */
    KS_VECTOR(size_t) counts;        /* for each table, and KS_NO_TABLE before them; zero at rest */
    _Atomic size_t segments_written;
};

struct ks_column_task {
    const struct ks_table *table;
    struct ks_table_column *column;
};

int ks_tables_start(struct ks_tables *tables, const struct ks_work *work, struct ks_error *err)
{
    if (ks_inputs_learn_fields(tables->inputs, tables->input_count, work, err))
        return -1;
    tables->routes = calloc(tables->input_count + 1, sizeof *tables->routes);
    return tables->routes ? 0 : ks_out_of_memory(err);
}

KS_INLINE int32_t planned_table(const struct ks_tables *tables, const struct ks_record *record)
{
    const struct ks_route *route = &tables->routes[record->stream];
    return record->row.event < route->tables.count ? route->tables.items[record->row.event]
                                                   : UNPLANNED;
}

/* The usual case, for any thread. False if a record needs a plan, or a closer look. */
static bool route_quickly(const struct ks_tables *tables, const struct ks_record *records,
                          size_t count, int32_t *destinations)
{
    for (size_t i = 0; i < count; i++) {
        int32_t table = destinations[i] = planned_table(tables, &records[i]);
        if (table == KS_NO_TABLE)
            continue;
        if (table == UNPLANNED ||
            records[i].payload_size < tables->tables.items[table].least_payload ||
            tables->inputs[records[i].stream].source->salvage)
            return false;
    }
    return true;
}

static int plan_route(struct ks_tables *tables, const struct ks_record *record,
                      struct ks_error *err)
{
    struct ks_route *route = &tables->routes[record->stream];
    while (route->tables.count <= record->row.event)
        if (ks_vector_push(&route->tables, UNPLANNED, err))
            return -1;
    int32_t *number = &route->tables.items[record->row.event];
    if (tables->plan(tables, record->stream, record->row.event, number, err))
        return -1;
    struct ks_table *table = *number == KS_NO_TABLE ? NULL : &tables->tables.items[*number];
    for (size_t i = 0; table && i < table->columns.count; i++)
        table->least_payload =
            KS_MAX(table->least_payload, ks_column_reach(&table->columns.items[i]));
    return 0;
}

static int route_carefully(struct ks_tables *tables, const struct ks_record *record,
                           int32_t *destination, struct ks_error *err)
{
    if (planned_table(tables, record) == UNPLANNED && plan_route(tables, record, err))
        return -1;
    *destination = planned_table(tables, record);
    if (*destination == KS_NO_TABLE)
        return 0;
    const struct ks_table *table = &tables->tables.items[*destination];
    const struct ks_input *input = &tables->inputs[record->stream];
    for (size_t i = 0; i < table->columns.count; i++) {
        if (ks_column_fits(&table->columns.items[i], record))
            continue;
        if (!input->source->salvage)
            return ks_input_blame(input, record->row.offset, table->columns.items[i].name, err);
        *destination = KS_NO_TABLE;
        struct ks_truncated_record truncated = {record->stream, record->row.offset};
        return ks_vector_push(&tables->truncated_records, truncated, err);
    }
    return 0;
}

/* A counting sort by the scratch's `destinations`. */
static int sort_segment(const struct ks_tables *tables, struct ks_segment *segment,
                        struct ks_error *err)
{
    struct ks_table_scratch *scratch = segment->scratch;
    while (scratch->counts.count <= tables->tables.count)
        if (ks_vector_push(&scratch->counts, 0, err))
            return -1;
    if (ks_vector_reserve(&scratch->runs,
                          scratch->runs.count + KS_MIN(segment->count, tables->tables.count), err))
        return -1;
    size_t *counts = scratch->counts.items + 1;
    const int32_t *destinations = scratch->destinations.items;
    struct run *runs = scratch->runs.items + scratch->runs.count;
    size_t run_count = 0;
    for (size_t i = 0; i < segment->count; i++)
        if (counts[destinations[i]]++ == 0 && destinations[i] != KS_NO_TABLE)
            runs[run_count++].table = (size_t)destinations[i];
    size_t place = segment->first;
    for (struct run *run = runs; run < runs + run_count; place += run++->count) {
        *run = (struct run){run->table, place, counts[run->table], 0};
        counts[run->table] = place;
    }
    counts[KS_NO_TABLE] = place;
    for (size_t i = 0; i < segment->count; i++)
        scratch->chosen.items[counts[destinations[i]]++] = (uint32_t)i;

    counts[KS_NO_TABLE] = 0;
    for (size_t i = 0; i < run_count; i++)
        counts[runs[i].table] = 0;
    segment->first_run = scratch->runs.count;
    segment->run_count = run_count;
    segment->is_sorted = true;
    scratch->runs.count += run_count;
    return 0;
}

struct ks_record *ks_tables_reserve(struct ks_tables *tables, size_t worker, size_t count,
                                    struct ks_error *err)
{
    if (!tables->scratches[worker])
        tables->scratches[worker] = calloc(1, sizeof(struct ks_table_scratch));
    struct ks_table_scratch *scratch = tables->scratches[worker];
    if (!scratch || count > UINT32_MAX) {
        ks_out_of_memory(err);
        return NULL;
    }
    if (ks_vector_reserve(&scratch->records, scratch->records.count + count, err) ||
        ks_vector_reserve(&scratch->chosen, scratch->records.count + count, err) ||
        ks_vector_reserve(&scratch->destinations, count, err))
        return NULL;
    return scratch->records.items + scratch->records.count;
}

int ks_tables_add_segment(struct ks_tables *tables, size_t worker, size_t rank, size_t count,
                          struct ks_error *err)
{
    struct ks_table_scratch *scratch = tables->scratches[worker];
    struct ks_segment segment = {
        .scratch = scratch, .rank = rank, .first = scratch->records.count, .count = count};
    scratch->records.count += count;
    if (route_quickly(tables, scratch->records.items + segment.first, count,
                      scratch->destinations.items) &&
        sort_segment(tables, &segment, err))
        return -1;
    return ks_vector_push(&scratch->segments, segment, err);
}

static struct ks_records records_of(const struct ks_segment *segment, const struct run *run)
{
    const struct ks_table_scratch *scratch = segment->scratch;
    return (struct ks_records){scratch->records.items + segment->first,
                               scratch->chosen.items + run->first_chosen, run->count};
}

static int place_segment(struct ks_tables *tables, struct ks_segment *segment, struct ks_error *err)
{
    struct ks_table_scratch *scratch = segment->scratch;
    /* An earlier segment has usually made the plan that this one lacked. */
    if (!segment->is_sorted &&
        route_quickly(tables, scratch->records.items + segment->first, segment->count,
                      scratch->destinations.items) &&
        sort_segment(tables, segment, err))
        return -1;
    for (size_t i = 0; !segment->is_sorted && i < segment->count; i++)
        if (route_carefully(tables, &scratch->records.items[segment->first + i],
                            &scratch->destinations.items[i], err))
            return -1;
    if (!segment->is_sorted && sort_segment(tables, segment, err))
        return -1;
    for (size_t i = 0; i < segment->run_count; i++) {
        struct run *run = &scratch->runs.items[segment->first_run + i];
        struct ks_table *table = &tables->tables.items[run->table];
        run->first_row = table->rows;
        table->rows += run->count;
        if (ks_vector_push(&table->runs, records_of(segment, run), err))
            return -1;
    }
    return 0;
}

static int compare_ranks(const void *left, const void *right)
{
    return KS_COMPARE((*(struct ks_segment *const *)left)->rank,
                      (*(struct ks_segment *const *)right)->rank);
}

static int place_segments(struct ks_tables *tables, size_t workers, struct ks_error *err)
{
    tables->segments.count = 0;
    for (size_t worker = 0; worker < workers; worker++) {
        struct ks_table_scratch *scratch = tables->scratches[worker];
        for (size_t i = 0; scratch && i < scratch->segments.count; i++)
            if (ks_vector_push(&tables->segments, &scratch->segments.items[i], err))
                return -1;
    }
    ks_vector_sort(&tables->segments, compare_ranks);
    for (size_t i = 0; i < tables->tables.count; i++)
        tables->tables.items[i].runs.count = 0;
    for (size_t i = 0; i < tables->segments.count; i++)
        if (place_segment(tables, tables->segments.items[i], err))
            return -1;
    return 0;
}

/* Makes room in the fixed-width columns, and lists a task for each of the others. */
static int prepare_columns(struct ks_tables *tables, struct ks_pool *pool, struct ks_error *err)
{
    tables->column_tasks.count = 0;
    for (size_t t = 0; t < tables->tables.count; t++) {
        const struct ks_table *table = &tables->tables.items[t];
        for (size_t c = 0; table->runs.count > 0 && c < table->columns.count; c++) {
            struct ks_column_task task = {table, &table->columns.items[c]};
            size_t width = ks_column_width(task.column);
            if (width ? ks_prefault_grow(&task.column->values, table->rows * width, 0, pool, err)
                      : ks_vector_push(&tables->column_tasks, task, err))
                return -1;
        }
    }
    return 0;
}

static int fill_column(const struct ks_tables *tables, struct ks_column_task task,
                       struct ks_error *err)
{
    for (size_t i = 0; i < task.table->runs.count; i++) {
        const struct ks_record *truncated = NULL;
        if (ks_column_append(task.column, task.table->runs.items[i], &truncated, err) == 0)
            continue;
        return truncated ? ks_input_blame(&tables->inputs[truncated->stream], truncated->row.offset,
                                          task.column->name, err)
                         : -1;
    }
    return 0;
}

/* Takes one segment: the worker's own if it has any left, as those are in its cache. */
static void write_a_segment(const struct ks_tables *tables, size_t worker)
{
    for (;; worker = (worker + 1) % KS_MAX_THREADS) {
        struct ks_table_scratch *scratch = tables->scratches[worker];
        size_t next = scratch ? scratch->segments_written++ : 0;
        if (!scratch || next >= scratch->segments.count)
            continue;
        const struct ks_segment *segment = &scratch->segments.items[next];
        for (size_t i = 0; i < segment->run_count; i++) {
            const struct run *run = &scratch->runs.items[segment->first_run + i];
            const struct ks_table *table = &tables->tables.items[run->table];
            ks_columns_write(table->columns.items, table->columns.count, records_of(segment, run),
                             run->first_row);
        }
        return;
    }
}

static int write_part(void *context, size_t index, size_t worker, struct ks_error *err)
{
    const struct ks_tables *tables = context;
    if (index >= tables->segments.count)
        return fill_column(tables, tables->column_tasks.items[index - tables->segments.count], err);
    write_a_segment(tables, worker);
    return 0;
}

int ks_tables_finish_round(struct ks_tables *tables, struct ks_pool *pool, struct ks_error *err)
{
    if (place_segments(tables, ks_pool_size(pool), err) || prepare_columns(tables, pool, err) ||
        ks_pool_run(pool, tables->segments.count + tables->column_tasks.count, write_part, tables,
                    err))
        return -1;
    for (size_t worker = 0; worker < ks_pool_size(pool); worker++) {
        struct ks_table_scratch *scratch = tables->scratches[worker];
        if (scratch)
            scratch->segments_written = scratch->records.count = scratch->segments.count =
                scratch->runs.count = 0;
    }
    return 0;
}

static int add_slice(void *tables, const struct ks_slice *slice, struct ks_error *err)
{
    struct ks_record *out = ks_tables_reserve(tables, slice->worker, slice->keys.count, err);
    if (!out)
        return -1;
    for (size_t i = 0; i < slice->keys.count; i++) {
        size_t index = ks_key_index(slice->keys.items[i]);
        const struct ks_origin *origin = &slice->origins[index];
        out[i].ts = ks_key_ts(slice->keys.items[i], slice->base_ts);
        out[i].row = slice->rows[index];
        out[i].payload = origin->payload;
        out[i].payload_size = origin->payload_size;
        out[i].stream = origin->stream;
        out[i].request = (int64_t)(slice->first_row + i);
    }
    return ks_tables_add_segment(tables, slice->worker, slice->first_row, slice->keys.count, err);
}

static int finish_round(void *tables, struct ks_pool *pool, struct ks_error *err)
{
    return ks_tables_finish_round(tables, pool, err);
}

static void clear_rows(void *context)
{
    struct ks_tables *tables = context;
    for (size_t t = 0; t < tables->tables.count; t++) {
        tables->tables.items[t].rows = 0;
        for (size_t c = 0; c < tables->tables.items[t].columns.count; c++)
            ks_column_clear(&tables->tables.items[t].columns.items[c]);
    }
    tables->truncated_records.count = 0;
}

int ks_tables_load(struct ks_tables *tables, const struct ks_work *work, struct ks_error *err)
{
    struct ks_sink sink = {
        .context = tables,
        .needs_payloads = true,
        .write = add_slice,
        .finish_round = finish_round,
        .restart = clear_rows,
    };
    return ks_scan(tables->inputs, tables->input_count, &sink, work, err);
}

static void free_scratch(struct ks_table_scratch *scratch)
{
    if (!scratch)
        return;
    free(scratch->records.items);
    free(scratch->chosen.items);
    free(scratch->segments.items);
    free(scratch->runs.items);
    free(scratch->destinations.items);
    free(scratch->counts.items);
    free(scratch);
}

void ks_tables_free(struct ks_tables *tables)
{
    clear_rows(tables);
    for (size_t i = 0; i < tables->tables.count; i++) {
        free(tables->tables.items[i].columns.items);
        free(tables->tables.items[i].runs.items);
    }
    for (size_t i = 0; tables->routes && i < tables->input_count; i++)
        free(tables->routes[i].tables.items);
    for (size_t i = 0; i < KS_MAX_THREADS; i++)
        free_scratch(tables->scratches[i]);
    free(tables->tables.items);
    free(tables->truncated_records.items);
    free(tables->routes);
    free((void *)tables->segments.items);
    free(tables->column_tasks.items);
}
