/* Puts the bundles in order, tells each what came before it, and groups them into blocks. */
#ifndef KS_FORMATS_PERFETTO_BLOCKS_H
#define KS_FORMATS_PERFETTO_BLOCKS_H

#include "formats/perfetto/machines.h"

/* Makes the streams. A block's `position` is that of its first packet. */
int perfetto_make_blocks(struct perfetto_recording *recording, struct perfetto_machines *machines,
                         struct ks_error *err);

/* The first of a block's bundles, which its `stored_size` counts. */
const struct perfetto_bundle *perfetto_bundles_of(const struct perfetto_recording *recording,
                                                  const struct ks_block *block);

#endif
