/* Samples, and the records of forks and names, state the process of their task. */
#ifndef KS_FORMATS_PERFDATA_TGIDS_H
#define KS_FORMATS_PERFDATA_TGIDS_H

#include "formats/perfdata/pids.h"

KS_INLINE int perf_learn_tgid(struct perf_recording *perf, struct perf_record record,
                              const struct perf_sample *sample, struct ks_error *err)
{
    uint8_t place = sample->attr->in_sample.tid;
    if (!place)
        return 0;
    struct ks_tgid stated = {sample->ts,
                             sample->ts,
                             perf_tid(perf, record, sample),
                             (int32_t)ks_load32(record.bytes + place, perf->big_endian),
                             false,
                             0};
    return ks_note_tgid(&perf->tgids, stated, 0, err);
}

/* For a whole PERF_RECORD_COMM or PERF_RECORD_FORK. */
int perf_learn_side_tgid(struct perf_recording *perf, struct perf_record record, int64_t ts,
                         struct ks_error *err);

/* The format's `read_tgids`. */
int perf_read_tgids(const struct ks_source *source, ks_tgid_vector *tgids, struct ks_error *err);

#endif
