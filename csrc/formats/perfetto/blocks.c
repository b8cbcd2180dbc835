#include "formats/perfetto/blocks.h"

#include "core/source.h"

/* A block is cut before it gets more rows than this, unless that would part bundles that overlap.
 */
#define USUAL_ROWS 3000
#define USUAL_SIZE (128 * KS_KIB)
#define LARGEST_OVERLAP (16 * KS_MIB)

#define ORDER_BY(member)                                                                           \
    if (a->member != b->member)                                                                    \
    return KS_COMPARE(a->member, b->member)

static int compare_in_lanes(const void *left, const void *right)
{
    const struct perfetto_bundle *a = left;
    const struct perfetto_bundle *b = right;
    ORDER_BY(lane);
    return KS_COMPARE(a->rank, b->rank);
}

static int compare_in_streams(const void *left, const void *right)
{
    const struct perfetto_bundle *a = left;
    const struct perfetto_bundle *b = right;
    ORDER_BY(machine);
    ORDER_BY(clock);
    ORDER_BY(cpu);
    ORDER_BY(pass);
    ORDER_BY(times.first);
    return KS_COMPARE(a->rank, b->rank);
}

static bool follow_each_other(const struct perfetto_bundle *bundles, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (bundles[i].times.first < bundles[i - 1].times.last)
            return false;
    return true;
}

/* Bundles that were only shuffled go by time. If they overlap even then, the clock has stepped
 * back or recordings were joined, and the file's order is the only one that there is. */
static void order_lane(struct perfetto_bundle *bundles, size_t count)
{
    if (follow_each_other(bundles, count))
        return;
    qsort(bundles, count, sizeof *bundles, compare_in_streams);
    if (!follow_each_other(bundles, count))
        qsort(bundles, count, sizeof *bundles, compare_in_lanes);
}

/* A bundle may say where the one before it ended, which shows whether any is missing. */
static bool lacks_predecessor(const struct perfetto_bundle *bundle,
                              const struct perfetto_bundle *before)
{
    if (!before)
        return bundle->has_predecessor || bundle->follows_drop;
    if (bundle->previous_end == before->times.last && bundle->previous_end > 0)
        return false;
    return bundle->previous_end > before->times.last || bundle->follows_drop;
}

static void link_lane(struct perfetto_bundle *bundles, size_t count)
{
    struct perfetto_running running = PERFETTO_NOBODY;
    for (size_t i = 0; i < count; i++) {
        struct perfetto_bundle *bundle = &bundles[i];
        const struct perfetto_bundle *before = i ? bundle - 1 : NULL;
        bundle->follows_loss |= lacks_predecessor(bundle, before);
        bool starts_over = before && (bundle->times.first < before->times.first ||
                                      (bundle->times.first == before->times.first &&
                                       bundle->times.first < before->times.last));
        bundle->pass = before ? before->pass + starts_over : 0;
        if (bundle->follows_loss || starts_over)
            running = PERFETTO_NOBODY;
        struct perfetto_running at_end = bundle->running;
        bundle->running = running;
        if (bundle->errors > 0)
            running = PERFETTO_NOBODY;
        else if (bundle->has_switch)
            running = at_end;
        else if (at_end.witness != PERFETTO_UNKNOWN)
            running.witness = at_end.witness;
    }
}

static void order_bundles(perfetto_bundle_vector *bundles)
{
    for (size_t i = 0; i < bundles->count; i++)
        bundles->items[i].rank = (uint32_t)i;
    ks_vector_sort(bundles, compare_in_lanes);
    for (size_t first = 0, end = 0; first < bundles->count; first = end) {
        while (end < bundles->count && bundles->items[end].lane == bundles->items[first].lane)
            end++;
        order_lane(bundles->items + first, end - first);
        link_lane(bundles->items + first, end - first);
    }
    ks_vector_sort(bundles, compare_in_streams);
}

static bool share_stream(const struct perfetto_bundle *a, const struct perfetto_bundle *b)
{
    return a->machine == b->machine && a->clock == b->clock;
}

static bool belongs_in(const struct perfetto_bundle *bundle, const struct ks_block *block,
                       const struct ks_block_facts *facts)
{
    if (block->stored_size == 0)
        return true;
    if (bundle->cpu != block->cpu || bundle->pass != bundle[-1].pass)
        return false;
    size_t size = (size_t)block->size + bundle->size;
    if (bundle->times.first < facts->times.last)
        return size <= LARGEST_OVERLAP;
    return facts->rows + bundle->rows <= USUAL_ROWS && size <= USUAL_SIZE;
}

/* Takes bundles from `*next` on, and gives them offsets from `*offset` on. */
static struct ks_block take_block(struct perfetto_bundle **next, const struct perfetto_bundle *end,
                                  int64_t *offset, struct ks_block_facts *facts)
{
    struct perfetto_bundle *bundle = *next;
    struct ks_block block = {
        .position = bundle->packet_position, .first_offset = *offset, .cpu = bundle->cpu};
    *facts = (struct ks_block_facts){.times = {INT64_MAX, INT64_MIN}};
    for (; bundle < end && belongs_in(bundle, &block, facts); bundle++) {
        bundle->first_offset = *offset;
        *offset += ((int64_t)bundle->rows + 1) * PERFETTO_OFFSET_STEP;
        block.stored_size++;
        block.size += KS_MAX(bundle->size, 1);
        facts->rows += bundle->rows;
        facts->gaps += bundle->follows_loss + bundle->errors;
        if (bundle->rows > 0)
            facts->times = (struct ks_range){KS_MIN(facts->times.first, bundle->times.first),
                                             KS_MAX(facts->times.last, bundle->times.last)};
    }
    *next = bundle;
    return block;
}

static int fill_stream(struct ks_stream *stream, struct perfetto_bundle *next,
                       const struct perfetto_bundle *end, int64_t *offset, struct ks_error *err)
{
    struct ks_block_facts *index = calloc((size_t)(end - next), sizeof *index);
    if (!index)
        return ks_out_of_memory(err);
    ks_stream_keep_index(stream, index);
    while (next < end) {
        struct ks_block block = take_block(&next, end, offset, &index[stream->blocks.count]);
        stream->cpu_count = KS_MAX(stream->cpu_count, block.cpu + 1);
        if (ks_vector_push(&stream->blocks, block, err))
            return -1;
    }
    return 0;
}

int perfetto_make_blocks(struct perfetto_recording *recording, struct perfetto_machines *machines,
                         struct ks_error *err)
{
    order_bundles(&recording->bundles);
    struct perfetto_bundle *bundles = recording->bundles.items;
    int64_t offset = 0;
    for (size_t first = 0, end = 0; first < recording->bundles.count; first = end) {
        while (end < recording->bundles.count && share_stream(&bundles[first], &bundles[end]))
            end++;
        if (perfetto_add_stream(recording, machines, &bundles[first], err) ||
            fill_stream(ks_vector_last(&recording->source->streams), bundles + first, bundles + end,
                        &offset, err))
            return -1;
    }
    return 0;
}

static int compare_offsets(const void *offset, const void *bundle)
{
    return KS_COMPARE(*(const int64_t *)offset,
                      ((const struct perfetto_bundle *)bundle)->first_offset);
}

const struct perfetto_bundle *perfetto_bundles_of(const struct perfetto_recording *recording,
                                                  const struct ks_block *block)
{
    return bsearch(&block->first_offset, recording->bundles.items, recording->bundles.count,
                   sizeof(struct perfetto_bundle), compare_offsets);
}
