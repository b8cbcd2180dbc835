/* The option that `trace-cmd record --proc-map` saves for each process that it follows. */
#ifndef KS_FORMATS_TRACEDAT_PROCESS_MAPS_H
#define KS_FORMATS_TRACEDAT_PROCESS_MAPS_H

#include "core/mapping.h"

/* The text has a line "pid count program", and then a line "start end path" for each mapping. All
 * numbers are hexadecimal. A line that is not understood is skipped. */
int dat_read_process_map(struct ks_mappings *mappings, struct ks_bytes text, struct ks_error *err);

#endif
