/* The decoded blocks of a scan whose rows are not all written yet, and their memory. */
#ifndef KS_CORE_PENDING_H
#define KS_CORE_PENDING_H

#include "base/buffer.h"
#include "core/merge.h"
#include "core/schedule.h"

struct ks_pending_block {
    struct ks_scheduled_block scheduled;
    struct ks_block_report report;
    struct ks_piece rest; /* the rows that are not written yet */

    struct ks_batch batch;
    ks_byte_vector payloads;
    KS_VECTOR(struct ks_origin) origins;
    size_t last_worker; /* that wrote to this memory */
};

typedef KS_VECTOR(struct ks_pending_block *) ks_pending_vector;

/* A block to decode in this round. Which of the arriving blocks holds it is settled by its task. */
struct ks_arrival {
    struct ks_scheduled_block scheduled;
    struct ks_pending_block *block; /* once it is claimed */
    _Atomic size_t offered_to;      /* the last worker of the arriving block at the same index */
};

/* Zeroed at first. */
struct ks_pending_blocks {
    ks_pending_vector waiting;  /* by rank */
    ks_pending_vector arriving; /* being decoded */
    ks_pending_vector leaving;  /* their last rows are being written */
    ks_pending_vector spare;
    size_t total;                          /* in the four together */
    KS_VECTOR(struct ks_arrival) arrivals; /* in the schedule's order; as many as are arriving */
    KS_VECTOR(struct ks_buffer) slabs;
};

/* Adds a block to those arriving. */
int ks_pending_blocks_expect(struct ks_pending_blocks *pending, struct ks_scheduled_block scheduled,
                             struct ks_error *err);

/* Gives arrival `index` one of the arriving blocks. Call it once for each, from any thread. */
struct ks_pending_block *ks_pending_blocks_claim(const struct ks_pending_blocks *pending,
                                                 size_t index, size_t worker);

/* Makes the blocks that have arrived wait, and lets those leave that have no rows left. */
void ks_pending_blocks_admit(struct ks_pending_blocks *pending);

/* Nobody reads the leaving blocks any more, so their memory may be used again. */
void ks_pending_blocks_recycle(struct ks_pending_blocks *pending);

void ks_pending_blocks_free(struct ks_pending_blocks *pending);

/* Decodes the block, and keeps its visible rows, sorted by time. Safe from any thread. */
int ks_pending_block_fill(struct ks_pending_block *block, struct ks_reader *reader,
                          const struct ks_input *input, bool keeps_payloads, struct ks_error *err);

#endif
