#include "core/batch.h"

#include "core/kernels.h"

static size_t run_end(const struct ks_batch *batch, size_t start)
{
    size_t end = KS_MIN(start + 1, batch->count);
    while (end < batch->count && batch->ts[end] >= batch->ts[end - 1])
        end++;
    return end;
}

/* Merges each two neighbouring stretches of rising time. True if that leaves only one. */
static bool merge_runs(const struct ks_batch *from, struct ks_batch *to)
{
    size_t merges = 0;
    to->count = 0;
    for (; to->count < from->count; merges++) {
        size_t left = to->count;
        size_t middle = run_end(from, left);
        size_t end = run_end(from, middle);
        for (size_t right = middle, out = left; out < end; out++) {
            bool takes_left = right == end || (left < middle && from->ts[left] <= from->ts[right]);
            size_t taken = takes_left ? left++ : right++;
            to->ts[out] = from->ts[taken];
            to->rows[out] = from->rows[taken];
        }
        to->count = end;
    }
    return merges == 1;
}

/* A block out of order mostly has a few long stretches, one for each CPU, which qsort ignores. */
int ks_batch_sort(struct ks_batch *batch, struct ks_batch *spare, struct ks_error *err)
{
    if (batch->count < 2 || ks_kernels()->is_sorted(batch->ts, batch->count))
        return 0;
    spare->count = 0;
    if (ks_batch_reserve(spare, batch->count, err))
        return -1;
    for (bool is_sorted = false; !is_sorted; is_sorted = merge_runs(spare, batch))
        merge_runs(batch, spare);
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
