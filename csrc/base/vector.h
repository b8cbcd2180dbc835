/* Typed growable arrays. A zeroed vector is empty; free(vector.items) ends it. */
#ifndef KS_BASE_VECTOR_H
#define KS_BASE_VECTOR_H

#include <stdlib.h>

#include "base/bytes.h"
#include "base/error.h"

#define KS_VECTOR(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* `items` is the address of the vector's pointer, whatever its type. */
static inline int ks_vector_grow(void *items, size_t *capacity, size_t needed, size_t item_size,
                                 struct ks_error *err)
{
    void *memory;
    size_t bytes;
    size_t grown = KS_MAX(needed, *capacity + *capacity / 2 + 4);
    if (__builtin_mul_overflow(grown, item_size, &bytes))
        return ks_out_of_memory(err);
    memcpy((void *)&memory, items, sizeof memory);
    void *moved = realloc(memory, bytes);
    if (!moved)
        return ks_out_of_memory(err);
    memcpy(items, (const void *)&moved, sizeof moved);
    *capacity = grown;
    return 0;
}

/* Makes room for `needed` items in all, keeping those that are there. 0 or -1. */
#define ks_vector_reserve(vector, needed, err)                                                     \
    ((vector)->items && (needed) <= (vector)->capacity                                             \
         ? 0                                                                                       \
         : ks_vector_grow((void *)&(vector)->items, &(vector)->capacity, needed,                   \
                          sizeof(__typeof__(*(vector)->items)), err))

/* Appends one value. 0 or -1. */
#define ks_vector_push(vector, value, err)                                                         \
    (ks_vector_reserve(vector, (vector)->count + 1, err)                                           \
         ? -1                                                                                      \
         : ((vector)->items[(vector)->count] = (value), (vector)->count++, 0))

#define ks_vector_last(vector) (&(vector)->items[(vector)->count - 1])

#define ks_vector_sort(vector, compare)                                                            \
    ((vector)->count > 1 ? qsort((void *)(vector)->items, (vector)->count,                         \
                                 sizeof(__typeof__(*(vector)->items)), compare)                    \
                         : (void)0)

typedef KS_VECTOR(uint8_t) ks_byte_vector;

static inline int ks_bytes_append(ks_byte_vector *vector, struct ks_bytes bytes,
                                  struct ks_error *err)
{
    if (ks_vector_reserve(vector, vector->count + bytes.size, err))
        return -1;
    memcpy(vector->items + vector->count, bytes.data, bytes.size);
    vector->count += bytes.size;
    return 0;
}

#endif
