#include "base/protobuf.h"

size_t ks_read_varint(struct ks_bytes from, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < KS_MIN(from.size, KS_LONGEST_VARINT); i++) {
        *value |= (uint64_t)(from.data[i] & ~KS_VARINT_MORE) << 7 * i;
        if (from.data[i] < KS_VARINT_MORE)
            return i + 1;
    }
    return 0;
}

bool ks_proto_read_fields(struct ks_bytes message, struct ks_proto_field *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        fields[i] = (struct ks_proto_field){.bytes = ks_bytes_of("")};
    for (struct ks_proto_field field; ks_proto_next(&message, &field);)
        if (ks_proto_number(field.tag) < count)
            fields[ks_proto_number(field.tag)] = field;
    return message.size == 0;
}

bool ks_proto_count_varints(struct ks_bytes packed, size_t *count)
{
    uint32_t ends = 0;
    for (size_t i = 0; i < packed.size; i++)
        ends += packed.data[i] < KS_VARINT_MORE;
    *count = ends;
    return packed.size == 0 || packed.data[packed.size - 1] < KS_VARINT_MORE;
}

bool ks_proto_last_varint(struct ks_bytes packed, uint64_t *value)
{
    size_t start = packed.size ? packed.size - 1 : 0;
    while (start > 0 && packed.data[start - 1] >= KS_VARINT_MORE)
        start--;
    ks_proto_take_bytes(&packed, start);
    return ks_proto_take_varint(&packed, value);
}
