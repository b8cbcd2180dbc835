#include "base/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/cursor.h"

#define MOST_PENDING (32 * KS_KIB)

static const char *temporary_folder(void)
{
    const char *folder = secure_getenv("TMPDIR");
    return folder && folder[0] ? folder : P_tmpdir;
}

static int cannot_write(struct ks_error *err)
{
    ks_system_error(err, errno);
    snprintf(err->message, sizeof err->message, "while unpacking into %s (TMPDIR)",
             temporary_folder());
    return -1;
}

int ks_spool_start(struct ks_spool *spool, const struct ks_file *packed, struct ks_error *err)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/ksharkpy-XXXXXX", temporary_folder());
    *spool = (struct ks_spool){.descriptor = mkostemp(path, O_CLOEXEC),
                               .limit = KS_FREE_EXPANSION + KS_MAX_EXPANSION * packed->size};
    if (spool->descriptor < 0)
        return cannot_write(err);
    spool->is_open = true;
    unlink(path);
    return 0;
}

static int write_all(const struct ks_spool *spool, struct ks_bytes bytes, struct ks_error *err)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t written = write(spool->descriptor, bytes.data + done, bytes.size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            return cannot_write(err);
    }
    return 0;
}

static int flush(struct ks_spool *spool, struct ks_error *err)
{
    struct ks_bytes pending = {spool->pending.items, spool->pending.count};
    spool->pending.count = 0;
    return write_all(spool, pending, err);
}

int ks_spool_write(struct ks_spool *spool, struct ks_bytes bytes, struct ks_error *err)
{
    if (bytes.size > spool->limit - spool->size)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "the file unpacks to more than the limit of %d times its size",
                       KS_MAX_EXPANSION);
    spool->size += bytes.size;
    if (spool->pending.count + bytes.size > MOST_PENDING && flush(spool, err))
        return -1;
    if (bytes.size > MOST_PENDING)
        return write_all(spool, bytes, err);
    return bytes.size == 0 ? 0 : ks_bytes_append(&spool->pending, bytes, err);
}

int ks_spool_copy(struct ks_spool *spool, const struct ks_file *file, uint64_t start, uint64_t size,
                  struct ks_error *err)
{
    struct ks_cursor cursor = ks_cursor_on_file(file, start, false, "its data", err);
    while (size > 0 && ks_cursor_ok(&cursor)) {
        struct ks_bytes piece = {
            .size = KS_MIN(KS_MIN(size, KS_MIB), KS_MAX(ks_cursor_left(&cursor), 1))};
        piece.data = ks_cursor_take(&cursor, piece.size);
        if (piece.data)
            ks_spool_write(spool, piece, err);
        size -= piece.size;
    }
    return ks_cursor_close(&cursor);
}

/* Nobody else can shorten this file, so a mapping is safe. It spares a descriptor. */
int ks_spool_map(int descriptor, uint64_t size, struct ks_file *file, struct ks_error *err)
{
    void *image = mmap(NULL, size + 1, PROT_READ, MAP_SHARED, descriptor, 0);
    if (image == MAP_FAILED)
        return ks_out_of_memory(err);
    *file = (struct ks_file){.descriptor = -1, .size = size, .image = image};
    return 0;
}

int ks_spool_finish(struct ks_spool *spool, int status, struct ks_file *file, struct ks_error *err)
{
    if (status || flush(spool, err) || ks_spool_map(spool->descriptor, spool->size, file, err))
        status = -1;
    if (spool->is_open)
        close(spool->descriptor);
    free(spool->pending.items);
    *spool = (struct ks_spool){0};
    return status;
}
