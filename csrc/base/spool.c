#include "base/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/cursor.h"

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
    *spool = (struct ks_spool){.limit = KS_FREE_EXPANSION + KS_MAX_EXPANSION * packed->size};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/ksharkpy-XXXXXX", temporary_folder());
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor < 0)
        return cannot_write(err);
    unlink(path);
    spool->stream = fdopen(descriptor, "w+");
    if (spool->stream)
        return 0;
    close(descriptor);
    return ks_out_of_memory(err);
}

int ks_spool_write(struct ks_spool *spool, struct ks_bytes bytes, struct ks_error *err)
{
    if (bytes.size > spool->limit - spool->size)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "the file unpacks to more than the limit of %d times its size",
                       KS_MAX_EXPANSION);
    spool->size += bytes.size;
    return bytes.size == 0 || fwrite(bytes.data, bytes.size, 1, spool->stream) == 1
               ? 0
               : cannot_write(err);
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
    if (status == 0 && fflush(spool->stream))
        status = cannot_write(err);
    status = status ? -1 : ks_spool_map(fileno(spool->stream), spool->size, file, err);
    if (spool->stream)
        fclose(spool->stream);
    spool->stream = NULL;
    return status;
}
