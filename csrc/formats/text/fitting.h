/* Finds the lines whose messages are damaged.
 *
 * One kernel prints an event in one way, but it may be a way that is not known. So opening first
 * counts the forms that each event's lines have. A line that then stands out is damaged. */
#ifndef KS_FORMATS_TEXT_FITTING_H
#define KS_FORMATS_TEXT_FITTING_H

#include "formats/text/document.h"

#define TEXT_SHAPE_SLOTS 16384

/* One thread's working memory. Zeroed at first. */
struct text_fitter {
    /* Messages that differ only in their digits have one shape, and mostly one form. A slot has a
     * shape's hash, with the form in its lowest byte. */
    uint64_t shapes[TEXT_SHAPE_SLOTS];
    struct text_pieces pieces;
};

/* A record, as far as the fast path knows it. */
struct text_sighting {
    const uint8_t *start;    /* of its line */
    const uint8_t *end;      /* of its block */
    struct ks_bytes message; /* up to the end of the line */
    uint32_t code;           /* of its spelling */
    enum text_unit unit;
};

/* Adds the record to the spelling's counts. */
void text_count_form(struct text_fitter *fitter, const struct text_sighting *record,
                     struct text_spelling *spelling);

/* Once every record is counted, sets each spelling's usual form and doubted ones. False if no line
 * is in doubt. */
bool text_weigh_forms(text_spelling_vector *spellings);

bool text_is_damaged(struct text_fitter *fitter, const struct text_sighting *record,
                     const struct text_spelling *spelling);

#endif
