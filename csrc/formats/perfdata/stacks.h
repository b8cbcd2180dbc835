/* The end of a sample's payload, which holds its call chain and what it takes to name the frames.
 */
#ifndef KS_FORMATS_PERFDATA_STACKS_H
#define KS_FORMATS_PERFDATA_STACKS_H

#include "formats/perfdata/sample.h"

/* Declares `common_stack`, as struct ks_stack_head describes it, and perhaps `callchain`. */
int perf_declare_stack(struct ks_event_type *event, bool has_chain, struct ks_error *err);

/* Ends the payload that starts at `payload_start` in `out`. */
int perf_append_stack(const struct perf_recording *perf, struct perf_record record,
                      const struct perf_sample *sample, size_t payload_start, ks_byte_vector *out,
                      struct ks_error *err);

#endif
