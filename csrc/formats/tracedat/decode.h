/* Reads one block of a trace.dat and turns its pages into rows. */
#ifndef KS_FORMATS_TRACEDAT_DECODE_H
#define KS_FORMATS_TRACEDAT_DECODE_H

#include "core/format.h"

/* The `decode`, `free_scratch` and `payload` of struct ks_format. */
int dat_decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
               void **scratch, struct ks_batch *batch, struct ks_error *err);
void dat_free_scratch(void *scratch);
struct ks_bytes dat_payload(const struct ks_source *source, const struct ks_block *block,
                            const void *scratch, const struct ks_row *row);

#endif
