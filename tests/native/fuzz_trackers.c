/* A libFuzzer target for the trackers. The first byte chooses one. */
#include "exercise.h"
#include "trackers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct ks_error err;
    uint64_t digest;
    for (size_t i = 0; size > 0 && ks_tracker_kinds[i]; i++)
        if (i == data[0] % 8)
            REQUIRE(exercise_tracker(ks_tracker_kinds[i], (struct ks_bytes){data + 1, size - 1},
                                     &digest, &err) == 0);
    return 0;
}
