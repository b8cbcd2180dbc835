/* Decides which clock each buffer had, and what its stamps count. */
#ifndef KS_FORMATS_TRACEDAT_UNITS_H
#define KS_FORMATS_TRACEDAT_UNITS_H

#include "formats/tracedat/container.h"

/* Sets `clock`, `unit` and `converts_tsc` of every buffer. */
void dat_settle_units(struct dat_file *dat);

#endif
