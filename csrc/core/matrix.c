#include "core/matrix.h"

#include "base/prefault.h"
#include "core/scan.h"

static size_t item_size(size_t column)
{
    return column == KS_COLUMN_OFFSET || column == KS_COLUMN_TS ? sizeof(int64_t) : sizeof(int32_t);
}

static int prepare(void *context, size_t rows, size_t expected, struct ks_pool *pool,
                   struct ks_error *err)
{
    struct ks_matrix *matrix = context;
    for (size_t i = 0; i < KS_COLUMN_COUNT; i++)
        if (matrix->is_wanted[i] && ks_prefault_grow(&matrix->columns[i], rows * item_size(i),
                                                     expected * item_size(i), pool, err))
            return -1;
    matrix->rows = rows;
    return 0;
}

static void *place_of(struct ks_matrix *matrix, enum ks_column column, size_t row)
{
    uint8_t *data = matrix->columns[column].data;
    return data ? data + row * item_size(column) : NULL;
}

static void write_streams(const struct ks_slice *slice, int32_t *column)
{
    uint16_t stream_at[KS_MAX_SLICE_ROWS];
    for (size_t i = 0, index = 0; i < slice->piece_count; i++)
        for (size_t end = index + slice->pieces[i].count; index < end; index++)
            stream_at[index] = (uint16_t)slice->pieces[i].stream;
    for (size_t i = 0; i < slice->keys.count; i++)
        column[i] = stream_at[ks_key_index(slice->keys.items[i])];
}

static int write_slice(void *context, const struct ks_slice *slice, struct ks_error *err)
{
    (void)err;
    struct ks_matrix *matrix = context;
    struct ks_columns columns = {
        .event = place_of(matrix, KS_COLUMN_EVENT, slice->first_row),
        .cpu = place_of(matrix, KS_COLUMN_CPU, slice->first_row),
        .pid = place_of(matrix, KS_COLUMN_PID, slice->first_row),
        .offset = place_of(matrix, KS_COLUMN_OFFSET, slice->first_row),
        .ts = place_of(matrix, KS_COLUMN_TS, slice->first_row),
    };
    ks_kernels()->write_rows(slice->keys, slice->base_ts, slice->rows, columns);
    int32_t *streams = place_of(matrix, KS_COLUMN_STREAM, slice->first_row);
    if (streams)
        write_streams(slice, streams);
    return 0;
}

static void restart(void *context)
{
    ks_matrix_free(context);
}

int ks_matrix_load(struct ks_matrix *matrix, const struct ks_input *inputs, size_t count,
                   const struct ks_work *work, struct ks_error *err)
{
    struct ks_sink sink = {
        .context = matrix,
        .prepare = prepare,
        .write = write_slice,
        .restart = restart,
    };
    return ks_scan(inputs, count, &sink, work, err);
}

void ks_matrix_free(struct ks_matrix *matrix)
{
    for (size_t i = 0; i < KS_COLUMN_COUNT; i++)
        ks_buffer_free(&matrix->columns[i]);
    matrix->rows = 0;
}
