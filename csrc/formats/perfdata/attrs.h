/* The recorded events, and the ids by which records name them. */
#ifndef KS_FORMATS_PERFDATA_ATTRS_H
#define KS_FORMATS_PERFDATA_ATTRS_H

#include "base/cursor.h"
#include "formats/perfdata/recording.h"

#define PERF_MAX_ATTRS 16384

/* Adds the struct perf_event_attr of `size` bytes at the cursor. */
int perf_read_attr(struct perf_recording *perf, struct ks_cursor *cursor, uint64_t size);

/* Gives that attr the id at the cursor. */
int perf_read_id(struct perf_recording *perf, size_t attr, struct ks_cursor *cursor);

/* Reads a text of the header, which its size precedes. */
static inline void perf_read_string(struct ks_cursor *cursor, char *into, size_t room)
{
    uint64_t size = ks_cursor_uint(cursor, 4);
    const uint8_t *text = ks_cursor_take(cursor, size);
    if (text)
        snprintf(into, room, "%.*s", (int)size, (const char *)text);
}

/* NULL if no attr has the id whose bytes these are. */
KS_INLINE struct perf_attr *perf_attr_with_id(const struct perf_recording *perf, const uint8_t *id)
{
    uint64_t number = ks_load64(id, perf->big_endian);
    const struct perf_near_id *near = &perf->near_ids[number % PERF_NEAR_IDS];
    if (KS_LIKELY(near->id == number && near->attr_after))
        return &perf->attrs.items[near->attr_after - 1];
    int32_t code = ks_dictionary_find(&perf->ids, (struct ks_bytes){id, PERF_WORD});
    return code < 0 ? NULL : &perf->attrs.items[perf->attr_of_id.items[code]];
}

#endif
