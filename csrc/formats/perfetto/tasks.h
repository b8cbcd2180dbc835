/* What a file says about tasks: their names and processes, and changes to them while they run. */
#ifndef KS_FORMATS_PERFETTO_TASKS_H
#define KS_FORMATS_PERFETTO_TASKS_H

#include "formats/perfetto/messages.h"

/* `ts` is the time of its packet, or 0. */
int perfetto_add_process_tree(struct perfetto_recording *recording, uint32_t machine, int64_t ts,
                              struct ks_bytes tree, struct ks_error *err);

/* For an EVENT_RENAME or an EVENT_SETPRIO. */
int perfetto_add_change(struct perfetto_recording *recording, uint32_t machine,
                        const struct perfetto_plain_event *event, struct ks_error *err);

void perfetto_sort_changes(struct perfetto_recording *recording);

/* The last change like `sought` that lies from `since` to the time of `sought`, or NULL. */
const struct perfetto_change *perfetto_find_change(const struct perfetto_recording *recording,
                                                   struct perfetto_change sought, int64_t since);

#endif
