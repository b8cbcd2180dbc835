#include "writers/perfetto_lanes.h"

#include <stdlib.h>

struct ending {
    int64_t end;
    size_t span;
};

static int compare_endings(const void *left, const void *right)
{
    const struct ending *a = left;
    const struct ending *b = right;
    return a->end != b->end ? KS_COMPARE(a->end, b->end) : KS_COMPARE(a->span, b->span);
}

int ks_choose_lanes(const int64_t *starts, const int64_t *ends, size_t count,
                    struct ks_buffer *lanes, struct ks_error *err)
{
    int64_t *chosen = ks_buffer_extend(lanes, count * sizeof *chosen, err);
    struct ending *endings = chosen ? calloc(count + 1, sizeof *endings) : NULL;
    if (!endings)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < count; i++)
        endings[i] = (struct ending){ends[i], i};
    qsort(endings, count, sizeof *endings, compare_endings);

    /* Each span takes over the lane that has been free for longest. */
    const struct ending *oldest = endings;
    int64_t lane_count = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_free = oldest->span < i && oldest->end <= starts[i];
        chosen[i] = is_free ? chosen[oldest++->span] : lane_count++;
    }
    free(endings);
    return 0;
}
