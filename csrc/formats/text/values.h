/* What a piece of a message is worth, and which kinds of column can hold it. */
#ifndef KS_FORMATS_TEXT_VALUES_H
#define KS_FORMATS_TEXT_VALUES_H

#include "base/vector.h"
#include "formats/text/pieces.h"

#define TEXT_SYSCALL_ARGUMENTS_COUNT 6

/* Sets of columns, as bits. */
struct text_fit {
    unsigned possible;
    unsigned unwanted; /* possible, but only if no other is */
};

/* False if the piece should be a number, but does not say which. */
bool text_fit_of(const struct text_piece *piece, const struct text_known *known,
                 struct text_fit *fit);

static inline struct text_fit text_fit_both(struct text_fit a, struct text_fit b)
{
    return (struct text_fit){a.possible & b.possible, a.unwanted | b.unwanted};
}

enum text_column text_best_column(struct text_fit fit);

/* Writes to a column of fixed width, in this machine's byte order. False as for text_fit_of. */
bool text_store_value(const struct text_piece *piece, const struct text_known *known,
                      enum text_column column, unsigned state_clues, uint8_t *to);

/* One label, or several flags with "|" between them. */
bool text_read_labels(struct ks_bytes text, const struct ks_label *labels, uint64_t *number);

/* "(1, 7ffe, 0, 0, 0, 0)", or the same as an array of bytes. */
bool text_take_arguments(struct ks_bytes *text, uint64_t arguments[TEXT_SYSCALL_ARGUMENTS_COUNT]);

/* Appends the functions of a stack, one to a line. */
int text_append_frames(struct ks_bytes stack, ks_byte_vector *out, struct ks_error *err);

/* Whether its bytes are printed as numbers. `report -R` does that for a string with odd bytes:
 * "ARRAY[6e, c3, 00]". */
bool text_is_array(const struct text_piece *piece);

/* Appends the bytes of one. */
int text_append_array(struct ks_bytes array, ks_byte_vector *out, struct ks_error *err);

#endif
