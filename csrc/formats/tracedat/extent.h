/* Lists the blocks in one CPU's stretch of the file. Extents can be listed side by side. */
#ifndef KS_FORMATS_TRACEDAT_EXTENT_H
#define KS_FORMATS_TRACEDAT_EXTENT_H

#include "formats/tracedat/container.h"

struct dat_listing {
    const struct dat_file *dat;
    const struct dat_buffer *buffer;
    struct dat_extent extent;
    struct ks_monitor *monitor; /* NULL on all threads but the first */

    KS_VECTOR(struct ks_block) blocks; /* chunks have no `first_offset` yet */
    ks_damage_vector damage;
};

/* Fills the two vectors, which the caller frees. */
int dat_list_extent(struct dat_listing *listing, struct ks_error *err);

#endif
