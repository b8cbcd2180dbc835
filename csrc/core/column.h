/* One column of an event table, and how records are added to it. */
#ifndef KS_CORE_COLUMN_H
#define KS_CORE_COLUMN_H

#include "base/dictionary.h"
#include "core/batch.h"
#include "core/field.h"

struct ks_record {
    int64_t ts;
    struct ks_row row;
    const uint8_t *payload;
    uint32_t payload_size;
    uint32_t stream;
    int64_t request; /* which of a look-up's offsets; in a scan, its place among all rows */
};

enum ks_encoding {
    KS_ENCODING_TS, /* these come from the record itself */
    KS_ENCODING_CPU,
    KS_ENCODING_PID,
    KS_ENCODING_OFFSET,
    KS_ENCODING_STREAM,
    KS_ENCODING_EVENT,
    KS_ENCODING_REQUEST,
    KS_ENCODING_NUMBERS, /* the field's items, in this machine's byte order */
    KS_ENCODING_BOOLS,
    KS_ENCODING_TEXT,        /* an int32 code for each string; `field.size` may span several locs */
    KS_ENCODING_BYTES,       /* the same for one value that does not end at a NUL */
    KS_ENCODING_MARKER_HEAD, /* the same for the "B|12" of "B|12|name", or "" for other text */
    KS_ENCODING_LIST,  /* the items, and in `ends` an int64 count of items so far, from 0 on */
    KS_ENCODING_STACK, /* a list that ends at an item of all zeros or all ones */
    KS_ENCODING_COUNTED_STACK, /* a list without its first item, which counts the rest */
};

struct ks_table_column {
    enum ks_encoding encoding;
    struct ks_field field;
    char name[64]; /* for messages */
    struct ks_buffer values;
    struct ks_buffer ends;
    struct ks_dictionary dictionary;
};

/* Some records: `all[chosen[0]]`, `all[chosen[1]]` and so on. */
struct ks_records {
    const struct ks_record *all;
    const uint32_t *chosen;
    size_t count;
};

static inline bool ks_column_has_codes(const struct ks_table_column *column)
{
    return column->encoding >= KS_ENCODING_TEXT && column->encoding <= KS_ENCODING_MARKER_HEAD;
}

/* Whether the column's field lies within the record. */
bool ks_column_fits(const struct ks_table_column *column, const struct ks_record *record);

/* The bytes of one row, or 0 for strings and lists. */
size_t ks_column_width(const struct ks_table_column *column);

/* The least payload that a fixed-width column needs. */
size_t ks_column_reach(const struct ks_table_column *column);

/* Writes those of the columns that have a width, from `first_row` on. They have the room, and the
 * records reach far enough. Threads may write different rows at once. */
void ks_columns_write(const struct ks_table_column *columns, size_t count,
                      struct ks_records records, size_t first_row);

/* For a column without a width. If a record does not fit, sets `*truncated` in place of `err`. */
int ks_column_append(struct ks_table_column *column, struct ks_records records,
                     const struct ks_record **truncated, struct ks_error *err);

/* Leaves it without rows, and ready for more. */
void ks_column_clear(struct ks_table_column *column);

#endif
