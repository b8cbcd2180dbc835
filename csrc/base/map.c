#include "base/map.h"

#include <stdlib.h>

static uint32_t add_item(struct ks_map *map, size_t item_size, struct ks_error *err)
{
    void *item = ks_buffer_extend(&map->items, item_size, err);
    if (!item)
        return 0;
    memset(item, 0, item_size);
    return (uint32_t)(map->items.size / item_size);
}

uint32_t ks_map_add_pid(struct ks_map *map, size_t pid, size_t item_size, struct ks_error *err)
{
    uint32_t **page = &map->places_of_pids[pid / KS_PIDS_IN_PAGE];
    if (!*page && !(*page = calloc(KS_PIDS_IN_PAGE, sizeof **page))) {
        ks_out_of_memory(err);
        return 0;
    }
    return (*page)[pid % KS_PIDS_IN_PAGE] = add_item(map, item_size, err);
}

uint32_t ks_map_find_other(struct ks_map *map, const int64_t key[2], size_t item_size,
                           struct ks_error *err)
{
    /* There is always a spare place, so that no failure leaves a key without one. */
    const uint32_t none = 0;
    if (map->other_places.size == ks_dictionary_count(&map->other_keys) * sizeof none &&
        ks_buffer_append(&map->other_places, &none, sizeof none, err))
        return 0;
    struct ks_bytes bytes = {(const uint8_t *)key, 2 * sizeof *key};
    int32_t code = ks_dictionary_code(&map->other_keys, bytes, err);
    if (code < 0)
        return 0;
    uint32_t *place = (uint32_t *)map->other_places.data + code;
    if (!*place)
        *place = add_item(map, item_size, err);
    return *place;
}

const void *ks_map_find(const struct ks_map *map, int64_t first, int64_t second, size_t item_size)
{
    uint32_t place;
    if (second == 0 && (uint64_t)first < KS_PID_LIMIT) {
        const uint32_t *page = map->places_of_pids[(size_t)first / KS_PIDS_IN_PAGE];
        place = page ? page[(size_t)first % KS_PIDS_IN_PAGE] : 0;
    } else {
        const int64_t key[] = {first, second};
        struct ks_bytes bytes = {(const uint8_t *)key, sizeof key};
        int32_t code = ks_dictionary_find(&map->other_keys, bytes);
        place = code < 0 ? 0 : ((const uint32_t *)map->other_places.data)[code];
    }
    return place ? (const uint8_t *)map->items.data + (place - 1) * item_size : NULL;
}

void ks_map_free(struct ks_map *map)
{
    for (size_t i = 0; i < KS_PID_LIMIT / KS_PIDS_IN_PAGE; i++) {
        free(map->places_of_pids[i]);
        map->places_of_pids[i] = NULL;
    }
    ks_dictionary_free(&map->other_keys);
    ks_buffer_free(&map->other_places);
    ks_buffer_free(&map->items);
}
