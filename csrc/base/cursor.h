/* Bounds-checked reading of binary headers, from a file or from memory.
 * The first failure sticks: later reads give 0 or NULL, so a parser checks once for many reads. */
#ifndef KS_BASE_CURSOR_H
#define KS_BASE_CURSOR_H

#include "base/file.h"
#include "base/vector.h"

/* The most that one read may ask for. */
#define KS_MAX_SECTION_SIZE (256 * KS_MIB)

struct ks_cursor {
    uint64_t position;
    uint64_t end;
    bool big_endian;
    const char *what; /* the part being read, for messages: "the CPU table" */
    struct ks_error *err;

    const struct ks_file *file; /* NULL when all the bytes are in the window */
    struct ks_bytes window;
    uint64_t window_start;
    uint64_t reported_offset; /* of bytes that are not the file's own, such as unpacked ones */
    ks_byte_vector storage;
};

/* Reads the file from `position` to its end. Call ks_cursor_close afterwards. */
struct ks_cursor ks_cursor_on_file(const struct ks_file *file, uint64_t position, bool big_endian,
                                   const char *what, struct ks_error *err);

/* Reads borrowed bytes. Damage in them is reported at `offset`. */
struct ks_cursor ks_cursor_on_bytes(struct ks_bytes bytes, uint64_t offset, bool big_endian,
                                    const char *what, struct ks_error *err);

/* Frees what the cursor holds. Returns -1 if a read has failed. */
int ks_cursor_close(struct ks_cursor *cursor);

/* The next `size` bytes, valid until the next read. */
const uint8_t *ks_cursor_take(struct ks_cursor *cursor, uint64_t size);

/* The next NUL-terminated string of at most `longest` bytes, valid until the next read. */
const char *ks_cursor_string(struct ks_cursor *cursor, size_t longest);

/* Reads `size` bytes that must be those of `label`. */
int ks_cursor_expect(struct ks_cursor *cursor, const char *label, size_t size);

/* The next unsigned integer of 1, 2, 4 or 8 bytes. */
uint64_t ks_cursor_uint(struct ks_cursor *cursor, size_t size);

void ks_cursor_skip(struct ks_cursor *cursor, uint64_t size);

/* The file offset to name for damage at the cursor. */
uint64_t ks_cursor_offset(const struct ks_cursor *cursor);

static inline bool ks_cursor_ok(const struct ks_cursor *cursor)
{
    return cursor->err->code == KS_OK;
}

static inline uint64_t ks_cursor_left(const struct ks_cursor *cursor)
{
    return cursor->position < cursor->end ? cursor->end - cursor->position : 0;
}

#endif
