/* A latency tracer's trace.dat, which holds the kernel's text in place of pages. */
#ifndef KS_FORMATS_TRACEDAT_LATENCY_H
#define KS_FORMATS_TRACEDAT_LATENCY_H

#include "formats/tracedat/container.h"

/* Gives the source the text as its inner file. */
int dat_extract_text(const struct dat_file *dat, struct ks_error *err);

#endif
