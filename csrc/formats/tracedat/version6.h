/* Version 6: the headers follow each other, and the CPU tables come before the data. */
#ifndef KS_FORMATS_TRACEDAT_VERSION6_H
#define KS_FORMATS_TRACEDAT_VERSION6_H

#include "formats/tracedat/container.h"

/* A CPU table is a label, and then a position and a size for each CPU. */
#define DAT_LABEL_SIZE 10
#define DAT_CPU_ENTRY_SIZE 16

/* The cursor is just past the page size. */
int dat_read_version6(struct dat_file *dat, struct ks_cursor *cursor);

#endif
