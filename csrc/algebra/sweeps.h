/* Sweeps over spans of time. Each takes a time that is linear in its input and its output. */
#ifndef KS_ALGEBRA_SWEEPS_H
#define KS_ALGEBRA_SWEEPS_H

#include "base/buffer.h"

/* In order of start. `ends` are exclusive. A span without length takes no part, and nor does one
 * whose key is not from 0 to `key_count` - 1. */
struct ks_keyed_spans {
    const int64_t *keys;
    const int64_t *starts;
    const int64_t *ends;
    size_t count;
    size_t key_count;
};

static inline bool ks_span_takes_part(const struct ks_keyed_spans *spans, size_t row)
{
    return (uint64_t)spans->keys[row] < spans->key_count && spans->starts[row] < spans->ends[row];
}

/* The columns of a sweep's result, all of int64. The caller frees them, after a failure too. */
struct ks_pieces {
    struct ks_buffer starts;
    struct ks_buffer ends;
    struct ks_buffer rows;
    struct ks_buffer values;
};

/* A piece for each overlap of two spans with one key, in order of start. Its row is that in
 * `first`, and its value is the row in `second`. Both have the same `key_count`. */
int ks_intersect_spans(struct ks_keyed_spans first, struct ks_keyed_spans second,
                       struct ks_pieces *out, struct ks_error *err);

/* A piece for each run of spans of one key that overlap or touch, in order of start. Its row is
 * that of the run's first span, and its value is the key. */
int ks_unite_spans(struct ks_keyed_spans spans, struct ks_pieces *out, struct ks_error *err);

/* A piece for each stretch in which a key has the same number of open spans, and at least one, in
 * no order. Its row is the key, and its value is the number. `by_end` has the same spans as
 * `spans`, but in order of end. */
int ks_count_open_spans(struct ks_keyed_spans spans, struct ks_keyed_spans by_end,
                        struct ks_pieces *out, struct ks_error *err);

/* A piece for each of the `moments` whose start lies in a span of its key. Its row is the
 * moment's, and its value is the last row among such spans. Both have the same `key_count`. */
int ks_find_open_spans(struct ks_keyed_spans spans, struct ks_keyed_spans moments,
                       struct ks_pieces *out, struct ks_error *err);

#endif
