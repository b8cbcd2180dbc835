/* Reads one block of a trace.dat and turns its pages into rows. */
#ifndef KS_FORMATS_TRACEDAT_DECODE_H
#define KS_FORMATS_TRACEDAT_DECODE_H

#include "formats/tracedat/container.h"

/* Zeroed at first. */
struct dat_scratch {
    struct dat_unpacker unpacker;
    ks_byte_vector pages;
};

/* Leaves the block's unpacked bytes in `scratch->pages`. */
int dat_read_pages(const struct dat_file *dat, const struct dat_buffer *buffer,
                   const struct ks_block *block, struct dat_scratch *scratch, struct ks_error *err);

/* Frees what the scratch holds. */
void dat_scratch_clear(struct dat_scratch *scratch);

/* The `decode`, `free_scratch` and `payload` of struct ks_format. */
int dat_decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
               void **scratch, struct ks_batch *batch, struct ks_error *err);
void dat_free_scratch(void *scratch);
struct ks_bytes dat_payload(const struct ks_source *source, const struct ks_block *block,
                            const void *scratch, const struct ks_row *row);

#endif
