/* Rows are dealt into buckets of equal time, with a few rows for each. A crowded bucket is dealt
 * again. That narrows its times at least eightfold, so the recursion is shallow. */
#include "algebra/order.h"

#include "base/buffer.h"

#define MOST_INSERTED 32
#define ROWS_FOR_A_BUCKET 2

struct sorter {
    const int64_t *times;
    int64_t *spare;  /* room for all rows */
    size_t *buckets; /* where each one's next row goes */
};

struct scale {
    uint64_t least;
    unsigned shift;
};

static inline size_t bucket_of(struct scale scale, int64_t time)
{
    return ((uint64_t)time - scale.least) >> scale.shift;
}

static void insert(const int64_t *times, int64_t *rows, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        int64_t row = rows[i];
        size_t place = i;
        for (; place > 0 && times[rows[place - 1]] > times[row]; place--)
            rows[place] = rows[place - 1];
        rows[place] = row;
    }
}

/* `given` is NULL for the rows from 0 on. */
KS_INLINE int64_t row_at(const int64_t *given, size_t place)
{
    return given ? given[place] : (int64_t)place;
}

KS_INLINE struct scale deal(const struct sorter *sorter, const int64_t *given, size_t count,
                            int64_t *rows)
{
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        least = KS_MIN(least, sorter->times[row_at(given, i)]);
        most = KS_MAX(most, sorter->times[row_at(given, i)]);
    }
    struct scale scale = {(uint64_t)least, 0};
    while (bucket_of(scale, most) > count / ROWS_FOR_A_BUCKET + 1)
        scale.shift++;
    size_t used = bucket_of(scale, most) + 1;
    size_t *buckets = memset(sorter->buckets, 0, used * sizeof *buckets);
    for (size_t i = 0; i < count; i++)
        buckets[bucket_of(scale, sorter->times[row_at(given, i)])]++;
    for (size_t i = 0, before = 0; i < used; i++) {
        before += buckets[i];
        buckets[i] = before - buckets[i];
    }
    for (size_t i = 0; i < count; i++)
        rows[buckets[bucket_of(scale, sorter->times[row_at(given, i)])]++] = row_at(given, i);
    return scale;
}

/* The rows have been dealt by this scale. */
// NOLINTNEXTLINE(misc-no-recursion)
static void finish(const struct sorter *sorter, struct scale scale, int64_t *rows, size_t count)
{
    const int64_t *times = sorter->times;
    for (size_t first = 0, end = 0; scale.shift > 0 && first < count; first = end) {
        size_t bucket = bucket_of(scale, times[rows[first]]);
        end = KS_MIN(first + MOST_INSERTED, count);
        if (end == count || bucket_of(scale, times[rows[end]]) != bucket) {
            /* These are few, and may be of several buckets. The last of those may go on. */
            size_t last = end < count ? bucket_of(scale, times[rows[end]]) : SIZE_MAX;
            while (end < count && bucket_of(scale, times[rows[end - 1]]) == last)
                end--;
            insert(times, rows + first, end - first);
            continue;
        }
        while (end < count && bucket_of(scale, times[rows[end]]) == bucket)
            end++;
        memcpy(sorter->spare, rows + first, (end - first) * sizeof *rows);
        struct scale finer = deal(sorter, sorter->spare, end - first, rows + first);
        finish(sorter, finer, rows + first, end - first);
    }
}

int ks_order_by_time(const int64_t *times, size_t count, int64_t *rows, struct ks_error *err)
{
    if (count == 0)
        return 0;
    struct ks_buffer spare = {0};
    struct ks_buffer buckets = {0};
    int status = -1;
    if (ks_buffer_reserve(&spare, count * sizeof(int64_t), err) == 0 &&
        ks_buffer_reserve(&buckets, (count / ROWS_FOR_A_BUCKET + 2) * sizeof(size_t), err) == 0) {
        struct sorter sorter = {times, spare.data, buckets.data};
        finish(&sorter, deal(&sorter, NULL, count, rows), rows, count);
        status = 0;
    }
    ks_buffer_free(&spare);
    ks_buffer_free(&buckets);
    return status;
}
