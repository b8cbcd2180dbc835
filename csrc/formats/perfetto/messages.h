/* The parts of a bundle that both the inspection and the decoding take apart. */
#ifndef KS_FORMATS_PERFETTO_MESSAGES_H
#define KS_FORMATS_PERFETTO_MESSAGES_H

#include "formats/perfetto/recording.h"

/* Our exports keep an event's flags in a field that Perfetto passes over, as it would list one more
 * event, without a name, for common_flags. */
#define PERFETTO_EXPORTED_FLAGS 65535

/* They also add events that were never recorded, only for Perfetto to draw. Those have this bit in
 * their flags, and are read with the flags below, to be passed over. */
#define PERFETTO_STAND_IN_BIT (UINT64_C(1) << 31)
#define PERFETTO_STAND_IN (-2)

struct perfetto_plain_event {
    int64_t ts;
    int32_t pid;
    int32_t flags; /* this and the pid are PERFETTO_UNKNOWN if it lacks them */
    uint32_t type; /* 0 if it has no message */
    struct ks_bytes message;
};

/* For fields in any order and of any length. False if the event is malformed. */
bool perfetto_read_any_event(struct ks_bytes bytes, struct perfetto_plain_event *event);

/* The recorder writes a time, a pid and a message, in this order. PERFETTO_SLACK bytes must follow
 * `bytes`. */
KS_INLINE bool perfetto_read_event(struct ks_bytes bytes, struct perfetto_plain_event *event)
{
    const uint8_t *start = bytes.data;
    uint64_t ts;
    uint32_t pid;
    uint32_t tag;
    uint32_t size;
    const uint8_t *at_pid = start + 1 + ks_load_varint(start + 1, &ts);
    const uint8_t *at_tag = at_pid + 1 + ks_load_short_varint(at_pid + 1, &pid);
    const uint8_t *at_size = at_tag + ks_load_short_varint(at_tag, &tag);
    const uint8_t *message = at_size + ks_load_short_varint(at_size, &size);
    /* Where a varint was too long, the place after it is that of its own first byte. */
    if (KS_LIKELY(*start == KS_VARINT_TAG(EVENT_TIMESTAMP) && *at_pid == KS_VARINT_TAG(EVENT_PID) &&
                  at_tag > at_pid + 1 && message > at_size &&
                  ks_proto_wire_type(tag) == KS_WIRE_BYTES && tag > KS_BYTES_TAG(EVENT_PID) &&
                  (size_t)(message - start) + size == bytes.size)) {
        *event = (struct perfetto_plain_event){
            (int64_t)ts, (int32_t)pid, PERFETTO_UNKNOWN, ks_proto_number(tag), {message, size}};
        return true;
    }
    struct perfetto_plain_event unusual; /* so that the caller's can stay in registers */
    bool is_sound = perfetto_read_any_event(bytes, &unusual);
    *event = unusual;
    return is_sound;
}

/* Like ks_proto_next, but faster for the events that make up most of a bundle. Each one's place
 * rests on the length before it, so that is found by a branch, which the CPU can run ahead of. */
KS_INLINE bool perfetto_next_in_bundle(struct ks_bytes *rest, struct ks_proto_field *field)
{
    uint32_t word = ks_load32(rest->data, false);
    size_t head = 0;
    size_t size = word >> 8 & 0x7f;
    if ((word & 0x80ff) == KS_BYTES_TAG(BUNDLE_EVENT))
        head = 2;
    else if ((word & 0xffff80ff) == (0x80808000 | KS_BYTES_TAG(BUNDLE_EVENT)) && !rest->data[4])
        head = 5; /* the recorder pads a length to four bytes */
    if (!head || head + size > rest->size)
        return ks_proto_next(rest, field);
    ks_proto_take_bytes(rest, head);
    *field =
        (struct ks_proto_field){KS_BYTES_TAG(BUNDLE_EVENT), size, ks_proto_take_bytes(rest, size)};
    return true;
}

/* Like ks_proto_next, but with no branch on the length of a value, which cannot be predicted.
 * PERFETTO_SLACK bytes must follow `rest`. */
KS_INLINE bool perfetto_next_field(struct ks_bytes *rest, struct ks_proto_field *field)
{
    uint32_t tag = rest->data[0];
    size_t head = 1 + ks_load_varint(rest->data + 1, &field->value);
    uint64_t content = tag & KS_WIRE_BYTES ? field->value : 0;
    if (!KS_LIKELY((tag & (KS_VARINT_MORE | KS_WIRE_FIXED32)) == 0 && tag >= KS_VARINT_TAG(1) &&
                   head > 1 && head + content <= rest->size))
        return ks_proto_next(rest, field);
    ks_proto_take_bytes(rest, head);
    field->tag = tag;
    field->bytes = ks_proto_take_bytes(rest, content);
    return true;
}

/* A table of types has a place for each fixed one. The others share the rest. */
#define PERFETTO_SHARED_PLACES 256
#define PERFETTO_TYPE_PLACES (PERFETTO_FIXED_TYPES + PERFETTO_SHARED_PLACES)

KS_INLINE size_t perfetto_place_of_type(uint32_t type)
{
    uint32_t shared = PERFETTO_FIXED_TYPES + type % PERFETTO_SHARED_PLACES;
    return KS_MIN(type, shared);
}

struct perfetto_compact {
    struct ks_bytes message;
    struct ks_bytes columns[COMPACT_FIELDS];
};

/* False if it is malformed. */
bool perfetto_read_compact(struct ks_bytes message, struct perfetto_compact *compact);

/* The pid that a plain switch brings in, or PERFETTO_UNKNOWN. */
int32_t perfetto_next_pid(struct ks_bytes message);

/* Empty if the event has none. */
struct ks_bytes perfetto_generic_name(struct ks_bytes message);

struct perfetto_named_value {
    struct ks_bytes name;
    struct ks_proto_field value; /* its tag is 0 if there is none */
};

/* Takes the next field of a generic event. It ends as ks_proto_next does. */
bool perfetto_next_named_value(struct ks_bytes *rest, struct perfetto_named_value *named);

#endif
