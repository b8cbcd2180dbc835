#include "formats/perfdata/walk.h"

#include "core/source.h"
#include "formats/perfdata/overwrite.h"
#include "formats/perfdata/pids.h"
#include "formats/perfdata/side_records.h"
#include "formats/perfdata/tgids.h"
#include "formats/perfdata/unpack.h"

#define BLOCK_SIZE (128 * KS_KIB)
#define BYTES_BETWEEN_POLLS (4 * KS_MIB)

struct walk {
    struct perf_recording *perf;
    struct ks_stream *stream;
    struct ks_monitor *monitor;
    struct perf_reader reader;
    struct perf_side_records side_records;
    KS_VECTOR(struct ks_block_facts) index;
    bool extends_block;
    int64_t last_ts; /* of the samples so far; or 0 */

    /* From CPU -1 on. A hole is a gap on each CPU that has none since its last sample. */
    bool has_run[KS_MAX_CPUS + 1];
    ks_cpu_vector running;
};

static int add_block(struct walk *walk, struct ks_block block, struct ks_error *err)
{
    struct ks_block_facts facts = {.times = {INT64_MAX, INT64_MIN},
                                   .gaps = block.cpu != KS_MIXED_CPUS};
    return ks_vector_push(&walk->stream->blocks, block, err) ||
                   ks_vector_push(&walk->index, facts, err)
               ? -1
               : 0;
}

KS_INLINE int note_cpu(struct walk *walk, int32_t cpu, struct ks_error *err)
{
    if (walk->has_run[cpu + 1])
        return 0;
    walk->has_run[cpu + 1] = true;
    walk->perf->cpu_count = KS_MAX(walk->perf->cpu_count, (uint32_t)(cpu + 1));
    return ks_vector_push(&walk->running, cpu, err);
}

static int add_hole(struct walk *walk, struct ks_error *err)
{
    walk->extends_block = false;
    for (; walk->running.count > 0; walk->running.count--) {
        int32_t cpu = *ks_vector_last(&walk->running);
        walk->has_run[cpu + 1] = false;
        if (add_block(walk, (struct ks_block){.cpu = cpu}, err))
            return -1;
    }
    return 0;
}

/* Makes the last block end with the record at the reader's position. */
KS_INLINE int cover(struct walk *walk, uint32_t size, struct ks_error *err)
{
    uint64_t from = walk->perf->unpacked_from;
    int64_t offset = (int64_t)(from + walk->reader.position);
    if (!walk->extends_block ||
        offset - ks_vector_last(&walk->stream->blocks)->first_offset >= (int64_t)BLOCK_SIZE) {
        struct ks_block block = {.position = from ? from : walk->reader.position,
                                 .first_offset = offset,
                                 .cpu = KS_MIXED_CPUS};
        if (add_block(walk, block, err))
            return -1;
        walk->extends_block = true;
    }
    struct ks_block *block = ks_vector_last(&walk->stream->blocks);
    block->size = (uint32_t)(offset - block->first_offset) + size;
    return 0;
}

/* The time of the first sample from `start` on in the reader's window; or 0. */
static int64_t next_time(const struct walk *walk, const uint8_t *start)
{
    const uint8_t *end = walk->reader.window.data + walk->reader.window.size;
    struct perf_sample sample;
    struct perf_record record;
    for (const uint8_t *at = start;
         (size_t)(end - at) >= PERF_WORD && perf_read_record(at, walk->perf->big_endian, &record) &&
         record.size <= (size_t)(end - at);
         at += record.size)
        if (record.type == PERF_RECORD_SAMPLE)
            return perf_read_sample(walk->perf, record, &sample) ? 0 : sample.ts;
    return 0;
}

/* A clock may be set, but then time goes on from there. At either end of the samples, the final
 * time in the header stands in for the missing neighbour. */
__attribute__((noinline)) static bool is_wild(const struct walk *walk, const uint8_t *following,
                                              int64_t ts)
{
    if (ts <= 0)
        return false;
    uint64_t final = walk->perf->final_ts;
    uint64_t stand_in = (uint64_t)ts > final ? final : 0;
    int64_t next = next_time(walk, following);
    uint64_t before = walk->last_ts > 0 ? (uint64_t)walk->last_ts : stand_in;
    uint64_t after = next > 0 ? (uint64_t)next : stand_in;
    return before > 0 && after > 0 && (next > 0 || walk->last_ts > 0) &&
           ks_are_years_apart((uint64_t)ts, after) && !ks_are_years_apart(before, after);
}

static int add_sample(struct walk *walk, struct perf_record record, struct ks_error *err)
{
    struct perf_sample sample;
    const char *fault = perf_read_sample(walk->perf, record, &sample);
    if (fault)
        return ks_damaged(err, walk->reader.position, "%s", fault);
    if (ks_are_years_apart((uint64_t)sample.ts, (uint64_t)walk->last_ts) &&
        is_wild(walk, record.bytes + record.size, sample.ts))
        return ks_damaged(err, walk->reader.position,
                          "a sample's time is years away from that of its neighbours");
    walk->last_ts = sample.ts;
    if (cover(walk, record.size, err) || note_cpu(walk, sample.cpu, err) ||
        perf_learn_pid(walk->perf, record, &sample, err) ||
        perf_learn_tgid(walk->perf, record, &sample, err))
        return -1;
    struct ks_block_facts *facts = ks_vector_last(&walk->index);
    facts->times.first = KS_MIN(facts->times.first, sample.ts);
    facts->times.last = KS_MAX(facts->times.last, sample.ts);
    facts->rows++;
    return 0;
}

