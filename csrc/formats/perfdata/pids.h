/* Inside a pid namespace, perf's own ids of tasks are the namespace's, while a tracepoint's fields
 * are the kernel's. A tracepoint's sample has both, and so tells which belong together. */
#ifndef KS_FORMATS_PERFDATA_PIDS_H
#define KS_FORMATS_PERFDATA_PIDS_H

#include "formats/perfdata/sample.h"

#define PERF_UNKNOWN_PID (-1)
#define PERF_COMMON_PID_OFFSET 4
#define PERF_DECISIVE_LEAD 1000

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

/* Notes the two ids of a sample, until so many agree that there can be no namespace. */
KS_INLINE int perf_learn_pid(struct perf_recording *perf, struct perf_record record,
                             const struct perf_sample *sample, struct ks_error *err)
{
    int32_t pid;
    if (KS_LIKELY(perf->pids.lead <= -PERF_DECISIVE_LEAD) || !perf_common_pid(perf, sample, &pid))
        return 0;
    int32_t tid = perf_tid(perf, record, sample);
    if (tid < 0 || pid <= 0)
        return 0;
    perf->pids.lead += tid == pid ? -1 : 1;
    return tid > 0
               ? perf_add_pid_pair(&perf->pids, (struct perf_pid_pair){sample->ts, tid, pid}, err)
               : 0;
}

/* Call after the last sample. It gives the changes of names the kernel's pids. */
int perf_settle_pids(struct perf_recording *perf, struct ks_error *err);

/* The kernel's pid for one of perf's ids at a time, or PERF_UNKNOWN_PID. */
int32_t perf_kernel_pid(const struct perf_pids *pids, int32_t tid, int64_t ts);

#endif
