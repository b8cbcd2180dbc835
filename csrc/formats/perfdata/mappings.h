/* The records that say which objects lay at which addresses. */
#ifndef KS_FORMATS_PERFDATA_MAPPINGS_H
#define KS_FORMATS_PERFDATA_MAPPINGS_H

#include "base/cursor.h"
#include "formats/perfdata/record.h"

/* Skips a record of any other kind, and one that is too short to be understood. */
int perf_note_mapping(struct perf_recording *perf, struct perf_record record, struct ks_error *err);

/* The cursor covers the header's section of build ids. */
int perf_read_build_ids(struct perf_recording *perf, struct ks_cursor *cursor);

#endif
