/* Puts the rows of a short time range, from many sorted batches, into one order. */
#ifndef KS_CORE_MERGE_H
#define KS_CORE_MERGE_H

#include "core/kernels.h"

/* Where a row came from, for a sink that needs payloads. */
struct ks_origin {
    const uint8_t *payload;
    uint32_t payload_size;
    uint32_t stream;
};

/* Rows of one batch, sorted by time. */
struct ks_piece {
    const int64_t *ts;
    const struct ks_row *rows;
    const struct ks_origin *origins; /* or NULL */
    size_t count;
    struct ks_range times; /* of its first and last row */
    int32_t stream;
    bool ties_go_by_cpu; /* as in its stream */
};

typedef KS_VECTOR(struct ks_piece) ks_piece_vector;

/* Leaves `times` to the caller. */
static inline void ks_piece_skip(struct ks_piece *piece, size_t count)
{
    piece->ts += count;
    piece->rows += count;
    piece->origins = piece->origins ? piece->origins + count : NULL;
    piece->count -= count;
}

/* Rows in their final order. A key's index counts through the pieces, and into both arrays. */
struct ks_slice {
    size_t first_row; /* its place in the whole result */
    size_t worker;
    struct ks_keys keys;
    uint64_t base_ts;
    const struct ks_row *rows;
    const struct ks_origin *origins; /* or NULL */
    const struct ks_piece *pieces;
    size_t piece_count;
};

/* One thread's working memory. Zeroed at first. */
struct ks_merger {
    ks_piece_vector pieces;
    KS_VECTOR(struct ks_chain) chains;
    KS_VECTOR(uint64_t) keys;
    KS_VECTOR(struct ks_row) rows;
    KS_VECTOR(struct ks_origin) origins;
    char padding[64]; /* keeps the mergers of an array off each other's cache lines */
};

typedef int ks_slice_writer(void *context, const struct ks_slice *slice, struct ks_error *err);

/* The rows of one round, and who merges them. */
struct ks_merge_job {
    const struct ks_piece *pieces; /* in the order that settles ties; none is empty */
    size_t piece_count;
    size_t first_row; /* the place of their earliest row */
    size_t worker;
    ks_slice_writer *write;
    void *context;
};

/* Writes the job's rows within `times`, as one slice or several. */
int ks_merge(struct ks_merger *merger, const struct ks_merge_job *job, struct ks_range times,
             struct ks_error *err);

void ks_merger_free(struct ks_merger *merger);

#endif
