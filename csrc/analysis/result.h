/* What a machine gives. */
#ifndef KS_ANALYSIS_RESULT_H
#define KS_ANALYSIS_RESULT_H

#include "base/buffer.h"

#define KS_MAX_RESULT_COLUMNS 12

/* A table of integers. Each mask has a bit for each column. */
struct ks_result {
    unsigned wanted; /* the others are not stored */
    unsigned narrow; /* 32 bits wide, and not 64 */
    size_t rows;
    size_t room;
    struct ks_buffer columns[KS_MAX_RESULT_COLUMNS];
};

/* Makes room for so many rows in all. */
int ks_result_reserve(struct ks_result *result, size_t rows, struct ks_error *err);

/* Leaves out these rows, whose numbers rise. */
void ks_result_remove(struct ks_result *result, const size_t *rows, size_t count);

/* Gives the columns the size of their rows. */
void ks_result_finish(struct ks_result *result);

KS_INLINE void ks_result_set(struct ks_result *result, size_t row, const int64_t *values)
{
    unsigned wanted = result->wanted;
    unsigned narrow = result->narrow;
#pragma GCC unroll 12
    for (int i = 0; i < KS_MAX_RESULT_COLUMNS; i++) {
        if (wanted & narrow & 1U << i)
            ((int32_t *)result->columns[i].data)[row] = (int32_t)values[i];
        else if (wanted & 1U << i)
            ((int64_t *)result->columns[i].data)[row] = values[i];
    }
}

KS_INLINE int ks_result_add(struct ks_result *result, const int64_t values[KS_MAX_RESULT_COLUMNS],
                            struct ks_error *err)
{
    if (result->rows == result->room &&
        ks_result_reserve(result, result->rows + result->rows / 4 + 1024, err))
        return -1;
    ks_result_set(result, result->rows++, values);
    return 0;
}

#define KS_ROW(...) ((const int64_t[KS_MAX_RESULT_COLUMNS]){__VA_ARGS__})

#endif
