#include "formats/perfetto/messages.h"

bool perfetto_read_any_event(struct ks_bytes bytes, struct perfetto_plain_event *event)
{
    *event = (struct perfetto_plain_event){
        .pid = PERFETTO_UNKNOWN, .flags = PERFETTO_UNKNOWN, .message = {bytes.data, 0}};
    for (struct ks_proto_field field; ks_proto_next(&bytes, &field);) {
        if (field.tag == KS_VARINT_TAG(EVENT_TIMESTAMP)) {
            event->ts = (int64_t)field.value;
        } else if (field.tag == KS_VARINT_TAG(EVENT_PID)) {
            event->pid = KS_MAX((int32_t)field.value, PERFETTO_UNKNOWN);
        } else if (field.tag == KS_VARINT_TAG(EVENT_COMMON_FLAGS) ||
                   field.tag == KS_VARINT_TAG(PERFETTO_EXPORTED_FLAGS)) {
            event->flags =
                field.value & PERFETTO_STAND_IN_BIT ? PERFETTO_STAND_IN : (uint8_t)field.value;
        } else if (ks_proto_number(field.tag) <= EVENT_PID) {
            return false;
        } else if (ks_proto_wire_type(field.tag) == KS_WIRE_BYTES) {
            event->type = ks_proto_number(field.tag);
            event->message = field.bytes;
        }
    }
    return bytes.size == 0 && event->ts >= 0;
}

bool perfetto_read_compact(struct ks_bytes message, struct perfetto_compact *compact)
{
    compact->message = message;
    for (size_t i = 0; i < COMPACT_FIELDS; i++)
        compact->columns[i] = (struct ks_bytes){message.data, 0};
    for (struct ks_proto_field field; ks_proto_next(&message, &field);) {
        uint32_t number = ks_proto_number(field.tag);
        if (number >= COMPACT_FIELDS || field.tag == KS_BYTES_TAG(COMPACT_NAME))
            continue;
        if (field.tag != KS_BYTES_TAG(number) || compact->columns[number].size > 0)
            return false;
        compact->columns[number] = field.bytes;
    }
    return message.size == 0;
}

int32_t perfetto_next_pid(struct ks_bytes message)
{
    for (struct ks_proto_field field; ks_proto_next(&message, &field);)
        if (field.tag == KS_VARINT_TAG(SWITCH_NEXT_PID))
            return KS_MAX((int32_t)field.value, PERFETTO_UNKNOWN);
    return PERFETTO_UNKNOWN;
}

struct ks_bytes perfetto_generic_name(struct ks_bytes message)
{
    for (struct ks_proto_field field; ks_proto_next(&message, &field);)
        if (field.tag == KS_BYTES_TAG(GENERIC_NAME))
            return field.bytes;
    return ks_bytes_of("");
}

bool perfetto_next_named_value(struct ks_bytes *rest, struct perfetto_named_value *named)
{
    struct ks_proto_field field;
    struct ks_bytes before;
    do {
        before = *rest;
        if (!ks_proto_next(rest, &field))
            return false;
    } while (field.tag != KS_BYTES_TAG(GENERIC_FIELD));
    *named = (struct perfetto_named_value){.name = ks_bytes_of("")};
    struct ks_bytes parts = field.bytes;
    while (ks_proto_next(&parts, &field)) {
        if (field.tag == KS_BYTES_TAG(GENERIC_NAME))
            named->name = field.bytes;
        else if (field.tag == KS_BYTES_TAG(GENERIC_STRING) ||
                 field.tag == KS_VARINT_TAG(GENERIC_INT) ||
                 field.tag == KS_VARINT_TAG(GENERIC_UINT))
            named->value = field;
    }
    if (parts.size > 0)
        *rest = before;
    return parts.size == 0;
}
