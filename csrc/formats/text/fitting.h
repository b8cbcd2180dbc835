/* Finds the lines whose messages are damaged.
 *
 * One kernel prints an event in one way, but it may be a way that is not known. So opening first
 * counts the forms that each event's lines have. A line that then stands out is damaged. */
#ifndef KS_FORMATS_TEXT_FITTING_H
#define KS_FORMATS_TEXT_FITTING_H

#include "formats/text/document.h"
#include "formats/text/shapes.h"

/* One thread's working memory. Zeroed at first. */
struct text_fitter {
    struct text_shapes shapes; /* the form of each */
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

struct text_spelling text_new_spelling(struct ks_bytes text);

/* The messages of an unknown event may have endless shapes, so a quick look comes first. Only
 * another record's head can harm one, and a head has ": ". */
KS_INLINE bool text_is_plainly_sound(struct ks_bytes message, const struct text_spelling *spelling)
{
    return spelling->fits_always ||
           (spelling->has_no_forms && !memchr(message.data, ':', message.size));
}

/* The usual case of text_count_form, where an earlier message had the same shape. False if it
 * has done nothing. */
KS_INLINE bool text_count_known_shape(const struct text_fitter *fitter, struct ks_bytes message,
                                      uint32_t code, struct text_spelling *spelling)
{
    uint64_t form = text_is_plainly_sound(message, spelling)
                        ? TEXT_OWN_FORM
                        : text_recall(&fitter->shapes, text_hash_shape(message, code, false));
    if (form >= TEXT_NO_FORM)
        return false;
    spelling->forms[form]++;
    return true;
}

/* Adds the record to the spelling's counts. */
void text_count_form(struct text_fitter *fitter, const struct text_sighting *record,
                     struct text_spelling *spelling);

/* Once every record is counted, sets each spelling's usual form and doubted ones. False if no line
 * is in doubt. */
bool text_weigh_forms(text_spelling_vector *spellings);

bool text_is_damaged(struct text_fitter *fitter, const struct text_sighting *record,
                     const struct text_spelling *spelling);

#endif
