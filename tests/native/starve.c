/* Fails each of the engine's allocations in turn. The outcome must be a memory error or the right
 * answer, and LeakSanitizer must find nothing. */
#include "exercise.h"
#include "failing_allocators.h"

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
