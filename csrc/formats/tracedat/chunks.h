/* The chunks of a compressed CPU: a count, then each with its two sizes. */
#ifndef KS_FORMATS_TRACEDAT_CHUNKS_H
#define KS_FORMATS_TRACEDAT_CHUNKS_H

#include "formats/tracedat/container.h"

#define DAT_CHUNK_COUNT_SIZE 4
#define DAT_MAX_CHUNK_SIZE (256 * KS_MIB)

/* If a chunk starts at the cursor and ends by its end, gives it and moves past it.
 * Otherwise the cursor stays, and fails only if the file cannot be read. */
bool dat_chunk_take(const struct dat_file *dat, struct ks_cursor *cursor, struct dat_packed *chunk);

/* Moves to the next place where a chunk of whole pages starts, or to the cursor's end. */
void dat_chunk_search(const struct dat_file *dat, struct ks_cursor *cursor, uint32_t page_size);

#endif
