/* Gives each key of two numbers an item, which is zeroed at first. */
#ifndef KS_BASE_MAP_H
#define KS_BASE_MAP_H

#include "base/dictionary.h"

#define KS_RECENT_KEYS 1024

/* Zeroed at first. */
struct ks_map {
    struct ks_dictionary keys;
    struct ks_buffer items; /* in the order in which their keys came */
    struct ks_recent_key {
        int64_t key[2];
        size_t code_after; /* 0 in an unused one */
    } recent[KS_RECENT_KEYS];
};

/* The item, which stays in place until the next new key. NULL on failure. */
KS_INLINE void *ks_map_item(struct ks_map *map, int64_t first, int64_t second, size_t item_size,
                            struct ks_error *err)
{
    struct ks_recent_key *recent =
        &map->recent[((uint64_t)first + 61 * (uint64_t)second) % KS_RECENT_KEYS];
    if (!KS_LIKELY(recent->key[0] == first && recent->key[1] == second && recent->code_after)) {
        *recent = (struct ks_recent_key){{first, second}, 0};
        struct ks_bytes key = {(const uint8_t *)recent->key, sizeof recent->key};
        int32_t code = ks_dictionary_code(&map->keys, key, err);
        if (code < 0)
            return NULL;
        if ((size_t)code * item_size == map->items.size) {
            void *item = ks_buffer_extend(&map->items, item_size, err);
            if (!item)
                return NULL;
            memset(item, 0, item_size);
        }
        recent->code_after = (size_t)code + 1;
    }
    return (uint8_t *)map->items.data + (recent->code_after - 1) * item_size;
}

static inline void ks_map_free(struct ks_map *map)
{
    ks_dictionary_free(&map->keys);
    ks_buffer_free(&map->items);
}

#endif
