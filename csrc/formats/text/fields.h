/* Takes a message apart into named pieces. */
#ifndef KS_FORMATS_TEXT_FIELDS_H
#define KS_FORMATS_TEXT_FIELDS_H

#include "formats/text/body.h"
#include "formats/text/forms.h"

/* Whether `trace-cmd report -l -R` printed the record. */
KS_INLINE bool text_is_raw(const struct text_record *record)
{
    return text_starts(record->head.flags, TEXT("-0x"));
}

/* A record's message, without the padding before it. */
struct ks_bytes text_message(const struct text_record *record);

/* `usual_form` is that of the event in this text. With TEXT_NO_FORM, no form is tried. */
void text_split(const struct text_record *record, const struct text_known *known, int usual_form,
                struct text_pieces *pieces);

/* Which form the message has. `pieces` is working memory, and is left with the form's values. */
struct text_match text_find_form(const struct text_record *record, const struct text_known *known,
                                 struct text_pieces *pieces);

/* Whether a line that has another form is one of `form` that was cut short. */
bool text_is_cut_form(const struct text_record *record, const struct text_known *known, int form,
                      struct text_pieces *pieces);

/* For a message without a form: false if it is sound as "key=value" pairs, as it would be from a
 * kernel that prints other fields. */
bool text_is_broken(const struct text_record *record, const struct text_known *known,
                    struct text_pieces *pieces);

/* Whether a string among the pieces holds " key=", as if it had swallowed other fields. */
bool text_has_key_in_string(const struct text_pieces *pieces);

#endif
