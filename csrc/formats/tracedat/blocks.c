#include "formats/tracedat/blocks.h"

#include <inttypes.h>

#include "formats/tracedat/chunks.h"

/* Large enough to hide the cost of a read, and small enough to stay in cache while it is walked. */
#define BLOCK_SIZE (64 * KS_KIB)
#define MOST_PAGES_IN_BLOCK 16

/* Real recordings unpack to less than 20 times their size. */
#define MAX_EXPANSION 2000
#define FREE_EXPANSION (256 * KS_MIB)

struct lister {
    struct dat_file *dat;
    struct ks_monitor *monitor;
    const struct dat_buffer *buffer;
    struct ks_stream *stream;
    uint64_t next_offset; /* compressed records have offsets in an imagined plain file */
    uint64_t unpacked_size;
};

static int add_hole(struct lister *lister, int32_t cpu, struct ks_error *err)
{
    return ks_vector_push(&lister->stream->blocks, (struct ks_block){.cpu = cpu}, err);
}

/* When salvaging, turns the damage in `err` into a hole. */
static int add_damage(struct lister *lister, int32_t cpu, uint64_t size, struct ks_error *err)
{
    return dat_tolerate(lister->dat, size, err) ? -1 : add_hole(lister, cpu, err);
}

static int list_pages(struct lister *lister, struct dat_extent extent, struct ks_error *err)
{
    uint32_t page_size = lister->buffer->page_size;
    uint64_t step =
        KS_MAX(page_size, KS_MIN(BLOCK_SIZE, (uint64_t)MOST_PAGES_IN_BLOCK * page_size));
    for (uint64_t done = 0; done < extent.size; done += step) {
        uint32_t size = (uint32_t)KS_MIN(step, extent.size - done);
        struct ks_block block = {extent.position + done, size, size,
                                 (int64_t)(extent.position + done), extent.cpu};
        if (ks_vector_push(&lister->stream->blocks, block, err))
            return -1;
    }
    return 0;
}

static int add_chunk(struct lister *lister, int32_t cpu, struct dat_packed chunk,
                     struct ks_error *err)
{
    uint64_t file_size = lister->dat->source->file.size;
    lister->unpacked_size += chunk.size;
    if (lister->unpacked_size > FREE_EXPANSION + MAX_EXPANSION * file_size)
        return ks_damaged(err, chunk.position - DAT_PACKED_HEADER_SIZE,
                          "the records unpack to more than %d times the file's size",
                          MAX_EXPANSION);
    struct ks_block block = {chunk.position, chunk.stored_size, chunk.size,
                             (int64_t)lister->next_offset, cpu};
    lister->next_offset += chunk.size;
    if (ks_vector_push(&lister->stream->blocks, block, err))
        return -1;
    return ks_monitor_poll(lister->monitor, chunk.position, file_size, err);
}

/* A wrong size in the last chunk may be what led astray, so the search starts inside it. */
static int skip_damage(struct lister *lister, int32_t cpu, uint64_t last_chunk, uint64_t *position,
                       uint64_t end, struct ks_error *err)
{
    if (!lister->dat->source->salvage || err->code != KS_ERROR_DAMAGED)
        return -1;
    struct ks_error damage = *err;
    err->code = KS_OK;
    uint64_t found = last_chunk ? last_chunk : *position + 1;
    if (dat_chunk_search(lister->dat, lister->buffer->page_size, &found, end, err))
        return -1;
    *err = damage;
    uint64_t size = found > *position ? found - *position : 0;
    *position = found;
    return add_damage(lister, cpu, size, err);
}

static int list_chunks(struct lister *lister, struct dat_extent extent, struct ks_error *err)
{
    uint64_t position = extent.position + DAT_CHUNK_COUNT_SIZE;
    uint64_t end = KS_MIN(position + extent.size, lister->dat->source->file.size);
    uint64_t last_chunk = 0;
    uint32_t count = 0;
    uint32_t found = 0;
    bool is_sound = true;
    if (position <= end && dat_chunk_read_count(lister->dat, extent.position, &count, err))
        return -1;
    /* trace-cmd's size leaves out the count. A size that includes it is as clear. */
    while (position < end && (found != count || end - position > DAT_CHUNK_COUNT_SIZE)) {
        struct dat_packed chunk;
        if (dat_chunk_read(lister->dat, position, end, &chunk, err) == 0) {
            if (add_chunk(lister, extent.cpu, chunk, err))
                return -1;
            last_chunk = chunk.position;
            position = chunk.position + chunk.stored_size;
            found++;
        } else {
            if (skip_damage(lister, extent.cpu, last_chunk, &position, end, err))
                return -1;
            last_chunk = 0;
            is_sound = false;
        }
    }
    lister->next_offset = ks_round_up(lister->next_offset, lister->buffer->page_size);
    if (!is_sound || found == count)
        return 0;
    ks_error_set(err, KS_ERROR_DAMAGED, KS_MIN(position, end),
                 "CPU %d has %" PRIu32 " compressed chunks, not the %" PRIu32 " that it claims",
                 extent.cpu, found, count);
    return found < count ? add_damage(lister, extent.cpu, 0, err)
                         : dat_tolerate(lister->dat, 0, err);
}

