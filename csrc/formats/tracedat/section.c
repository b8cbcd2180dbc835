#include "formats/tracedat/section.h"

/* Real sections are text, and unpack to less than 20 times their size. */
#define MAX_EXPANSION 100
#define FREE_EXPANSION (16 * KS_MIB)

int dat_section_read_header(struct ks_cursor *cursor, struct dat_section *section)
{
    section->position = cursor->position;
    section->id = (uint16_t)ks_cursor_uint(cursor, 2);
    section->flags = (uint16_t)ks_cursor_uint(cursor, 2);
    section->description = (uint32_t)ks_cursor_uint(cursor, 4);
    section->size = ks_cursor_uint(cursor, 8);
    return ks_cursor_ok(cursor) ? 0 : -1;
}

int dat_section_expect(struct ks_cursor *cursor, enum dat_id id, struct dat_section *section)
{
    if (dat_section_read_header(cursor, section))
        return -1;
    if (section->id != id)
        return ks_damaged(cursor->err, section->position, "the section that holds %s is not here",
                          cursor->what);
    return 0;
}

static int unpack_content(const struct dat_file *dat, struct ks_cursor *cursor)
{
    struct ks_error *err = cursor->err;
    uint64_t offset = cursor->position;
    struct dat_packed packed = {.position = offset + DAT_PACKED_HEADER_SIZE};
    packed.stored_size = (uint32_t)ks_cursor_uint(cursor, 4);
    packed.size = (uint32_t)ks_cursor_uint(cursor, 4);
    ks_cursor_skip(cursor, packed.stored_size);
    if (!ks_cursor_ok(cursor))
        return -1;
    if (packed.size > KS_MAX_SECTION_SIZE || packed.stored_size > KS_MAX_SECTION_SIZE)
        return ks_damaged(err, offset,
                          "the section that holds %s is larger than the limit of %zu MiB",
                          cursor->what, KS_MAX_SECTION_SIZE / KS_MIB);
    if (packed.size > FREE_EXPANSION + (uint64_t)MAX_EXPANSION * packed.stored_size)
        return ks_damaged(err, offset,
                          "the section that holds %s unpacks to more than %d times its size",
                          cursor->what, MAX_EXPANSION);

    ks_byte_vector content = {0};
    struct dat_unpacker unpacker = {0};
    int status = ks_vector_reserve(&content, packed.size, err)
                     ? -1
                     : dat_unpack(&unpacker, cursor->file, dat->codec, packed, content.items, err);
    dat_unpacker_free(&unpacker);
    ks_cursor_close(cursor);
    *cursor = ks_cursor_on_bytes((struct ks_bytes){content.items, packed.size}, offset,
                                 cursor->big_endian, cursor->what, err);
    cursor->storage = content;
    return status;
}

struct ks_cursor dat_section_open(const struct dat_file *dat, uint64_t position, enum dat_id id,
                                  const char *what, struct ks_error *err)
{
    struct ks_cursor cursor = dat_cursor(dat, position, what, err);
    struct dat_section section;
    if (dat_section_expect(&cursor, id, &section))
        return cursor;
    if (section.size < ks_cursor_left(&cursor))
        cursor.end = cursor.position + section.size;
    if (section.flags & DAT_SECTION_COMPRESSED)
        unpack_content(dat, &cursor);
    return cursor;
}
