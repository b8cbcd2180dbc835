/* The pass that opens a text: it finds the streams, events, gaps and unparsed lines. */
#ifndef KS_FORMATS_TEXT_INDEX_H
#define KS_FORMATS_TEXT_INDEX_H

#include "formats/text/wrappings.h"

/* The source's state is a document with its blocks. Unless `wrappings` is NULL it is filled in, and
 * if it then shows that the text needs unwrapping, nothing else is done. */
int text_build_index(struct ks_source *source, const char *clock, struct text_wrappings *wrappings,
                     const struct ks_work *work, struct ks_error *err);

#endif
