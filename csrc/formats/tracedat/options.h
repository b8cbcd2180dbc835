/* The options of a trace.dat: buffers, clocks and statistics. */
#ifndef KS_FORMATS_TRACEDAT_OPTIONS_H
#define KS_FORMATS_TRACEDAT_OPTIONS_H

#include "formats/tracedat/container.h"

/* Reads options up to their end mark. In version 7 the cursor is then at the mark's size. */
int dat_read_options(struct dat_file *dat, struct ks_cursor *cursor);

#endif
