/* `perf record --overwrite` saves each ring buffer as the kernel filled it: the newest record
 * first, and without those that were overwritten. */
#ifndef KS_FORMATS_PERFDATA_OVERWRITE_H
#define KS_FORMATS_PERFDATA_OVERWRITE_H

#include "formats/perfdata/reader.h"

/* Puts the records of `perf->unpacked` in order of time, and lists the CPUs that may have lost
 * their oldest ones. */
int perf_order_by_time(struct perf_recording *perf, ks_cpu_vector *overwritten,
                       struct ks_monitor *monitor, struct ks_error *err);

#endif
