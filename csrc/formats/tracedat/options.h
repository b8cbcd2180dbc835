/* The options of a trace.dat: buffers, clocks and statistics. */
#ifndef KS_FORMATS_TRACEDAT_OPTIONS_H
#define KS_FORMATS_TRACEDAT_OPTIONS_H

#include "formats/tracedat/container.h"

/* Takes the next option, whose data lasts until the next read. False at the end mark, and after
 * a failure, which shows in the cursor. */
bool dat_take_option(struct ks_cursor *cursor, enum dat_id *id, struct ks_bytes *data);

/* Reads options up to their end mark. In version 7 the cursor is then at the mark's size. */
int dat_read_options(struct dat_file *dat, struct ks_cursor *cursor);

#endif
