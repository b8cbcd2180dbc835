/* The times in which records are missing. */
#ifndef KS_ALGEBRA_GAPS_H
#define KS_ALGEBRA_GAPS_H

#include "base/bytes.h"

/* Stands for the gaps of all CPUs together. */
#define KS_ANY_CPU (-2)

/* Records at `since` and at `until` are there. */
struct ks_gap_range {
    int64_t cpu;
    int64_t since;
    int64_t until;
};

#define KS_GAP_HINT_CPUS 128

/* For each CPU, the places that its last two searches found. One search is often for the present
 * and another for when a span began, and both move on slowly. Any values will do at first. */
struct ks_gap_hints {
    size_t places[KS_GAP_HINT_CPUS][2];
};

/* By CPU, then by time. Those of one CPU do not overlap. */
struct ks_gaps {
    const struct ks_gap_range *items;
    size_t count;
    struct ks_gap_hints *hints;
};

/* The place of the CPU's first gap that ends after `ts`, or else of what follows its gaps. */
size_t ks_gap_after(struct ks_gaps gaps, int64_t cpu, int64_t ts);

/* Whether records of the CPU may be missing between the two times. If so, and only then, lowers
 * `*known_until` to where that starts. */
KS_INLINE bool ks_gaps_cut(struct ks_gaps gaps, int64_t cpu, int64_t start, int64_t end,
                           int64_t *known_until)
{
    size_t place = gaps.count ? ks_gap_after(gaps, cpu, start) : 0;
    if (place == gaps.count || gaps.items[place].cpu != cpu || gaps.items[place].since >= end)
        return false;
    *known_until = KS_MIN(*known_until, KS_MAX(gaps.items[place].since, start));
    return true;
}

KS_INLINE bool ks_gaps_overlap(struct ks_gaps gaps, int64_t cpu, int64_t start, int64_t end)
{
    int64_t known_until = end;
    return ks_gaps_cut(gaps, cpu, start, end, &known_until);
}

/* The earliest time, from `start` on, after which the CPU lacks no record until `end`. */
static inline int64_t ks_gaps_whole_since(struct ks_gaps gaps, int64_t cpu, int64_t start,
                                          int64_t end)
{
    size_t place = gaps.count ? ks_gap_after(gaps, cpu, end) : 0;
    if (place < gaps.count && gaps.items[place].cpu == cpu && gaps.items[place].since < end)
        return end;
    bool has_earlier = place > 0 && gaps.items[place - 1].cpu == cpu;
    return has_earlier ? KS_MAX(start, gaps.items[place - 1].until) : start;
}

#endif
