/* The event of each attr, and the payloads that hold its fields. */
#ifndef KS_FORMATS_PERFDATA_EVENTS_H
#define KS_FORMATS_PERFDATA_EVENTS_H

#include "formats/perfdata/sample.h"

/* Call once the attrs and the tracing data are read. */
int perf_define_events(struct perf_recording *perf, struct ks_error *err);

int perf_append_payload(const struct perf_recording *perf, struct perf_record record,
                        const struct perf_sample *sample, int32_t pid, ks_byte_vector *out,
                        struct ks_error *err);

#endif
