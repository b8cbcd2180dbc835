#include "formats/tracedat/recover.h"

#include "formats/tracedat/chunks.h"

#define SMALLEST_SUB_BUFFER 4096

struct recovery {
    struct dat_file *dat;
    struct dat_buffer *buffer;
    uint64_t position;
    uint64_t end;
    size_t next_stats;
    int32_t next_cpu;
    uint64_t expected_records; /* of the last extent's CPU; 0 if unknown */
};

/* The first buffer without a table, in the order in which trace-cmd writes them. */
static struct dat_buffer *next_buffer(struct dat_file *dat, uint64_t position, struct ks_error *err)
{
    for (size_t i = 0; i < dat->buffers.count; i++)
        if (!dat->buffers.items[i].position)
            return &dat->buffers.items[i];
    char name[DAT_LONGEST_NAME];
    snprintf(name, sizeof name, "unnamed-at-%llu", (unsigned long long)position);
    return dat_buffer_named(dat, name, position, err);
}

/* An instance may have a page size of its own. The padding before its data shows it. */
static int find_first_page(struct recovery *recovery, struct ks_error *err)
{
    uint64_t start = recovery->position;
    struct ks_cursor cursor = dat_cursor(recovery->dat, start, "a buffer's records", err);
    uint32_t *page_size = &recovery->buffer->page_size;
    uint32_t size =
        recovery->buffer->name[0] ? KS_MIN(*page_size, SMALLEST_SUB_BUFFER) : *page_size;
    for (; size <= DAT_MAX_PAGE_SIZE; size *= 2) {
        cursor.position = ks_round_up(start, size);
        if (cursor.position + 2 * sizeof(uint64_t) > recovery->end)
            break;
        recovery->position = cursor.position;
        if (ks_cursor_uint(&cursor, 8) || ks_cursor_uint(&cursor, 4) ||
            !recovery->buffer->name[0]) {
            if (recovery->position != ks_round_up(start, *page_size))
                *page_size = size;
            return ks_cursor_close(&cursor);
        }
    }
    recovery->position = recovery->end;
    return ks_cursor_close(&cursor);
}

/* Gives the data from here on to the next CPU that had records. */
static int start_extent(struct recovery *recovery, struct ks_error *err)
{
    struct dat_buffer *buffer = recovery->buffer;
    struct dat_extent extent = {.position = recovery->position, .cpu = recovery->next_cpu};
    recovery->expected_records = 0;
    while (recovery->expected_records == 0 && recovery->next_stats < buffer->stats.count) {
        const struct dat_cpu_stats *stats = &buffer->stats.items[recovery->next_stats++];
        recovery->expected_records = stats->records;
        if (stats->records > 0)
            extent.cpu = stats->cpu;
    }
    if (extent.cpu >= KS_MAX_CPUS)
        return ks_damaged(err, recovery->position, "there are more than %d CPUs", KS_MAX_CPUS);
    recovery->next_cpu = extent.cpu + 1;
    return ks_vector_push(&buffer->extents, extent, err);
}

/* Each CPU starts with its count of chunks, so the data itself shows where one ends. */
static int recover_chunks(struct recovery *recovery, struct ks_error *err)
{
    struct ks_cursor cursor = dat_cursor(recovery->dat, recovery->position, "a CPU's chunks", err);
    cursor.end = recovery->end;
    for (uint64_t missing = 0; missing == 0 && ks_cursor_left(&cursor) >= DAT_CHUNK_COUNT_SIZE;) {
        recovery->position = cursor.position;
        missing = ks_cursor_uint(&cursor, DAT_CHUNK_COUNT_SIZE);
        if (!ks_cursor_ok(&cursor) || (missing > 0 && start_extent(recovery, err)))
            break;
        if (missing > 0) {
            uint64_t first_chunk = cursor.position;
            for (struct dat_packed chunk;
                 missing > 0 && dat_chunk_take(recovery->dat, &cursor, &chunk);)
                missing--;
            /* Listing the blocks meets any missing chunks again, and reports them. */
            ks_vector_last(&recovery->buffer->extents)->size =
                KS_MAX(cursor.position - first_chunk, 1);
        }
        cursor.position = ks_round_up(cursor.position, recovery->buffer->page_size);
    }
    return ks_cursor_close(&cursor);
}

/* Nothing parts plain CPUs. One ends when it has the records that the kernel counted or, failing
 * that, where time starts again. */
static int split_pages(struct recovery *recovery, uint8_t *bytes, struct ks_batch *batch,
                       struct ks_error *err)
{
    struct dat_buffer *buffer = recovery->buffer;
    struct dat_page page = {.bytes = {bytes, buffer->page_size}};
    uint64_t records = 0;
    int64_t previous_start = INT64_MIN;
    for (; recovery->position + page.bytes.size <= recovery->end;
         recovery->position += page.bytes.size) {
        ks_batch_clear(batch);
        if (ks_file_read(&recovery->dat->source->file, recovery->position, bytes, page.bytes.size,
                         err) ||
            (dat_page_decode(&recovery->dat->layout, page, batch, err) &&
             err->code != KS_ERROR_DAMAGED))
            return -1;
        err->code = KS_OK; /* loading finds the same damage, and reports it */
        int64_t start = batch->count ? batch->ts[0] : previous_start;
        bool is_complete = records > 0 && records == recovery->expected_records &&
                           recovery->next_stats < buffer->stats.count;
        if (buffer->extents.count == 0 ||
            (batch->count && (is_complete || start < previous_start))) {
            if (start_extent(recovery, err))
                return -1;
            records = 0;
        }
        ks_vector_last(&buffer->extents)->size += page.bytes.size;
        records += batch->count;
        previous_start = start;
    }
    if (buffer->extents.count > 0 && records == recovery->expected_records)
        return 0;
    recovery->next_cpu -=
        buffer->extents.count > 0 && recovery->end == recovery->dat->source->file.size;
    return 0;
}

static int recover_pages(struct recovery *recovery, struct ks_error *err)
{
    struct ks_batch batch = {0};
    uint8_t *bytes = calloc(recovery->buffer->page_size + DAT_PAGE_OVERREAD, 1);
    int status = bytes ? split_pages(recovery, bytes, &batch, err) : ks_out_of_memory(err);
    ks_batch_free(&batch);
    free(bytes);
    return status;
}

int dat_recover_buffer(struct dat_file *dat, const struct dat_section *section,
                       struct ks_error *err)
{
    uint64_t start = section->position + DAT_SECTION_HEADER_SIZE;
    bool is_cut = section->size > dat->source->file.size - start;
    struct recovery recovery = {
        .dat = dat,
        .buffer = next_buffer(dat, section->position, err),
        .position = start,
        .end = is_cut ? dat->source->file.size : start + section->size,
    };
    struct dat_buffer *buffer = recovery.buffer;
    if (!buffer)
        return -1;
    buffer->position = section->position;
    buffer->listed_as = ++dat->listed_buffers;
    buffer->is_compressed = section->flags & DAT_SECTION_COMPRESSED;
    if (find_first_page(&recovery, err) ||
        (buffer->is_compressed ? recover_chunks(&recovery, err) : recover_pages(&recovery, err)))
        return -1;
    if (!is_cut && buffer->stats.count == 0)
        return 0;
    return dat_buffer_lose_cpus(dat, buffer, recovery.next_cpu, err);
}
