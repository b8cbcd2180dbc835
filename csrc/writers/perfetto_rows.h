/* Encodes one row of some columns as protobuf fields, by following a list of steps. */
#ifndef KS_WRITERS_PERFETTO_ROWS_H
#define KS_WRITERS_PERFETTO_ROWS_H

#include "base/buffer.h"
#include "base/numbers.h"

#define KS_LONGEST_VARINT 10

enum ks_proto_action {
    KS_PROTO_NUMBER,
    KS_PROTO_OPEN, /* starts a nested message */
    KS_PROTO_CLOSE,
    KS_PROTO_TEXT, /* number i stands for the text between text_bounds[i] and the next bound */
};

struct ks_proto_step {
    enum ks_proto_action action;
    uint32_t tag; /* the field's number and wire type */
    struct ks_numbers numbers;
    size_t number_count;
    const uint8_t *is_missing; /* or NULL; such a row gets no field */

    /* If it is not NULL, row i has the numbers between list_bounds[i] and the next bound. They
     * become a repeated field, or their texts one string with commas. */
    const int64_t *list_bounds;

    struct ks_bytes texts;
    const int64_t *text_bounds;
    size_t text_count;

    /* ks_proto_prepare sets these. */
    uint8_t tag_bytes[KS_LONGEST_VARINT];
    uint8_t tag_size;
};

struct ks_proto_layout {
    struct ks_proto_step *steps;
    size_t count;
};

/* Returns the end of the varint. It may write to all KS_LONGEST_VARINT bytes. */
KS_INLINE uint8_t *ks_put_varint(uint8_t *place, uint64_t value)
{
    /* The lengths of numbers are hard to predict, so the low 56 bits are spread without a loop. */
    uint64_t spread = (value & 0xfffffff) | (value << 4 & 0x0fffffff00000000);
    spread = (spread & 0x00003fff00003fff) | (spread << 2 & 0x3fff00003fff0000);
    spread = (spread & 0x007f007f007f007f) | (spread << 1 & 0x7f007f007f007f00);
    unsigned size = (unsigned)(63 - __builtin_clzll(value | 1)) / 7 + 1;
    ks_store64(place, spread | UINT64_C(0x8080808080808080), false);
    place[8] = (uint8_t)(value >> 56 | 0x80);
    place[9] = 1;
    place[size - 1] &= 0x7f;
    return place + size;
}

/* Checks the nesting and all bounds. It must come before any row is written. */
int ks_proto_prepare(const struct ks_proto_layout *layout, size_t rows, struct ks_error *err);

int ks_proto_append_row(const struct ks_proto_layout *layout, size_t row, struct ks_buffer *out,
                        struct ks_error *err);

#endif
