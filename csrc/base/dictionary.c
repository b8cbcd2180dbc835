#include "base/dictionary.h"

#include <sys/auxv.h>

#define FIRST_SLOT_COUNT 16
#define MAX_STRINGS (INT32_MAX / 2)

__extension__ typedef unsigned __int128 uint128;

struct ks_dictionary_slot {
    uint32_t hash;
    uint32_t code_after; /* 0 in a free slot */
};

/* Random, so that no file can be made of strings that all collide. Codes do not depend on it. */
static uint64_t seeds[2];

__attribute__((constructor)) static void choose_seeds(void)
{
    memcpy(seeds, (const void *)getauxval(AT_RANDOM), sizeof seeds); // NOLINT(*-no-int-to-ptr)
    seeds[1] |= UINT64_C(0x8100000000000001);
}

static uint64_t mix(uint64_t value, uint64_t factor)
{
    uint128 product = (uint128)value * factor;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* Up to eight bytes, without a loop. Two strings of one size give the same only if they are equal.
 */
KS_INLINE uint64_t short_word(struct ks_bytes text)
{
    if (text.size >= 4)
        return (uint64_t)ks_load32(text.data, KS_HOST_IS_BIG_ENDIAN) << 32 |
               ks_load32(text.data + text.size - 4, KS_HOST_IS_BIG_ENDIAN);
    return text.size ? text.data[0] | text.data[text.size / 2] << 8 | text.data[text.size - 1] << 16
                     : 0;
}

KS_INLINE uint64_t mix_pair(uint64_t hash, const uint8_t *first, const uint8_t *second)
{
    return mix(ks_load64(first, KS_HOST_IS_BIG_ENDIAN) ^ hash,
               ks_load64(second, KS_HOST_IS_BIG_ENDIAN) ^ seeds[1]);
}

KS_INLINE uint32_t hash_of(struct ks_bytes text)
{
    uint64_t hash = mix(seeds[0] + text.size, seeds[1]);
    if (text.size <= 8)
        return (uint32_t)mix(mix(hash ^ short_word(text), seeds[1]), seeds[1]);
    const uint8_t *at = text.data;
    const uint8_t *last = text.data + text.size - 8;
    for (; last - at > 8; at += 16)
        hash = mix_pair(hash, at, at + 8);
    return (uint32_t)mix(mix_pair(hash, KS_MIN(at, last), last), seeds[1]);
}

KS_INLINE struct ks_dictionary_slot *slot_at(const struct ks_dictionary *dictionary, size_t place)
{
    return (struct ks_dictionary_slot *)dictionary->slots.data +
           (place & (dictionary->slot_count - 1));
}

/* The slot that holds the string, or else the free one where it belongs. */
KS_INLINE struct ks_dictionary_slot *slot_for(const struct ks_dictionary *dictionary,
                                              struct ks_bytes text, uint32_t hash)
{
    for (size_t place = hash;; place++) {
        struct ks_dictionary_slot *slot = slot_at(dictionary, place);
        if (!slot->code_after ||
            (slot->hash == hash &&
             ks_bytes_equal(ks_dictionary_text(dictionary, slot->code_after - 1), text)))
            return slot;
    }
}

static int grow(struct ks_dictionary *dictionary, struct ks_error *err)
{
    if (ks_dictionary_count(dictionary) >= MAX_STRINGS)
        return ks_out_of_memory(err);
    size_t count = KS_MAX(2 * dictionary->slot_count, FIRST_SLOT_COUNT);
    struct ks_buffer grown = {0};
    if (ks_buffer_reserve(&grown, count * sizeof(struct ks_dictionary_slot), err))
        return -1;
    grown.size = count * sizeof(struct ks_dictionary_slot);
    struct ks_dictionary_slot *slots = memset(grown.data, 0, grown.size);
    const struct ks_dictionary_slot *old = dictionary->slots.data;
    for (size_t i = 0; i < dictionary->slot_count; i++) {
        if (!old[i].code_after)
            continue;
        size_t place = old[i].hash & (count - 1);
        while (slots[place].code_after)
            place = (place + 1) & (count - 1);
        slots[place] = old[i];
    }
    ks_buffer_free(&dictionary->slots);
    dictionary->slots = grown;
    dictionary->slot_count = count;
    return 0;
}

void ks_dictionary_prefetch(const struct ks_dictionary *dictionary, struct ks_bytes text)
{
    __builtin_prefetch(slot_at(dictionary, hash_of(text)));
}

int32_t ks_dictionary_code(struct ks_dictionary *dictionary, struct ks_bytes text,
                           struct ks_error *err)
{
    if (2 * ks_dictionary_count(dictionary) >= dictionary->slot_count && grow(dictionary, err))
        return -1;
    uint32_t hash = hash_of(text);
    struct ks_dictionary_slot *slot = slot_for(dictionary, text, hash);
    if (slot->code_after)
        return (int32_t)(slot->code_after - 1);
    int64_t end = (int64_t)(dictionary->bytes.size + text.size);
    if (ks_buffer_append(&dictionary->bytes, text.data, text.size, err) ||
        ks_buffer_append(&dictionary->ends, &end, sizeof end, err))
        return -1;
    *slot = (struct ks_dictionary_slot){hash, (uint32_t)ks_dictionary_count(dictionary)};
    return (int32_t)ks_dictionary_count(dictionary) - 1;
}

int32_t ks_dictionary_find(const struct ks_dictionary *dictionary, struct ks_bytes text)
{
    return dictionary->slot_count
               ? (int32_t)slot_for(dictionary, text, hash_of(text))->code_after - 1
               : -1;
}

void ks_dictionary_free(struct ks_dictionary *dictionary)
{
    ks_buffer_free(&dictionary->bytes);
    ks_buffer_free(&dictionary->ends);
    ks_buffer_free(&dictionary->slots);
    *dictionary = (struct ks_dictionary){0};
}
