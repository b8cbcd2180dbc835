#include "core/pending.h"

#include <stdatomic.h>

#include "core/task_edges.h"

/* Past the first few, blocks start with this much room, cut from huge pages: on many CPUs,
 * faulting in small ones would take a tenth of the load. It is no power of two, or all would
 * compete for the same cache sets. */
#define BLOCKS_WITHOUT_LOAN 8
#define LENT_ROWS 3150
#define LENT_SIZE (LENT_ROWS * KS_BATCH_ROW_SIZE)
#define LOANS_PER_SLAB (KS_HUGE_PAGE / LENT_SIZE)

/* Arrivals trade blocks within groups of this many, which bounds the search. */
#define CLAIM_GROUP 32
#define CLAIMED SIZE_MAX

static int lend_memory(struct ks_pending_blocks *pending, struct ks_batch *batch,
                       struct ks_error *err)
{
    size_t loan = (pending->total - BLOCKS_WITHOUT_LOAN - 1) % LOANS_PER_SLAB;
    if (loan == 0 && (ks_vector_push(&pending->slabs, (struct ks_buffer){0}, err) ||
                      ks_buffer_reserve(ks_vector_last(&pending->slabs), KS_HUGE_PAGE, err)))
        return -1;
    ks_batch_place(batch, (uint8_t *)ks_vector_last(&pending->slabs)->data + loan * LENT_SIZE,
                   LENT_ROWS);
    return 0;
}

/* Any of the four lists may come to hold every block, so moving one between them cannot fail. */
static int add_spare(struct ks_pending_blocks *pending, struct ks_error *err)
{
    size_t total = pending->total + 1;
    if (ks_vector_reserve(&pending->waiting, total, err) ||
        ks_vector_reserve(&pending->arriving, total, err) ||
        ks_vector_reserve(&pending->leaving, total, err) ||
        ks_vector_reserve(&pending->spare, total, err))
        return -1;
    struct ks_pending_block *block = calloc(1, sizeof *block);
    if (!block)
        return ks_out_of_memory(err);
    pending->spare.items[pending->spare.count++] = block;
    pending->total = total;
    return total > BLOCKS_WITHOUT_LOAN ? lend_memory(pending, &block->batch, err) : 0;
}

int ks_pending_blocks_expect(struct ks_pending_blocks *pending, struct ks_scheduled_block scheduled,
                             struct ks_error *err)
{
    if (pending->spare.count == 0 && add_spare(pending, err))
        return -1;
    struct ks_pending_block *block = *ks_vector_last(&pending->spare);
    struct ks_arrival arrival = {.scheduled = scheduled, .offered_to = block->last_worker};
    if (ks_vector_push(&pending->arrivals, arrival, err))
        return -1;
    pending->spare.count--;
    pending->arriving.items[pending->arriving.count++] = block;
    return 0;
}

static bool try_to_claim(struct ks_arrival *arrival, size_t worker, bool takes_any)
{
    size_t offered_to = arrival->offered_to;
    return offered_to != CLAIMED && (takes_any || offered_to == worker) &&
           atomic_exchange(&arrival->offered_to, CLAIMED) != CLAIMED;
}

/* A worker prefers memory that it wrote last, as much of that is still in its own cache. A group
 * has as many blocks as arrivals, so the second look always finds one. */
struct ks_pending_block *ks_pending_blocks_claim(const struct ks_pending_blocks *pending,
                                                 size_t index, size_t worker)
{
    struct ks_arrival *arrivals = pending->arrivals.items;
    size_t first = index - index % CLAIM_GROUP;
    size_t count = KS_MIN(CLAIM_GROUP, pending->arrivals.count - first);
    size_t look = 0;
    while (!try_to_claim(&arrivals[first + look % count], worker, look >= count))
        look++;
    struct ks_pending_block *block = pending->arriving.items[first + look % count];
    block->scheduled = arrivals[index].scheduled;
    block->last_worker = worker;
    arrivals[index].block = block;
    return block;
}

static void retire_written(struct ks_pending_blocks *pending, ks_pending_vector *blocks)
{
    size_t kept = 0;
    for (size_t i = 0; i < blocks->count; i++) {
        struct ks_pending_block *block = blocks->items[i];
        if (block->rest.count > 0)
            blocks->items[kept++] = block;
        else
            pending->leaving.items[pending->leaving.count++] = block;
    }
    blocks->count = kept;
}

static int compare_ranks(const void *left, const void *right)
{
    const struct ks_pending_block *a = *(struct ks_pending_block *const *)left;
    const struct ks_pending_block *b = *(struct ks_pending_block *const *)right;
    return KS_COMPARE(a->scheduled.rank, b->scheduled.rank);
}

