/* The pass that opens a file. Threads inspect stretches of it, and this takes them in in order. */
#ifndef KS_FORMATS_PERFETTO_WALK_H
#define KS_FORMATS_PERFETTO_WALK_H

#include "formats/perfetto/machines.h"

/* Lists the bundles in the file's order, and learns all that other packets say. */
int perfetto_walk(struct perfetto_recording *recording, struct perfetto_machines *machines,
                  const struct ks_work *work, struct ks_error *err);

#endif
