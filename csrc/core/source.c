#include "core/source.h"

#include <stdatomic.h>

#include "core/registry.h"

static const struct {
    const char *magic;
    const char *name;
} archives[] = {
    {"\x1f\x8b", "gzip"}, {"\x28\xb5\x2f\xfd", "zstd"}, {"\xfd\x37zXZ", "xz"},
    {"BZh", "bzip2"},     {"PK\x03\x04", "zip"},
};

static int refuse_unknown(struct ks_bytes head, struct ks_error *err)
{
    for (size_t i = 0; i < KS_COUNT_OF(archives); i++) {
        size_t length = strlen(archives[i].magic);
        if (head.size >= length && memcmp(head.data, archives[i].magic, length) == 0)
            return ks_fail(err, KS_ERROR_FORMAT,
                           "this is a %s archive, not a trace; unpack it first", archives[i].name);
    }
    if (head.size >= 2 && ks_load16(head.data, head.data[0] == 0xfe) == 0xfeff)
        return ks_fail(err, KS_ERROR_FORMAT, "this is text in UTF-16 or UTF-32; save it as UTF-8");
    return ks_fail(err, KS_ERROR_FORMAT, "this is not a trace in any format that ksharkpy reads");
}

static int detect_format(struct ks_source *source, bool may_guess, struct ks_error *err)
{
    uint8_t start[KS_PROBE_SIZE];
    struct ks_bytes head = {start, KS_MIN(sizeof start, source->file.size)};
    if (ks_file_read(&source->file, 0, start, head.size, err))
        return -1;
    for (size_t i = 0; (source->format = ks_format_at(i)); i++)
        if (source->format->probe && source->format->probe(head))
            return 0;
    for (size_t i = 0; may_guess && (source->format = ks_format_at(i)); i++)
        if (source->format->guess && source->format->guess(head))
            return 0;
    return refuse_unknown(head, err);
}

static int compare_offsets(const void *left, const void *right, void *context)
{
    const struct ks_block *blocks = context;
    return KS_COMPARE(blocks[*(const size_t *)left].first_offset,
                      blocks[*(const size_t *)right].first_offset);
}

int ks_stream_order_blocks(struct ks_stream *stream, struct ks_error *err)
{
    size_t *order = stream->block_at_offset = calloc(stream->blocks.count + 1, sizeof *order);
    if (!order || ks_vector_reserve(&stream->block_offsets, stream->blocks.count, err))
        return ks_out_of_memory(err);
    struct ks_block *blocks = stream->blocks.items;
    size_t count = 0;
    bool is_sorted = true;
    for (size_t i = 0; i < stream->blocks.count; i++) {
        if (blocks[i].size == 0)
            continue;
        is_sorted &= count == 0 || blocks[order[count - 1]].first_offset < blocks[i].first_offset;
        order[count++] = i;
    }
    if (!is_sorted)
        qsort_r(order, count, sizeof *order, compare_offsets, blocks);
    for (size_t i = 0; i < count; i++)
        stream->block_offsets.items[i] = blocks[order[i]].first_offset;
    stream->block_offsets.count = count;
    return 0;
}

size_t ks_stream_find_block(const struct ks_stream *stream, int64_t offset, struct ks_range *reach)
{
    const int64_t *starts = stream->block_offsets.items;
    size_t count = stream->block_offsets.count;
    size_t after = ks_lower_bound(starts, count, offset < INT64_MAX ? offset + 1 : offset);
    *reach = (struct ks_range){after ? starts[after - 1] : INT64_MIN,
                               after < count ? starts[after] - 1 : INT64_MAX};
    return after ? stream->block_at_offset[after - 1] : stream->blocks.count;
}

int ks_stream_name(struct ks_stream *stream, const char *buffer, const char *clock,
                   const char *unit, struct ks_error *err)
{
    stream->buffer = strdup(buffer);
    stream->clock = strdup(clock);
    stream->unit = strdup(unit);
    return stream->buffer && stream->clock && stream->unit ? 0 : ks_out_of_memory(err);
}

