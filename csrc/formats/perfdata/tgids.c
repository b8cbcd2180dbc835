#include "formats/perfdata/tgids.h"

static int32_t id_at(const struct perf_recording *perf, struct perf_record record, size_t place)
{
    return (int32_t)ks_load32(record.bytes + PERF_WORD + place * sizeof(int32_t), perf->big_endian);
}

int perf_learn_side_tgid(struct perf_recording *perf, struct perf_record record, int64_t ts,
                         struct ks_error *err)
{
    bool is_fork = record.type == PERF_RECORD_FORK;
    struct ks_tgid stated = {
        ts, ts, id_at(perf, record, is_fork ? 2 : 1), id_at(perf, record, 0), false, 0};
    return ks_note_tgid(&perf->tgids, stated, is_fork ? ts : 0, err);
}

/* Inside a pid namespace both numbers are the namespace's, and 0 stands for any task outside. */
static bool to_kernel_ids(const struct perf_pids *pids, struct ks_tgid *stated)
{
    int32_t tid = stated->pid;
    if (!pids->is_namespace)
        return true;
    stated->pid = perf_kernel_pid(pids, tid, stated->first);
    stated->tgid = perf_kernel_pid(pids, stated->tgid, stated->first);
    if (perf_kernel_pid(pids, tid, stated->last) != stated->pid)
        stated->last = stated->first;
    return stated->pid > 0 && stated->tgid > 0;
}

int perf_read_tgids(const struct ks_source *source, ks_tgid_vector *tgids, struct ks_error *err)
{
    const struct perf_recording *perf = source->state;
    for (size_t i = 0; i < ks_tgid_count(&perf->tgids); i++) {
        struct ks_tgid stated = ks_tgid_at(&perf->tgids, i);
        if (to_kernel_ids(&perf->pids, &stated) && ks_vector_push(tgids, stated, err))
            return -1;
    }
    return 0;
}
