/* The edits that make an instance of a trace.dat trade places with the top buffer. */
#ifndef KS_FORMATS_TRACEDAT_SWAP_H
#define KS_FORMATS_TRACEDAT_SWAP_H

#include "core/format.h"

#define DAT_SWAP_EDITS 2

/* Bytes to write at a position, which may be the file's end. */
struct dat_edit {
    uint64_t position;
    ks_byte_vector bytes;
};

/* `source` is a trace.dat. Fills zeroed edits, whose bytes must be freed after a failure too. */
int dat_swap_with_top_buffer(const struct ks_source *source, size_t stream,
                             struct dat_edit edits[DAT_SWAP_EDITS], struct ks_error *err);

#endif
