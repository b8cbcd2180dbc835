/* What a piece of a message is worth, and which kinds of column can hold it. */
#ifndef KS_FORMATS_TEXT_VALUES_H
#define KS_FORMATS_TEXT_VALUES_H

#include "base/vector.h"
#include "formats/text/fields.h"

#define TEXT_SYSCALL_ARGUMENTS_COUNT 6

/* In the order in which they are preferred. Any value fits the last. */
enum text_column {
    TEXT_COLUMN_S32,
    TEXT_COLUMN_U32,
    TEXT_COLUMN_S64,
    TEXT_COLUMN_U64,
    TEXT_COLUMN_ADDRESS, /* hexadecimal without "0x", as the kernel prints pointers */
    TEXT_COLUMN_FLOAT,
    TEXT_COLUMN_BOOL,
    TEXT_COLUMN_ARGUMENTS,
    TEXT_COLUMN_LINES,
    TEXT_COLUMN_TEXT,
};

/* Sets of columns, as bits. */
struct text_fit {
    unsigned possible;
    unsigned unwanted; /* possible, but only if no other is */
};

struct text_fit text_fit_of(const struct text_piece *piece);

static inline struct text_fit text_fit_both(struct text_fit a, struct text_fit b)
{
    return (struct text_fit){a.possible & b.possible, a.unwanted | b.unwanted};
}

enum text_column text_best_column(struct text_fit fit);

/* Writes a value that fits a column of fixed width, in this machine's byte order. */
void text_store_value(const struct text_piece *piece, enum text_column column, unsigned state_clues,
                      uint8_t *to);

/* Appends the functions of a stack, one to a line. */
int text_append_frames(struct ks_bytes stack, ks_byte_vector *out, struct ks_error *err);

/* `report -R` prints a string with odd bytes as "ARRAY[6e, c3, 00]". False if it is no such array.
 */
bool text_is_array(const struct text_piece *piece);

/* Appends the bytes of one. */
int text_append_array(struct ks_bytes array, ks_byte_vector *out, struct ks_error *err);

#endif
