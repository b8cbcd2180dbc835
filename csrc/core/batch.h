/* What a format makes of one block: its records, and what is missing between them. */
#ifndef KS_CORE_BATCH_H
#define KS_CORE_BATCH_H

#include "base/vector.h"

#define KS_UNKNOWN_COUNT (-1)

/* A range of times or offsets, with both ends. In an empty one, `first` is above `last`. */
struct ks_range {
    int64_t first;
    int64_t last;
};

/* Every row passes through the cache twice, so it is kept to 16 bytes. */
struct ks_row {
    uint16_t event;
    int16_t cpu;
    int32_t pid;
    int64_t offset;
};

/* Records of `cpu` are missing just before `row`. */
struct ks_gap_mark {
    size_t row;
    int64_t count; /* or KS_UNKNOWN_COUNT */
    int32_t cpu;
    bool is_damage; /* lost from the file, not by the kernel */
};

/* Bytes of the file that could not be used. */
struct ks_damage {
    uint64_t offset;
    uint64_t size;
    char cause[KS_MESSAGE_SIZE];
};

typedef KS_VECTOR(struct ks_damage) ks_damage_vector;

/* Rows are in the order of the buffer; the core sorts them. Batches are reused, so a format
 * finds one empty but with room. */
struct ks_batch {
    size_t count;
    size_t capacity;
    int64_t *ts;
    struct ks_row *rows;
    void *owned; /* the memory of both, unless it is lent */
    KS_VECTOR(struct ks_gap_mark) gaps;
    ks_damage_vector damage;
};

#define KS_BATCH_ROW_SIZE (sizeof(int64_t) + sizeof(struct ks_row))

/* Puts the batch's rows in `memory`, which has KS_BATCH_ROW_SIZE bytes for each of `capacity`. */
static inline void ks_batch_place(struct ks_batch *batch, void *memory, size_t capacity)
{
    struct ks_row *rows = memory;
    int64_t *ts = (int64_t *)(rows + capacity);
    if (batch->count > 0) {
        memcpy(rows, batch->rows, batch->count * sizeof *rows);
        memcpy(ts, batch->ts, batch->count * sizeof *ts);
    }
    batch->rows = rows;
    batch->ts = ts;
    batch->capacity = capacity;
}

/* Makes room for `more` rows after the first `batch->count`. */
static inline int ks_batch_reserve(struct ks_batch *batch, size_t more, struct ks_error *err)
{
    if (batch->count + more <= batch->capacity)
        return 0;
    size_t capacity = 2 * batch->count + more;
    void *memory = reallocarray(NULL, capacity, KS_BATCH_ROW_SIZE);
    if (!memory)
        return ks_out_of_memory(err);
    ks_batch_place(batch, memory, capacity);
    free(batch->owned);
    batch->owned = memory;
    return 0;
}

static inline int ks_batch_add_row(struct ks_batch *batch, int64_t ts, struct ks_row row,
                                   struct ks_error *err)
{
    if (ks_batch_reserve(batch, 1, err))
        return -1;
    batch->ts[batch->count] = ts;
    batch->rows[batch->count++] = row;
    return 0;
}

/* Notes a gap before the next row to be added. */
static inline int ks_batch_add_gap(struct ks_batch *batch, int32_t cpu, int64_t count,
                                   bool is_damage, struct ks_error *err)
{
    struct ks_gap_mark gap = {
        .row = batch->count, .count = count, .cpu = cpu, .is_damage = is_damage};
    return ks_vector_push(&batch->gaps, gap, err);
}

/* Moves the damage that `err` describes to `list` and clears `err`. Any other error stays. */
static inline int ks_damage_absorb(ks_damage_vector *list, uint64_t size, struct ks_error *err)
{
    if (err->code != KS_ERROR_DAMAGED)
        return -1;
    struct ks_damage damage = {.offset = err->offset, .size = size};
    memcpy(damage.cause, err->message, sizeof damage.cause);
    err->code = KS_OK;
    return ks_vector_push(list, damage, err);
}

/* Stable, by time. Gaps keep the row numbers that they had before. `spare` is working memory. */
int ks_batch_sort(struct ks_batch *batch, struct ks_batch *spare, struct ks_error *err);

/* Replaces the content of `to` with the rows of `from`. */
int ks_batch_copy_rows(struct ks_batch *to, const struct ks_batch *from, struct ks_error *err);

void ks_batch_clear(struct ks_batch *batch);
void ks_batch_free(struct ks_batch *batch);

#endif
