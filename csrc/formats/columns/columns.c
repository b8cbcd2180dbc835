#include "formats/columns/columns.h"

#include "core/source.h"

#define ROWS_IN_BLOCK 2048

struct store {
    struct ks_batch rows;
    ks_byte_vector payloads;
    size_t payload_size;
};

static int open_file(struct ks_source *source, const struct ks_work *work, struct ks_error *err)
{
    (void)work;
    source->state = calloc(1, sizeof(struct store));
    return source->state ? 0 : ks_out_of_memory(err);
}

static void close_file(void *state)
{
    struct store *store = state;
    ks_batch_free(&store->rows);
    free(store->payloads.items);
    free(store);
}

int ks_columns_fill(struct ks_source *source, struct ks_column_data data, struct ks_error *err)
{
    struct store *store = source->state;
    struct ks_batch given = {
        .count = data.count, .ts = (int64_t *)data.ts, .rows = (struct ks_row *)data.rows};
    store->payload_size = data.payload_size;
    if (ks_batch_copy_rows(&store->rows, &given, err) ||
        ks_bytes_append(&store->payloads,
                        (struct ks_bytes){data.payloads, data.count * data.payload_size}, err) ||
        ks_vector_push(&source->streams, (struct ks_stream){0}, err))
        return -1;
    struct ks_stream *stream = ks_vector_last(&source->streams);
    if (ks_stream_name(stream, "", "unknown", KS_UNIT_NS, err))
        return -1;
    for (size_t first = 0, end = 0; first < data.count; first = end) {
        int32_t cpu = data.rows[first].cpu;
        while (end < data.count && end - first < ROWS_IN_BLOCK && data.rows[end].cpu == cpu)
            end++;
        struct ks_block block = {.size = (uint32_t)((end - first) * KS_BATCH_ROW_SIZE),
                                 .first_offset = (int64_t)first,
                                 .cpu = cpu};
        if (ks_vector_push(&stream->blocks, block, err))
            return -1;
        stream->cpu_count = KS_MAX(stream->cpu_count, cpu + 1);
    }
    return ks_stream_order_blocks(stream, err);
}

static int decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err)
{
    (void)stream;
    (void)scratch;
    const struct store *store = source->state;
    struct ks_batch part = {
        .count = block->size / KS_BATCH_ROW_SIZE,
        .ts = store->rows.ts + block->first_offset,
        .rows = store->rows.rows + block->first_offset,
    };
    return ks_batch_copy_rows(batch, &part, err);
}

static struct ks_bytes find_payload(const struct ks_source *source, const struct ks_block *block,
                                    const void *scratch, const struct ks_row *row)
{
    (void)block;
    (void)scratch;
    const struct store *store = source->state;
    return (struct ks_bytes){store->payloads.items + (size_t)row->offset * store->payload_size,
                             store->payload_size};
}

const struct ks_format ks_columns_format = {
    .name = "columns",
    .open = open_file,
    .close = close_file,
    .decode = decode,
    .find_payload = find_payload,
};
