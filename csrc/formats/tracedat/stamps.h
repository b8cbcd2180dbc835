/* Stamps that cannot be right. Pages have no checksum, so this is how such damage shows. */
#ifndef KS_FORMATS_TRACEDAT_STAMPS_H
#define KS_FORMATS_TRACEDAT_STAMPS_H

#include "formats/tracedat/container.h"

/* A block, with its unpacked bytes. */
struct dat_pages {
    const struct dat_file *dat;
    size_t stream;
    const struct ks_block *block;
    const uint8_t *bytes;
};

/* Whether the pages start at sound times, and close together. A page whose records stay close to
 * its start then needs no further check. */
bool dat_stamps_are_calm(struct dat_pages pages);

/* Checks the page at `place` in the block, whose last record has the stamp `last`. */
int dat_check_stamps(struct dat_pages pages, size_t place, uint64_t last, struct ks_error *err);

#endif
