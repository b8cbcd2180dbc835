/* Remembers what was worked out from recent messages. Most lines of a large text repeat the message
 * of an earlier one, so they need not be taken apart again. */
#ifndef KS_FORMATS_TEXT_REPEATS_H
#define KS_FORMATS_TEXT_REPEATS_H

#include "base/vector.h"
#include "formats/text/fields.h"
#include "formats/text/shapes.h"

#define TEXT_REPEAT_SLOTS 16384
#define TEXT_LONGEST_REPEAT 1024

/* In `entries`, this is followed by the message and then by the answer. */
struct text_repeat {
    uint32_t kind;
    uint16_t message_size;
    uint16_t answer_size;
};

/* Zeroed at first. Once it is full, it starts afresh. */
struct text_repeats {
    struct text_repeat_slot {
        uint32_t hash;  /* 0 in a free slot */
        uint32_t start; /* in `entries` */
    } *slots;
    ks_byte_vector entries;
};

/* All that decides how a record is taken apart. */
struct text_repeat_key {
    struct ks_bytes message;
    uint32_t kind;
    uint32_t hash; /* 0 if the message is not to be remembered */
};

/* `code` is that of the record's spelling. Its message must lie in its block. */
KS_INLINE struct text_repeat_key text_repeat_key_of(const struct text_record *record, uint16_t code)
{
    struct text_repeat_key key = {.message = record->message};
    if (key.message.size > TEXT_LONGEST_REPEAT)
        return key;
    unsigned flags = text_is_raw(record) ? 2 : record->head.flags.size > 0;
    key.kind =
        code | (uint32_t)*text_end(key.message) << 16 | record->head.layout << 24 | flags << 28;
    uint64_t hash = text_hash_shape(key.message, key.kind, true);
    key.hash = (uint32_t)(hash ^ hash >> 32) | UINT32_C(1) << 31;
    return key;
}

KS_INLINE struct text_repeat_slot *text_repeat_slot(const struct text_repeats *repeats,
                                                    uint32_t hash)
{
    return &repeats->slots[hash % TEXT_REPEAT_SLOTS];
}

/* False if the message is not remembered. The answer is valid until the next one is added. */
KS_INLINE bool text_find_repeat(const struct text_repeats *repeats,
                                const struct text_repeat_key *key, struct ks_bytes *answer)
{
    if (!repeats->slots || !key->hash || text_repeat_slot(repeats, key->hash)->hash != key->hash)
        return false;
    const uint8_t *at = repeats->entries.items + text_repeat_slot(repeats, key->hash)->start;
    struct text_repeat entry;
    memcpy(&entry, at, sizeof entry);
    struct ks_bytes message = {at + sizeof entry, entry.message_size};
    *answer = (struct ks_bytes){text_end(message), entry.answer_size};
    return entry.kind == key->kind && ks_bytes_equal(message, key->message);
}

int text_add_repeat(struct text_repeats *repeats, const struct text_repeat_key *key,
                    struct ks_bytes answer, struct ks_error *err);

/* Leaves it zeroed. */
void text_free_repeats(struct text_repeats *repeats);

#endif
