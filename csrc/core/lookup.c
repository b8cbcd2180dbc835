#include "core/lookup.h"

#include <inttypes.h>

#define TASKS_PER_THREAD 8
#define VISITS_IN_TASK 32
#define RECORDS_IN_TASK 512
#define SEARCHES_AT_ONCE 8
#define GUESSES 1024
#define GUESS_SHIFT 16

/* The requests that fall in one block. */
struct visit {
    size_t stream;
    const struct ks_block *block;
    uint32_t *requests;
    size_t count;
};

/* Neighbouring visits, whose records make one segment. */
struct task {
    const struct visit *visits;
    size_t visit_count;
    size_t record_count;
    ks_byte_vector payloads;
};

struct lookup {
    struct ks_tables *tables;
    struct ks_requests requests;
    struct ks_buffer order; /* the requests' indices, by visit */
    KS_VECTOR(struct visit) visits;
    struct task *tasks; /* of this round */
    struct ks_reader *readers;
};

/* Offsets from `first` to `last` lie in the block of this rank. */
struct guess {
    int64_t first;
    int64_t last;
    uint32_t stream_after; /* 0 in an unused one */
    uint32_t rank;
};

static int no_record(const struct ks_input *input, int64_t offset, struct ks_error *err)
{
    ks_error_set(err, KS_ERROR_OFFSET, 0, "no record of buffer '%s' is at offset %" PRId64,
                 ks_input_stream(input)->buffer, offset);
    err->path = input->source->on_disk->path;
    return -1;
}

/* Gives each request the rank of its block among all blocks, and counts them in `starts`. Rows
 * mostly come in time order, so a small cache spares nearly all searches. */
static int rank_requests(const struct lookup *lookup, const size_t *first_ranks, uint32_t *ranks,
                         uint32_t *starts, struct ks_error *err)
{
    const struct ks_tables *tables = lookup->tables;
    struct guess guesses[GUESSES] = {0};
    for (size_t i = 0; i < lookup->requests.count; i++) {
        uint32_t id = (uint32_t)lookup->requests.streams[i];
        int64_t offset = lookup->requests.offsets[i];
        if (id >= tables->input_count)
            return ks_fail(err, KS_ERROR_OFFSET, "the trace has no stream %d", (int)id);
        struct guess *guess = &guesses[(((uint64_t)offset >> GUESS_SHIFT) + 97 * id) % GUESSES];
        if (guess->stream_after != id + 1 || offset < guess->first || offset > guess->last) {
            const struct ks_stream *stream = ks_input_stream(&tables->inputs[id]);
            struct ks_range reach;
            size_t number = ks_stream_find_block(stream, offset, &reach);
            if (number == stream->blocks.count)
                return no_record(&tables->inputs[id], offset, err);
            *guess = (struct guess){reach.first, reach.last, id + 1,
                                    (uint32_t)(first_ranks[id] + number)};
        }
        ranks[i] = guess->rank;
        starts[guess->rank]++;
    }
    return 0;
}

/* Turns the counts in `starts` into places in the order. */
static int list_visits(struct lookup *lookup, uint32_t *starts, struct ks_error *err)
{
    uint32_t first = 0;
    for (size_t id = 0; id < lookup->tables->input_count; id++) {
        const struct ks_stream *stream = ks_input_stream(&lookup->tables->inputs[id]);
        for (size_t number = 0; number < stream->blocks.count; number++, starts++) {
            struct visit visit = {id, &stream->blocks.items[number],
                                  (uint32_t *)lookup->order.data + first, *starts};
            if (visit.count > 0 && ks_vector_push(&lookup->visits, visit, err))
                return -1;
            *starts = first;
            first += (uint32_t)visit.count;
        }
    }
    return 0;
}

/* A counting sort of the requests by block. */
static int plan_visits(struct lookup *lookup, struct ks_error *err)
{
    const struct ks_tables *tables = lookup->tables;
    size_t count = lookup->requests.count;
    size_t *first_ranks = calloc(tables->input_count + 1, sizeof *first_ranks);
    if (!first_ranks)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < tables->input_count; i++)
        first_ranks[i + 1] = first_ranks[i] + ks_input_stream(&tables->inputs[i])->blocks.count;
    size_t blocks = first_ranks[tables->input_count];
    struct ks_buffer memory = {0};
    uint32_t *starts =
        KS_MAX(count, blocks) < UINT32_MAX ? calloc(blocks + 1, sizeof *starts) : NULL;
    uint32_t *ranks = ks_buffer_extend(&memory, count * sizeof *ranks, err);
    uint32_t *order = ks_buffer_extend(&lookup->order, count * sizeof *order, err);
    int status = starts && ranks && order ? 0 : ks_out_of_memory(err);
    if (status || rank_requests(lookup, first_ranks, ranks, starts, err) ||
        list_visits(lookup, starts, err))
        status = -1;
    for (size_t i = 0; status == 0 && i < count; i++)
        order[starts[ranks[i]]++] = (uint32_t)i;
    free(first_ranks);
    free(starts);
    ks_buffer_free(&memory);
    return status;
}

