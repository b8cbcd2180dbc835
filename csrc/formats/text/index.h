/* The pass that opening makes, on all threads. Text has no header that lists its events, buffers
 * and CPUs, so they are found in its lines. */
#ifndef KS_FORMATS_TEXT_INDEX_H
#define KS_FORMATS_TEXT_INDEX_H

#include "formats/text/document.h"

/* Gives the source its streams, events and unparsed lines. */
int text_build_index(struct ks_source *source, const char *clock, const struct ks_work *work,
                     struct ks_error *err);

#endif
