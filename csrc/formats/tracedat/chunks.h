/* The chunks of a compressed CPU: a count, then each with its two sizes. */
#ifndef KS_FORMATS_TRACEDAT_CHUNKS_H
#define KS_FORMATS_TRACEDAT_CHUNKS_H

#include "formats/tracedat/container.h"

#define DAT_CHUNK_COUNT_SIZE 4
#define DAT_MAX_CHUNK_SIZE (256 * KS_MIB)

/* Reads the sizes of the chunk at `position`, and checks that it looks like one and ends by
 * `end`, which is within the file. */
int dat_chunk_read(const struct dat_file *dat, uint64_t position, uint64_t end,
                   struct dat_packed *chunk, struct ks_error *err);

/* Searches for the first sound chunk from `*position` on, and moves there, or to `end`. */
int dat_chunk_search(const struct dat_file *dat, uint32_t page_size, uint64_t *position,
                     uint64_t end, struct ks_error *err);

int dat_chunk_read_count(const struct dat_file *dat, uint64_t position, uint32_t *count,
                         struct ks_error *err);

#endif
