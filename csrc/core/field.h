/* Where a field lies in a record's payload, and how to read it there. */
#ifndef KS_CORE_FIELD_H
#define KS_CORE_FIELD_H

#include "base/bytes.h"

enum ks_place {
    KS_PLACE_FIXED,
    KS_PLACE_TAIL,     /* from `offset` to the record's end */
    KS_PLACE_COUNTED,  /* a tail, of at most as many items as the int at `size` says */
    KS_PLACE_SPAN,     /* the two words at `offset` have the start and the length */
    KS_PLACE_END_SPAN, /* the same, with the two words `offset` bytes before the record's end */
    KS_PLACE_DATA_LOC, /* the word at `offset` has the length above, and the start below */
    KS_PLACE_REL_LOC,  /* the same, with the start counted from the word's end */
};

#define KS_LOC_SIZE 4
#define KS_SPAN_SIZE 8

struct ks_field {
    enum ks_place place;
    uint32_t offset;
    uint32_t size;
    uint32_t item_size; /* 1, 2, 4 or 8 */
    bool is_signed;
    bool big_endian;
};

KS_INLINE void ks_store_span(uint8_t *to, size_t start, size_t size, bool big_endian)
{
    ks_store32(to, (uint32_t)start, big_endian);
    ks_store32(to + 4, (uint32_t)size, big_endian);
}

KS_INLINE bool ks_bytes_cut(struct ks_bytes whole, size_t start, size_t size, struct ks_bytes *part)
{
    if (start + size > whole.size)
        return false;
    *part = (struct ks_bytes){whole.data + start, size};
    return true;
}

/* False if the field reaches outside the payload. */
KS_INLINE bool ks_field_find(const struct ks_field *field, struct ks_bytes payload,
                             struct ks_bytes *value)
{
    if (field->place == KS_PLACE_FIXED)
        return ks_bytes_cut(payload, field->offset, field->size, value);
    if (field->place == KS_PLACE_TAIL || field->place == KS_PLACE_COUNTED) {
        size_t size = payload.size > field->offset ? payload.size - field->offset : 0;
        if (field->place == KS_PLACE_COUNTED) {
            if (!ks_bytes_cut(payload, field->size, sizeof(uint32_t), value))
                return false;
            size =
                KS_MIN(size, (size_t)ks_load32(value->data, field->big_endian) * field->item_size);
        }
        return ks_bytes_cut(payload, field->offset, size, value);
    }
    if (field->place < KS_PLACE_DATA_LOC) {
        size_t from_end = (size_t)field->offset + KS_SPAN_SIZE;
        size_t end_span = KS_MAX(payload.size, from_end) - from_end;
        return ks_bytes_cut(payload, field->place == KS_PLACE_SPAN ? field->offset : end_span,
                            KS_SPAN_SIZE, value) &&
               ks_bytes_cut(payload, ks_load32(value->data, field->big_endian),
                            ks_load32(value->data + 4, field->big_endian), value);
    }
    if (!ks_bytes_cut(payload, field->offset, KS_LOC_SIZE, value))
        return false;
    uint32_t word = ks_load32(value->data, field->big_endian);
    size_t start = word & UINT16_MAX;
    if (field->place == KS_PLACE_REL_LOC)
        start += field->offset + KS_LOC_SIZE;
    /* A probe that could not read its string leaves a length of 0, and any start. */
    return ks_bytes_cut(payload, word >> 16 ? start : 0, word >> 16, value);
}

/* A char array ends at its first NUL, if it has one. */
KS_INLINE struct ks_bytes ks_bytes_to_nul(struct ks_bytes text)
{
    return (struct ks_bytes){text.data, strnlen((const char *)text.data, text.size)};
}

#endif
