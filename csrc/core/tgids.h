/* Gathers what a format reads about the process that each task belongs to. */
#ifndef KS_CORE_TGIDS_H
#define KS_CORE_TGIDS_H

#include "base/map.h"
#include "core/format.h"

/* Zeroed at first, and ended by ks_map_free. */
typedef struct ks_map ks_tgid_map;

/* Statements of one pid and tgid become one, unless they have different `birth` times. Give 0 where
 * a statement is not that of a new task. */
KS_INLINE int ks_note_tgid(ks_tgid_map *map, struct ks_tgid stated, int64_t birth,
                           struct ks_error *err)
{
    if (stated.pid < 0 || stated.tgid < 0)
        return 0;
    size_t size = map->items.size;
    int64_t key = (int64_t)stated.tgid << 32 | stated.pid;
    struct ks_tgid *known = ks_map_item(map, key, birth, sizeof *known, err);
    if (!known)
        return -1;
    if (map->items.size > size)
        *known = stated;
    known->first = KS_MIN(known->first, stated.first);
    known->last = KS_MAX(known->last, stated.last);
    return 0;
}

static inline size_t ks_tgid_count(const ks_tgid_map *map)
{
    return map->items.size / sizeof(struct ks_tgid);
}

static inline struct ks_tgid ks_tgid_at(const ks_tgid_map *map, size_t index)
{
    return ((const struct ks_tgid *)map->items.data)[index];
}

#endif
