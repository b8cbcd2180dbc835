/* Which blocks to decode next, so that rows become final as early as they can.
 *
 * A lane is a list of blocks that are expected in time order: those of one CPU. What has been
 * decoded of a lane says how early its next block can start, and the least of these is the
 * horizon. Where a stream has an index, its blocks form one lane, nothing is a guess, and those
 * outside the filter's times are left out. */
#ifndef KS_CORE_SCHEDULE_H
#define KS_CORE_SCHEDULE_H

#include "core/input.h"

struct ks_scheduled_block {
    const struct ks_block *block;
    size_t input;
    size_t lane;
    size_t rank; /* among all blocks; rows of one time are in this order */
};

/* What decoding showed of a block, before any filter or clock offset. */
struct ks_block_report {
    struct ks_block_facts facts;
    int64_t horizon; /* the next block is expected to start no earlier */
};

/* `batch` is sorted. */
struct ks_block_report ks_block_report(const struct ks_batch *batch);

struct ks_lane;

struct ks_schedule {
    const struct ks_input *inputs;
    KS_VECTOR(struct ks_draft) drafts; /* for each input, the index that the reports build */
    size_t block_count;
    uint64_t total_bytes;
    uint64_t scheduled_bytes;
    KS_VECTOR(struct ks_lane) lanes;
    KS_VECTOR(struct ks_lane *) queue; /* a heap of the lanes that have blocks left */
};

/* Fills a zeroed schedule, which must be freed after a failure too. */
int ks_schedule_init(struct ks_schedule *schedule, const struct ks_input *inputs, size_t count,
                     struct ks_error *err);
void ks_schedule_free(struct ks_schedule *schedule);

/* Hands out the block that is likely to start first. False if there is none, or if it is better
 * to wait for the reports of those handed out. */
bool ks_schedule_next(struct ks_schedule *schedule, struct ks_scheduled_block *scheduled);

/* The blocks of a lane are reported in the order in which they were handed out. */
void ks_schedule_report(struct ks_schedule *schedule, const struct ks_scheduled_block *scheduled,
                        const struct ks_block_report *report);

/* Gives an index to each stream whose blocks were all reported. */
void ks_schedule_keep_indexes(struct ks_schedule *schedule);

/* Call when all blocks handed out are reported. Gives the time before which no block is expected
 * to hold a row, or false if no block is left. */
bool ks_schedule_horizon(struct ks_schedule *schedule, int64_t *horizon);

#endif
