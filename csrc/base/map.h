/* Gives each key of two numbers an item, which is zeroed at first. */
#ifndef KS_BASE_MAP_H
#define KS_BASE_MAP_H

#include "base/dictionary.h"

#define KS_RECENT_KEYS 1024

/* Most keys are a pid and 0. Those index a table, whose pages are made as they are needed. */
#define KS_PID_LIMIT (1 << 22)
#define KS_PIDS_IN_PAGE 2048

/* Zeroed at first. A key's `place` is one more than the number of its item, or 0 for none. */
struct ks_map {
    struct ks_buffer items; /* in the order in which their keys came */
    uint32_t *places_of_pids[KS_PID_LIMIT / KS_PIDS_IN_PAGE];
    struct ks_dictionary other_keys;
    struct ks_buffer other_places; /* a uint32 for each of the other keys */
    struct ks_recent_key {
        int64_t key[2];
        uint32_t place;
    } recent[KS_RECENT_KEYS];
};

/* The slow ways of ks_map_item. They give the key's place, or 0 on failure. */
uint32_t ks_map_add_pid(struct ks_map *map, size_t pid, size_t item_size, struct ks_error *err);
uint32_t ks_map_find_other(struct ks_map *map, const int64_t key[2], size_t item_size,
                           struct ks_error *err);

/* The item, which stays in place until the next new key. NULL on failure. */
KS_INLINE void *ks_map_item(struct ks_map *map, int64_t first, int64_t second, size_t item_size,
                            struct ks_error *err)
{
    uint32_t place;
    if (second == 0 && (uint64_t)first < KS_PID_LIMIT) {
        const uint32_t *page = map->places_of_pids[(size_t)first / KS_PIDS_IN_PAGE];
        place = page ? page[(size_t)first % KS_PIDS_IN_PAGE] : 0;
        if (!KS_LIKELY(place))
            place = ks_map_add_pid(map, (size_t)first, item_size, err);
    } else {
        struct ks_recent_key *recent =
            &map->recent[((uint64_t)first + 61 * (uint64_t)second) % KS_RECENT_KEYS];
        if (!KS_LIKELY(recent->key[0] == first && recent->key[1] == second && recent->place)) {
            *recent = (struct ks_recent_key){{first, second}, 0};
            recent->place = ks_map_find_other(map, recent->key, item_size, err);
        }
        place = recent->place;
    }
    return place ? (uint8_t *)map->items.data + (place - 1) * item_size : NULL;
}

/* The item of a key that has one, or NULL. Threads may call it at once. */
const void *ks_map_find(const struct ks_map *map, int64_t first, int64_t second, size_t item_size);

void ks_map_free(struct ks_map *map);

#endif
