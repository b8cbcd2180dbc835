/* Fails each allocation of each tracker in turn, on the events that standard input's bytes make.
 * The outcome must be a memory error or the right answer, and LeakSanitizer must find nothing. */
#include "exercise.h"
#include "failing_allocators.h"
#include "trackers.h"

int main(void)
{
    static uint8_t bytes[4096];
    struct ks_bytes input = {bytes, fread(bytes, 1, sizeof bytes, stdin)};
    size_t refusals = 0;
    for (const struct ks_tracker_kind *const *kind = ks_tracker_kinds; *kind; kind++) {
        struct ks_error err;
        uint64_t expected;
        uint64_t digest;
        countdown = 0;
        REQUIRE(exercise_tracker(*kind, input, &expected, &err) == 0 && expected != 0);
        for (size_t turn = 1; countdown == 0; turn++) {
            countdown = turn;
            int status = exercise_tracker(*kind, input, &digest, &err);
            REQUIRE(status ? err.code == KS_ERROR_MEMORY : digest == expected);
            refusals += status != 0;
        }
    }
    printf("%zu refusals\n", refusals);
    return 0;
}
