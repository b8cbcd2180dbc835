#include "base/buffer.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* From here on a mapping of its own pays: huge pages fault in five times faster. */
#define MAP_THRESHOLD KS_MIB

/* Address space that starts on a huge page, so that growth moves whole huge pages. */
static uint8_t *reserve_aligned(size_t size)
{
    uint8_t *raw = mmap(NULL, size + KS_HUGE_PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (raw == MAP_FAILED)
        return NULL;
    size_t lead = ks_round_up((uintptr_t)raw, KS_HUGE_PAGE) - (uintptr_t)raw;
    if (lead)
        munmap(raw, lead);
    munmap(raw + lead + size, KS_HUGE_PAGE - lead);
    return raw + lead;
}

static int move_to_mapping(struct ks_buffer *buffer, uint8_t *target, size_t capacity)
{
    if (buffer->is_mapped) {
        void *moved =
            mremap(buffer->data, buffer->capacity, capacity, MREMAP_MAYMOVE | MREMAP_FIXED, target);
        return moved == MAP_FAILED ? -1 : 0;
    }
    if (mprotect(target, capacity, PROT_READ | PROT_WRITE))
        return -1;
    madvise(target, capacity, MADV_HUGEPAGE);
    if (buffer->size)
        memcpy(target, buffer->data, buffer->size);
    free(buffer->data);
    return 0;
}

int ks_buffer_reserve(struct ks_buffer *buffer, size_t capacity, struct ks_error *err)
{
    if (capacity <= buffer->capacity)
        return 0;
    if (capacity > SIZE_MAX / 4)
        return ks_out_of_memory(err);
    capacity = KS_MAX(capacity, buffer->capacity + buffer->capacity / 4);

    if (capacity < MAP_THRESHOLD && !buffer->is_mapped) {
        void *grown = realloc(buffer->data, capacity);
        if (!grown)
            return ks_out_of_memory(err);
        buffer->data = grown;
        buffer->capacity = capacity;
        return 0;
    }

    capacity = ks_round_up(capacity, KS_HUGE_PAGE);
    uint8_t *target = reserve_aligned(capacity);
    if (!target)
        return ks_out_of_memory(err);
    if (move_to_mapping(buffer, target, capacity)) {
        munmap(target, capacity);
        return ks_out_of_memory(err);
    }
    buffer->data = target;
    buffer->capacity = capacity;
    buffer->is_mapped = true;
    return 0;
}

void ks_buffer_trim(struct ks_buffer *buffer)
{
    if (buffer->size == 0) {
        ks_buffer_free(buffer);
    } else if (buffer->is_mapped) {
        size_t kept = ks_round_up(buffer->size, (size_t)sysconf(_SC_PAGESIZE));
        if (kept < buffer->capacity &&
            munmap((uint8_t *)buffer->data + kept, buffer->capacity - kept) == 0)
            buffer->capacity = kept;
    } else {
        void *shrunk = realloc(buffer->data, buffer->size);
        if (shrunk) {
            buffer->data = shrunk;
            buffer->capacity = buffer->size;
        }
    }
}

void ks_buffer_free(struct ks_buffer *buffer)
{
    if (buffer->is_mapped)
        munmap(buffer->data, buffer->capacity);
    else
        free(buffer->data);
    *buffer = (struct ks_buffer){0};
}
