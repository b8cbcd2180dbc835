/* The user's part of a call chain, where the kernel put off reading it. The sample then ends in a
 * cookie, and a later record has the frames of all samples with that cookie. */
#ifndef KS_FORMATS_PERFDATA_DEFERRED_H
#define KS_FORMATS_PERFDATA_DEFERRED_H

#include "base/cursor.h"
#include "formats/perfdata/recording.h"

/* In a call chain, the cookie follows this mark. */
#define PERF_CONTEXT_USER_DEFERRED ((uint64_t)-640)

/* The cursor is on the record's body. */
int perf_read_deferred_frames(struct perf_deferred *deferred, struct ks_cursor *body);

/* Call after the last record, and before any search. */
void perf_sort_deferred_frames(struct perf_deferred *deferred);

/* Empty if the recording lacks them. */
struct ks_bytes perf_find_deferred_frames(const struct perf_deferred *deferred, uint64_t cookie);

#endif
