/* The machines of a trace: their kernels, their counts of lost events, and their streams. */
#ifndef KS_FORMATS_PERFETTO_MACHINES_H
#define KS_FORMATS_PERFETTO_MACHINES_H

#include "formats/perfetto/recording.h"

/* Zeroed at first. */
struct perfetto_machines {
    KS_VECTOR(struct perfetto_machine) known;
    struct ks_map counts; /* by machine and CPU */
};

int perfetto_add_system_info(struct perfetto_machines *machines, uint32_t id, struct ks_bytes info,
                             struct ks_error *err);

int perfetto_add_ftrace_stats(struct perfetto_machines *machines, uint32_t id,
                              struct ks_bytes stats, struct ks_error *err);

/* Adds a stream without blocks, for the machine and the clock of this bundle. */
int perfetto_add_stream(struct perfetto_recording *recording, struct perfetto_machines *machines,
                        const struct perfetto_bundle *bundle, struct ks_error *err);

void perfetto_machines_free(struct perfetto_machines *machines);

#endif
