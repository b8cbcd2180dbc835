#include "formats/tracedat/decode.h"

#include "formats/tracedat/stamps.h"

int dat_read_pages(const struct dat_file *dat, const struct dat_buffer *buffer,
                   const struct ks_block *block, struct dat_scratch *scratch, struct ks_error *err)
{
    if (ks_vector_reserve(&scratch->pages, (size_t)block->size + DAT_PAGE_OVERREAD, err))
        return -1;
    uint8_t *pages = scratch->pages.items;
    memset(pages + block->size, 0, DAT_PAGE_OVERREAD);
    if (!buffer->is_compressed)
        return ks_file_read(&dat->source->file, block->position, pages, block->size, err);
    struct dat_packed chunk = {block->position, block->stored_size, block->size};
    return dat_unpack(&scratch->unpacker, &dat->source->file, dat->codec, chunk, pages, err);
}

/* When salvaging, turns the damage in `err` into a gap. Unpacked pages have no place in the file,
 * so their chunk stands for them. */
static int skip_page(const struct dat_file *dat, const struct dat_buffer *buffer,
                     const struct ks_block *block, struct dat_page page, struct ks_batch *batch,
                     struct ks_error *err)
{
    if (err->code != KS_ERROR_DAMAGED)
        return -1;
    uint64_t start =
        buffer->is_compressed ? block->position - DAT_PACKED_HEADER_SIZE : (uint64_t)page.offset;
    uint64_t size =
        buffer->is_compressed ? DAT_PACKED_HEADER_SIZE + block->stored_size : page.bytes.size;
    bool salvages = dat->source->salvage;
    err->offset = buffer->is_compressed || salvages ? start : start + err->offset;
    if (!salvages || ks_damage_absorb(&batch->damage, size, err))
        return -1;
    return ks_batch_add_gap(batch, block->cpu, KS_UNKNOWN_COUNT, true, err);
}

/* Adds nothing if the page is damaged. */
static int decode_page(struct dat_pages pages, struct dat_page page, bool is_calm,
                       struct ks_batch *batch, struct ks_error *err)
{
    size_t rows = batch->count;
    size_t gaps = batch->gaps.count;
    if (dat_page_decode(&pages.dat->layout, page, batch, err))
        return -1;
    if (batch->count == rows)
        return 0;
    uint64_t start = ks_load64(page.bytes.data, pages.dat->layout.big_endian);
    uint64_t last = (uint64_t)batch->ts[batch->count - 1];
    if ((is_calm && !ks_are_years_apart(start, last)) ||
        dat_check_stamps(pages, (size_t)(page.bytes.data - pages.bytes), last, err) == 0)
        return 0;
    batch->count = rows;
    batch->gaps.count = gaps;
    return -1;
}

int dat_decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
               void **scratch, struct ks_batch *batch, struct ks_error *err)
{
    const struct dat_file *dat = source->state;
    const struct dat_buffer *buffer = &dat->buffers.items[stream];
    if (!*scratch)
        *scratch = calloc(1, sizeof(struct dat_scratch));
    struct dat_scratch *memory = *scratch;
    if (!memory)
        return ks_out_of_memory(err);
    struct dat_page page = {.offset = block->first_offset, .cpu = block->cpu};
    if (dat_read_pages(dat, buffer, block, memory, err))
        return skip_page(dat, buffer, block, page, batch, err);

    struct dat_pages pages = {dat, stream, block, memory->pages.items};
    bool is_calm = dat_stamps_are_calm(pages);
    for (size_t done = 0; done < block->size; done += buffer->page_size) {
        page.bytes.data = memory->pages.items + done;
        page.bytes.size = KS_MIN(buffer->page_size, block->size - done);
        page.offset = block->first_offset + (int64_t)done;
        if (is_calm && block->size - done >= (size_t)DAT_PAGES_AT_ONCE * buffer->page_size &&
            dat_page_decode_several(&dat->layout, page, batch))
            done += (size_t)(DAT_PAGES_AT_ONCE - 1) * buffer->page_size;
        else if (decode_page(pages, page, is_calm, batch, err) &&
                 skip_page(dat, buffer, block, page, batch, err))
            return -1;
    }
    dat_clock_correct(&dat->clock, block->cpu, buffer->converts_tsc, batch->ts, batch->count);
    return 0;
}

void dat_scratch_clear(struct dat_scratch *scratch)
{
    dat_unpacker_free(&scratch->unpacker);
    free(scratch->pages.items);
}

void dat_free_scratch(void *scratch)
{
    dat_scratch_clear(scratch);
    free(scratch);
}

struct ks_bytes dat_payload(const struct ks_source *source, const struct ks_block *block,
                            const void *scratch, const struct ks_row *row)
{
    const struct dat_scratch *memory = scratch;
    return dat_record_payload(memory->pages.items + (row->offset - block->first_offset),
                              source->big_endian);
}
