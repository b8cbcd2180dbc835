#include "algebra/totals.h"

#include <stdlib.h>

/* How the spans that fill a bin differ from those that fill the bin before it. */
struct change {
    int64_t count;
    double sum;
};

static void add_time(struct ks_bin_totals totals, size_t bin, uint64_t time, double value)
{
    totals.times[bin] += time;
    totals.sums[bin] += (double)time * value;
}

static void add_filled_bins(const struct change *changes, size_t count, uint64_t width,
                            struct ks_bin_totals totals)
{
    struct change filling = {0};
    for (size_t bin = 0; bin < count; bin++) {
        filling.count += changes[bin].count;
        /* Starting anew keeps one span's rounding error from reaching the spans after it. */
        filling.sum = filling.count ? filling.sum + changes[bin].sum : 0;
        totals.times[bin] += (uint64_t)filling.count * width;
        totals.sums[bin] += filling.sum * (double)width;
    }
}

int ks_total_spans(struct ks_keyed_spans spans, const double *values, struct ks_even_bins bins,
                   struct ks_bin_totals totals, struct ks_error *err)
{
    size_t count = spans.key_count * bins.count;
    struct change *changes = calloc(count + 1, sizeof *changes);
    if (!changes)
        return ks_out_of_memory(err);
    for (size_t row = 0; row < spans.count; row++) {
        uint64_t from = (uint64_t)spans.starts[row] - (uint64_t)bins.start;
        uint64_t to = (uint64_t)spans.ends[row] - (uint64_t)bins.start;
        uint64_t first = from / bins.width;
        uint64_t last = (to - 1) / bins.width;
        if (!ks_span_takes_part(&spans, row) || spans.starts[row] < bins.start ||
            last >= bins.count)
            continue;
        size_t base = (size_t)spans.keys[row] * bins.count;
        double value = values ? values[row] : 0;
        if (first == last) {
            add_time(totals, base + first, to - from, value);
            continue;
        }
        add_time(totals, base + first, (first + 1) * bins.width - from, value);
        add_time(totals, base + last, to - last * bins.width, value);
        if (first + 1 < last) {
            changes[base + first + 1].count++;
            changes[base + first + 1].sum += value;
            changes[base + last].count--;
            changes[base + last].sum -= value;
        }
    }
    add_filled_bins(changes, count, bins.width, totals);
    free(changes);
    return 0;
}
