#include "algebra/gaps.h"

KS_INLINE bool is_past(const struct ks_gap_range *gap, int64_t cpu, int64_t ts)
{
    return gap->cpu < cpu || (gap->cpu == cpu && gap->until <= ts);
}

KS_INLINE bool is_place(struct ks_gaps gaps, size_t place, int64_t cpu, int64_t ts)
{
    return place <= gaps.count && (place == 0 || is_past(&gaps.items[place - 1], cpu, ts)) &&
           (place == gaps.count || !is_past(&gaps.items[place], cpu, ts));
}

static size_t search(struct ks_gaps gaps, int64_t cpu, int64_t ts)
{
    size_t first = 0;
    for (size_t end = gaps.count; first < end;) {
        size_t middle = first + (end - first) / 2;
        if (is_past(&gaps.items[middle], cpu, ts))
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

size_t ks_gap_after(struct ks_gaps gaps, int64_t cpu, int64_t ts)
{
    size_t *hints = gaps.hints->places[(uint64_t)cpu % KS_GAP_HINT_CPUS];
    for (size_t i = 0; i < 2; i++) {
        if (is_place(gaps, hints[i], cpu, ts))
            return hints[i];
    }
    for (size_t i = 0; i < 2; i++) {
        if (is_place(gaps, hints[i] + 1, cpu, ts))
            return ++hints[i];
    }
    hints[1] = hints[0];
    return hints[0] = search(gaps, cpu, ts);
}
