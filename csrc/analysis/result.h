/* The tables that a tracker fills. */
#ifndef KS_ANALYSIS_RESULT_H
#define KS_ANALYSIS_RESULT_H

#include "base/buffer.h"
#include "base/pool.h"

#define KS_MAX_RESULT_COLUMNS 16

/* Every column holds signed integers. */
struct ks_result_column {
    const char *name;
    size_t width;
};

struct ks_result_layout {
    const char *name;
    const struct ks_result_column *columns;
    size_t column_count;
};

struct ks_result {
    const struct ks_result_layout *layout;
    unsigned wanted; /* a bit for each column; the others are not stored */
    size_t rows;
    size_t room;
    struct ks_buffer columns[KS_MAX_RESULT_COLUMNS];
};

/* Makes room for so many rows in all. */
int ks_result_reserve(struct ks_result *result, size_t rows, struct ks_error *err);

/* A pool for the two functions below, with a second thread if that is allowed and worth it. */
struct ks_pool *ks_result_start_pool(const struct ks_result *result, bool has_second_thread,
                                     struct ks_error *err);

/* Has the pool clear the pages of the reserved rows, while the caller fills them. Until the pool
 * stops, the result must not grow. */
void ks_result_fault_ahead(struct ks_result *result, struct ks_pool *pool);

/* Leaves out these rows, whose numbers rise. */
int ks_result_remove(struct ks_result *result, const size_t *rows, size_t count,
                     struct ks_pool *pool, struct ks_error *err);

/* Moves the rows to `to`, whose columns get their exact size, and leaves the result empty. */
void ks_result_move(struct ks_result *result, struct ks_result *to);

void ks_result_free(struct ks_result *result);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define KS_ROW_MEMBER(type, name) type name;
#define KS_COLUMN_ENTRY(type, name) {#name, sizeof(type)},
#define KS_STORE_MEMBER(type, name)                                                                \
    if (wanted & 1)                                                                                \
        ((type *)column->data)[row] = values.name;                                                 \
    wanted >>= 1;                                                                                  \
    column++;

/* Declares a result's columns, once. `COLUMNS(X)` must expand to `X(type, name)` for each. Python
 * learns the names and widths from the layout. For a name `wait` this defines:
 *
 *   struct wait_row                     one row, with a member for each column
 *   wait_columns                        for KS_RESULT_LAYOUT
 *   store_wait(result, row, values)     fills a row that has been reserved
 *   add_wait(result, values, err)       appends one */
#define KS_DEFINE_ROW(name, COLUMNS)                                                               \
    struct name##_row {                                                                            \
        COLUMNS(KS_ROW_MEMBER)                                                                     \
    };                                                                                             \
    static const struct ks_result_column name##_columns[] = {COLUMNS(KS_COLUMN_ENTRY)};            \
    _Static_assert(KS_COUNT_OF(name##_columns) <= KS_MAX_RESULT_COLUMNS, "too many columns");      \
    KS_INLINE void store_##name(struct ks_result *result, size_t row, struct name##_row values)    \
    {                                                                                              \
        const struct ks_buffer *column = result->columns;                                          \
        unsigned wanted = result->wanted;                                                          \
        COLUMNS(KS_STORE_MEMBER)                                                                   \
        (void)wanted, (void)column;                                                                \
    }                                                                                              \
    KS_INLINE int add_##name(struct ks_result *result, struct name##_row values,                   \
                             struct ks_error *err)                                                 \
    {                                                                                              \
        if (!result->wanted)                                                                       \
            return 0;                                                                              \
        if (result->rows == result->room &&                                                        \
            ks_result_reserve(result, result->rows + result->rows / 4 + 1024, err))                \
            return -1;                                                                             \
        store_##name(result, result->rows++, values);                                              \
        return 0;                                                                                  \
    }

#define KS_RESULT_LAYOUT(name, row) {name, row##_columns, KS_COUNT_OF(row##_columns)}
// NOLINTEND(bugprone-macro-parentheses)

#endif
