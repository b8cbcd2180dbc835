/* A steady clock, for time limits. */
#ifndef KS_BASE_NOW_H
#define KS_BASE_NOW_H

#include <stdint.h>
#include <time.h>

static inline int64_t ks_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

#endif
