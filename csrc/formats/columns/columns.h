/* Records that Python hands over as columns, for formats that are written in Python. */
#ifndef KS_FORMATS_COLUMNS_COLUMNS_H
#define KS_FORMATS_COLUMNS_COLUMNS_H

#include "core/format.h"

/* All but `payload_size` is borrowed for the call. A row's offset is its index. */
struct ks_column_data {
    const int64_t *ts;
    const struct ks_row *rows; /* by CPU */
    size_t count;
    const uint8_t *payloads; /* of one size */
    size_t payload_size;
};

/* It is not registered: the file's content does not pass through it. */
extern const struct ks_format ks_columns_format;

/* Gives a source that was opened with this format its one stream. */
int ks_columns_fill(struct ks_source *source, struct ks_column_data data, struct ks_error *err);

#endif
