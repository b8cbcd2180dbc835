#include "formats/text/repeats.h"

#define MOST_BYTES KS_MIB

int text_add_repeat(struct text_repeats *repeats, const struct text_repeat_key *key,
                    struct ks_bytes answer, struct ks_error *err)
{
    if (!key->hash || answer.size > UINT16_MAX)
        return 0;
    if (!repeats->slots && !(repeats->slots = calloc(TEXT_REPEAT_SLOTS, sizeof *repeats->slots)))
        return ks_out_of_memory(err);
    struct text_repeat entry = {key->kind, (uint16_t)key->message.size, (uint16_t)answer.size};
    size_t size = sizeof entry + key->message.size + answer.size;
    ks_byte_vector *entries = &repeats->entries;
    if (entries->count + size > MOST_BYTES) {
        memset(repeats->slots, 0, TEXT_REPEAT_SLOTS * sizeof *repeats->slots);
        entries->count = 0;
    }
    if (ks_vector_reserve(entries, entries->count + size, err))
        return -1;
    uint8_t *at = mempcpy(entries->items + entries->count, &entry, sizeof entry);
    memcpy(mempcpy(at, key->message.data, key->message.size), answer.data, answer.size);
    *text_repeat_slot(repeats, key->hash) =
        (struct text_repeat_slot){key->hash, (uint32_t)entries->count};
    entries->count += size;
    return 0;
}

void text_free_repeats(struct text_repeats *repeats)
{
    free(repeats->slots);
    free(repeats->entries.items);
    *repeats = (struct text_repeats){0};
}
