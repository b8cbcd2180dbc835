#include "core/lookup.h"

#include <inttypes.h>

#define BLOCKS_PER_THREAD 64
#define RECORDS_PER_THREAD 16384

struct request {
    int64_t offset;
    size_t index;
};

/* The requests that fall in one block. */
struct visit {
    size_t stream;
    const struct ks_block *block;
    size_t first;
    size_t count;
};

struct lookup {
    struct ks_tables *tables;
    struct request *requests; /* by visit */
    KS_VECTOR(struct visit) visits;
    size_t first_visit; /* of this round */
    struct ks_reader *readers;
    ks_byte_vector *payloads; /* for each visit of a round */
};

static int no_record(const struct ks_input *input, int64_t offset, struct ks_error *err)
{
    ks_error_set(err, KS_ERROR_OFFSET, 0, "no record of buffer '%s' is at offset %" PRId64,
                 ks_input_stream(input)->buffer, offset);
    err->path = input->source->file.path;
    return -1;
}

/* Gives each request the rank of its block among all blocks, and counts them in `starts`. */
static int rank_requests(const struct ks_tables *tables, struct ks_requests requests,
                         const size_t *first_ranks, size_t *ranks, size_t *starts,
                         struct ks_error *err)
{
    for (size_t i = 0; i < requests.count; i++) {
        size_t id = (size_t)requests.streams[i];
        if (id >= tables->input_count)
            return ks_fail(err, KS_ERROR_OFFSET, "the trace has no stream %d", (int)id);
        const struct ks_stream *stream = ks_input_stream(&tables->inputs[id]);
        size_t number = ks_stream_find_block(stream, requests.offsets[i]);
        if (number == stream->blocks.count)
            return no_record(&tables->inputs[id], requests.offsets[i], err);
        ranks[i] = first_ranks[id] + number;
        starts[ranks[i]]++;
    }
    return 0;
}

/* Turns the counts in `starts` into places in the list of requests. */
static int list_visits(struct lookup *lookup, size_t *starts, struct ks_error *err)
{
    size_t first = 0;
    for (size_t id = 0; id < lookup->tables->input_count; id++) {
        const struct ks_stream *stream = ks_input_stream(&lookup->tables->inputs[id]);
        for (size_t number = 0; number < stream->blocks.count; number++, starts++) {
            struct visit visit = {id, &stream->blocks.items[number], first, *starts};
            if (visit.count > 0 && ks_vector_push(&lookup->visits, visit, err))
                return -1;
            *starts = first;
            first += visit.count;
        }
    }
    return 0;
}

static int plan_visits(struct lookup *lookup, struct ks_requests requests, struct ks_error *err)
{
    const struct ks_tables *tables = lookup->tables;
    size_t *first_ranks = calloc(tables->input_count + 1, sizeof *first_ranks);
    if (!first_ranks)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < tables->input_count; i++)
        first_ranks[i + 1] = first_ranks[i] + ks_input_stream(&tables->inputs[i])->blocks.count;
    size_t *starts = calloc(first_ranks[tables->input_count] + 1, sizeof *starts);
    size_t *ranks = calloc(requests.count + 1, sizeof *ranks);
    lookup->requests = calloc(requests.count + 1, sizeof *lookup->requests);
    int status = starts && ranks && lookup->requests ? 0 : ks_out_of_memory(err);
    if (status || rank_requests(tables, requests, first_ranks, ranks, starts, err) ||
        list_visits(lookup, starts, err))
        status = -1;
    for (size_t i = 0; status == 0 && i < requests.count; i++)
        lookup->requests[starts[ranks[i]]++] = (struct request){requests.offsets[i], i};
    free(first_ranks);
    free(starts);
    free(ranks);
    return status;
}

/* Rows are in the buffer's order, so their offsets rise. `batch->count` if there is none. */
static size_t find_row(const struct ks_batch *batch, int64_t offset)
{
    size_t first = 0;
    for (size_t count = batch->count; count > 0; count /= 2)
        first += (count - count / 2) & -(size_t)(batch->rows[first + count / 2].offset < offset);
    return first < batch->count && batch->rows[first].offset == offset ? first : batch->count;
}

