/* A file that is read at offsets, from any thread, and that must not change while it is open.
 * A user's file is never mapped: a mapped file that shrinks kills the process with SIGBUS. */
#ifndef KS_BASE_FILE_H
#define KS_BASE_FILE_H

#include <sys/stat.h>

#include "base/bytes.h"
#include "base/error.h"

struct ks_file {
    char *path;
    int descriptor; /* -1 if it is opened for each read */
    uint64_t size;
    struct stat as_opened;
    void *image; /* only of a spool, which has no path: its bytes, mapped */
};

/* Refuses all but regular files. `path` is absolute, as it is looked up again later.
 * Call ks_file_close after a failure too. */
int ks_file_open(struct ks_file *file, const char *path, struct ks_error *err);

/* Stands for bytes that are in no file, such as those of a pipe. It only names them. */
int ks_file_stand_in(struct ks_file *file, const char *name, uint64_t size, struct ks_error *err);

/* Accepts a zeroed file, and leaves one. */
void ks_file_close(struct ks_file *file);

/* Closes the descriptor if many files hold one, so that any number of them can be open. The file
 * must then stay at its path. Call before other threads use it. */
void ks_file_spare_descriptor(struct ks_file *file);

/* Reads exactly `size` bytes, which the caller knows to lie within `file->size`. */
int ks_file_read(const struct ks_file *file, uint64_t offset, void *into, size_t size,
                 struct ks_error *err);

/* Fails if the file was written to or replaced since it was opened. Call it after reading: what
 * was read before a check that passes is what the file held when it was opened. */
int ks_file_check_unchanged(const struct ks_file *file, struct ks_error *err);

/* Whether it is the same file as when it was opened, and has become longer. */
bool ks_file_has_grown(const struct ks_file *file);

#endif
