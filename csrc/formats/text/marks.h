/* Gives a decoded block what opening has found out about it: its gaps, and its damaged lines. */
#ifndef KS_FORMATS_TEXT_MARKS_H
#define KS_FORMATS_TEXT_MARKS_H

#include "formats/text/document.h"

/* Sorts the document's marks and switches. */
void text_order_marks(struct text_document *document);

/* `batch` has every record of the block and the stream, in the order of the text. */
int text_apply_marks(const struct text_document *document, size_t stream,
                     const struct ks_block *block, struct ks_batch *batch, struct ks_error *err);

bool text_is_left_out(const struct text_document *document, int64_t offset);

#endif
