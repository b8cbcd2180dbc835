#include "base/cursor.h"

#include <inttypes.h>

#define WINDOW_SIZE (64 * KS_KIB)

struct ks_cursor ks_cursor_on_file(const struct ks_file *file, uint64_t position, bool big_endian,
                                   const char *what, struct ks_error *err)
{
    return (struct ks_cursor){
        .position = position,
        .end = file->size,
        .big_endian = big_endian,
        .what = what,
        .err = err,
        .file = file,
    };
}

struct ks_cursor ks_cursor_on_bytes(struct ks_bytes bytes, uint64_t offset, bool big_endian,
                                    const char *what, struct ks_error *err)
{
    return (struct ks_cursor){
        .end = bytes.size,
        .big_endian = big_endian,
        .what = what,
        .err = err,
        .window = bytes,
        .reported_offset = offset,
    };
}

int ks_cursor_close(struct ks_cursor *cursor)
{
    free(cursor->storage.items);
    cursor->storage = (ks_byte_vector){0};
    return ks_cursor_ok(cursor) ? 0 : -1;
}

uint64_t ks_cursor_offset(const struct ks_cursor *cursor)
{
    return cursor->file ? KS_MIN(cursor->position, cursor->file->size) : cursor->reported_offset;
}

static int require(struct ks_cursor *cursor, uint64_t size)
{
    if (!ks_cursor_ok(cursor))
        return -1;
    if (cursor->position <= cursor->end && size <= ks_cursor_left(cursor))
        return 0;
    if (cursor->file && cursor->end == cursor->file->size)
        return ks_damaged(cursor->err, ks_cursor_offset(cursor),
                          "the file is cut short (truncated): it ends at byte %" PRIu64
                          ", before the end of %s",
                          cursor->end, cursor->what);
    return ks_damaged(cursor->err, ks_cursor_offset(cursor), "a size or count in %s is too large",
                      cursor->what);
}

static int fill_window(struct ks_cursor *cursor, size_t size)
{
    if (size > KS_MAX_SECTION_SIZE)
        return ks_damaged(cursor->err, cursor->position,
                          "an entry in %s is larger than the limit of %zu MiB", cursor->what,
                          KS_MAX_SECTION_SIZE / KS_MIB);
    size = KS_MIN(KS_MAX(size, WINDOW_SIZE), ks_cursor_left(cursor));
    cursor->window = (struct ks_bytes){0};
    if (ks_vector_reserve(&cursor->storage, size, cursor->err) ||
        ks_file_read(cursor->file, cursor->position, cursor->storage.items, size, cursor->err))
        return -1;
    cursor->window = (struct ks_bytes){cursor->storage.items, size};
    cursor->window_start = cursor->position;
    return 0;
}

static const uint8_t *peek(struct ks_cursor *cursor, uint64_t size)
{
    if (require(cursor, size))
        return NULL;
    if (size == 0)
        return (const uint8_t *)"";
    bool is_in_window = cursor->position >= cursor->window_start &&
                        cursor->position + size <= cursor->window_start + cursor->window.size;
    if (!is_in_window && fill_window(cursor, size))
        return NULL;
    return cursor->window.data + (cursor->position - cursor->window_start);
}

const uint8_t *ks_cursor_take(struct ks_cursor *cursor, uint64_t size)
{
    const uint8_t *bytes = peek(cursor, size);
    if (bytes)
        cursor->position += size;
    return bytes;
}

const char *ks_cursor_string(struct ks_cursor *cursor, size_t longest)
{
    size_t room = KS_MIN(longest + 1, ks_cursor_left(cursor));
    const char *text = (const char *)peek(cursor, room);
    if (!text)
        return NULL;
    size_t length = strnlen(text, room);
    if (length > longest) {
        ks_error_set(cursor->err, KS_ERROR_DAMAGED, ks_cursor_offset(cursor),
                     "a name in %s has no end", cursor->what);
        return NULL;
    }
    return (const char *)ks_cursor_take(cursor, length + 1);
}

int ks_cursor_expect(struct ks_cursor *cursor, const char *label, size_t size)
{
    uint64_t offset = ks_cursor_offset(cursor);
    const uint8_t *found = ks_cursor_take(cursor, size);
    if (!found)
        return -1;
    if (memcmp(found, label, size) != 0)
        return ks_damaged(cursor->err, offset, "the label '%s' is missing", label);
    return 0;
}

uint64_t ks_cursor_uint(struct ks_cursor *cursor, size_t size)
{
    const uint8_t *bytes = ks_cursor_take(cursor, size);
    return bytes ? ks_load(bytes, size, cursor->big_endian) : 0;
}

void ks_cursor_skip(struct ks_cursor *cursor, uint64_t size)
{
    if (require(cursor, size) == 0)
        cursor->position += size;
}
