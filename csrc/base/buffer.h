/* The memory of one result column. It grows without a copy, and NumPy wraps it as it is. */
#ifndef KS_BASE_BUFFER_H
#define KS_BASE_BUFFER_H

#include "base/bytes.h"
#include "base/error.h"

#define KS_HUGE_PAGE (2 * KS_MIB)

/* A zeroed buffer is empty. */
struct ks_buffer {
    void *data;
    size_t size;
    size_t capacity;
    bool is_mapped;

    /* For ks_prefault_grow: how far pages are touched, and how far background tasks will touch
     * them. */
    size_t faulted;
    size_t ordered;
    size_t last_background_task;
};

/* Makes room for `capacity` bytes in all and keeps the first `size`. Room that is never written
 * costs no memory. `data` may move. */
int ks_buffer_reserve(struct ks_buffer *buffer, size_t capacity, struct ks_error *err);

/* Adds `size` bytes for the caller to fill. NULL on failure. */
static inline void *ks_buffer_extend(struct ks_buffer *buffer, size_t size, struct ks_error *err)
{
    if (buffer->size + size >= buffer->capacity &&
        ks_buffer_reserve(buffer, buffer->size + size + 1, err))
        return NULL;
    buffer->size += size;
    return (uint8_t *)buffer->data + buffer->size - size;
}

static inline int ks_buffer_append(struct ks_buffer *buffer, const void *data, size_t size,
                                   struct ks_error *err)
{
    void *place = ks_buffer_extend(buffer, size, err);
    if (place)
        memcpy(place, data, size);
    return place ? 0 : -1;
}

/* Gives back the room beyond `size`. */
void ks_buffer_trim(struct ks_buffer *buffer);

/* Leaves the buffer empty. */
void ks_buffer_free(struct ks_buffer *buffer);

#endif
