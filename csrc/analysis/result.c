#include "analysis/result.h"

/* 0 for a column that is not wanted. */
static size_t width_of(const struct ks_result *result, int column)
{
    bool is_stored = (size_t)column < result->layout->column_count && result->wanted >> column & 1;
    return is_stored ? result->layout->columns[column].width : 0;
}

static void set_sizes(struct ks_result *result)
{
    for (int i = 0; i < KS_MAX_RESULT_COLUMNS; i++)
        result->columns[i].size = result->rows * width_of(result, i);
}

int ks_result_reserve(struct ks_result *result, size_t rows, struct ks_error *err)
{
    set_sizes(result);
    for (int i = 0; i < KS_MAX_RESULT_COLUMNS; i++)
        if (ks_buffer_reserve(&result->columns[i], rows * width_of(result, i), err))
            return -1;
    result->room = rows;
    return 0;
}

void ks_result_remove(struct ks_result *result, const size_t *rows, size_t count)
{
    for (int column = 0; column < KS_MAX_RESULT_COLUMNS; column++) {
        uint8_t *values = result->columns[column].data;
        size_t width = width_of(result, column);
        for (size_t i = 0; width && i < count; i++) {
            size_t next = i + 1 < count ? rows[i + 1] : result->rows;
            memmove(values + (rows[i] - i) * width, values + (rows[i] + 1) * width,
                    (next - rows[i] - 1) * width);
        }
    }
    result->rows -= count;
}

void ks_result_move(struct ks_result *result, struct ks_result *to)
{
    set_sizes(result);
    *to = *result;
    *result = (struct ks_result){.layout = to->layout, .wanted = to->wanted};
}

void ks_result_free(struct ks_result *result)
{
    for (int i = 0; i < KS_MAX_RESULT_COLUMNS; i++)
        ks_buffer_free(&result->columns[i]);
}
