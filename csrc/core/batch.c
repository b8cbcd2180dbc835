#include "core/batch.h"

#include "core/kernels.h"

struct sort_entry {
    int64_t ts;
    size_t index;
    struct ks_row row;
};

static int compare_entries(const void *left, const void *right)
{
    const struct sort_entry *a = left;
    const struct sort_entry *b = right;
    return a->ts != b->ts ? KS_COMPARE(a->ts, b->ts) : KS_COMPARE(a->index, b->index);
}

int ks_batch_sort(struct ks_batch *batch, struct ks_error *err)
{
    if (batch->count < 2 || ks_kernels()->is_sorted(batch->ts, batch->count))
        return 0;
    struct sort_entry *entries = calloc(batch->count, sizeof *entries);
    if (!entries)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < batch->count; i++)
        entries[i] = (struct sort_entry){batch->ts[i], i, batch->rows[i]};
    qsort(entries, batch->count, sizeof *entries, compare_entries);
    for (size_t i = 0; i < batch->count; i++) {
        batch->ts[i] = entries[i].ts;
        batch->rows[i] = entries[i].row;
    }
    free(entries);
    return 0;
}

int ks_batch_copy_rows(struct ks_batch *to, const struct ks_batch *from, struct ks_error *err)
{
    ks_batch_clear(to);
    if (from->count == 0)
        return 0;
    if (ks_batch_reserve(to, from->count, err))
        return -1;
    memcpy(to->ts, from->ts, from->count * sizeof *to->ts);
    memcpy(to->rows, from->rows, from->count * sizeof *to->rows);
    to->count = from->count;
    return 0;
}

void ks_batch_clear(struct ks_batch *batch)
{
    batch->count = 0;
    batch->gaps.count = 0;
    batch->damage.count = 0;
}

void ks_batch_free(struct ks_batch *batch)
{
    free(batch->owned);
    free(batch->gaps.items);
    free(batch->damage.items);
    *batch = (struct ks_batch){0};
}
