/* Takes a message apart into named pieces. */
#ifndef KS_FORMATS_TEXT_FIELDS_H
#define KS_FORMATS_TEXT_FIELDS_H

#include "formats/text/body.h"
#include "formats/text/known.h"

#define TEXT_MOST_FIELDS 256
#define TEXT_LONGEST_KEY 64

struct text_piece {
    struct ks_bytes name;
    struct ks_bytes value; /* within the message */
    enum text_type type;
    int known;       /* its place among the event's known fields, or -1 */
    unsigned repeat; /* how many earlier pieces have its name */
};

struct text_pieces {
    size_t count;     /* above TEXT_MOST_FIELDS if there are too many */
    bool has_remains; /* the message says more than its pieces */
    struct text_piece items[TEXT_MOST_FIELDS + 1];
};

/* A record's message, without the padding before it. */
struct ks_bytes text_message(const struct text_record *record);

void text_split(const struct text_record *record, const struct text_known *known,
                struct text_pieces *pieces);

/* Whether the message has one of the event's forms. */
bool text_has_form(const struct text_record *record, const struct text_known *known);

#endif
