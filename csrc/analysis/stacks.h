/* Finding the equal ones among many frames, and among many stacks. */
#ifndef KS_ANALYSIS_STACKS_H
#define KS_ANALYSIS_STACKS_H

#include "base/buffer.h"

/* Some frames that follow each other in one address space. */
struct ks_frame_run {
    int64_t start; /* among the addresses */
    int32_t count;
    int32_t space;
};

/* Appends an int32 to `codes` for each frame of each run, which is the same for the same address in
 * the same space. `distinct` gets the address and the space of each code, as two 64-bit numbers.
 * What lies outside the addresses is left out. */
int ks_number_frames(const uint64_t *addresses, size_t address_count,
                     const struct ks_frame_run *runs, size_t run_count, struct ks_buffer *codes,
                     struct ks_buffer *distinct, struct ks_error *err);

/* Appends an int32 to `codes` for each list. Equal lists get the same, in the order of first use.
 * List `i` has the items from `offsets[i]` to just before `offsets[i + 1]`. */
int ks_number_lists(const int32_t *items, size_t item_count, const int64_t *offsets,
                    size_t offset_count, struct ks_buffer *codes, struct ks_error *err);

#endif