void ks_pending_blocks_admit(struct ks_pending_blocks *pending)
{
    pending->arrivals.count = 0;
    retire_written(pending, &pending->waiting);
    retire_written(pending, &pending->arriving);
    ks_vector_sort(&pending->arriving, compare_ranks);

    struct ks_pending_block **waiting = pending->waiting.items;
    size_t old = pending->waiting.count;
    pending->waiting.count += pending->arriving.count;
    while (pending->arriving.count > 0) {
        struct ks_pending_block *arrival = *ks_vector_last(&pending->arriving);
        size_t place = old + pending->arriving.count - 1;
        if (old > 0 && waiting[old - 1]->scheduled.rank > arrival->scheduled.rank) {
            waiting[place] = waiting[--old];
        } else {
            waiting[place] = arrival;
            pending->arriving.count--;
        }
    }
}

void ks_pending_blocks_recycle(struct ks_pending_blocks *pending)
{
    while (pending->leaving.count > 0)
        pending->spare.items[pending->spare.count++] =
            pending->leaving.items[--pending->leaving.count];
}

static void free_blocks(ks_pending_vector *blocks)
{
    for (size_t i = 0; i < blocks->count; i++) {
        ks_batch_free(&blocks->items[i]->batch);
        free(blocks->items[i]->payloads.items);
        free(blocks->items[i]->origins.items);
        free(blocks->items[i]);
    }
    free((void *)blocks->items);
}

void ks_pending_blocks_free(struct ks_pending_blocks *pending)
{
    free_blocks(&pending->waiting);
    free_blocks(&pending->arriving);
    free_blocks(&pending->leaving);
    free_blocks(&pending->spare);
    for (size_t i = 0; i < pending->slabs.count; i++)
        ks_buffer_free(&pending->slabs.items[i]);
    free(pending->slabs.items);
    free(pending->arrivals.items);
}

/* Payloads mostly follow each other with only a header between, so neighbours are copied as one. */
#define LONGEST_HOLE 16

static int make_payloads(struct ks_pending_block *block, const struct ks_reader *reader,
                         struct ks_error *err)
{
    struct ks_origin *origins = block->origins.items;
    block->payloads.count = 0;
    for (size_t i = 0; i < reader->batch.count; i++) {
        size_t start = block->payloads.count;
        if (ks_reader_append_payload(reader, &reader->batch.rows[i], &block->payloads, err))
            return -1;
        origins[i] = (struct ks_origin){NULL, (uint32_t)(block->payloads.count - start),
                                        (uint32_t)block->scheduled.input};
    }
    for (size_t i = 0, start = 0; i < reader->batch.count; start += origins[i++].payload_size)
        origins[i].payload = block->payloads.items + start;
    return 0;
}

static int keep_payloads(struct ks_pending_block *block, const struct ks_reader *reader,
                         struct ks_error *err)
{
    const struct ks_batch *batch = &reader->batch;
    if (ks_vector_reserve(&block->origins, batch->count, err))
        return -1;
    if (reader->input->source->format->make_payload)
        return make_payloads(block, reader, err);
    struct ks_origin *origins = block->origins.items;
    size_t room = 0;
    for (size_t i = 0; i < batch->count; i++) {
        struct ks_bytes payload = ks_reader_payload(reader, &batch->rows[i]);
        origins[i] = (struct ks_origin){payload.data, (uint32_t)payload.size,
                                        (uint32_t)block->scheduled.input};
        room += payload.size + LONGEST_HOLE;
    }
    if (ks_vector_reserve(&block->payloads, room, err))
        return -1;
    uint8_t *out = block->payloads.items;
    for (size_t i = 0; i < batch->count;) {
        const uint8_t *start = origins[i].payload;
        size_t size = 0;
        for (; i < batch->count; i++) {
            size_t distance = (uintptr_t)origins[i].payload - (uintptr_t)start;
            if (distance - size > LONGEST_HOLE)
                break;
            origins[i].payload = out + distance;
            size = distance + origins[i].payload_size;
        }
        memcpy(out, start, size);
        out += size;
    }
    return 0;
}

/* Another core has often read the pending block's memory last. Writing there row by row would wait
 * for each cache line in turn, so the rows are made in the reader's own memory and then copied. */
int ks_pending_block_fill(struct ks_pending_block *block, struct ks_reader *reader,
                          const struct ks_input *input, bool keeps_payloads, struct ks_error *err)
{
    struct ks_batch *batch = &reader->batch;
    if (ks_reader_decode(reader, input, block->scheduled.block, err) ||
        ks_batch_sort(batch, &reader->spare, err))
        return -1;
    block->report = ks_block_report(batch);
    if ((input->edges && ks_find_task_edges(input->edges, reader, err)) ||
        ks_reader_filter(reader, err) || (keeps_payloads && keep_payloads(block, reader, err)) ||
        ks_reader_translate(reader, err) || ks_batch_copy_rows(&block->batch, batch, err))
        return -1;
    block->rest = (struct ks_piece){
        .ts = block->batch.ts,
        .rows = block->batch.rows,
        .origins = keeps_payloads ? block->origins.items : NULL,
        .count = batch->count,
        .stream = (int32_t)block->scheduled.input,
        .ties_go_by_cpu = ks_input_stream(input)->ties_go_by_cpu,
    };
    if (batch->count > 0)
        block->rest.times = (struct ks_range){batch->ts[0], batch->ts[batch->count - 1]};
    return 0;
}
