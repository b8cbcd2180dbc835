/* One pass over a stream that keeps no rows: what it holds, and what is missing from it. */
#ifndef KS_CORE_STREAM_STATS_H
#define KS_CORE_STREAM_STATS_H

#include "core/source.h"

/* All members are int64, so that Python reads the arrays as they are. */
struct ks_cpu_summary {
    int64_t cpu;
    int64_t records;
    int64_t first_ts;
    int64_t last_ts;
    int64_t backward_stamps;
};

/* The gap lies between `ts` and the record of that CPU before it. `ts` is the CPU's next record,
 * or the end of the stream if it has none. */
struct ks_gap_row {
    int64_t ts;
    int64_t cpu;
    int64_t count;
    int64_t since;          /* that earlier record, or INT64_MIN */
    int64_t records_before; /* of that CPU */
};

/* By event id, up to the highest that has records. */
typedef KS_VECTOR(int64_t) ks_event_counts;

struct ks_stream_stats {
    KS_VECTOR(struct ks_cpu_summary) cpus; /* those with records, ascending */
    KS_VECTOR(struct ks_gap_row) losses;
    ks_event_counts events;
    ks_damage_vector damage; /* beyond what `source->damage` lists */
};

/* Fills zeroed statistics, which must be freed after a failure too, and indexes the stream. */
int ks_stream_stats_collect(const struct ks_source *source, size_t stream,
                            const struct ks_work *work, struct ks_stream_stats *stats,
                            struct ks_error *err);

void ks_stream_stats_free(struct ks_stream_stats *stats);

/* Makes that pass for the index alone, unless the stream has one already. */
int ks_ensure_index(const struct ks_source *source, size_t stream, const struct ks_work *work,
                    struct ks_error *err);

#endif
