/* The sections that describe a recording. A file has them last, and a pipe has them as records. */
#ifndef KS_FORMATS_PERFDATA_FEATURES_H
#define KS_FORMATS_PERFDATA_FEATURES_H

#include "base/cursor.h"
#include "formats/perfdata/recording.h"

enum perf_feature {
    PERF_FEATURE_TRACING_DATA = 1,
    PERF_FEATURE_BUILD_IDS = 2,
    PERF_FEATURE_HOSTNAME = 3,
    PERF_FEATURE_OS_RELEASE = 4,
    PERF_FEATURE_ARCH = 6,
    PERF_FEATURE_CPU_COUNT = 7,
    PERF_FEATURE_COMMAND_LINE = 11,
    PERF_FEATURE_EVENT_NAMES = 12,
    PERF_FEATURE_CPU_TOPOLOGY = 13,
    PERF_FEATURE_SAMPLE_TIMES = 21,
    PERF_FEATURE_FOLDER = 24,
    PERF_FEATURE_SIMPLEPERF_META = 129,
    PERF_FEATURE_COUNT = 256,
};

/* The cursor covers the section. Those that say nothing about samples are skipped. */
int perf_read_feature(struct perf_recording *perf, uint64_t feature, struct ks_cursor *cursor);

#endif
