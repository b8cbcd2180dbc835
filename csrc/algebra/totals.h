/* Adds up the time of spans in bins, in a time that is linear in the spans and the bins. */
#ifndef KS_ALGEBRA_TOTALS_H
#define KS_ALGEBRA_TOTALS_H

#include "algebra/sweeps.h"

/* `count` bins of one `width`, which is at least 1, follow each other from `start`. */
struct ks_even_bins {
    int64_t start;
    uint64_t width;
    size_t count;
};

/* Each array has the bins of key 0, then those of key 1, and so on. The caller zeroes them. */
struct ks_bin_totals {
    uint64_t *times; /* how long the key's spans last within the bin */
    double *sums;    /* the same, with each span's time multiplied by its value */
};

/* The spans may come in any order. One that does not lie within the bins takes no part. Without
 * `values`, the sums stay zero. */
int ks_total_spans(struct ks_keyed_spans spans, const double *values, struct ks_even_bins bins,
                   struct ks_bin_totals totals, struct ks_error *err);

#endif
