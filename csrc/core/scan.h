/* One pass over some streams that gives all their visible rows in time order, on many threads. */
#ifndef KS_CORE_SCAN_H
#define KS_CORE_SCAN_H

#include "base/pool.h"
#include "core/input.h"
#include "core/merge.h"

/* Where the rows go. */
struct ks_sink {
    void *context;
    bool needs_payloads;

    /* Optional. Rows up to `rows` are about to be written, of about `expected` in the end. Earlier
     * writes may be under way, so memory may move only after the pool's jobs are awaited. */
    int (*prepare)(void *context, size_t rows, size_t expected, struct ks_pool *pool,
                   struct ks_error *err);

    /* Called from any thread, for slices that do not overlap. */
    ks_slice_writer *write;

    /* Optional. The round's rows are written, and their payloads last until it returns. */
    int (*finish_round)(void *context, struct ks_pool *pool, struct ks_error *err);

    /* The rows so far are void, and the scan starts again. */
    void (*restart)(void *context);
};

int ks_scan(const struct ks_input *inputs, size_t count, const struct ks_sink *sink,
            const struct ks_work *work, struct ks_error *err);

#endif
