/* The one pass that opening makes. Records have no index, and only a record tells where the next
 * one starts, so this pass cuts them into blocks for the threads. */
#ifndef KS_FORMATS_PERFDATA_WALK_H
#define KS_FORMATS_PERFDATA_WALK_H

#include "formats/perfdata/recording.h"

/* Gives the stream its blocks, their index and its losses. */
int perf_walk(struct perf_recording *perf, struct ks_stream *stream, struct ks_monitor *monitor,
              struct ks_error *err);

#endif
