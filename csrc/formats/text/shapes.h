/* Remembers something about messages by their shape, which is the message with each digit as 0.
 * Millions of lines have only thousands of shapes. */
#ifndef KS_FORMATS_TEXT_SHAPES_H
#define KS_FORMATS_TEXT_SHAPES_H

#include <limits.h>

#include "formats/text/words.h"

#define TEXT_SHAPE_SLOTS 16384

/* Zeroed at first. A slot has a shape's hash, with what is remembered in its lowest byte. */
struct text_shapes {
    uint64_t slots[TEXT_SHAPE_SLOTS];
};

typedef uint8_t text_lanes __attribute__((vector_size(16)));
typedef int8_t text_signed_lanes __attribute__((vector_size(16)));
typedef uint64_t text_wide_lanes __attribute__((vector_size(16)));

/* `place` tells the parts of a message apart, so that their products need not wait for each other.
 */
KS_INLINE uint64_t text_mix(uint64_t place, text_lanes bytes, bool keeps_digits)
{
    /* The sum moves the digits, and only those, to the top of the signed range. */
    text_signed_lanes is_digit = (text_signed_lanes)(bytes + (INT8_MAX - '9')) > INT8_MAX - 10;
    if (!keeps_digits)
        bytes &= ~((text_lanes)is_digit & 0x0f);
    uint64_t left = ((text_wide_lanes)bytes)[0] ^ place;
    uint64_t right = ((text_wide_lanes)bytes)[1] ^ UINT64_C(0xe7037ed1a0b428db);
    return left * right ^ (uint64_t)((__uint128_t)left * right >> 64);
}

/* Messages of different kinds get different hashes. It reads up to 16 bytes past the message. */
KS_INLINE uint64_t text_hash_shape(struct ks_bytes message, uint32_t kind, bool keeps_digits)
{
    static const uint8_t ones_and_zeros[2 * sizeof(text_lanes)] = {
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
    uint64_t place = (2 * (uint64_t)kind + (keeps_digits ? 2 : 1)) * UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = 0;
    text_lanes bytes;
    text_lanes mask;
    for (; message.size > sizeof bytes; message = text_after(message, sizeof bytes)) {
        memcpy(&bytes, message.data, sizeof bytes);
        hash += text_mix(place, bytes, keeps_digits);
        place += UINT64_C(0xa0761d6478bd642f);
    }
    memcpy(&bytes, message.data, sizeof bytes);
    memcpy(&mask, ones_and_zeros + sizeof mask - message.size, sizeof mask);
    return hash + text_mix(place, bytes & mask, keeps_digits);
}

KS_INLINE void text_remember(struct text_shapes *shapes, uint64_t hash, uint8_t value)
{
    shapes->slots[(hash >> CHAR_BIT) % TEXT_SHAPE_SLOTS] = (hash & ~(uint64_t)UINT8_MAX) | value;
}

/* Above UINT8_MAX if the shape is not there. */
KS_INLINE uint64_t text_recall(const struct text_shapes *shapes, uint64_t hash)
{
    return shapes->slots[(hash >> CHAR_BIT) % TEXT_SHAPE_SLOTS] ^ (hash & ~(uint64_t)UINT8_MAX);
}

#endif
