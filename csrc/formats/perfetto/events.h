/* Gives the events of a file their names, ids and fields, whichever forms they come in. */
#ifndef KS_FORMATS_PERFETTO_EVENTS_H
#define KS_FORMATS_PERFETTO_EVENTS_H

#include "formats/perfetto/recording.h"

/* A payload starts with these. Then come a byte of presence for each slot, the slots, and the
 * content of strings and lists. Numbers are little-endian, so a narrow one starts with its slot. */
enum {
    PERFETTO_AT_PID = 0,
    PERFETTO_AT_HAS_FLAGS = 4,
    PERFETTO_AT_FLAGS = 5,
    PERFETTO_AT_PRESENCE = 6,
    PERFETTO_SLOT_SIZE = 8,
    PERFETTO_ARGUMENT_COUNT = 6,
    PERFETTO_LONGEST_NAME = 255,
};

/* These give the place of a form among the recording's, or -1 on failure. A type may be unknown. */
int32_t perfetto_define_type(struct perfetto_recording *recording, uint32_t number,
                             struct ks_error *err);
int32_t perfetto_define_dense(struct perfetto_recording *recording, struct ks_bytes group,
                              struct ks_bytes descriptor, struct ks_error *err);
int32_t perfetto_define_generic(struct perfetto_recording *recording, struct ks_bytes message,
                                struct ks_error *err);

/* Places the slots, once all forms are known. */
void perfetto_lay_out_events(struct perfetto_recording *recording);

/* The slot for a field of a generic event, whose value has this tag; or -1. */
int32_t perfetto_find_slot(const struct perfetto_event *event, struct ks_bytes name, uint32_t tag);

/* The slot's name, which has no NUL after it. */
struct ks_bytes perfetto_slot_name(const struct perfetto_event *event, size_t slot);

void perfetto_free_events(struct perfetto_recording *recording);

#endif
