#include "formats/perfdata/overwrite.h"

#include "base/spool.h"

#define SMALLEST_RING (4 * KS_KIB)

struct entry {
    int64_t ts;
    int64_t rank; /* among those of one time */
    struct ks_bytes bytes;
};

struct ordering {
    KS_VECTOR(struct entry) entries;
    uint64_t ring_bytes[KS_MAX_CPUS + 1]; /* from CPU -1 on */
    uint64_t longest_record;
};

static int compare_entries(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    return a->ts != b->ts ? KS_COMPARE(a->ts, b->ts) : KS_COMPARE(a->rank, b->rank);
}

/* Only samples and losses need their place in time. The rest go first, as they stand. */
static int add_entry(const struct perf_recording *perf, struct ordering *ordering,
                     struct perf_record record, struct ks_bytes bytes, struct ks_error *err)
{
    struct entry entry = {INT64_MIN, (int64_t)ordering->entries.count, bytes};
    struct perf_sample sample = {0};
    if (record.type == PERF_RECORD_SAMPLE && perf_read_sample(perf, record, &sample)) {
        /* The walk will find it unsound, and its hole belongs beside its neighbour. */
        entry.ts = entry.rank > 0 ? ks_vector_last(&ordering->entries)->ts : entry.ts;
        return ks_vector_push(&ordering->entries, entry, err);
    }
    if (record.type != PERF_RECORD_SAMPLE && perf_is_from_kernel(record))
        sample = perf_read_trailer(perf, record);
    /* The records that perf makes up have no time, and were in no ring. */
    bool is_backward = sample.attr && sample.attr->is_backward &&
                       (sample.ts != 0 || record.type == PERF_RECORD_SAMPLE);
    if (is_backward) {
        ordering->ring_bytes[sample.cpu + 1] += record.size;
        ordering->longest_record = KS_MAX(ordering->longest_record, record.size);
    }
    if (record.type == PERF_RECORD_SAMPLE || record.type == PERF_RECORD_LOST) {
        entry.ts = sample.ts;
        entry.rank = is_backward ? -entry.rank : entry.rank;
    }
    return ks_vector_push(&ordering->entries, entry, err);
}

static int list_entries(const struct perf_recording *perf, struct ordering *ordering,
                        struct ks_monitor *monitor, struct ks_error *err)
{
    const struct ks_file *file = &perf->unpacked;
    struct perf_reader reader = perf_reader_on(file, 0, file->size, perf->big_endian, err);
    for (uint64_t extent; reader.position < reader.end; reader.position += extent) {
        struct perf_record record;
        if (perf_reader_peek(&reader, &record, &extent) ||
            ks_monitor_poll(monitor, reader.position, reader.end, err) ||
            add_entry(perf, ordering, record,
                      (struct ks_bytes){(const uint8_t *)file->image + reader.position, extent},
                      err))
            break;
    }
    return ks_cursor_close(&reader.cursor);
}

/* The file does not give a ring's size, but that is a power of two. One that has wrapped is full
 * but for a part of a record. Where rings are not by CPU, their records cannot be told apart. */
static bool may_have_wrapped(const struct perf_recording *perf, const struct ordering *ordering,
                             int32_t cpu)
{
    uint64_t used = ordering->ring_bytes[cpu + 1];
    uint64_t size = SMALLEST_RING;
    while (size < used)
        size *= 2;
    bool is_full = size - used < 2 * ordering->longest_record;
    return used > 0 && (is_full || cpu < 0 || perf->scope.is_on_any_cpu);
}

static int write_in_order(struct perf_recording *perf, struct ordering *ordering,
                          struct ks_error *err)
{
    ks_vector_sort(&ordering->entries, compare_entries);
    struct ks_spool spool;
    struct ks_file ordered;
    int status = ks_spool_start(&spool, &perf->unpacked, err);
    for (size_t i = 0; status == 0 && i < ordering->entries.count; i++)
        status = ks_spool_write(&spool, ordering->entries.items[i].bytes, err);
    if (ks_spool_finish(&spool, status, &ordered, err))
        return -1;
    ks_file_close(&perf->unpacked);
    perf->unpacked = ordered;
    return 0;
}

int perf_order_by_time(struct perf_recording *perf, ks_cpu_vector *overwritten,
                       struct ks_monitor *monitor, struct ks_error *err)
{
    struct ordering *ordering = calloc(1, sizeof *ordering);
    if (!ordering)
        return ks_out_of_memory(err);
    int status =
        list_entries(perf, ordering, monitor, err) ? -1 : write_in_order(perf, ordering, err);
    for (int32_t cpu = -1; status == 0 && cpu < KS_MAX_CPUS; cpu++)
        if (may_have_wrapped(perf, ordering, cpu))
            status = ks_vector_push(overwritten, cpu, err);
    free(ordering->entries.items);
    free(ordering);
    return status;
}
