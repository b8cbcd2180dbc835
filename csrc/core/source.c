#include "core/source.h"

#include <stdatomic.h>

#include "base/spool.h"
#include "core/detect.h"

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

static int open_content(struct ks_source *source, const char *path,
                        const struct ks_content *content, struct ks_error *err)
{
    source->on_disk = &source->outermost;
    if ((content->is_from_file
             ? ks_file_open(&source->outermost, path, err)
             : ks_file_stand_in(&source->outermost, path, content->packed_size, err)) ||
        ks_spool_map(content->descriptor, content->size, &source->file, err))
        return -1;
    if (source->outermost.size != content->packed_size)
        return ks_fail(err, KS_ERROR_CHANGED,
                       "the file changed while it was unpacked; open it again");
    return content->damage.cause[0] ? ks_vector_push(&source->damage, content->damage, err) : 0;
}

static int open_source(struct ks_source *source, struct ks_opening opening,
                       const struct ks_work *work, struct ks_error *err)
{
    if (opening.content ? open_content(source, opening.path, opening.content, err)
                        : ks_file_open(&source->file, opening.path, err))
        return -1;
    if (source->file.size == 0)
        return ks_fail(err, KS_ERROR_FORMAT, "the file is empty");
    if (ks_detect_and_open(source, opening, work, err))
        return -1;
    for (size_t i = 0; i < source->streams.count; i++)
        if (ks_stream_order_blocks(&source->streams.items[i], err))
            return -1;
    ks_file_spare_descriptor(source->outermost.path ? &source->outermost : &source->file);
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
    source->on_disk = &source->file;
    source->salvage = opening.salvage;
    source->big_endian = KS_HOST_IS_BIG_ENDIAN;
    source->long_size = sizeof(long);
    if (open_source(source, opening, work, err) == 0)
        return source;
    ks_source_close(source);
    err->path = opening.path;
    return NULL;
}

int ks_source_learn_fields(const struct ks_source *source, const struct ks_work *work,
                           const ks_field_declarations **learnt, struct ks_error *err)
{
    *learnt = NULL;
    if (!source->format->learn_fields)
        return 0;
    *learnt = source->format->learn_fields(source, work, err);
    if (*learnt)
        return 0;
    err->path = source->on_disk->path;
    return ks_source_confirm(source, -1, err);
}

void ks_source_close_format(struct ks_source *source)
{
    if (source->format && source->state)
        source->format->close(source->state);
    source->state = NULL;
    for (; source->events.count > 0; source->events.count--) {
        free(ks_vector_last(&source->events)->name);
        free(ks_vector_last(&source->events)->format_text);
        ks_field_declarations_free(&ks_vector_last(&source->events)->fields);
    }
}

void ks_source_close(struct ks_source *source)
{
    if (!source)
        return;
    ks_source_close_format(source);
    for (size_t i = 0; i < source->streams.count; i++) {
        struct ks_stream *stream = &source->streams.items[i];
        free(stream->buffer);
        free(stream->clock);
        free(stream->unit);
        free(stream->last_boot);
        free(stream->unrecorded_cpus.items);
        free(stream->counts.items);
        free(stream->blocks.items);
        free(stream->index);
        free(stream->block_offsets.items);
        free(stream->block_at_offset);
    }
    free(source->streams.items);
    free(source->events.items);
    free(source->damage.items);
    free(source->vcpus.items);
    free(source->name_changes.items);
    free(source->mappings.changes.items);
    free(source->mappings.texts.items);
    free(source->unparsed_lines.items);
    free(source->machines.items);
    free(source->listed_names.items);
    free(source->unread.items);
    free(source->inner_clock);
    free(source->ends.items);
    ks_file_close(&source->inner_file);
    ks_file_close(&source->file);
    ks_file_close(&source->outermost);
    free(source);
}

static int read_ends(const struct ks_file *file, ks_byte_vector *ends, struct ks_error *err)
{
    size_t size = KS_MIN(file->size, KS_PROBE_SIZE);
    if (ks_vector_reserve(ends, 2 * size, err) || ks_file_read(file, 0, ends->items, size, err) ||
        ks_file_read(file, file->size - size, ends->items + size, size, err))
        return -1;
    ends->count = 2 * size;
    return 0;
}

int ks_source_allow_growth(struct ks_source *source, struct ks_error *err)
{
    return source->on_disk == &source->file ? read_ends(&source->file, &source->ends, err) : 0;
}

/* A longer file that was written over it has other bytes where the old one began and ended. */
static bool has_only_grown(const struct ks_source *source)
{
    ks_byte_vector ends = {0};
    struct ks_error ignored = {0};
    bool is_same = source->ends.count && ks_file_has_grown(source->on_disk) &&
                   read_ends(source->on_disk, &ends, &ignored) == 0 &&
                   memcmp(ends.items, source->ends.items, ends.count) == 0;
    free(ends.items);
    return is_same;
}

int ks_source_confirm(const struct ks_source *source, int status, struct ks_error *err)
{
    if (status && err->code == KS_ERROR_STOPPED)
        return status;
    struct ks_error change = {0};
    if (ks_file_check_unchanged(source->on_disk, &change) == 0 || has_only_grown(source))
        return status;
    *err = change;
    err->path = source->on_disk->path;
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
    err->path = source->on_disk->path;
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
