#include "formats/libtracecmd/libtracecmd.h"

#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#include "formats/libtracecmd/dump.h"

#define BLOCK_SIZE (64 * KS_KIB)

struct reference {
    void *headers; /* the state of the format that read them */
    uint8_t *dump;
    size_t dump_size;
};

/* Where in the dump each record of a block is. */
struct places {
    size_t count;
    size_t items[];
};

static const struct ks_format *header_format;

void ks_libtracecmd_use_headers_of(const struct ks_format *tracedat)
{
    header_format = tracedat;
}

static struct dumped_record record_at(const struct reference *reference, size_t position)
{
    struct dumped_record record;
    memcpy(&record, reference->dump + position, sizeof record);
    return record;
}

static int list_blocks(struct ks_source *source, const struct reference *reference,
                       struct ks_error *err)
{
    for (size_t i = 0; i < source->streams.count; i++) {
        source->streams.items[i].blocks.count = 0;
        source->streams.items[i].split_size = 0;
    }
    for (size_t position = 0; position < reference->dump_size;) {
        struct dumped_record record = record_at(reference, position);
        struct ks_stream *stream = &source->streams.items[record.stream];
        const struct ks_block *last = stream->blocks.count ? ks_vector_last(&stream->blocks) : NULL;
        bool continues = last && last->cpu == record.cpu && last->size < BLOCK_SIZE;
        struct ks_block block = {
            .position = position, .first_offset = record.offset, .cpu = record.cpu};
        if (!continues && ks_vector_push(&stream->blocks, block, err))
            return -1;
        uint32_t size = (uint32_t)sizeof record + record.payload_size;
        ks_vector_last(&stream->blocks)->size += size;
        position += size;
    }
    return 0;
}

static int map_dump(struct reference *reference, int descriptor, struct ks_error *err)
{
    off_t size = lseek(descriptor, 0, SEEK_END);
    if (size <= 0)
        return size == 0 ? 0 : ks_system_error(err, errno);
    void *dump = mmap(NULL, (size_t)size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (dump == MAP_FAILED)
        return ks_out_of_memory(err);
    reference->dump = dump;
    reference->dump_size = (size_t)size;
    return 0;
}

static int open_file(struct ks_source *source, const struct ks_work *work, struct ks_error *err)
{
    if (source->salvage)
        return ks_fail(err, KS_ERROR_FORMAT, "libtracecmd cannot salvage; leave out format=");
    struct reference *reference = calloc(1, sizeof *reference);
    if (!reference)
        return ks_out_of_memory(err);
    int status = header_format->open(source, work, err);
    reference->headers = source->state;
    source->state = reference;
    if (status)
        return -1;
    if (ks_source_has_inner_file(source))
        return ks_fail(err, KS_ERROR_FORMAT,
                       "this trace.dat holds the text of a latency tracer, not records");

    int descriptor = memfd_create("libtracecmd records", MFD_CLOEXEC);
    if (descriptor < 0)
        return ks_system_error(err, errno);
    status = dump_records(source, descriptor, work->monitor, err)
                 ? -1
                 : map_dump(reference, descriptor, err);
    close(descriptor);
    return status ? -1 : list_blocks(source, reference, err);
}

static void close_file(void *state)
{
    struct reference *reference = state;
    if (reference->headers)
        header_format->close(reference->headers);
    if (reference->dump)
        munmap(reference->dump, reference->dump_size);
    free(reference);
}

static int decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err)
{
    (void)stream;
    size_t most = block->size / sizeof(struct dumped_record);
    free(*scratch);
    struct places *places = *scratch = malloc(sizeof *places + most * sizeof *places->items);
    if (!places || ks_batch_reserve(batch, most, err))
        return ks_out_of_memory(err);
    for (size_t done = 0; done < block->size; batch->count++) {
        struct dumped_record record = record_at(source->state, block->position + done);
        if (record.lost_before &&
            ks_batch_add_gap(batch, record.cpu, record.lost_before, false, err))
            return -1;
        batch->ts[batch->count] = record.ts;
        batch->rows[batch->count] =
            (struct ks_row){(uint16_t)record.event, (int16_t)record.cpu, record.pid, record.offset};
        places->items[batch->count] = block->position + done;
        done += sizeof record + record.payload_size;
    }
    places->count = batch->count;
    return 0;
}

static struct ks_bytes find_payload(const struct ks_source *source, const struct ks_block *block,
                                    const void *scratch, const struct ks_row *row)
{
    (void)block;
    const struct reference *reference = source->state;
    const struct places *places = scratch;
    size_t first = 0;
    for (size_t count = places->count; count > 1; count -= count / 2)
        if (record_at(reference, places->items[first + count / 2]).offset <= row->offset)
            first += count / 2;
    size_t place = places->items[first];
    return (struct ks_bytes){reference->dump + place + sizeof(struct dumped_record),
                             record_at(reference, place).payload_size};
}

static int read_text(const struct ks_source *source, enum ks_text which, ks_byte_vector *text,
                     struct ks_error *err)
{
    struct ks_source headers = *source;
    headers.state = ((const struct reference *)source->state)->headers;
    return header_format->read_text(&headers, which, text, err);
}

const struct ks_format ks_libtracecmd_format = {
    .name = "libtracecmd",
    .open = open_file,
    .close = close_file,
    .decode = decode,
    .free_scratch = free,
    .find_payload = find_payload,
    .read_text = read_text,
};