static int take_record(struct walk *walk, struct perf_record record, uint64_t extent,
                       struct ks_error *err)
{
    if (record.type == PERF_RECORD_SAMPLE)
        return add_sample(walk, record, err);
    if (perf_is_compressed(record))
        return ks_damaged(err, walk->reader.position, "compressed data holds compressed data");
    walk->extends_block &= extent == record.size;
    if (record.type == PERF_RECORD_LOST) {
        if (cover(walk, record.size, err))
            return -1;
        ks_vector_last(&walk->index)->gaps++;
    }
    return perf_read_side_record(walk->perf, &walk->side_records, &walk->reader, record, extent);
}

/* When salvaging, lists the damage in `err` and moves past it. */
static int skip_damage(struct walk *walk, struct ks_error *err)
{
    struct perf_recording *perf = walk->perf;
    uint64_t start = walk->reader.position;
    if (perf->unpacked_from)
        err->offset = perf->unpacked_from;
    if (ks_source_tolerate(perf->source, 0, err) || perf_reader_find_sample(&walk->reader, perf))
        return -1;
    struct ks_damage *damage = ks_vector_last(&perf->source->damage);
    if (!perf->unpacked_from) {
        damage->offset = start;
        damage->size = KS_MIN(walk->reader.position, walk->reader.cursor.end) - start;
    }
    return add_hole(walk, err);
}

static bool needs_unpacking(const struct perf_recording *perf, struct perf_record record)
{
    return (perf_is_compressed(record) ||
            (perf->has_backward_attr && perf_is_from_kernel(record))) &&
           !perf->unpacked_from;
}

/* Stops at the end, or at the first record that cannot be read where it lies. */
static int walk_records(struct walk *walk, struct ks_error *err)
{
    struct perf_reader *reader = &walk->reader;
    for (uint64_t next_poll = 0; reader->position < reader->end;) {
        struct perf_record record;
        uint64_t extent;
        if (reader->position >= next_poll) {
            next_poll = reader->position + BYTES_BETWEEN_POLLS;
            if (ks_monitor_poll(walk->monitor, reader->position, reader->end, err))
                return -1;
        }
        int status = perf_reader_peek(reader, &record, &extent);
        if (status == 0 && needs_unpacking(walk->perf, record))
            return 0;
        if (status == 0 && take_record(walk, record, extent, err) == 0)
            reader->position += extent;
        else if (skip_damage(walk, err))
            return -1;
    }
    return 0;
}

static int turn_forward(struct walk *walk, struct ks_error *err)
{
    ks_cpu_vector overwritten = {0};
    int status = perf_order_by_time(walk->perf, &overwritten, walk->monitor, err);
    for (size_t i = 0; status == 0 && i < overwritten.count; i++)
        status = add_block(walk, (struct ks_block){.cpu = overwritten.items[i]}, err);
    free(overwritten.items);
    return status;
}

static int walk_unpacked(struct walk *walk, struct ks_error *err)
{
    struct perf_recording *perf = walk->perf;
    if (perf_unpack(perf, &walk->reader, walk->monitor))
        return -1;
    bool is_whole = walk->reader.position == walk->reader.end;
    if (perf->has_backward_attr && turn_forward(walk, err))
        return -1;
    ks_cursor_close(&walk->reader.cursor);
    walk->reader = perf_reader_on(&perf->unpacked, 0, perf->unpacked.size, perf->big_endian, err);
    walk->extends_block = false;
    if (walk_records(walk, err))
        return -1;
    return is_whole ? 0 : add_hole(walk, err);
}

static int walk_all(struct walk *walk, struct ks_error *err)
{
    const struct perf_recording *perf = walk->perf;
    /* A hole before a CPU's first sample is its gap too. */
    bool has_cpus = perf->attrs.count > 0 && perf->attrs.items[0].in_sample.cpu;
    for (int32_t cpu = 0; has_cpus && cpu < (int32_t)perf->cpu_count; cpu++)
        if (note_cpu(walk, cpu, err))
            return -1;
    if (walk_records(walk, err))
        return -1;
    return walk->reader.position < walk->reader.end ? walk_unpacked(walk, err) : 0;
}

int perf_walk(struct perf_recording *perf, struct ks_stream *stream, struct ks_monitor *monitor,
              struct ks_error *err)
{
    struct walk *walk = calloc(1, sizeof *walk);
    if (!walk)
        return ks_out_of_memory(err);
    walk->perf = perf;
    walk->stream = stream;
    walk->monitor = monitor;
    walk->reader = perf_reader_on(&perf->source->file, perf->data_start, perf->data_end,
                                  perf->big_endian, err);
    int status = walk_all(walk, err);
    stream->index = walk->index.items;
    stream->unmarked_losses = perf_unmarked_losses(&walk->side_records);
    ks_cursor_close(&walk->reader.cursor);
    free(walk->side_records.pieces.items);
    free(walk->running.items);
    free(walk);
    return status;
}
