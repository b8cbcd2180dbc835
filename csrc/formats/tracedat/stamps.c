#include "formats/tracedat/stamps.h"

#include "formats/tracedat/decode.h"

enum direction {
    EARLIER = -1,
    LATER = 1
};

struct neighbour {
    bool exists;
    uint64_t stamp;
};

static const struct dat_buffer *buffer_of(struct dat_pages pages)
{
    return &pages.dat->buffers.items[pages.stream];
}

/* The start of the nearest page with records, from `place` on. An empty page's stamp is stale. */
static struct neighbour nearest_in_block(struct dat_pages pages, int64_t place,
                                         enum direction direction)
{
    int64_t page_size = buffer_of(pages)->page_size;
    struct neighbour found = {0};
    for (; !found.exists && place >= 0 && place < pages.block->size; place += direction * page_size)
        found.exists = dat_page_start(
            &pages.dat->layout,
            (struct ks_bytes){pages.bytes + place, pages.block->size - (size_t)place},
            &found.stamp);
    return found;
}

static const struct ks_stream *stream_of(struct dat_pages pages)
{
    return &pages.dat->source->streams.items[pages.stream];
}

/* The block's place in its stream, or SIZE_MAX if it is only a part of a block. */
static size_t place_of_block(struct dat_pages pages)
{
    const struct ks_stream *stream = stream_of(pages);
    struct ks_range reach;
    size_t place = ks_stream_find_block(stream, pages.block->first_offset, &reach);
    bool is_whole = place < stream->blocks.count &&
                    stream->blocks.items[place].first_offset == pages.block->first_offset &&
                    stream->blocks.items[place].size == pages.block->size;
    return is_whole ? place : SIZE_MAX;
}

static const struct ks_block *next_block(struct dat_pages pages, enum direction direction)
{
    size_t next = direction == LATER ? place_of_block(pages) + 1 : place_of_block(pages) - 1;
    if (next >= stream_of(pages)->blocks.count)
        return NULL;
    const struct ks_block *block = &stream_of(pages)->blocks.items[next];
    return block->cpu == pages.block->cpu && block->size > 0 ? block : NULL;
}

static int find_neighbour(struct dat_pages pages, size_t place, enum direction direction,
                          struct neighbour *found, struct ks_error *err)
{
    int64_t page_size = buffer_of(pages)->page_size;
    *found = nearest_in_block(pages, (int64_t)place + direction * page_size, direction);
    if (found->exists || !(pages.block = next_block(pages, direction)))
        return 0;
    struct dat_scratch scratch = {0};
    int status = dat_read_pages(pages.dat, buffer_of(pages), pages.block, &scratch, err);
    pages.bytes = scratch.pages.items;
    int64_t last_page = (pages.block->size - 1) / page_size * page_size;
    if (status == 0)
        *found = nearest_in_block(pages, direction == LATER ? 0 : last_page, direction);
    dat_scratch_clear(&scratch);
    if (status == 0 || err->code != KS_ERROR_DAMAGED)
        return status;
    err->code = KS_OK; /* that block's own decoding reports it */
    return 0;
}

static bool fits(struct dat_pages pages, uint64_t stamp)
{
    const struct dat_buffer *buffer = buffer_of(pages);
    bool counts_ns = strcmp(buffer->unit, KS_UNIT_NS) == 0;
    if (!counts_ns)
        return true;
    return (buffer->converts_tsc || stamp <= INT64_MAX) &&
           dat_clock_can_correct(&pages.dat->clock, pages.block->cpu, buffer->converts_tsc, stamp);
}

bool dat_stamps_are_calm(struct dat_pages pages)
{
    size_t page_size = buffer_of(pages)->page_size;
    uint64_t first = 0;
    size_t count = 0;
    for (size_t place = 0; place < pages.block->size; place += page_size) {
        uint64_t stamp;
        struct ks_bytes rest = {pages.bytes + place, pages.block->size - place};
        if (!dat_page_start(&pages.dat->layout, rest, &stamp))
            continue;
        if (count++ == 0)
            first = stamp;
        if (ks_are_years_apart(stamp, first))
            return false;
    }
    return count > 1 && fits(pages, first) && fits(pages, first + 2 * KS_WILD_JUMP);
}

/* A clock may be set, and a CPU may be silent for long, but then time goes on from there. At
 * either end of a CPU's records only the kernel's final time, or a step back, shows a fault. */
static bool is_wild(const struct dat_buffer *buffer, struct neighbour before, uint64_t stamp,
                    struct neighbour after)
{
    if ((before.exists && !ks_are_years_apart(stamp, before.stamp)) ||
        (after.exists && !ks_are_years_apart(stamp, after.stamp)))
        return false;
    if (before.exists && after.exists)
        return !ks_are_years_apart(before.stamp, after.stamp);
    uint64_t other = before.exists ? before.stamp : after.stamp;
    return (before.exists || after.exists) && buffer->final_ns > 0 && !buffer->converts_tsc &&
           stamp > buffer->final_ns && ks_are_years_apart(stamp, buffer->final_ns) &&
           !ks_are_years_apart(other, buffer->final_ns);
}

int dat_check_stamps(struct dat_pages pages, size_t place, uint64_t last, struct ks_error *err)
{
    /* A part of a block serves a read by offset, and the load that gave the offset has checked. */
    if (place_of_block(pages) == SIZE_MAX)
        return 0;
    struct neighbour own = nearest_in_block(pages, (int64_t)place, LATER);
    if (!fits(pages, own.stamp) || !fits(pages, last))
        return ks_damaged(err, 0, "a page's time is past the range of 64-bit nanoseconds");
    struct neighbour before;
    struct neighbour after;
    if (find_neighbour(pages, place, EARLIER, &before, err) ||
        find_neighbour(pages, place, LATER, &after, err))
        return -1;
    if (is_wild(buffer_of(pages), before, own.stamp, after) ||
        is_wild(buffer_of(pages), own, last, after))
        return ks_damaged(err, 0, "a page's time is years away from that of its neighbours");
    return 0;
}
