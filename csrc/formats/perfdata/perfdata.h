/* The recordings of perf and simpleperf. */
#ifndef KS_FORMATS_PERFDATA_PERFDATA_H
#define KS_FORMATS_PERFDATA_PERFDATA_H

#include "core/format.h"

extern const struct ks_format ks_perfdata_format;

#endif