static int copy_records(struct ks_reader *reader, const struct request *requests, size_t count,
                        struct ks_record *out, ks_byte_vector *payloads, struct ks_error *err)
{
    const struct ks_batch *batch = &reader->batch;
    payloads->count = 0;
    for (size_t i = 0; i < count; i++) {
        size_t row = find_row(batch, requests[i].offset);
        out[i].request = -1;
        if (row == batch->count)
            continue;
        struct ks_bytes payload = ks_reader_payload(reader, &batch->rows[row]);
        if (ks_bytes_append(payloads, payload, err))
            return -1;
        out[i].ts = ks_input_time(reader->input, batch->ts[row]);
        out[i].row = batch->rows[row];
        out[i].payload_size = (uint32_t)payload.size;
        out[i].request = (int64_t)requests[i].index;
    }
    for (size_t i = 0, start = 0; i < count; i++) {
        out[i].payload = out[i].request < 0 ? NULL : payloads->items + start;
        start += out[i].payload ? out[i].payload_size : 0;
    }
    return 0;
}

static int visit_block(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct lookup *lookup = context;
    const struct visit *round = &lookup->visits.items[lookup->first_visit];
    const struct visit *visit = &round[index];
    const struct ks_input *input = &lookup->tables->inputs[visit->stream];
    const struct request *requests = &lookup->requests[visit->first];
    struct ks_record *out = &lookup->tables->records.items[visit->first - round->first];
    struct ks_reader *reader = &lookup->readers[worker];
    if (ks_reader_decode(reader, input, visit->block, err))
        return -1;
    for (size_t i = 0; i < visit->count; i++) {
        if (find_row(&reader->batch, requests[i].offset) == reader->batch.count)
            return no_record(input, requests[i].offset, err);
        out[i].stream = (uint32_t)visit->stream;
    }
    if (ks_reader_filter(reader, err))
        return -1;
    return copy_records(reader, requests, visit->count, out, &lookup->payloads[index], err);
}

static int visit_in_rounds(struct lookup *lookup, struct ks_pool *pool, struct ks_monitor *monitor,
                           struct ks_error *err)
{
    while (lookup->first_visit < lookup->visits.count) {
        size_t most = KS_MIN(ks_pool_size(pool) * BLOCKS_PER_THREAD,
                             lookup->visits.count - lookup->first_visit);
        size_t visits = 0;
        size_t records = 0;
        while (visits < most && records < ks_pool_size(pool) * RECORDS_PER_THREAD)
            records += lookup->visits.items[lookup->first_visit + visits++].count;
        if (ks_vector_reserve(&lookup->tables->records, records, err))
            return -1;
        lookup->tables->records.count = records;
        if (ks_pool_run(pool, visits, visit_block, lookup, err) ||
            ks_tables_add_records(lookup->tables, pool, err))
            return -1;
        lookup->first_visit += visits;
        if (ks_monitor_poll(monitor, lookup->first_visit, lookup->visits.count, err))
            return -1;
    }
    return 0;
}

static int visit_all(struct lookup *lookup, const struct ks_work *work, struct ks_error *err)
{
    struct ks_pool *pool = ks_pool_start(work, lookup->visits.count, err);
    if (!pool)
        return -1;
    size_t slots = ks_pool_size(pool) * BLOCKS_PER_THREAD;
    lookup->readers = ks_readers_new(ks_pool_size(pool), err);
    lookup->payloads = calloc(slots, sizeof *lookup->payloads);
    int status = lookup->readers && lookup->payloads
                     ? visit_in_rounds(lookup, pool, work->monitor, err)
                     : ks_out_of_memory(err);
    for (size_t i = 0; lookup->payloads && i < slots; i++)
        free(lookup->payloads[i].items);
    free(lookup->payloads);
    ks_readers_free(lookup->readers, ks_pool_size(pool));
    ks_pool_stop(pool);
    return status;
}

int ks_lookup(struct ks_tables *tables, struct ks_requests requests, const struct ks_work *work,
              struct ks_error *err)
{
    struct lookup lookup = {.tables = tables};
    int status = plan_visits(&lookup, requests, err) ? -1 : visit_all(&lookup, work, err);
    free(lookup.requests);
    free(lookup.visits.items);
    return ks_inputs_confirm(tables->inputs, tables->input_count, status, err);
}
