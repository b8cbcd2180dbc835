/* How long work reports its progress and learns that it should stop. */
#ifndef KS_BASE_MONITOR_H
#define KS_BASE_MONITOR_H

#include <stdbool.h>

#include "base/error.h"

struct ks_monitor {
    /* Cheap, and called only on the thread that started the work. False stops the work. */
    bool (*proceed)(struct ks_monitor *monitor, uint64_t done_bytes, uint64_t total_bytes);
};

static inline int ks_monitor_poll(struct ks_monitor *monitor, uint64_t done_bytes,
                                  uint64_t total_bytes, struct ks_error *err)
{
    if (monitor->proceed(monitor, done_bytes, total_bytes))
        return 0;
    return ks_fail(err, KS_ERROR_STOPPED, "stopped");
}

#endif
