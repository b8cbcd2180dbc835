/* The wire format of protocol buffers. Each reader takes bytes off the front of `rest`. */
#ifndef KS_BASE_PROTOBUF_H
#define KS_BASE_PROTOBUF_H

#include "base/bytes.h"

#define KS_LONGEST_VARINT 10
#define KS_VARINT_MORE 0x80 /* the bit of each byte but the last */

enum ks_wire_type {
    KS_WIRE_VARINT = 0,
    KS_WIRE_FIXED64 = 1,
    KS_WIRE_BYTES = 2, /* a string, a nested message or packed numbers */
    KS_WIRE_FIXED32 = 5,
};

#define KS_PROTO_TAG(number, wire_type) ((uint32_t)(number) << 3 | (wire_type))
#define KS_VARINT_TAG(number) KS_PROTO_TAG(number, KS_WIRE_VARINT)
#define KS_BYTES_TAG(number) KS_PROTO_TAG(number, KS_WIRE_BYTES)

struct ks_proto_field {
    uint32_t tag;
    uint64_t value;        /* the number, or the count of the bytes */
    struct ks_bytes bytes; /* empty for a number */
};

KS_INLINE uint32_t ks_proto_number(uint32_t tag)
{
    return tag >> 3;
}

KS_INLINE enum ks_wire_type ks_proto_wire_type(uint32_t tag)
{
    return (enum ks_wire_type)(tag & 7);
}

/* Reads a varint without a branch, from a place that has 8 bytes to load. Returns its size, or 0
 * if it is longer than that. */
KS_INLINE size_t ks_load_varint(const uint8_t *from, uint64_t *value)
{
    uint64_t word = ks_load64(from, false);
    uint64_t ends = ~word & 0x8080808080808080;
    word &= (ends ^ (ends - 1)) & 0x7f7f7f7f7f7f7f7f;
    word = (word & 0x007f007f007f007f) | (word & 0x7f007f007f007f00) >> 1;
    word = (word & 0x00003fff00003fff) | (word & 0x3fff00003fff0000) >> 2;
    *value = (word & 0x0fffffff) | (word >> 32) << 28;
    return ends ? (size_t)__builtin_ctzll(ends) / 8 + 1 : 0;
}

/* The same for 4 bytes, which is faster. */
KS_INLINE size_t ks_load_short_varint(const uint8_t *from, uint32_t *value)
{
    uint32_t word = ks_load32(from, false);
    uint32_t ends = ~word & 0x80808080;
    word &= (ends ^ (ends - 1)) & 0x7f7f7f7f;
    word -= (word & 0x7f007f00) >> 1;
    *value = (word & 0x3fff) | (word >> 16) << 14;
    return ends ? (size_t)__builtin_ctz(ends) / 8 + 1 : 0;
}

/* Reads a varint of any length. Returns its size, or 0 if it is cut or too long. */
size_t ks_read_varint(struct ks_bytes from, uint64_t *value);

KS_INLINE struct ks_bytes ks_proto_take_bytes(struct ks_bytes *rest, size_t size)
{
    struct ks_bytes taken = {rest->data, size};
    *rest = (struct ks_bytes){rest->data + size, rest->size - size};
    return taken;
}

KS_INLINE bool ks_proto_take_varint(struct ks_bytes *rest, uint64_t *value)
{
    size_t size = 1;
    if (KS_LIKELY(rest->size > 0 && rest->data[0] < KS_VARINT_MORE)) {
        *value = rest->data[0];
    } else if (rest->size < sizeof *value || (size = ks_load_varint(rest->data, value)) == 0) {
        uint64_t read = 0; /* so that the caller's variable can stay in a register */
        size = rest->size > 0 ? ks_read_varint(*rest, &read) : 0;
        *value = read;
    }
    ks_proto_take_bytes(rest, size);
    return size > 0;
}

/* Takes a field, but for the content of one of bytes. False if it is malformed or cut. */
KS_INLINE bool ks_proto_take_head(struct ks_bytes *rest, struct ks_proto_field *field)
{
    uint64_t tag;
    if (!ks_proto_take_varint(rest, &tag) || tag > UINT32_MAX || tag < KS_VARINT_TAG(1))
        return false;
    field->tag = (uint32_t)tag;
    field->bytes = (struct ks_bytes){rest->data, 0};
    enum ks_wire_type type = ks_proto_wire_type(field->tag);
    if (KS_LIKELY(type == KS_WIRE_VARINT || type == KS_WIRE_BYTES))
        return ks_proto_take_varint(rest, &field->value);
    size_t size = type == KS_WIRE_FIXED64 ? sizeof(uint64_t) : sizeof(uint32_t);
    if ((type != KS_WIRE_FIXED64 && type != KS_WIRE_FIXED32) || rest->size < size)
        return false;
    field->value = ks_load(ks_proto_take_bytes(rest, size).data, size, false);
    return true;
}

/* Takes the next field. False at the end, and at a malformed field, which stays in `rest`: so a
 * message is sound if nothing is left of it. */
KS_INLINE bool ks_proto_next(struct ks_bytes *rest, struct ks_proto_field *field)
{
    struct ks_bytes after = *rest;
    if (after.size == 0 || !ks_proto_take_head(&after, field))
        return false;
    if (ks_proto_wire_type(field->tag) == KS_WIRE_BYTES) {
        if (field->value > after.size)
            return false;
        field->bytes = ks_proto_take_bytes(&after, field->value);
    }
    *rest = after;
    return true;
}

/* Gives `fields[n]` the message's last field of number n, for each n below `count`. The tag of a
 * missing one is 0, and it has the value 0 and no bytes. False if the message is malformed. */
bool ks_proto_read_fields(struct ks_bytes message, struct ks_proto_field *fields, size_t count);

/* Counts packed varints. False if the last is cut. */
bool ks_proto_count_varints(struct ks_bytes packed, size_t *count);

/* Reads the last of them. False if there is none. */
bool ks_proto_last_varint(struct ks_bytes packed, uint64_t *value);

#endif
