#include "formats/tracedat/extent.h"

#include <inttypes.h>

#include "formats/tracedat/chunks.h"

/* Large enough to hide the cost of a read, and small enough to stay in cache while it is walked. */
#define BLOCK_SIZE (64 * KS_KIB)
#define MOST_PAGES_IN_BLOCK 16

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
    uint64_t step =
        KS_MAX(page_size, KS_MIN(BLOCK_SIZE, (uint64_t)MOST_PAGES_IN_BLOCK * page_size));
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
static int skip_damage(struct dat_listing *listing, uint64_t last_chunk, uint64_t *position,
                       uint64_t end, struct ks_error *err)
{
    if (!listing->dat->source->salvage || err->code != KS_ERROR_DAMAGED)
        return -1;
    struct ks_error damage = *err;
    err->code = KS_OK;
    uint64_t found = last_chunk ? last_chunk : *position + 1;
    if (dat_chunk_search(listing->dat, listing->buffer->page_size, &found, end, err))
        return -1;
    *err = damage;
    uint64_t size = found > *position ? found - *position : 0;
    *position = found;
    return add_damage(listing, size, err);
}

static int list_chunks(struct dat_listing *listing, struct ks_error *err)
{
    struct dat_extent extent = listing->extent;
    uint64_t position = extent.position + DAT_CHUNK_COUNT_SIZE;
    uint64_t end = KS_MIN(position + extent.size, listing->dat->source->file.size);
    uint64_t last_chunk = 0;
    uint32_t count = 0;
    uint32_t found = 0;
    bool is_sound = true;
    if (position <= end && dat_chunk_read_count(listing->dat, extent.position, &count, err))
        return -1;
    /* trace-cmd's size leaves out the count. A size that includes it is as clear. */
    while (position < end && (found != count || end - position > DAT_CHUNK_COUNT_SIZE)) {
        struct dat_packed chunk;
        if (dat_chunk_read(listing->dat, position, end, &chunk, err) == 0) {
            if (add_chunk(listing, chunk, err))
                return -1;
            last_chunk = chunk.position;
            position = chunk.position + chunk.stored_size;
            found++;
        } else {
            if (skip_damage(listing, last_chunk, &position, end, err))
                return -1;
            last_chunk = 0;
            is_sound = false;
        }
    }
    if (!is_sound || found == count)
        return 0;
    ks_error_set(err, KS_ERROR_DAMAGED, KS_MIN(position, end),
                 "CPU %d has %" PRIu32 " compressed chunks, not the %" PRIu32 " that it claims",
                 extent.cpu, found, count);
    return found < count ? add_damage(listing, 0, err) : tolerate(listing, 0, err);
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
