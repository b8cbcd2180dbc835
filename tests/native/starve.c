/* Fails each of the engine's allocations in turn. The outcome must be a memory error or the right
 * answer, and LeakSanitizer must find nothing. The linker puts these in place of the allocators. */
#include <errno.h>
#include <sys/mman.h>

#include "exercise.h"

static size_t countdown;

static bool is_refused(void)
{
    if (countdown == 0 || --countdown > 0)
        return false;
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)
#define WRAP(type, name, parameters, arguments, failure)                                           \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return is_refused() ? failure : __real_##name arguments;                                   \
    }

WRAP(void *, malloc, (size_t size), (size), NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), NULL)
WRAP(void *, reallocarray, (void *old, size_t count, size_t size), (old, count, size), NULL)
WRAP(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size), NULL)
WRAP(char *, strdup, (const char *text), (text), NULL)
WRAP(char *, strndup, (const char *text, size_t size), (text, size), NULL)
WRAP(void *, mmap, (void *at, size_t size, int access, int flags, int file, off_t offset),
     (at, size, access, flags, file, offset), MAP_FAILED)
WRAP(FILE *, open_memstream, (char **text, size_t *size), (text, size), NULL)
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,bugprone-macro-parentheses)

int main(int count, char **paths)
{
    size_t refusals = 0;
    for (int i = 1; i < count; i++) {
        struct ks_opening opening = {.path = paths[i], .may_guess = true, .salvage = true};
        struct ks_error err;
        uint64_t expected;
        uint64_t digest;
        countdown = 0;
        REQUIRE(exercise(opening, 1, &expected, &err) == 0);
        for (size_t turn = 1; countdown == 0; turn++) {
            countdown = turn;
            int status = exercise(opening, 1, &digest, &err);
            if (status ? err.code != KS_ERROR_MEMORY : digest != expected) {
                fprintf(stderr, "%s, allocation %zu: %s\n", paths[i], turn, err.message);
                return 1;
            }
            refusals += status != 0;
        }
    }
    printf("%zu refusals\n", refusals);
    return 0;
}
