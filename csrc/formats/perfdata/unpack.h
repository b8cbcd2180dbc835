/* The compressed records of a perf.data. Together they are one zstd stream, which cannot be
 * entered in the middle. */
#ifndef KS_FORMATS_PERFDATA_UNPACK_H
#define KS_FORMATS_PERFDATA_UNPACK_H

#include "formats/perfdata/reader.h"

/* Fills `perf->unpacked` with all the reader's records, compressed or not. When salvaging, damage
 * ends them, and leaves the reader short of its end. */
int perf_unpack(struct perf_recording *perf, struct perf_reader *reader,
                struct ks_monitor *monitor);

#endif
