#include "formats/tracedat/extent.h"

#include <inttypes.h>

#include "formats/tracedat/chunks.h"

/* Large enough to hide the cost of a read, and small enough to stay in cache while it is walked. */
#define BLOCK_SIZE (96 * KS_KIB)
#define MOST_PAGES_IN_BLOCK 24

static int tolerate(struct dat_listing *listing, uint64_t size, struct ks_error *err)
{
    return listing->dat->source->salvage ? ks_damage_absorb(&listing->damage, size, err) : -1;
}

static int add_hole(struct dat_listing *listing, struct ks_error *err)
{
    return ks_vector_push(&listing->blocks, (struct ks_block){.cpu = listing->extent.cpu}, err);
}

/* When salvaging, turns the damage in `err` into a hole. */
static int add_damage(struct dat_listing *listing, uint64_t size, struct ks_error *err)
{
    return tolerate(listing, size, err) ? -1 : add_hole(listing, err);
}

static int list_pages(struct dat_listing *listing, struct ks_error *err)
{
    struct dat_extent extent = listing->extent;
    uint32_t page_size = listing->buffer->page_size;
    uint64_t step = KS_MAX(1, KS_MIN(BLOCK_SIZE / page_size, MOST_PAGES_IN_BLOCK)) * page_size;
    for (uint64_t done = 0; done < extent.size; done += step) {
        uint32_t size = (uint32_t)KS_MIN(step, extent.size - done);
        struct ks_block block = {extent.position + done, size, size,
                                 (int64_t)(extent.position + done), extent.cpu};
        if (ks_vector_push(&listing->blocks, block, err))
            return -1;
    }
    return 0;
}

static int add_chunk(struct dat_listing *listing, struct dat_packed chunk, struct ks_error *err)
{
    struct ks_block block = {chunk.position, chunk.stored_size, chunk.size,
                             .cpu = listing->extent.cpu};
    if (ks_vector_push(&listing->blocks, block, err))
        return -1;
    return listing->monitor ? ks_monitor_poll(listing->monitor, 0, 0, err) : 0;
}

/* A wrong size in the last chunk may be what led astray, so the search starts inside it. */
static int skip_damage(struct dat_listing *listing, struct ks_cursor *cursor, uint64_t last_chunk)
{
    uint64_t start = cursor->position;
    if (listing->dat->source->salvage) {
        cursor->position = last_chunk ? last_chunk : start + 1;
        dat_chunk_search(listing->dat, cursor, listing->buffer->page_size);
    }
    if (!ks_cursor_ok(cursor))
        return -1;
    ks_error_set(cursor->err, KS_ERROR_DAMAGED, start,
                 "a compressed chunk is cut short, or its header is corrupt");
    return add_damage(listing, cursor->position > start ? cursor->position - start : 0,
                      cursor->err);
}

static int walk_chunks(struct dat_listing *listing, struct ks_cursor *cursor)
{
    struct ks_error *err = cursor->err;
    bool has_count = ks_cursor_left(cursor) >= DAT_CHUNK_COUNT_SIZE;
    uint64_t count = has_count ? ks_cursor_uint(cursor, DAT_CHUNK_COUNT_SIZE) : 0;
    uint64_t found = 0;
    uint64_t last_chunk = 0;
    bool is_sound = true;
    /* trace-cmd's size leaves out the count. A size that includes it is as clear. */
    while (ks_cursor_left(cursor) > (found == count ? DAT_CHUNK_COUNT_SIZE : 0)) {
        struct dat_packed chunk;
        bool is_chunk = dat_chunk_take(listing->dat, cursor, &chunk);
        if (is_chunk ? add_chunk(listing, chunk, err) : skip_damage(listing, cursor, last_chunk))
            return -1;
        last_chunk = is_chunk ? chunk.position : 0;
        if (is_chunk)
            found++;
        is_sound &= is_chunk;
    }
    if (!is_sound || found == count)
        return 0;
    ks_error_set(err, KS_ERROR_DAMAGED, ks_cursor_offset(cursor),
                 "CPU %d has %" PRIu64 " compressed chunks, not the %" PRIu64 " that it claims",
                 listing->extent.cpu, found, count);
    return found < count ? add_damage(listing, 0, err) : tolerate(listing, 0, err);
}

static int list_chunks(struct dat_listing *listing, struct ks_error *err)
{
    struct dat_extent extent = listing->extent;
    struct ks_cursor cursor = dat_cursor(listing->dat, extent.position, "a CPU's chunks", err);
    cursor.end = KS_MIN(cursor.end, extent.position + DAT_CHUNK_COUNT_SIZE + extent.size);
    walk_chunks(listing, &cursor);
    return ks_cursor_close(&cursor);
}

int dat_list_extent(struct dat_listing *listing, struct ks_error *err)
{
    struct dat_extent extent = listing->extent;
    if (extent.is_lost)
        return add_hole(listing, err);
    if (extent.size == 0)
        return 0;
    bool is_compressed = listing->buffer->is_compressed;
    uint64_t file_size = listing->dat->source->file.size;
    uint64_t room = extent.position < file_size ? file_size - extent.position : 0;
    if (extent.size <= room)
        return is_compressed ? list_chunks(listing, err) : list_pages(listing, err);

    ks_error_set(err, KS_ERROR_DAMAGED, file_size,
                 "the file is cut short (truncated): it ends here, and %" PRIu64
                 " bytes of the records of CPU %d are missing",
                 extent.size - room, extent.cpu);
    if (tolerate(listing, extent.size - room, err))
        return -1;
    listing->extent.size = is_compressed ? room : room - room % listing->buffer->page_size;
    return dat_list_extent(listing, err) ? -1 : add_hole(listing, err);
}
