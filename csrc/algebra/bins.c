#include "algebra/bins.h"

/* The first place in [first, end) whose value is above `limit`, or `end`. */
static size_t first_above(const int64_t *values, size_t first, size_t end, int64_t limit)
{
    while (first < end) {
        size_t middle = first + (end - first) / 2;
        if (values[middle] > limit)
            end = middle;
        else
            first = middle + 1;
    }
    return first;
}

/* Unsigned, as two stamps may be further apart than INT64_MAX. */
static uint64_t distance(int64_t from, int64_t to)
{
    return (uint64_t)to - (uint64_t)from;
}

static uint64_t length(const struct ks_drawn_spans *spans, size_t index)
{
    return distance(spans->starts[index], spans->ends[index]);
}

/* The total length of all spans before `time`, which is not after the end of that span. */
static uint64_t total_at(const struct ks_drawn_spans *spans, size_t index, int64_t time)
{
    return (uint64_t)spans->totals[index] -
           distance(KS_MAX(time, spans->starts[index]), spans->ends[index]);
}

/* The shorter of the spans in [first, end) that border on the run of `main`. */
static int64_t find_other(const struct ks_drawn_spans *spans, size_t first, size_t end, size_t main,
                          uint64_t width)
{
    size_t before = first_above(spans->runs, first, main, spans->runs[main] - 1);
    size_t after = first_above(spans->runs, main, end, spans->runs[main]);
    uint64_t length_before = before > first ? length(spans, before - 1) : UINT64_MAX;
    uint64_t length_after = after < end ? length(spans, after) : UINT64_MAX;
    if ((before == first && after == end) || KS_MIN(length_before, length_after) / 2 >= width)
        return -1;
    return (int64_t)(length_before < length_after ? before - 1 : after);
}

/* The pixel holds the times from `left` to `last`. */
static struct ks_bin bin_pixel(const struct ks_drawn_spans *spans, int64_t left, int64_t last)
{
    size_t end = first_above(spans->starts, 0, spans->count, last);
    size_t first = first_above(spans->ends, 0, end, left);
    if (first > 0 && spans->starts[first - 1] == left) /* spans without length */
        first = first_above(spans->starts, 0, first, left - 1);
    if (first == end)
        return (struct ks_bin){-1, -1, 0};
    uint64_t before = total_at(spans, first, left);
    uint64_t covered = total_at(spans, end - 1, KS_MIN(last + 1, spans->ends[end - 1])) - before;
    size_t main = first_above(spans->totals, first, end - 1, (int64_t)(before + covered / 2));
    return (struct ks_bin){(int64_t)main,
                           find_other(spans, first, end, main, distance(left, last) + 1),
                           (int64_t)covered};
}

void ks_bin_spans(struct ks_drawn_spans spans, const int64_t *edges, size_t pixels,
                  struct ks_bin *bins)
{
    for (size_t i = 0; i < pixels; i++) {
        int64_t left = KS_MIN(KS_MAX(edges[i], INT64_MIN + 1), INT64_MAX - 1);
        bins[i] = bin_pixel(&spans, left, KS_MAX(edges[i + 1], left + 1) - 1);
    }
}