static int compare_requests(const void *left, const void *right, void *context)
{
    const int64_t *offsets = context;
    return KS_COMPARE(offsets[*(const uint32_t *)left], offsets[*(const uint32_t *)right]);
}

static void sort_by_offset(struct visit visit, const int64_t *offsets)
{
    for (size_t i = 1; i < visit.count; i++) {
        if (offsets[visit.requests[i]] < offsets[visit.requests[i - 1]]) {
            qsort_r(visit.requests, visit.count, sizeof *visit.requests, compare_requests,
                    (void *)offsets);
            return;
        }
    }
}

/* Where blocks can be split, narrows one to the neighbouring pages that the first of the visit's
 * requests fall in. Returns how many requests the part serves. */
static size_t choose_part(const struct ks_stream *stream, struct visit visit,
                          const int64_t *offsets, struct ks_block *part)
{
    *part = *visit.block;
    uint64_t page = stream->split_size;
    uint64_t start = (uint64_t)(offsets[visit.requests[0]] - part->first_offset);
    if (page == 0 || start >= part->size)
        return visit.count;
    start -= start % page;
    uint64_t end = start + page;
    size_t served = 1;
    for (; served < visit.count; served++) {
        uint64_t place = (uint64_t)(offsets[visit.requests[served]] - part->first_offset);
        if (place >= end + page)
            break;
        end += place >= end ? page : 0;
    }
    part->position += start;
    part->first_offset += (int64_t)start;
    part->size = part->stored_size = (uint32_t)(KS_MIN(end, part->size) - start);
    return served;
}

/* Gives each of the visit's first requests its row, or NULL. Offsets rise along the rows. A step of
 * a search waits for the one before it, so several searches go side by side. */
static void find_rows(const struct ks_batch *batch, struct visit visit, const int64_t *offsets,
                      const struct ks_row *found[SEARCHES_AT_ONCE])
{
    int64_t wanted[SEARCHES_AT_ONCE];
    const struct ks_row *rows[SEARCHES_AT_ONCE];
#pragma GCC unroll 8
    for (size_t i = 0; i < SEARCHES_AT_ONCE; i++) {
        wanted[i] = offsets[visit.requests[KS_MIN(i, visit.count - 1)]];
        rows[i] = batch->rows;
    }
    for (size_t count = batch->count; count > 1; count -= count / 2) {
#pragma GCC unroll 8
        for (size_t i = 0; i < SEARCHES_AT_ONCE; i++)
            rows[i] += (count / 2) & -(size_t)(rows[i][count / 2].offset <= wanted[i]);
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < SEARCHES_AT_ONCE; i++)
        found[i] = batch->count > 0 && rows[i]->offset == wanted[i] ? rows[i] : NULL;
}

/* The row of request `index`, for callers that count up from 0 and keep `found`. */
KS_INLINE const struct ks_row *next_row(const struct ks_batch *batch, struct visit visit,
                                        size_t index, const int64_t *offsets,
                                        const struct ks_row *found[SEARCHES_AT_ONCE])
{
    visit.requests += index;
    visit.count -= index;
    if (index % SEARCHES_AT_ONCE == 0)
        find_rows(batch, visit, offsets, found);
    return found[index % SEARCHES_AT_ONCE];
}

/* Appends the visible ones to `out`. Their payloads go to `payloads`, which may still move. */
static int copy_records(struct ks_reader *reader, struct visit visit, const int64_t *offsets,
                        struct ks_record **out, ks_byte_vector *payloads, struct ks_error *err)
{
    const struct ks_batch *batch = &reader->batch;
    const struct ks_input *input = reader->input;
    const struct ks_row *found[SEARCHES_AT_ONCE];
    for (size_t i = 0; input->filter && i < visit.count; i++)
        if (!next_row(batch, visit, i, offsets, found))
            return no_record(input, offsets[visit.requests[i]], err);
    if (ks_reader_filter(reader, err))
        return -1;
    for (size_t i = 0; i < visit.count; i++) {
        const struct ks_row *row = next_row(batch, visit, i, offsets, found);
        if (!row) {
            if (input->filter)
                continue;
            return no_record(input, offsets[visit.requests[i]], err);
        }
        size_t start = payloads->count;
        if (ks_reader_append_payload(reader, row, payloads, err))
            return -1;
        *(*out)++ = (struct ks_record){
            .ts = ks_input_time(input, batch->ts[row - batch->rows]),
            .row = *row,
            .payload_size = (uint32_t)(payloads->count - start),
            .stream = (uint32_t)visit.stream,
            .request = visit.requests[i],
        };
    }
    return 0;
}

