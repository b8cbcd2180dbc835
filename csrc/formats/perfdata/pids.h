/* Inside a pid namespace, perf's own ids of tasks are the namespace's, while a tracepoint's fields
 * are the kernel's. A tracepoint's sample has both, and so tells which belong together. */
#ifndef KS_FORMATS_PERFDATA_PIDS_H
#define KS_FORMATS_PERFDATA_PIDS_H

#include "formats/perfdata/sample.h"

#define PERF_UNKNOWN_PID (-1)
#define PERF_COMMON_PID_OFFSET 4

/* False unless the sample has a tracepoint's own header, which has the same start in all kernels.
 */
KS_INLINE bool perf_common_pid(const struct perf_recording *perf, const struct perf_sample *sample,
                               int32_t *pid)
{
    if (sample->attr->type != PERF_TRACEPOINT ||
        sample->raw.size < PERF_COMMON_PID_OFFSET + sizeof *pid)
        return false;
    *pid = (int32_t)ks_load32(sample->raw.data + PERF_COMMON_PID_OFFSET, perf->big_endian);
    return true;
}

KS_INLINE int32_t perf_tid(const struct perf_recording *perf, struct perf_record record,
                           const struct perf_sample *sample)
{
    uint8_t place = sample->attr->in_sample.tid;
    return place ? (int32_t)ks_load32(record.bytes + place + 4, perf->big_endian)
                 : PERF_UNKNOWN_PID;
}

int perf_add_pid_pair(struct perf_pids *pids, struct perf_pid_pair pair, struct ks_error *err);

KS_INLINE int perf_learn_pid(struct perf_recording *perf, struct perf_record record,
                             const struct perf_sample *sample, struct ks_error *err)
{
    struct perf_pid_pair pair = {sample->ts, perf_tid(perf, record, sample), 0};
    if (!perf_common_pid(perf, sample, &pair.pid) || pair.tid < 0 || pair.pid <= 0)
        return 0;
    if (pair.tid == pair.pid)
        perf->pids.agreements++;
    else
        perf->pids.disagreements++;
    bool is_of_use = perf->pids.disagreements > 0 && pair.tid > 0;
    return is_of_use ? perf_add_pid_pair(&perf->pids, pair, err) : 0;
}

/* Call after the last sample. It gives the changes of names the kernel's pids. */
int perf_settle_pids(struct perf_recording *perf, struct ks_error *err);

/* The kernel's pid for one of perf's ids at a time, or PERF_UNKNOWN_PID. */
int32_t perf_kernel_pid(const struct perf_pids *pids, int32_t tid, int64_t ts);

#endif
