#include "writers/csv.h"

#define LONGEST_NUMBER 24

/* It may write up to LONGEST_NUMBER bytes, as a copy of fixed size is the fastest. */
static char *write_number(char *place, int64_t number, bool is_signed)
{
    uint64_t value = (uint64_t)number;
    if (is_signed && number < 0) {
        *place++ = '-';
        value = -value;
    }
    char digits[2 * LONGEST_NUMBER] = {0};
    size_t start = LONGEST_NUMBER;
    /* Taking two digits at a time halves the chain of 64-bit divisions. */
    do {
        unsigned pair = (unsigned)(value % 100);
        value /= 100;
        digits[--start] = (char)('0' + pair % 10);
        digits[--start] = (char)('0' + pair / 10);
    } while (value > 0);
    if (digits[start] == '0')
        start++;
    memcpy(place, digits + start, LONGEST_NUMBER - 1);
    return place + LONGEST_NUMBER - start;
}

/* Checks the bounds, and adds the most that one of the column's cells takes to `width`. */
static int add_width(const struct ks_csv_column *column, size_t *width, struct ks_error *err)
{
    size_t widest = LONGEST_NUMBER;
    for (size_t i = 1; i < column->bound_count; i++) {
        uint64_t start = (uint64_t)column->bounds[i - 1];
        uint64_t end = (uint64_t)column->bounds[i];
        if (start > end || end > column->texts.size)
            return ks_fail(err, KS_ERROR_FORMAT, "a cell lies outside its column's texts");
        widest = KS_MAX(widest, (size_t)(end - start));
    }
    *width += widest + 1;
    return 0;
}

/* Returns the end of the cell, or NULL if its number stands for no text. */
static char *write_cell(char *place, const struct ks_csv_column *column, size_t row)
{
    if (ks_number_at(&column->is_missing, row))
        return place;
    int64_t number = ks_number_at(&column->numbers, row);
    if (column->bound_count == 0)
        return write_number(place, number, column->numbers.is_signed);
    if ((uint64_t)number >= column->bound_count - 1)
        return NULL;
    size_t size = (size_t)(column->bounds[number + 1] - column->bounds[number]);
    memcpy(place, column->texts.data + column->bounds[number], size);
    return place + size;
}

int ks_write_csv(const struct ks_csv_column *columns, size_t column_count, size_t row_count,
                 struct ks_buffer *out, struct ks_error *err)
{
    size_t width = 0;
    for (size_t i = 0; i < column_count; i++)
        if (add_width(&columns[i], &width, err))
            return -1;
    for (size_t row = 0; row < row_count; row++) {
        char *place = ks_buffer_extend(out, width, err);
        if (!place)
            return -1;
        for (size_t i = 0; i < column_count; i++) {
            place = write_cell(place, &columns[i], row);
            if (!place)
                return ks_fail(err, KS_ERROR_FORMAT, "a cell is not among its column's texts");
            *place++ = i + 1 < column_count ? ',' : '\n';
        }
        out->size = (size_t)(place - (char *)out->data);
    }
    return 0;
}
