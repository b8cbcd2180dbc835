#include "core/task_edges.h"

/* A block of mixed CPUs has a run for each. CPUs that share a slot only get more edges. */
#define SLOTS 256
#define NO_PID INT64_MIN

struct run {
    int64_t pid; /* that the next row must have to continue it */
    const struct ks_row *last;
    const struct ks_row *added; /* its last row that is an edge already */
};

struct finder {
    const struct ks_task_edges *edges;
    const struct ks_reader *reader;
    ks_task_edge_vector found;
};

static int add(struct finder *finder, const struct ks_row *row, struct ks_error *err)
{
    const struct ks_batch *batch = &finder->reader->batch;
    struct ks_task_edge edge = {batch->ts[row - batch->rows], row->offset, row->cpu, row->pid};
    return row->event == finder->edges->switch_event ? 0
                                                     : ks_vector_push(&finder->found, edge, err);
}

static int end_run(struct finder *finder, const struct run *run, struct ks_error *err)
{
    return run->last == run->added ? 0 : add(finder, run->last, err);
}

/* Making a payload would cost more than the edge that it saves. */
static int64_t next_pid_of(const struct finder *finder, const struct ks_row *row)
{
    const struct ks_field *field = &finder->edges->next_pid;
    struct ks_bytes value;
    if (finder->reader->input->source->format->make_payload ||
        !ks_field_find(field, ks_reader_payload(finder->reader, row), &value) ||
        value.size != sizeof(int32_t))
        return NO_PID;
    return (int32_t)ks_load32(value.data, field->big_endian);
}

static int visit(struct finder *finder, struct run *run, const struct ks_row *row,
                 struct ks_error *err)
{
    if (!run->last || row->pid != run->pid || row->cpu != run->last->cpu) {
        if (end_run(finder, run, err) || add(finder, row, err))
            return -1;
        *run = (struct run){row->pid, row, row};
    }
    run->last = row;
    if (row->event == finder->edges->switch_event)
        run->pid = next_pid_of(finder, row);
    return 0;
}

static int find_on_one_cpu(struct finder *finder, const struct ks_row *row,
                           const struct ks_row *end, struct ks_error *err)
{
    struct run run = {0};
    int32_t switch_event = finder->edges->switch_event;
    while (row < end) {
        if (visit(finder, &run, row++, err))
            return -1;
        while (row < end && row->pid == run.pid && row->event != switch_event)
            row++;
        run.last = row - 1;
    }
    return end_run(finder, &run, err);
}

static int find_on_mixed_cpus(struct finder *finder, const struct ks_row *row,
                              const struct ks_row *end, struct ks_error *err)
{
    struct run runs[SLOTS] = {0};
    for (; row < end; row++)
        if (visit(finder, &runs[(uint16_t)row->cpu % SLOTS], row, err))
            return -1;
    for (size_t i = 0; i < SLOTS; i++)
        if (end_run(finder, &runs[i], err))
            return -1;
    return 0;
}

int ks_find_task_edges(struct ks_task_edges *edges, const struct ks_reader *reader,
                       struct ks_error *err)
{
    if (reader->batch.count == 0)
        return 0;
    struct finder finder = {.edges = edges, .reader = reader};
    const struct ks_row *rows = reader->batch.rows;
    int status = reader->block->cpu == KS_MIXED_CPUS
                     ? find_on_mixed_cpus(&finder, rows, rows + reader->batch.count, err)
                     : find_on_one_cpu(&finder, rows, rows + reader->batch.count, err);
    pthread_mutex_lock(&edges->lock);
    for (size_t i = 0; status == 0 && i < finder.found.count; i++)
        status = ks_vector_push(&edges->found, finder.found.items[i], err);
    pthread_mutex_unlock(&edges->lock);
    free(finder.found.items);
    return status;
}
