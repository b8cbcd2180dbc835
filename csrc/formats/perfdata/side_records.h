/* The records that are no samples, but name tasks and events, or count losses. */
#ifndef KS_FORMATS_PERFDATA_SIDE_RECORDS_H
#define KS_FORMATS_PERFDATA_SIDE_RECORDS_H

#include "formats/perfdata/reader.h"

/* Zeroed at first. */
struct perf_side_records {
    uint64_t in_gaps;
    uint64_t in_totals; /* perf ends with each event's count of lost samples, gaps included */
    uint64_t elsewhere;
    ks_byte_vector pieces; /* of a record that simpleperf has split */
};

/* `record` is the one at the reader's position. */
int perf_read_side_record(struct perf_recording *perf, struct perf_side_records *side_records,
                          const struct perf_reader *reader, struct perf_record record,
                          uint64_t extent);

/* The lost samples that no gap accounts for. */
static inline uint64_t perf_unmarked_losses(const struct perf_side_records *side_records)
{
    return side_records->elsewhere + KS_MAX(side_records->in_totals, side_records->in_gaps) -
           side_records->in_gaps;
}

#endif
