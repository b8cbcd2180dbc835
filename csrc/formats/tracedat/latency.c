#include "formats/tracedat/latency.h"

#include "base/spool.h"
#include "formats/tracedat/chunks.h"
#include "formats/tracedat/section.h"

static int unpack_chunks(const struct dat_file *dat, struct ks_cursor *cursor,
                         struct ks_spool *spool)
{
    struct ks_error *err = cursor->err;
    struct dat_unpacker unpacker = {0};
    ks_byte_vector text = {0};
    for (uint64_t left = ks_cursor_uint(cursor, DAT_CHUNK_COUNT_SIZE);
         left > 0 && ks_cursor_ok(cursor); left--) {
        struct dat_packed chunk;
        if (!dat_chunk_take(dat, cursor, &chunk))
            ks_error_set(err, KS_ERROR_DAMAGED, ks_cursor_offset(cursor),
                         "a chunk of the text is cut short or corrupt");
        else if (ks_vector_reserve(&text, chunk.size, err) == 0 &&
                 dat_unpack(&unpacker, cursor->file, dat->codec, chunk, text.items, err) == 0)
            ks_spool_write(spool, (struct ks_bytes){text.items, chunk.size}, err);
    }
    dat_unpacker_free(&unpacker);
    free(text.items);
    return ks_cursor_ok(cursor) ? 0 : -1;
}

static int write_text(const struct dat_file *dat, struct ks_cursor *cursor, struct ks_spool *spool)
{
    struct dat_section section = {.size = ks_cursor_left(cursor)};
    if (dat->version == 7 && dat_section_expect(cursor, DAT_ID_BUFFER_TEXT, &section))
        return -1;
    if (section.flags & DAT_SECTION_COMPRESSED)
        return unpack_chunks(dat, cursor, spool);
    return ks_spool_copy(spool, cursor->file, cursor->position, section.size, cursor->err);
}

int dat_extract_text(const struct dat_file *dat, struct ks_error *err)
{
    struct ks_source *source = dat->source;
    struct ks_cursor cursor = dat_cursor(dat, dat->text_position, "the text", err);
    struct ks_spool spool;
    int status = ks_spool_start(&spool, source->on_disk, err);
    if (status == 0 && write_text(dat, &cursor, &spool))
        status = ks_source_tolerate(source, 0, err);
    ks_cursor_close(&cursor);
    if (ks_spool_finish(&spool, status, &source->inner_file, err))
        return -1;
    source->inner_format = "ftrace-text";
    free(source->inner_clock);
    source->inner_clock = strdup(dat->clock_name);
    return source->inner_clock ? 0 : ks_out_of_memory(err);
}
