/* Which blocks to decode next, so that rows become final as early as they can.
 *
 * A lane is a list of blocks that are expected in time order: those of one CPU. What has been
 * decoded of a lane says how early its next block can start, and the least of these is the
 * horizon. Where a stream's spans are known, its blocks form one lane and nothing is a guess. */
#ifndef KS_CORE_SCHEDULE_H
#define KS_CORE_SCHEDULE_H

#include "core/source.h"

/* One stream of a trace. Its place among the inputs is its stream id. */
struct ks_input {
    const struct ks_source *source;
    size_t stream;
};

struct ks_appointment {
    const struct ks_block *block;
    size_t input;
    size_t lane;
    size_t rank; /* among all blocks; rows of one time are in this order */
};

struct ks_lane;

struct ks_schedule {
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
bool ks_schedule_next(struct ks_schedule *schedule, struct ks_appointment *appointment);

/* Learns from a block's sorted stamps. The blocks of a lane are reported in order. */
void ks_schedule_report(struct ks_schedule *schedule, size_t lane, const int64_t *ts, size_t count);

/* Call when all blocks handed out are reported. Gives the time before which no block is expected
 * to hold a row, or false if no block is left. */
bool ks_schedule_horizon(struct ks_schedule *schedule, int64_t *horizon);

#endif
