/* The decoded blocks of a scan whose rows are not all written yet, and their memory. */
#ifndef KS_CORE_PENDING_H
#define KS_CORE_PENDING_H

#include "base/buffer.h"
#include "core/merge.h"
#include "core/schedule.h"

struct ks_held {
    struct ks_appointment appointment;
    struct ks_block_report report;
    struct ks_piece rest; /* the rows that are not written yet */

    struct ks_batch batch;
    ks_byte_vector payloads;
    KS_VECTOR(struct ks_origin) origins;
};

typedef KS_VECTOR(struct ks_held *) ks_held_vector;

/* Zeroed at first. */
struct ks_holding {
    ks_held_vector held;     /* by rank */
    ks_held_vector arriving; /* being decoded */
    ks_held_vector leaving;  /* their last rows are being written */
    ks_held_vector spare;
    size_t total; /* in the four together */
    KS_VECTOR(struct ks_buffer) slabs;
};

/* Adds a block to those arriving. */
int ks_holding_expect(struct ks_holding *holding, struct ks_appointment appointment,
                      struct ks_error *err);

/* Holds the blocks that have arrived, and lets those leave that have no rows left. */
void ks_holding_admit(struct ks_holding *holding);

/* Nobody reads the leaving blocks any more, so their memory may be used again. */
void ks_holding_recycle(struct ks_holding *holding);

void ks_holding_free(struct ks_holding *holding);

/* Decodes the block, and keeps its visible rows, sorted by time. Safe from any thread. */
int ks_held_fill(struct ks_held *held, struct ks_reader *reader, const struct ks_input *input,
                 bool keeps_payloads, struct ks_error *err);

#endif