void ks_stream_keep_index(struct ks_stream *stream, struct ks_block_facts *index)
{
    struct ks_block_facts *none = NULL;
    if (!atomic_compare_exchange_strong(&stream->index, &none, index))
        free(index);
}

static int open_source(struct ks_source *source, struct ks_opening opening,
                       const struct ks_work *work, struct ks_error *err)
{
    if (ks_file_open(&source->file, opening.path, err))
        return -1;
    if (source->file.size == 0)
        return ks_fail(err, KS_ERROR_FORMAT, "the file is empty");
    if (!source->format && detect_format(source, opening.may_guess, err))
        return -1;
    if (ks_source_confirm(source, source->format->open(source, work, err), err))
        return -1;
    for (size_t i = 0; i < source->streams.count; i++)
        if (ks_stream_order_blocks(&source->streams.items[i], err))
            return -1;
    ks_file_spare_descriptor(&source->file);
    return 0;
}

struct ks_source *ks_source_open(struct ks_opening opening, const struct ks_work *work,
                                 struct ks_error *err)
{
    struct ks_source *source = calloc(1, sizeof *source);
    if (!source) {
        ks_out_of_memory(err);
        return NULL;
    }
    source->format = opening.format;
    source->salvage = opening.salvage;
    source->big_endian = KS_HOST_IS_BIG_ENDIAN;
    source->long_size = sizeof(long);
    if (open_source(source, opening, work, err) == 0)
        return source;
    ks_source_close(source);
    err->path = opening.path;
    return NULL;
}

int ks_source_define(const struct ks_source *source, const struct ks_work *work,
                     char *const **definitions, struct ks_error *err)
{
    *definitions = source->format->define ? source->format->define(source, work, err) : NULL;
    if (*definitions || !source->format->define)
        return 0;
    err->path = source->file.path;
    return ks_source_confirm(source, -1, err);
}

void ks_source_drop_events(struct ks_source *source)
{
    for (; source->events.count > 0; source->events.count--) {
        free(ks_vector_last(&source->events)->name);
        free(ks_vector_last(&source->events)->definition);
    }
}

void ks_source_close(struct ks_source *source)
{
    if (!source)
        return;
    if (source->format && source->state)
        source->format->close(source->state);
    for (size_t i = 0; i < source->streams.count; i++) {
        struct ks_stream *stream = &source->streams.items[i];
        free(stream->buffer);
        free(stream->clock);
        free(stream->unit);
        free(stream->blocks.items);
        free(stream->index);
        free(stream->block_offsets.items);
        free(stream->block_at_offset);
    }
    ks_source_drop_events(source);
    free(source->streams.items);
    free(source->events.items);
    free(source->damage.items);
    free(source->vcpus.items);
    free(source->name_changes.items);
    free(source->unparsed_lines.items);
    ks_file_close(&source->file);
    free(source);
}

int ks_source_confirm(const struct ks_source *source, int status, struct ks_error *err)
{
    if (status && err->code == KS_ERROR_STOPPED)
        return status;
    if (ks_file_check_unchanged(&source->file, err) == 0)
        return status;
    err->path = source->file.path;
    return -1;
}

int ks_decode(struct ks_decoder *decoder, const struct ks_source *source, size_t stream,
              const struct ks_block *block, struct ks_batch *batch, struct ks_error *err)
{
    ks_batch_clear(batch);
    if (block->size == 0)
        return ks_batch_add_gap(batch, block->cpu, KS_UNKNOWN_COUNT, true, err);
    if (decoder->format != source->format) {
        ks_decoder_free(decoder);
        decoder->format = source->format;
    }
    if (source->format->decode(source, stream, block, &decoder->scratch, batch, err) == 0)
        return 0;
    err->path = source->file.path;
    return -1;
}

void ks_decoder_free(struct ks_decoder *decoder)
{
    if (decoder->scratch)
        decoder->format->free_scratch(decoder->scratch);
    *decoder = (struct ks_decoder){0};
}

uint64_t ks_stream_size(const struct ks_stream *stream)
{
    uint64_t size = 0;
    for (size_t i = 0; i < stream->blocks.count; i++)
        size += stream->blocks.items[i].size;
    return size;
}
