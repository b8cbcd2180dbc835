#include "analysis/result.h"

#include <sys/mman.h>

/* Of the widest column. */
#define ROWS_OF_A_PAGE (KS_HUGE_PAGE / sizeof(int64_t))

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

static bool always_proceed(struct ks_monitor *monitor, uint64_t done, uint64_t total)
{
    (void)monitor, (void)done, (void)total;
    return true;
}

struct ks_pool *ks_result_start_pool(const struct ks_result *result, bool has_second_thread,
                                     struct ks_error *err)
{
    static struct ks_monitor monitor = {always_proceed};
    static const struct ks_work alone = {1, &monitor};
    static const struct ks_work helped = {2, &monitor};
    bool is_helped = has_second_thread && result->room > ROWS_OF_A_PAGE;
    return ks_pool_start(is_helped ? &helped : &alone, SIZE_MAX, err);
}

/* This writes nothing, so the pages may be in use. An old kernel refuses, which costs only time. */
static int populate(void *context, size_t index, size_t worker, struct ks_error *err)
{
    (void)worker, (void)err;
    const struct ks_result *result = context;
    for (int i = 0; i < KS_MAX_RESULT_COLUMNS; i++) {
        size_t offset = (index + 1) * ROWS_OF_A_PAGE * width_of(result, i);
        if (offset > 0 && offset % KS_HUGE_PAGE == 0)
            madvise((uint8_t *)result->columns[i].data + offset, KS_HUGE_PAGE, MADV_POPULATE_WRITE);
    }
    return 0;
}

void ks_result_fault_ahead(struct ks_result *result, struct ks_pool *pool)
{
    if (result->room > ROWS_OF_A_PAGE)
        ks_pool_add_job(pool, (result->room - 1) / ROWS_OF_A_PAGE, populate, result);
}

struct removal {
    const struct ks_result *result;
    const size_t *rows;
    size_t count;
};

static int remove_from_column(void *context, size_t column, size_t worker, struct ks_error *err)
{
    (void)worker, (void)err;
    const struct removal *removal = context;
    const size_t *rows = removal->rows;
    uint8_t *values = removal->result->columns[column].data;
    size_t width = width_of(removal->result, (int)column);
    for (size_t i = 0; width && i < removal->count; i++) {
        size_t next = i + 1 < removal->count ? rows[i + 1] : removal->result->rows;
        memmove(values + (rows[i] - i) * width, values + (rows[i] + 1) * width,
                (next - rows[i] - 1) * width);
    }
    return 0;
}

int ks_result_remove(struct ks_result *result, const size_t *rows, size_t count,
                     struct ks_pool *pool, struct ks_error *err)
{
    struct removal removal = {result, rows, count};
    int status = ks_pool_run(pool, result->layout->column_count, remove_from_column, &removal, err);
    result->rows -= count;
    return status;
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
