/* Unaligned integer loads in either byte order, and small integer helpers. */
#ifndef KS_BASE_BYTES_H
#define KS_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define KS_HOST_IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
#define KS_INLINE static inline __attribute__((always_inline))
#define KS_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define KS_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define KS_MIN(a, b) ((a) < (b) ? (a) : (b))
#define KS_MAX(a, b) ((a) > (b) ? (a) : (b))
#define KS_KIB ((size_t)1 << 10)
#define KS_MIB ((size_t)1 << 20)
/* For qsort callbacks: -1, 0 or 1, with no overflow. */
#define KS_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

struct ks_bytes {
    const uint8_t *data;
    size_t size;
};

KS_INLINE struct ks_bytes ks_bytes_of(const char *text)
{
    return (struct ks_bytes){(const uint8_t *)text, strlen(text)};
}

KS_INLINE bool ks_bytes_equal(struct ks_bytes a, struct ks_bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

KS_INLINE uint16_t ks_load16(const uint8_t *from, bool big_endian)
{
    uint16_t value;
    memcpy(&value, from, sizeof value);
    return big_endian == KS_HOST_IS_BIG_ENDIAN ? value : __builtin_bswap16(value);
}

KS_INLINE uint32_t ks_load32(const uint8_t *from, bool big_endian)
{
    uint32_t value;
    memcpy(&value, from, sizeof value);
    return big_endian == KS_HOST_IS_BIG_ENDIAN ? value : __builtin_bswap32(value);
}

KS_INLINE uint64_t ks_load64(const uint8_t *from, bool big_endian)
{
    uint64_t value;
    memcpy(&value, from, sizeof value);
    return big_endian == KS_HOST_IS_BIG_ENDIAN ? value : __builtin_bswap64(value);
}

/* `size` is 1, 2, 4 or 8. */
KS_INLINE uint64_t ks_load(const uint8_t *from, size_t size, bool big_endian)
{
    switch (size) {
    case 1:
        return *from;
    case 2:
        return ks_load16(from, big_endian);
    case 4:
        return ks_load32(from, big_endian);
    default:
        return ks_load64(from, big_endian);
    }
}

KS_INLINE void ks_store32(uint8_t *to, uint32_t value, bool big_endian)
{
    value = big_endian == KS_HOST_IS_BIG_ENDIAN ? value : __builtin_bswap32(value);
    memcpy(to, &value, sizeof value);
}

KS_INLINE void ks_store64(uint8_t *to, uint64_t value, bool big_endian)
{
    value = big_endian == KS_HOST_IS_BIG_ENDIAN ? value : __builtin_bswap64(value);
    memcpy(to, &value, sizeof value);
}

static inline uint64_t ks_round_up(uint64_t value, uint64_t step)
{
    return (value + step - 1) / step * step;
}

/* The index of the first of the sorted `values` that is at least `bound`. */
static inline size_t ks_lower_bound(const int64_t *values, size_t count, int64_t bound)
{
    size_t first = 0;
    /* Without a branch, so that the cache misses of neighbouring searches overlap. */
    for (; count > 0; count /= 2)
        first += (count - count / 2) & -(size_t)(values[first + count / 2] < bound);
    return first;
}

#endif
