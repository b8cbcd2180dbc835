/* Version 7: sections, found through a chain of options. CPU tables follow their data. */
#ifndef KS_FORMATS_TRACEDAT_VERSION7_H
#define KS_FORMATS_TRACEDAT_VERSION7_H

#include "formats/tracedat/container.h"

/* The cursor is just past the page size. */
int dat_read_version7(struct dat_file *dat, struct ks_cursor *cursor);

#endif
