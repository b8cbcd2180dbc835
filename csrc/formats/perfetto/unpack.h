/* Packets that hold other packets, compressed with deflate or zstd. */
#ifndef KS_FORMATS_PERFETTO_UNPACK_H
#define KS_FORMATS_PERFETTO_UNPACK_H

#include "formats/perfetto/recording.h"

/* Fills `out`, and leaves PERFETTO_SLACK bytes after it. `*allowance` is how much all threads may
 * still unpack. Damage is reported at `position`. */
int perfetto_unpack(struct ks_proto_field packed, uint64_t position, _Atomic int64_t *allowance,
                    ks_byte_vector *out, struct ks_error *err);

#endif
