/* Matches a message against the forms in which its event is printed. */
#ifndef KS_FORMATS_TEXT_FORMS_H
#define KS_FORMATS_TEXT_FORMS_H

#include "formats/text/pieces.h"

/* Beside the places of an event's forms, a message may have one of these. */
enum {
    TEXT_OWN_FORM = TEXT_MOST_FORMS, /* that of the event's style */
    TEXT_SHORT_FORM,                 /* the same, less a part that an option turns off */
    TEXT_NO_FORM,
    TEXT_JOINED_FORM, /* the line has lost its newline, and holds the next record too */
    TEXT_FORM_COUNT,
};

struct text_match {
    int form;
    struct ks_bytes more;   /* pairs after the form, as another kernel may add */
    bool depends_on_digits; /* other digits in the same places might not fit */
};

/* Tries `first` before the others, unless it is none of the event's forms. Adds the pieces. */
struct text_match text_match_forms(struct ks_bytes message, int first, bool is_raw,
                                   struct text_pieces *pieces);

/* Whether the message is the start of one that has this form. It overwrites the pieces. */
bool text_is_start_of_form(struct ks_bytes message, int form, struct text_pieces *pieces);

#endif
