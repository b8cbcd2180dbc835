/* A libFuzzer target for each of the file formats. The seeds decide which one. */
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "exercise.h"

/* The engine lets a tick pass after a file has changed, which would take most of the time. */
int nanosleep(const struct timespec *wanted, struct timespec *left)
{
    (void)wanted, (void)left;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int file = memfd_create("trace", 0);
    REQUIRE(file >= 0 && write(file, data, size) == (ssize_t)size);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    struct ks_error err;
    uint64_t digest;
    struct ks_opening opening = {.path = path, .may_guess = true};
    if (exercise(opening, 1, &digest, &err) && err.code == KS_ERROR_DAMAGED) {
        opening.salvage = true;
        exercise(opening, 1, &digest, &err);
    }
    close(file);
    return 0;
}
