/* The option `fields` and `report -R` print some values twice: "0x1 (1)", or "name (0xaddress)". */
#ifndef KS_FORMATS_TEXT_NOTES_H
#define KS_FORMATS_TEXT_NOTES_H

#include "formats/text/pieces.h"

/* Narrows each piece to the part that is its value, and removes those that show none. */
void text_resolve_notes(struct text_pieces *pieces, bool is_raw_report);

#endif