static int visit_block(const struct lookup *lookup, struct ks_reader *reader, struct visit rest,
                       struct ks_record **out, ks_byte_vector *payloads, struct ks_error *err)
{
    const struct ks_input *input = &lookup->tables->inputs[rest.stream];
    const int64_t *offsets = lookup->requests.offsets;
    if (ks_input_stream(input)->split_size)
        sort_by_offset(rest, offsets);
    while (rest.count > 0) {
        struct ks_block block;
        struct visit part = rest;
        part.count = choose_part(ks_input_stream(input), rest, offsets, &block);
        if (ks_reader_decode(reader, input, &block, err) ||
            copy_records(reader, part, offsets, out, payloads, err))
            return -1;
        rest.requests += part.count;
        rest.count -= part.count;
    }
    return 0;
}

static int run_task(void *context, size_t index, size_t worker, struct ks_error *err)
{
    const struct lookup *lookup = context;
    struct task task = lookup->tasks[index];
    struct ks_record *records = ks_tables_reserve(lookup->tables, worker, task.record_count, err);
    struct ks_record *end = records;
    int status = records ? 0 : -1;
    /* A block's requests lie far apart among all, so waiting for each in turn would be slow. */
    for (size_t i = 0; i < task.record_count; i++)
        __builtin_prefetch(&lookup->requests.offsets[task.visits->requests[i]]);
    task.payloads.count = 0;
    for (size_t i = 0; status == 0 && i < task.visit_count; i++)
        status = visit_block(lookup, &lookup->readers[worker], task.visits[i], &end, &task.payloads,
                             err);
    lookup->tasks[index].payloads = task.payloads;
    if (status)
        return -1;
    size_t start = 0;
    for (struct ks_record *record = records; record < end; start += record++->payload_size)
        record->payload = task.payloads.items + start;
    return ks_tables_add_segment(lookup->tables, worker, index, (size_t)(end - records), err);
}

/* Gives the task the visits from `*next` on. */
static void fill_task(const struct lookup *lookup, size_t *next, struct task *task)
{
    *task = (struct task){.visits = &lookup->visits.items[*next], .payloads = task->payloads};
    for (; *next < lookup->visits.count && task->visit_count < VISITS_IN_TASK &&
           task->record_count < RECORDS_IN_TASK;
         ++*next, task->visit_count++)
        task->record_count += lookup->visits.items[*next].count;
}

static int visit_in_rounds(struct lookup *lookup, struct ks_pool *pool, struct ks_monitor *monitor,
                           struct ks_error *err)
{
    for (size_t next = 0; next < lookup->visits.count;) {
        size_t count = 0;
        while (next < lookup->visits.count && count < ks_pool_size(pool) * TASKS_PER_THREAD)
            fill_task(lookup, &next, &lookup->tasks[count++]);
        if (ks_pool_run(pool, count, run_task, lookup, err) ||
            ks_tables_finish_round(lookup->tables, pool, err) ||
            ks_monitor_poll(monitor, next, lookup->visits.count, err))
            return -1;
    }
    return 0;
}

static int visit_all(struct lookup *lookup, const struct ks_work *work, struct ks_error *err)
{
    struct ks_pool *pool = ks_pool_start(work, lookup->visits.count, err);
    if (!pool)
        return -1;
    size_t slots = ks_pool_size(pool) * TASKS_PER_THREAD;
    lookup->readers = ks_readers_new(ks_pool_size(pool), err);
    lookup->tasks = calloc(slots, sizeof *lookup->tasks);
    int status = lookup->readers && lookup->tasks
                     ? visit_in_rounds(lookup, pool, work->monitor, err)
                     : ks_out_of_memory(err);
    for (size_t i = 0; lookup->tasks && i < slots; i++)
        free(lookup->tasks[i].payloads.items);
    free(lookup->tasks);
    ks_readers_free(lookup->readers, ks_pool_size(pool));
    ks_pool_stop(pool);
    return status;
}

int ks_lookup(struct ks_tables *tables, struct ks_requests requests, const struct ks_work *work,
              struct ks_error *err)
{
    struct lookup lookup = {.tables = tables, .requests = requests};
    int status = plan_visits(&lookup, err) ? -1 : visit_all(&lookup, work, err);
    ks_buffer_free(&lookup.order);
    free(lookup.visits.items);
    return ks_inputs_confirm(tables->inputs, tables->input_count, status, err);
}
