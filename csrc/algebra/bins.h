/* Finds what each pixel of a timeline shows, in a time that grows with the pixels alone. */
#ifndef KS_ALGEBRA_BINS_H
#define KS_ALGEBRA_BINS_H

#include "base/bytes.h"

/* In order of time, and without overlaps. A span may have no length. */
struct ks_drawn_spans {
    const int64_t *starts;
    const int64_t *ends;
    const int64_t *totals; /* the length of each span and all before it */
    const int64_t *runs;   /* grows by one wherever a span differs in colour from the last */
    size_t count;
};

struct ks_bin {
    int64_t main;    /* the span in the middle of the covered time, or -1 if there is none */
    int64_t other;   /* one of another colour that is too short for a pixel of its own, or -1 */
    int64_t covered; /* how much of the pixel's time lies in spans */
};

/* Pixel i lasts from `edges[i]` to `edges[i + 1]`, and at least one unit. */
void ks_bin_spans(struct ks_drawn_spans spans, const int64_t *edges, size_t pixels,
                  struct ks_bin *bins);

#endif
