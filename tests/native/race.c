/* For ThreadSanitizer: two callers at once read each file on several threads, and get what one
 * thread gets. */
#include <pthread.h>

#include "exercise.h"

static uint64_t digest_of(const char *path, size_t threads)
{
    struct ks_error err;
    uint64_t digest;
    REQUIRE(exercise((struct ks_opening){.path = path, .may_guess = true}, threads, &digest,
                     &err) == 0);
    return digest;
}

struct caller {
    const char *path;
    uint64_t digest;
};

static void *call(void *argument)
{
    struct caller *caller = argument;
    caller->digest = digest_of(caller->path, 3);
    return NULL;
}

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        struct caller other = {.path = paths[i]};
        pthread_t thread;
        REQUIRE(pthread_create(&thread, NULL, call, &other) == 0);
        uint64_t own = digest_of(paths[i], 8);
        pthread_join(thread, NULL);
        REQUIRE(own == other.digest && own == digest_of(paths[i], 1));
    }
    printf("%d files\n", count - 1);
    return 0;
}
