/* Cuts a text into blocks that each start with a record, and so can be read alone. */
#ifndef KS_FORMATS_TEXT_BLOCKS_H
#define KS_FORMATS_TEXT_BLOCKS_H

#include "formats/text/document.h"

/* Also finds what the stamps count. Of a text that `is_cut`, a last line without its newline is
 * left out. */
int text_list_blocks(struct text_document *document, bool is_cut, struct ks_monitor *monitor,
                     struct ks_error *err);

#endif
