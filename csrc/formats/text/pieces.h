/* The named pieces that a message is taken apart into. */
#ifndef KS_FORMATS_TEXT_PIECES_H
#define KS_FORMATS_TEXT_PIECES_H

#include "formats/text/known.h"

#define TEXT_MOST_FIELDS 256
#define TEXT_LONGEST_KEY 64

struct text_piece {
    struct ks_bytes name;
    struct ks_bytes value; /* within the message */
    enum text_reading reading;
    int known;       /* its place among the event's known fields, or -1 */
    unsigned repeat; /* how many earlier pieces have its name */
};

struct text_pieces {
    const struct text_known *known;
    size_t count;     /* above TEXT_MOST_FIELDS if there are too many */
    bool has_remains; /* the message says more than "key=value" pairs */
    struct text_piece items[TEXT_MOST_FIELDS + 1];
};

static inline void text_start_pieces(struct text_pieces *pieces, const struct text_known *known)
{
    pieces->known = known;
    pieces->count = 0;
    pieces->has_remains = false;
}

static inline void text_add_known(struct text_pieces *pieces, int field, struct ks_bytes value,
                                  enum text_reading reading)
{
    if (pieces->count <= TEXT_MOST_FIELDS)
        pieces->items[pieces->count++] =
            (struct text_piece){pieces->known->fields[field].name, value, reading, field, 0};
}

/* The piece that was added, or NULL if there are too many. */
static inline struct text_piece *text_add_named(struct text_pieces *pieces, struct ks_bytes name,
                                                struct ks_bytes value, enum text_reading reading)
{
    if (pieces->count > TEXT_MOST_FIELDS)
        return NULL;
    struct text_piece piece = {name, value, reading, -1, 0};
    for (size_t i = 0; i < pieces->count; i++)
        if (ks_bytes_equal(pieces->items[i].name, name))
            piece.repeat++;
    if (piece.repeat == 0)
        piece.known = text_known_field(pieces->known, name);
    pieces->items[pieces->count] = piece;
    return &pieces->items[pieces->count++];
}

/* The length of the name at the start of `text`. */
static inline size_t text_name_length(struct ks_bytes text)
{
    size_t length = 0;
    while (length < KS_MIN(text.size, TEXT_LONGEST_KEY) &&
           (text_is_letter(text.data[length]) || (length && text_is_digit(text.data[length]))))
        length++;
    return length;
}

/* The length of "name=" at the start of `text`, or 0. */
static inline size_t text_key_length(struct ks_bytes text)
{
    size_t length = text_name_length(text);
    return length && length < text.size && text.data[length] == '=' ? length + 1 : 0;
}

#endif
