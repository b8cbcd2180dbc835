/* Spreads spans over lanes, as the slices of one of Perfetto's tracks must not overlap. */
#ifndef KS_WRITERS_PERFETTO_LANES_H
#define KS_WRITERS_PERFETTO_LANES_H

#include "base/buffer.h"

/* The spans are in order of their starts. `lanes` gets an int64 for each, and as few lanes are
 * used as can be. */
int ks_choose_lanes(const int64_t *starts, const int64_t *ends, size_t count,
                    struct ks_buffer *lanes, struct ks_error *err);

#endif
