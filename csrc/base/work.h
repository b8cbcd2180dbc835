/* What a caller allows one piece of work: its threads, and a say in whether it goes on. */
#ifndef KS_BASE_WORK_H
#define KS_BASE_WORK_H

#include <stdbool.h>

#include "base/error.h"

struct ks_monitor {
    /* Cheap, and called only on the thread that started the work. False stops the work. */
    bool (*proceed)(struct ks_monitor *monitor, uint64_t done_bytes, uint64_t total_bytes);
};

struct ks_work {
    size_t threads;
    struct ks_monitor *monitor;
};

static inline int ks_monitor_poll(struct ks_monitor *monitor, uint64_t done_bytes,
                                  uint64_t total_bytes, struct ks_error *err)
{
    if (monitor->proceed(monitor, done_bytes, total_bytes))
        return 0;
    return ks_fail(err, KS_ERROR_STOPPED, "stopped");
}

#endif