static int list_extent(struct lister *lister, struct dat_extent extent, struct ks_error *err)
{
    if (extent.is_lost)
        return add_hole(lister, extent.cpu, err);
    if (extent.size == 0)
        return 0;
    bool is_compressed = lister->buffer->is_compressed;
    uint64_t file_size = lister->dat->source->file.size;
    uint64_t room = extent.position < file_size ? file_size - extent.position : 0;
    if (extent.size <= room)
        return is_compressed ? list_chunks(lister, extent, err) : list_pages(lister, extent, err);

    ks_error_set(err, KS_ERROR_DAMAGED, file_size,
                 "the file is cut short (truncated): it ends here, and %" PRIu64
                 " bytes of the records of CPU %d are missing",
                 extent.size - room, extent.cpu);
    if (dat_tolerate(lister->dat, extent.size - room, err))
        return -1;
    extent.size = is_compressed ? room : room - room % lister->buffer->page_size;
    return list_extent(lister, extent, err) ? -1 : add_hole(lister, extent.cpu, err);
}

static int compare_positions(const void *left, const void *right)
{
    const struct dat_extent *a = *(struct dat_extent *const *)left;
    const struct dat_extent *b = *(struct dat_extent *const *)right;
    return a->position != b->position ? KS_COMPARE(a->position, b->position)
                                      : KS_COMPARE(a->cpu, b->cpu);
}

/* Shared bytes would give rows twice, and let a small file stand for a huge one. Salvage ends a
 * CPU where the next begins. */
static int separate_extents(struct dat_file *dat, struct ks_error *err)
{
    KS_VECTOR(struct dat_extent *) all = {0};
    int status = 0;
    for (size_t b = 0; b < dat->buffers.count; b++) {
        struct dat_buffer *buffer = &dat->buffers.items[b];
        for (size_t i = 0; status == 0 && i < buffer->extents.count; i++)
            if (buffer->extents.items[i].size > 0)
                status = ks_vector_push(&all, &buffer->extents.items[i], err);
    }
    ks_vector_sort(&all, compare_positions);
    for (size_t i = 1; status == 0 && i < all.count; i++) {
        struct dat_extent *first = all.items[i - 1];
        const struct dat_extent *second = all.items[i];
        uint64_t room = second->position - first->position;
        if (first->size <= room)
            continue;
        ks_error_set(err, KS_ERROR_DAMAGED, KS_MIN(second->position, dat->source->file.size),
                     "the CPU table is corrupt: the records of CPU %d and CPU %d overlap",
                     first->cpu, second->cpu);
        status = dat_tolerate(dat, 0, err);
        first->size = room;
        first->is_lost = room == 0;
    }
    free((void *)all.items);
    return status;
}

static int compare_cpus(const void *left, const void *right)
{
    const struct dat_extent *a = left;
    const struct dat_extent *b = right;
    if (a->cpu != b->cpu)
        return KS_COMPARE(a->cpu, b->cpu);
    return a->is_lost != b->is_lost ? KS_COMPARE(a->is_lost, b->is_lost)
                                    : KS_COMPARE(a->position, b->position);
}

static int list_buffer(struct lister *lister, struct dat_buffer *buffer, struct ks_error *err)
{
    ks_vector_sort(&buffer->extents, compare_cpus);
    lister->buffer = buffer;
    for (size_t i = 0; i < buffer->extents.count; i++) {
        const struct dat_extent *extent = &buffer->extents.items[i];
        if (i > 0 && extent->cpu == extent[-1].cpu && !extent->is_lost) {
            ks_error_set(err, KS_ERROR_DAMAGED, buffer->position,
                         "the CPU table is corrupt: it lists CPU %d twice", extent->cpu);
            if (dat_tolerate(lister->dat, 0, err))
                return -1;
        }
        if (list_extent(lister, *extent, err))
            return -1;
        lister->stream->cpu_count = KS_MAX(lister->stream->cpu_count, extent->cpu + 1);
    }
    return 0;
}

int dat_list_blocks(struct dat_file *dat, struct ks_monitor *monitor, struct ks_error *err)
{
    if (separate_extents(dat, err))
        return -1;
    struct lister lister = {.dat = dat, .monitor = monitor};
    uint64_t first_offset = dat->page_size;
    for (size_t i = 0; i < dat->buffers.count; i++) {
        lister.stream = &dat->source->streams.items[i];
        lister.next_offset = first_offset;
        if (list_buffer(&lister, &dat->buffers.items[i], err))
            return -1;
        /* As in libtracecmd, every instance continues from the top buffer's end. */
        if (i == 0)
            first_offset = lister.next_offset;
    }
    return 0;
}
