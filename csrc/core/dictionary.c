#include "core/dictionary.h"

#include <stdlib.h>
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

static uint64_t mix(uint64_t value)
{
    uint128 product = (uint128)value * seeds[1];
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static uint32_t hash_of(struct ks_bytes text)
{
    uint64_t hash = mix(seeds[0] + text.size);
    size_t done = 0;
    for (; done + 8 <= text.size; done += 8)
        hash = mix(hash ^ ks_load64(text.data + done, KS_HOST_IS_BIG_ENDIAN));
    uint64_t rest = 0;
    for (; done < text.size; done++)
        rest = rest << 8 | text.data[done];
    return (uint32_t)mix(mix(hash ^ rest));
}

static size_t string_count(const struct ks_dictionary *dictionary)
{
    return dictionary->ends.size / sizeof(int64_t);
}

static bool is_string(const struct ks_dictionary *dictionary, size_t code, struct ks_bytes text)
{
    const int64_t *ends = dictionary->ends.data;
    int64_t start = code ? ends[code - 1] : 0;
    return (size_t)(ends[code] - start) == text.size &&
           (text.size == 0 ||
            memcmp((const uint8_t *)dictionary->bytes.data + start, text.data, text.size) == 0);
}

static int grow(struct ks_dictionary *dictionary, struct ks_error *err)
{
    size_t count = KS_MAX(2 * dictionary->slot_count, FIRST_SLOT_COUNT);
    struct ks_dictionary_slot *slots =
        string_count(dictionary) < MAX_STRINGS ? calloc(count, sizeof *slots) : NULL;
    if (!slots)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < dictionary->slot_count; i++) {
        if (!dictionary->slots[i].code_after)
            continue;
        size_t place = dictionary->slots[i].hash & (count - 1);
        while (slots[place].code_after)
            place = (place + 1) & (count - 1);
        slots[place] = dictionary->slots[i];
    }
    free(dictionary->slots);
    dictionary->slots = slots;
    dictionary->slot_count = count;
    return 0;
}

int32_t ks_dictionary_code(struct ks_dictionary *dictionary, struct ks_bytes text,
                           struct ks_error *err)
{
    if (2 * string_count(dictionary) >= dictionary->slot_count && grow(dictionary, err))
        return -1;
    uint32_t hash = hash_of(text);
    size_t place = hash & (dictionary->slot_count - 1);
    for (; dictionary->slots[place].code_after;
         place = (place + 1) & (dictionary->slot_count - 1)) {
        struct ks_dictionary_slot slot = dictionary->slots[place];
        if (slot.hash == hash && is_string(dictionary, slot.code_after - 1, text))
            return (int32_t)(slot.code_after - 1);
    }
    int64_t end = (int64_t)(dictionary->bytes.size + text.size);
    if (ks_buffer_append(&dictionary->bytes, text.data, text.size, err) ||
        ks_buffer_append(&dictionary->ends, &end, sizeof end, err))
        return -1;
    dictionary->slots[place] =
        (struct ks_dictionary_slot){hash, (uint32_t)string_count(dictionary)};
    return (int32_t)string_count(dictionary) - 1;
}

void ks_dictionary_free(struct ks_dictionary *dictionary)
{
    ks_buffer_free(&dictionary->bytes);
    ks_buffer_free(&dictionary->ends);
    free(dictionary->slots);
    *dictionary = (struct ks_dictionary){0};
}
