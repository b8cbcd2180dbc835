/* Version 7: sections, found through a chain of options. CPU tables follow their data. */
#ifndef KS_FORMATS_TRACEDAT_VERSION7_H
#define KS_FORMATS_TRACEDAT_VERSION7_H

#include "formats/tracedat/container.h"

/* The cursor is just past the page size. */
int dat_read_version7(struct dat_file *dat, struct ks_cursor *cursor);

/* Reads one section's options, up to their end mark. */
typedef int dat_options_reader(void *context, struct ks_cursor *cursor);

/* Calls `read` on each section of options, in the order of their chain. */
int dat_walk_option_chain(const struct dat_file *dat, dat_options_reader *read, void *context,
                          struct ks_error *err);

#endif
