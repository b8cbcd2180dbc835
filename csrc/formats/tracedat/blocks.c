#include "formats/tracedat/blocks.h"

#include "base/pool.h"
#include "base/spool.h"
#include "formats/tracedat/extent.h"

/* Listing the chunks in this much of a file takes about as long as decoding one block. */
#define BYTES_LIKE_A_BLOCK (256 * KS_KIB)

struct lister {
    KS_VECTOR(struct dat_listing) listings; /* by buffer, then CPU */
    struct ks_monitor *monitor;
    uint64_t next_offset; /* compressed records have offsets in an imagined plain file */
    uint64_t unpacked_size;
};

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
        status = ks_source_tolerate(dat->source, 0, err);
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

static int plan_buffer(struct dat_file *dat, struct dat_buffer *buffer, struct lister *lister,
                       struct ks_error *err)
{
    ks_vector_sort(&buffer->extents, compare_cpus);
    for (size_t i = 0; i < buffer->extents.count; i++) {
        const struct dat_extent *extent = &buffer->extents.items[i];
        if (i > 0 && extent->cpu == extent[-1].cpu && !extent->is_lost) {
            ks_error_set(err, KS_ERROR_DAMAGED, buffer->position,
                         "the CPU table is corrupt: it lists CPU %d twice", extent->cpu);
            if (ks_source_tolerate(dat->source, 0, err))
                return -1;
        }
        struct dat_listing listing = {.dat = dat, .buffer = buffer, .extent = *extent};
        if (ks_vector_push(&lister->listings, listing, err))
            return -1;
    }
    return 0;
}

static int list_one(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct lister *lister = context;
    lister->listings.items[index].monitor = worker == 0 ? lister->monitor : NULL;
    return dat_list_extent(&lister->listings.items[index], err);
}

static int collect(struct ks_source *source, struct ks_stream *stream, struct lister *lister,
                   const struct dat_listing *listing, struct ks_error *err)
{
    for (size_t i = 0; i < listing->blocks.count; i++) {
        struct ks_block block = listing->blocks.items[i];
        if (listing->buffer->is_compressed) {
            block.first_offset = (int64_t)lister->next_offset;
            lister->next_offset += block.size;
        }
        lister->unpacked_size += block.size;
        if (lister->unpacked_size > KS_FREE_EXPANSION + KS_MAX_EXPANSION * source->on_disk->size)
            return ks_damaged(err, block.position,
                              "the records unpack to more than %d times the file's size",
                              KS_MAX_EXPANSION);
        if (ks_vector_push(&stream->blocks, block, err))
            return -1;
    }
    if (listing->blocks.count > 0)
        lister->next_offset = ks_round_up(lister->next_offset, listing->buffer->page_size);
    stream->cpu_count = KS_MAX(stream->cpu_count, listing->extent.cpu + 1);
    for (size_t i = 0; i < listing->damage.count; i++)
        if (ks_vector_push(&source->damage, listing->damage.items[i], err))
            return -1;
    return 0;
}

static int list_all(struct dat_file *dat, struct lister *lister, struct ks_pool *pool,
                    struct ks_error *err)
{
    if (separate_extents(dat, err))
        return -1;
    for (size_t i = 0; i < dat->buffers.count; i++)
        if (plan_buffer(dat, &dat->buffers.items[i], lister, err))
            return -1;
    if (ks_pool_run(pool, lister->listings.count, list_one, lister, err))
        return -1;

    uint64_t first_offset = dat->page_size;
    for (size_t i = 0, next = 0; i < dat->buffers.count; i++) {
        lister->next_offset = first_offset;
        for (size_t end = next + dat->buffers.items[i].extents.count; next < end; next++)
            if (collect(dat->source, &dat->source->streams.items[i], lister,
                        &lister->listings.items[next], err))
                return -1;
        /* As in libtracecmd, every instance continues from the top buffer's end. */
        if (i == 0)
            first_offset = lister->next_offset;
    }
    return 0;
}

int dat_list_blocks(struct dat_file *dat, const struct ks_work *work, struct ks_error *err)
{
    uint64_t packed_size = dat->codec == DAT_CODEC_NONE ? 0 : dat->source->file.size;
    struct ks_pool *pool = ks_pool_start(work, packed_size / BYTES_LIKE_A_BLOCK, err);
    if (!pool)
        return -1;
    struct lister lister = {.monitor = work->monitor};
    int status = list_all(dat, &lister, pool, err);
    ks_pool_stop(pool);
    for (size_t i = 0; i < lister.listings.count; i++) {
        free(lister.listings.items[i].blocks.items);
        free(lister.listings.items[i].damage.items);
    }
    free(lister.listings.items);
    return status;
}
