/* The matrix: one row for each record, in columns that a timeline needs. */
#ifndef KS_CORE_MATRIX_H
#define KS_CORE_MATRIX_H

#include "base/buffer.h"
#include "core/input.h"

/* In the order of COLUMNS in ksharkpy/matrix.py. Offset and ts are int64, the others int32. */
enum ks_column {
    KS_COLUMN_EVENT,
    KS_COLUMN_CPU,
    KS_COLUMN_PID,
    KS_COLUMN_OFFSET,
    KS_COLUMN_TS,
    KS_COLUMN_STREAM,
    KS_COLUMN_COUNT,
};

struct ks_matrix {
    bool is_wanted[KS_COLUMN_COUNT];
    size_t rows;
    struct ks_buffer columns[KS_COLUMN_COUNT];
};

/* Fills the wanted columns of an otherwise zeroed matrix. Free it after a failure too. */
int ks_matrix_load(struct ks_matrix *matrix, const struct ks_input *inputs, size_t count,
                   const struct ks_work *work, struct ks_error *err);

void ks_matrix_free(struct ks_matrix *matrix);

#endif
