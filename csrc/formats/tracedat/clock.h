/* The corrections that turn a ring buffer's stamps into the times that trace-cmd reports. */
#ifndef KS_FORMATS_TRACEDAT_CLOCK_H
#define KS_FORMATS_TRACEDAT_CLOCK_H

#include "base/cursor.h"

struct dat_sync_sample {
    int64_t time;
    int64_t offset;
    uint64_t scaling;
    uint64_t fraction;
    size_t order;
};

typedef KS_VECTOR(struct dat_sync_sample) dat_sync_samples;

/* A zeroed clock corrects nothing. */
struct dat_clock {
    KS_VECTOR(dat_sync_samples) sync; /* a guest's samples for each CPU, by time */
    bool interpolates;
    uint32_t tsc_multiplier;
    uint32_t tsc_shift;
    uint64_t offset;
};

/* Reads a TIME_SHIFT option. After a failure the clock has no samples. */
int dat_clock_read_time_shift(struct dat_clock *clock, struct ks_cursor *option);

/* Reads a TSC2NSEC option. */
int dat_clock_read_tsc(struct dat_clock *clock, struct ks_cursor *option);

/* Whether the corrected stamp fits a signed 64-bit number. */
bool dat_clock_can_correct(const struct dat_clock *clock, int32_t cpu, bool converts_tsc,
                           uint64_t stamp);

void dat_clock_correct(const struct dat_clock *clock, int32_t cpu, bool converts_tsc, int64_t *ts,
                       size_t count);

void dat_clock_free(struct dat_clock *clock);

#endif
