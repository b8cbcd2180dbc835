#include "analysis/stacks.h"

#include <stdlib.h>

#include "base/dictionary.h"

#define RECENT_BITS 15
#define SPREAD UINT64_C(0x9e3779b97f4a7c15)

/* Most frames are among a few thousand callers, which this finds sooner than the dictionary. */
struct recent_frame {
    uint64_t address;
    int32_t space;
    int32_t code_after; /* 0 in an unused one */
};

KS_INLINE int32_t code_of(struct ks_dictionary *frames, struct recent_frame *recents,
                          uint64_t address, int32_t space, struct ks_error *err)
{
    const uint64_t key[] = {address, (uint64_t)space};
    struct recent_frame *recent = &recents[(address + key[1]) * SPREAD >> (64 - RECENT_BITS)];
    if (recent->address == address && recent->space == space && recent->code_after)
        return recent->code_after - 1;
    int32_t code =
        ks_dictionary_code(frames, (struct ks_bytes){(const uint8_t *)key, sizeof key}, err);
    *recent = (struct recent_frame){address, space, code + 1};
    return code;
}

int ks_number_frames(const uint64_t *addresses, size_t address_count,
                     const struct ks_frame_run *runs, size_t run_count, struct ks_buffer *codes,
                     struct ks_buffer *distinct, struct ks_error *err)
{
    struct ks_dictionary frames = {0};
    struct recent_frame *recents = calloc((size_t)1 << RECENT_BITS, sizeof *recents);
    if (!recents)
        return ks_out_of_memory(err);
    int32_t code = 0;
    for (const struct ks_frame_run *run = runs; code >= 0 && run < runs + run_count; run++) {
        size_t start = KS_MIN((size_t)run->start, address_count);
        size_t count = KS_MIN((size_t)run->count, address_count - start);
        if (count == 0)
            continue;
        int32_t *out = ks_buffer_extend(codes, count * sizeof *out, err);
        code = out ? 0 : -1;
        for (size_t i = 0; code >= 0 && i < count; i++)
            code = out[i] = code_of(&frames, recents, addresses[start + i], run->space, err);
    }
    *distinct = frames.bytes;
    frames.bytes = (struct ks_buffer){0};
    ks_dictionary_free(&frames);
    free(recents);
    return code < 0 ? -1 : 0;
}

int ks_number_lists(const int32_t *items, size_t item_count, const int64_t *offsets,
                    size_t offset_count, struct ks_buffer *codes, struct ks_error *err)
{
    struct ks_dictionary seen = {0};
    int status = 0;
    for (size_t i = 1; status == 0 && i < offset_count; i++) {
        size_t end = KS_MIN((size_t)offsets[i], item_count);
        size_t start = KS_MIN((size_t)offsets[i - 1], end);
        struct ks_bytes list = {(const uint8_t *)(items + start), (end - start) * sizeof *items};
        int32_t code = ks_dictionary_code(&seen, list, err);
        status = code < 0 ? -1 : ks_buffer_append(codes, &code, sizeof code, err);
    }
    ks_dictionary_free(&seen);
    return status;
}
