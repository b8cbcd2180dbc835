#include "formats/tracedat/chunks.h"

#define HEAD_SIZE (DAT_PACKED_HEADER_SIZE + DAT_CODEC_MAGIC_SIZE)

bool dat_chunk_take(const struct dat_file *dat, struct ks_cursor *cursor, struct dat_packed *chunk)
{
    uint64_t start = cursor->position;
    const uint8_t *head =
        ks_cursor_left(cursor) >= HEAD_SIZE ? ks_cursor_take(cursor, HEAD_SIZE) : NULL;
    if (!head)
        return false;
    *chunk = (struct dat_packed){
        .position = start + DAT_PACKED_HEADER_SIZE,
        .stored_size = ks_load32(head, cursor->big_endian),
        .size = ks_load32(head + 4, cursor->big_endian),
    };
    uint64_t end = chunk->position + chunk->stored_size;
    bool is_sound = dat_codec_starts(dat->codec, head + DAT_PACKED_HEADER_SIZE) &&
                    chunk->size > 0 && chunk->size <= DAT_MAX_CHUNK_SIZE &&
                    chunk->stored_size >= DAT_CODEC_MAGIC_SIZE &&
                    chunk->stored_size <= DAT_MAX_CHUNK_SIZE && end <= cursor->end;
    cursor->position = is_sound ? end : start;
    return is_sound;
}

void dat_chunk_search(const struct dat_file *dat, struct ks_cursor *cursor, uint32_t page_size)
{
    for (uint64_t start = cursor->position; start < cursor->end && ks_cursor_ok(cursor); start++) {
        struct dat_packed chunk;
        cursor->position = start;
        if (dat_chunk_take(dat, cursor, &chunk) && chunk.size % page_size == 0) {
            cursor->position = start;
            return;
        }
    }
    cursor->position = cursor->end;
}
