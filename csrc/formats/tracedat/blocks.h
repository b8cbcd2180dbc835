/* Turns the CPU tables into streams of blocks, checking them against the file. */
#ifndef KS_FORMATS_TRACEDAT_BLOCKS_H
#define KS_FORMATS_TRACEDAT_BLOCKS_H

#include "formats/tracedat/container.h"

/* Stream i of the source, which must exist, gets the blocks of buffer i. */
int dat_list_blocks(struct dat_file *dat, const struct ks_work *work, struct ks_error *err);

#endif
