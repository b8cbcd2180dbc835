#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define LONGEST_TICK_MS 12
#define SHARE_OF_DESCRIPTORS 8

/* Without O_NONBLOCK, opening a named pipe waits for a writer. */
#define OPEN_FLAGS (O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)

static _Atomic size_t open_descriptors;

static int compare_times(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? KS_COMPARE(a.tv_sec, b.tv_sec) : KS_COMPARE(a.tv_nsec, b.tv_nsec);
}

/* File times move in ticks, so a write in the same tick as the last one would leave no trace. */
static void let_tick_pass(struct timespec last_change)
{
    for (int waited_ms = 0; waited_ms < LONGEST_TICK_MS; waited_ms++) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME_COARSE, &now);
        if (compare_times(now, last_change) != 0)
            return;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

int ks_file_open(struct ks_file *file, const char *path, struct ks_error *err)
{
    *file = (struct ks_file){.path = strdup(path), .descriptor = -1};
    if (!file->path)
        return ks_out_of_memory(err);
    file->descriptor = open(path, OPEN_FLAGS);
    if (file->descriptor >= 0)
        open_descriptors++;
    if (file->descriptor < 0 || fstat(file->descriptor, &file->as_opened))
        return ks_system_error(err, errno);
    if (S_ISDIR(file->as_opened.st_mode))
        return ks_fail(err, KS_ERROR_FOLDER, "this is a folder (directory), not a trace file");
    if (!S_ISREG(file->as_opened.st_mode))
        return ks_fail(err, KS_ERROR_FORMAT,
                       "this is a device or a socket; save the trace to a regular file first");
    file->size = (uint64_t)file->as_opened.st_size;
    let_tick_pass(file->as_opened.st_ctim);
    return 0;
}

int ks_file_stand_in(struct ks_file *file, const char *name, uint64_t size, struct ks_error *err)
{
    *file = (struct ks_file){.path = strdup(name), .descriptor = -1, .size = size};
    return file->path ? 0 : ks_out_of_memory(err);
}

static void close_descriptor(struct ks_file *file)
{
    if (file->descriptor < 0)
        return;
    close(file->descriptor);
    file->descriptor = -1;
    open_descriptors--;
}

void ks_file_spare_descriptor(struct ks_file *file)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) ||
        open_descriptors > limit.rlim_cur / SHARE_OF_DESCRIPTORS)
        close_descriptor(file);
}

void ks_file_close(struct ks_file *file)
{
    if (file->image)
        munmap(file->image, file->size + 1);
    if (file->path)
        close_descriptor(file);
    free(file->path);
    *file = (struct ks_file){0};
}

static int changed(struct ks_error *err, const char *how)
{
    return ks_fail(err, KS_ERROR_CHANGED,
                   "the file changed after it was opened (%s); open it again", how);
}

static int read_at(int descriptor, uint64_t offset, void *into, size_t size, struct ks_error *err)
{
    for (size_t done = 0; done < size;) {
        ssize_t got =
            pread(descriptor, (uint8_t *)into + done, size - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (got == 0)
            return changed(err, "it was shortened");
        else if (errno != EINTR)
            return ks_system_error(err, errno);
    }
    return 0;
}

int ks_file_read(const struct ks_file *file, uint64_t offset, void *into, size_t size,
                 struct ks_error *err)
{
    if (file->image) {
        memcpy(into, (const uint8_t *)file->image + offset, size);
        return 0;
    }
    if (file->descriptor >= 0)
        return read_at(file->descriptor, offset, into, size, err);
    int descriptor = open(file->path, OPEN_FLAGS);
    if (descriptor < 0)
        return ks_system_error(err, errno);
    int status = read_at(descriptor, offset, into, size, err);
    close(descriptor);
    return status;
}

int ks_file_check_unchanged(const struct ks_file *file, struct ks_error *err)
{
    const struct stat *then = &file->as_opened;
    struct stat now;
    struct stat at_path;
    if (!S_ISREG(then->st_mode))
        return 0; /* a stand-in */
    if (file->descriptor >= 0 ? fstat(file->descriptor, &now) : stat(file->path, &now))
        return ks_system_error(err, errno);
    if (now.st_size < then->st_size)
        return changed(err, "it was shortened");
    bool has_path = stat(file->path, &at_path) == 0;
    if (has_path && (at_path.st_ino != then->st_ino || at_path.st_dev != then->st_dev))
        return changed(err, "it was replaced");

    /* A copy that keeps times (cp -p) moves only ctime. So do harmless things, which show. */
    bool is_explained = !has_path || now.st_nlink != then->st_nlink ||
                        now.st_mode != then->st_mode || now.st_uid != then->st_uid ||
                        now.st_gid != then->st_gid;
    if (now.st_size != then->st_size || compare_times(now.st_mtim, then->st_mtim) ||
        (compare_times(now.st_ctim, then->st_ctim) && !is_explained))
        return changed(err, "it was overwritten");
    return 0;
}

bool ks_file_has_grown(const struct ks_file *file)
{
    const struct stat *then = &file->as_opened;
    struct stat now;
    if (stat(file->path, &now) && (file->descriptor < 0 || fstat(file->descriptor, &now)))
        return false;
    return now.st_ino == then->st_ino && now.st_dev == then->st_dev && now.st_size > then->st_size;
}
