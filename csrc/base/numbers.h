/* A column of integers that someone else owns. */
#ifndef KS_BASE_NUMBERS_H
#define KS_BASE_NUMBERS_H

#include "base/bytes.h"

/* Integers of any width, or one that stands for all rows. */
struct ks_numbers {
    const uint8_t *items; /* or NULL */
    uint32_t item_size;
    bool is_signed;
    int64_t constant;
};

KS_INLINE int64_t ks_number_at(const struct ks_numbers *numbers, size_t row)
{
    if (!numbers->items)
        return numbers->constant;
    if (KS_LIKELY(numbers->item_size == sizeof(int32_t) && numbers->is_signed))
        return (int32_t)ks_load32(numbers->items + row * sizeof(int32_t), KS_HOST_IS_BIG_ENDIAN);
    uint64_t value = ks_load(numbers->items + row * numbers->item_size, numbers->item_size,
                             KS_HOST_IS_BIG_ENDIAN);
    unsigned spare_bits = numbers->is_signed ? 64 - 8 * numbers->item_size : 0;
    return (int64_t)(value << spare_bits) >> spare_bits;
}

#endif
