/* Salvage for version 7, whose CPU tables follow the data and are the first thing a cut takes. */
#ifndef KS_FORMATS_TRACEDAT_RECOVER_H
#define KS_FORMATS_TRACEDAT_RECOVER_H

#include "formats/tracedat/section.h"

/* Rebuilds the CPU table of a section of records from the data, and from the kernel's counts
 * where the file has them. trace-cmd writes buffers and their CPUs in order, each from a page
 * boundary. */
int dat_recover_buffer(struct dat_file *dat, const struct dat_section *section,
                       struct ks_error *err);

#endif
