/* The header of a perf.data, and the sections that it points to. */
#ifndef KS_FORMATS_PERFDATA_HEADER_H
#define KS_FORMATS_PERFDATA_HEADER_H

#include "formats/perfdata/recording.h"

bool perf_probe(struct ks_bytes head);

/* Leaves the range of the records in `perf`. It may reach past the end of a cut file. */
int perf_read_header(struct perf_recording *perf, struct ks_error *err);

#endif
