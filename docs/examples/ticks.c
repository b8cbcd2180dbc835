/* A format in C: the bytes "TICKS\0\0\0", then a little-endian int64 time for each record.
 *     cc -shared -fPIC $(python3-config --includes) -I"$INCLUDE" ticks.c -o ticks.so
 * where INCLUDE is what ksharkpy.get_include() gives. `import ticks` then registers it. */
#include <python/api.h>

#define WORD 8
#define BLOCK_SIZE (1024 * WORD)

static const struct ks_api *api;

static bool probe(struct ks_bytes head)
{
    return head.size >= WORD && memcmp(head.data, "TICKS\0\0", WORD) == 0;
}

/* The engine frees the source's strings and vectors, after a failure too. */
static int open_file(struct ks_source *source, const struct ks_work *work, struct ks_error *err)
{
    (void)work;
    uint64_t end = source->file.size;
    if (end % WORD)
        return ks_damaged(err, end - end % WORD, "the last tick is cut short");
    if (ks_vector_push(&source->events, (struct ks_event_type){.id = 1}, err) ||
        ks_vector_push(&source->streams, (struct ks_stream){.cpu_count = 1}, err))
        return -1;
    struct ks_event_type *event = source->events.items;
    struct ks_stream *stream = source->streams.items;
    event->name = strdup("ticks/tick");
    stream->buffer = strdup("");
    stream->clock = strdup("mono");
    stream->unit = strdup(KS_UNIT_NS);
    if (!event->name || !stream->buffer || !stream->clock || !stream->unit)
        return ks_out_of_memory(err);
    struct ks_field_declaration raw = {
        .name = "raw", .kind = KS_KIND_INTEGER, .offset = 0, .size = WORD, .is_signed = true};
    if (ks_declare_field(&event->fields, raw, err))
        return -1;
    source->big_endian = false;
    for (uint64_t position = WORD; position < end; position += BLOCK_SIZE) {
        uint32_t size = (uint32_t)KS_MIN(BLOCK_SIZE, end - position);
        struct ks_block block = {position, size, size, (int64_t)position, .cpu = 0};
        if (ks_vector_push(&stream->blocks, block, err))
            return -1;
    }
    return 0;
}

static int decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err)
{
    (void)stream;
    if (!*scratch)
        *scratch = malloc(BLOCK_SIZE);
    if (!*scratch)
        return ks_out_of_memory(err);
    if (api->read_file(&source->file, block->position, *scratch, block->size, err) ||
        ks_batch_reserve(batch, block->size / WORD, err))
        return -1;
    for (uint32_t at = 0; at < block->size; at += WORD, batch->count++) {
        batch->ts[batch->count] = (int64_t)ks_load64((const uint8_t *)*scratch + at, false);
        batch->rows[batch->count] = (struct ks_row){.event = 1, .offset = block->first_offset + at};
    }
    return 0;
}

static struct ks_bytes find_payload(const struct ks_source *source, const struct ks_block *block,
                                    const void *scratch, const struct ks_row *row)
{
    (void)source;
    return (struct ks_bytes){(const uint8_t *)scratch + (row->offset - block->first_offset), WORD};
}

PyMODINIT_FUNC PyInit_ticks(void)
{
    static const struct ks_format format = {
        .name = "ticks",
        .probe = probe,
        .open = open_file,
        .decode = decode,
        .free_scratch = free,
        .find_payload = find_payload,
    };
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "ticks", .m_size = -1};
    api = ks_api_register(&format);
    return api ? PyModule_Create(&module) : NULL;
}
