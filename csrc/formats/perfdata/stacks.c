#include "formats/perfdata/stacks.h"

#include <stddef.h>

#include "core/field.h"
#include "formats/perfdata/deferred.h"

/* A call chain has marks where it passes from the kernel to the user, or to a guest. */
#define FIRST_CONTEXT_MARK ((uint64_t)-4095)
#define KERNEL_MARK ((uint64_t)-128)
#define USER_MARK ((uint64_t)-512)

int perf_declare_stack(struct ks_event_type *event, bool has_chain, struct ks_error *err)
{
    static const struct ks_field_declaration chain = {"callchain", .place = KS_PLACE_END_SPAN,
                                                      .size = PERF_WORD};
    static const struct ks_field_declaration stack = {"common_stack", .role = KS_ROLE_COMMON,
                                                      .place = KS_PLACE_END_SPAN,
                                                      .offset = KS_SPAN_SIZE, .size = PERF_WORD};
    if (has_chain && ks_declare_field(&event->fields, chain, err))
        return -1;
    return ks_declare_field(&event->fields, stack, err);
}

/* The frames that a chain puts off to a later record. The chain then loses its cookie. */
static struct ks_bytes take_deferred_frames(const struct perf_recording *perf,
                                            struct ks_bytes *chain)
{
    if (chain->size < 2 * PERF_WORD)
        return (struct ks_bytes){0};
    const uint8_t *cookie = chain->data + chain->size - PERF_WORD;
    if (ks_load64(cookie - PERF_WORD, perf->big_endian) != PERF_CONTEXT_USER_DEFERRED)
        return (struct ks_bytes){0};
    chain->size -= PERF_WORD;
    return perf_find_deferred_frames(&perf->deferred, ks_load64(cookie, perf->big_endian));
}

static enum ks_frame_context context_of_sample(struct perf_record record, uint64_t ip)
{
    switch (perf_mode_of(record)) {
    case PERF_MODE_UNKNOWN:
        return ip >> 63 ? KS_CONTEXT_KERNEL : KS_CONTEXT_USER;
    case PERF_MODE_KERNEL:
        return KS_CONTEXT_KERNEL;
    case PERF_MODE_USER:
        return KS_CONTEXT_USER;
    default:
        return KS_CONTEXT_FOREIGN;
    }
}

static enum ks_frame_context context_after(uint64_t mark)
{
    if (mark == KERNEL_MARK)
        return KS_CONTEXT_KERNEL;
    return mark == USER_MARK || mark == PERF_CONTEXT_USER_DEFERRED ? KS_CONTEXT_USER
                                                                   : KS_CONTEXT_FOREIGN;
}

struct frames {
    uint8_t *items;
    uint32_t count;
    uint32_t in_kernel;
    uint32_t in_user;
    enum ks_frame_context context;
};

KS_INLINE void copy_frames(struct frames *frames, struct ks_bytes chain, bool big_endian)
{
    for (size_t i = 0; i < chain.size; i += PERF_WORD) {
        uint64_t address = ks_load64(chain.data + i, big_endian);
        if (address >= FIRST_CONTEXT_MARK) {
            frames->context = context_after(address);
            continue;
        }
        frames->in_kernel +=
            frames->context == KS_CONTEXT_KERNEL && frames->in_kernel == frames->count;
        frames->in_user = frames->context == KS_CONTEXT_USER ? frames->in_user + 1 : 0;
        memcpy(frames->items + PERF_WORD * frames->count++, chain.data + i, PERF_WORD);
    }
}

int perf_append_stack(const struct perf_recording *perf, struct perf_record record,
                      const struct perf_sample *sample, size_t payload_start, ks_byte_vector *out,
                      struct ks_error *err)
{
    const size_t before_chain = sizeof(struct ks_stack_head) + PERF_WORD;
    const size_t spans_size = (size_t)2 * KS_SPAN_SIZE;
    const struct perf_places *places = &sample->attr->in_sample;
    bool big_endian = perf->big_endian;
    struct ks_bytes chain = sample->chain;
    struct ks_bytes deferred = take_deferred_frames(perf, &chain);
    if (ks_vector_reserve(out, out->count + before_chain + chain.size + deferred.size + spans_size,
                          err))
        return -1;
    uint8_t *head = out->items + out->count;
    uint64_t ip = places->ip ? ks_load64(record.bytes + places->ip, big_endian) : 0;
    enum ks_frame_context context = context_of_sample(record, ip);
    struct frames frames = {.items = head + before_chain, .context = context};
    copy_frames(&frames, chain, big_endian);
    copy_frames(&frames, deferred, big_endian);

    ks_store32(head + offsetof(struct ks_stack_head, tgid),
               places->tid ? ks_load32(record.bytes + places->tid, big_endian) : UINT32_MAX,
               big_endian);
    ks_store32(head + offsetof(struct ks_stack_head, context), ip ? context : KS_CONTEXT_NONE,
               big_endian);
    ks_store32(head + offsetof(struct ks_stack_head, kernel_frames), frames.in_kernel, big_endian);
    ks_store32(head + offsetof(struct ks_stack_head, user_frames), frames.in_user, big_endian);
    ks_store64(head + sizeof(struct ks_stack_head), ip, big_endian);

    size_t start = out->count - payload_start;
    size_t chain_size = PERF_WORD * frames.count;
    uint8_t *spans = frames.items + chain_size;
    ks_store_span(spans, start, before_chain + chain_size, big_endian);
    ks_store_span(spans + KS_SPAN_SIZE, start + before_chain, chain_size, big_endian);
    out->count += before_chain + chain_size + spans_size;
    return 0;
}
