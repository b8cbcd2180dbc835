/* A latency tracer's trace.dat, which holds the kernel's text in place of pages. */
#ifndef KS_FORMATS_TRACEDAT_LATENCY_H
#define KS_FORMATS_TRACEDAT_LATENCY_H

#include "formats/tracedat/container.h"

/* Frees `dat`, and hands its source to the text format. */
int dat_open_text(struct dat_file *dat, const struct ks_work *work, struct ks_error *err);

#endif
