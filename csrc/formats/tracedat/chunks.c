#include "formats/tracedat/chunks.h"

#define HEAD_SIZE (DAT_PACKED_HEADER_SIZE + DAT_CODEC_MAGIC_SIZE)

static bool parse_head(const struct dat_file *dat, const uint8_t *head, uint64_t position,
                       uint64_t end, struct dat_packed *chunk)
{
    *chunk = (struct dat_packed){
        .position = position + DAT_PACKED_HEADER_SIZE,
        .stored_size = ks_load32(head, dat->layout.big_endian),
        .size = ks_load32(head + 4, dat->layout.big_endian),
    };
    return dat_codec_starts(dat->codec, head + DAT_PACKED_HEADER_SIZE) && chunk->size > 0 &&
           chunk->size <= DAT_MAX_CHUNK_SIZE && chunk->stored_size >= DAT_CODEC_MAGIC_SIZE &&
           chunk->stored_size <= DAT_MAX_CHUNK_SIZE && chunk->position + chunk->stored_size <= end;
}

int dat_chunk_read(const struct dat_file *dat, uint64_t position, uint64_t end,
                   struct dat_packed *chunk, struct ks_error *err)
{
    uint8_t head[HEAD_SIZE];
    if (position + HEAD_SIZE <= end) {
        if (ks_file_read(&dat->source->file, position, head, sizeof head, err))
            return -1;
        if (parse_head(dat, head, position, end, chunk))
            return 0;
    }
    return ks_damaged(err, position, "a compressed chunk is cut short, or its header is corrupt");
}

int dat_chunk_search(const struct dat_file *dat, uint32_t page_size, uint64_t *position,
                     uint64_t end, struct ks_error *err)
{
    struct ks_cursor cursor = dat_cursor(dat, *position, "a compressed chunk", err);
    for (; *position + HEAD_SIZE <= end; ++*position) {
        cursor.position = *position;
        const uint8_t *head = ks_cursor_take(&cursor, HEAD_SIZE);
        struct dat_packed chunk;
        if (!head || (parse_head(dat, head, *position, end, &chunk) && chunk.size % page_size == 0))
            return ks_cursor_close(&cursor);
    }
    *position = end;
    return ks_cursor_close(&cursor);
}

int dat_chunk_read_count(const struct dat_file *dat, uint64_t position, uint32_t *count,
                         struct ks_error *err)
{
    uint8_t word[DAT_CHUNK_COUNT_SIZE];
    if (ks_file_read(&dat->source->file, position, word, sizeof word, err))
        return -1;
    *count = ks_load32(word, dat->layout.big_endian);
    return 0;
}
