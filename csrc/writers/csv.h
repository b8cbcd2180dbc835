/* Writes the rows of a CSV file from columns of integers and of ready-made cells. */
#ifndef KS_WRITERS_CSV_H
#define KS_WRITERS_CSV_H

#include "base/buffer.h"
#include "base/numbers.h"

struct ks_csv_column {
    struct ks_numbers numbers;
    struct ks_numbers is_missing; /* such a row gets an empty cell */

    /* If there are bounds, number i stands for the text between bounds[i] and bounds[i + 1]. */
    struct ks_bytes texts;
    const int64_t *bounds;
    size_t bound_count;
};

int ks_write_csv(const struct ks_csv_column *columns, size_t column_count, size_t row_count,
                 struct ks_buffer *out, struct ks_error *err);

#endif
