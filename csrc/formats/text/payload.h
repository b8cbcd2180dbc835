/* A text's records in the shape of binary ones, so that tables and filters need nothing new. */
#ifndef KS_FORMATS_TEXT_PAYLOAD_H
#define KS_FORMATS_TEXT_PAYLOAD_H

#include "formats/text/records.h"
#include "formats/text/schema.h"

/* Chooses each field's column and place, and declares the fields. */
int text_lay_out(const struct text_document *document, struct text_schema *schema,
                 struct ks_error *err);

/* `pieces` are those of the record. */
/* For a row of the block that is in the scratch. */
int text_append_payload(const struct text_document *document, struct text_scratch *scratch,
                        const struct ks_block *block, const struct ks_row *row, ks_byte_vector *out,
                        struct ks_error *err);

#endif
