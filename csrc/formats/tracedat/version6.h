/* Version 6: the headers follow each other, and the CPU tables come before the data. */
#ifndef KS_FORMATS_TRACEDAT_VERSION6_H
#define KS_FORMATS_TRACEDAT_VERSION6_H

#include "formats/tracedat/container.h"

/* The cursor is just past the page size. */
int dat_read_version6(struct dat_file *dat, struct ks_cursor *cursor);

#endif
