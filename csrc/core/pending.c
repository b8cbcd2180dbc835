#include "core/pending.h"

/* Past the first few, blocks start with this much room, cut from huge pages: on many CPUs,
 * faulting in small ones would take a tenth of the load. It is no power of two, or all would
 * compete for the same cache sets. */
#define BLOCKS_WITHOUT_LOAN 8
#define LENT_ROWS 3150
#define LENT_SIZE (LENT_ROWS * KS_BATCH_ROW_SIZE)
#define LOANS_PER_SLAB (KS_HUGE_PAGE / LENT_SIZE)

static int lend_memory(struct ks_holding *holding, struct ks_batch *batch, struct ks_error *err)
{
    size_t loan = (holding->total - BLOCKS_WITHOUT_LOAN - 1) % LOANS_PER_SLAB;
    if (loan == 0 && (ks_vector_push(&holding->slabs, (struct ks_buffer){0}, err) ||
                      ks_buffer_reserve(ks_vector_last(&holding->slabs), KS_HUGE_PAGE, err)))
        return -1;
    ks_batch_place(batch, (uint8_t *)ks_vector_last(&holding->slabs)->data + loan * LENT_SIZE,
                   LENT_ROWS);
    return 0;
}

/* Any of the four lists may come to hold every block, so moving one between them cannot fail. */
static int add_spare(struct ks_holding *holding, struct ks_error *err)
{
    size_t total = holding->total + 1;
    if (ks_vector_reserve(&holding->held, total, err) ||
        ks_vector_reserve(&holding->arriving, total, err) ||
        ks_vector_reserve(&holding->leaving, total, err) ||
        ks_vector_reserve(&holding->spare, total, err))
        return -1;
    struct ks_held *held = calloc(1, sizeof *held);
    if (!held)
        return ks_out_of_memory(err);
    holding->spare.items[holding->spare.count++] = held;
    holding->total = total;
    return total > BLOCKS_WITHOUT_LOAN ? lend_memory(holding, &held->batch, err) : 0;
}

int ks_holding_expect(struct ks_holding *holding, struct ks_appointment appointment,
                      struct ks_error *err)
{
    if (holding->spare.count == 0 && add_spare(holding, err))
        return -1;
    struct ks_held *held = holding->spare.items[--holding->spare.count];
    held->appointment = appointment;
    holding->arriving.items[holding->arriving.count++] = held;
    return 0;
}

static void retire_written(struct ks_holding *holding, ks_held_vector *blocks)
{
    size_t kept = 0;
    for (size_t i = 0; i < blocks->count; i++) {
        struct ks_held *held = blocks->items[i];
        if (held->rest.count > 0)
            blocks->items[kept++] = held;
        else
            holding->leaving.items[holding->leaving.count++] = held;
    }
    blocks->count = kept;
}

static int compare_ranks(const void *left, const void *right)
{
    const struct ks_held *a = *(struct ks_held *const *)left;
    const struct ks_held *b = *(struct ks_held *const *)right;
    return KS_COMPARE(a->appointment.rank, b->appointment.rank);
}

void ks_holding_admit(struct ks_holding *holding)
{
    retire_written(holding, &holding->held);
    retire_written(holding, &holding->arriving);
    ks_vector_sort(&holding->arriving, compare_ranks);

    struct ks_held **held = holding->held.items;
    size_t old = holding->held.count;
    holding->held.count += holding->arriving.count;
    while (holding->arriving.count > 0) {
        struct ks_held *arrival = *ks_vector_last(&holding->arriving);
        size_t place = old + holding->arriving.count - 1;
        if (old > 0 && held[old - 1]->appointment.rank > arrival->appointment.rank) {
            held[place] = held[--old];
        } else {
            held[place] = arrival;
            holding->arriving.count--;
        }
    }
}

void ks_holding_recycle(struct ks_holding *holding)
{
    while (holding->leaving.count > 0)
        holding->spare.items[holding->spare.count++] =
            holding->leaving.items[--holding->leaving.count];
}

static void free_blocks(ks_held_vector *blocks)
{
    for (size_t i = 0; i < blocks->count; i++) {
        ks_batch_free(&blocks->items[i]->batch);
        free(blocks->items[i]->payloads.items);
        free(blocks->items[i]->origins.items);
        free(blocks->items[i]);
    }
    free((void *)blocks->items);
}

void ks_holding_free(struct ks_holding *holding)
{
    free_blocks(&holding->held);
    free_blocks(&holding->arriving);
    free_blocks(&holding->leaving);
    free_blocks(&holding->spare);
    for (size_t i = 0; i < holding->slabs.count; i++)
        ks_buffer_free(&holding->slabs.items[i]);
    free(holding->slabs.items);
}

/* Payloads mostly follow each other with only a header between, so neighbours are copied as one. */
#define LONGEST_HOLE 16

static int make_payloads(struct ks_held *held, const struct ks_reader *reader, struct ks_error *err)
{
    struct ks_origin *origins = held->origins.items;
    held->payloads.count = 0;
    for (size_t i = 0; i < reader->batch.count; i++) {
        size_t start = held->payloads.count;
        if (ks_reader_append_payload(reader, &reader->batch.rows[i], &held->payloads, err))
            return -1;
        origins[i] = (struct ks_origin){NULL, (uint32_t)(held->payloads.count - start),
                                        (uint32_t)held->appointment.input};
    }
    for (size_t i = 0, start = 0; i < reader->batch.count; start += origins[i++].payload_size)
        origins[i].payload = held->payloads.items + start;
    return 0;
}

static int keep_payloads(struct ks_held *held, const struct ks_reader *reader, struct ks_error *err)
{
    const struct ks_batch *batch = &reader->batch;
    if (ks_vector_reserve(&held->origins, batch->count, err))
        return -1;
    if (reader->input->source->format->make_payload)
        return make_payloads(held, reader, err);
    struct ks_origin *origins = held->origins.items;
    size_t room = 0;
    for (size_t i = 0; i < batch->count; i++) {
        struct ks_bytes payload = ks_reader_payload(reader, &batch->rows[i]);
        origins[i] = (struct ks_origin){payload.data, (uint32_t)payload.size,
                                        (uint32_t)held->appointment.input};
        room += payload.size + LONGEST_HOLE;
    }
    if (ks_vector_reserve(&held->payloads, room, err))
        return -1;
    uint8_t *out = held->payloads.items;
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

/* Another core has often read the held block's memory last. Writing there row by row would wait
 * for each cache line in turn, so the rows are made in the reader's own memory and then copied. */
int ks_held_fill(struct ks_held *held, struct ks_reader *reader, const struct ks_input *input,
                 bool keeps_payloads, struct ks_error *err)
{
    struct ks_batch *batch = &reader->batch;
    if (ks_reader_decode(reader, input, held->appointment.block, err) ||
        ks_batch_sort(batch, &reader->spare, err))
        return -1;
    held->report = ks_block_report(batch);
    if (ks_reader_filter(reader, err) || (keeps_payloads && keep_payloads(held, reader, err)) ||
        ks_reader_translate(reader, err) || ks_batch_copy_rows(&held->batch, batch, err))
        return -1;
    held->rest = (struct ks_piece){
        .ts = held->batch.ts,
        .rows = held->batch.rows,
        .origins = keeps_payloads ? held->origins.items : NULL,
        .count = batch->count,
        .stream = (int32_t)held->appointment.input,
        .ties_go_by_cpu = ks_input_stream(input)->ties_go_by_cpu,
    };
    if (batch->count > 0)
        held->rest.times = (struct ks_range){batch->ts[0], batch->ts[batch->count - 1]};
    return 0;
}
