/* A group of texts is sorted as numbers, which are made of their next few bytes. Those that come
 * out equal are a new group. */
#include "algebra/ranks.h"

#include "algebra/order.h"
#include "base/buffer.h"

#define BYTES_IN_KEY 7
#define SIZE_BITS 4

/* The texts at these places of the order have the same first `depth` bytes. */
struct group {
    size_t first;
    size_t count;
    size_t depth;
};

struct ranker {
    const struct ks_bytes *texts;
    int64_t *rows;  /* in order, as far as that is known */
    int64_t *steps; /* 1 at each place whose text differs from the one before */
    int64_t *keys;  /* these three serve one group at a time */
    int64_t *order;
    int64_t *unsorted;
    struct ks_buffer groups; /* those that are yet to be sorted */
};

/* Its low bits tell how many bytes are left, or that there are more than it holds. */
static int64_t key_of(struct ks_bytes text, size_t depth)
{
    size_t left = text.size - depth;
    int64_t key = 0;
    for (size_t i = 0; i < BYTES_IN_KEY; i++)
        key = key << 8 | (i < left ? text.data[depth + i] : 0);
    return key << SIZE_BITS | (int64_t)KS_MIN(left, BYTES_IN_KEY + 1);
}

static bool goes_on(int64_t key)
{
    return key % (1 << SIZE_BITS) > BYTES_IN_KEY;
}

static size_t common_size(const struct ranker *ranker, struct group group)
{
    const int64_t *rows = ranker->rows + group.first;
    struct ks_bytes first = ranker->texts[rows[0]];
    for (size_t size = group.depth;; size++) {
        for (size_t i = 0; i < group.count; i++) {
            struct ks_bytes text = ranker->texts[rows[i]];
            if (size == text.size || text.data[size] != first.data[size])
                return size;
        }
    }
}

static int sort_group(struct ranker *ranker, struct group group, struct ks_error *err)
{
    int64_t *rows = ranker->rows + group.first;
    size_t depth = common_size(ranker, group);
    for (size_t i = 0; i < group.count; i++) {
        ranker->unsorted[i] = rows[i];
        ranker->keys[i] = key_of(ranker->texts[rows[i]], depth);
    }
    if (ks_order_by_time(ranker->keys, group.count, ranker->order, err))
        return -1;
    for (size_t first = 0, end = 0; first < group.count; first = end) {
        int64_t key = ranker->keys[ranker->order[first]];
        for (; end < group.count && ranker->keys[ranker->order[end]] == key; end++)
            rows[end] = ranker->unsorted[ranker->order[end]];
        ranker->steps[group.first + first] |= first > 0;
        struct group equal = {group.first + first, end - first, depth + BYTES_IN_KEY};
        if (equal.count > 1 && goes_on(key) &&
            ks_buffer_append(&ranker->groups, &equal, sizeof equal, err))
            return -1;
    }
    return 0;
}

static int sort_all(struct ranker *ranker, size_t count, struct ks_error *err)
{
    for (size_t i = 0; i < count; i++) {
        ranker->rows[i] = (int64_t)i;
        ranker->steps[i] = 0;
    }
    struct group group = {.count = count};
    while (sort_group(ranker, group, err) == 0) {
        if (ranker->groups.size == 0)
            return 0;
        ranker->groups.size -= sizeof group;
        memcpy(&group, (const uint8_t *)ranker->groups.data + ranker->groups.size, sizeof group);
    }
    return -1;
}

int ks_rank_texts(const struct ks_bytes *texts, size_t count, int32_t *ranks, struct ks_error *err)
{
    if (count == 0)
        return 0;
    struct ks_buffer memory = {0};
    int64_t *room = ks_buffer_extend(&memory, 5 * count * sizeof *room, err);
    if (!room)
        return -1;
    struct ranker ranker = {.texts = texts,
                            .rows = room,
                            .steps = room + count,
                            .keys = room + 2 * count,
                            .order = room + 3 * count,
                            .unsorted = room + 4 * count};
    int status = sort_all(&ranker, count, err);
    int32_t rank = 0;
    for (size_t i = 0; status == 0 && i < count; i++) {
        rank += (int32_t)ranker.steps[i];
        ranks[ranker.rows[i]] = rank;
    }
    ks_buffer_free(&ranker.groups);
    ks_buffer_free(&memory);
    return status;
}
