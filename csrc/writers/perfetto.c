/* The ranks are cut into chunks. A thread sorts a chunk's rows by CPU and rank, encodes them, waits
 * until the earlier chunks have their places in the file, and writes it while it is in cache. */
#include "writers/perfetto.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#include "base/pool.h"
#include "base/vector.h"

#define CHUNK_RANKS 8192
/* A bundle ends once it is this large, as readers keep whole packets in memory. */
#define FULL_BUNDLE (256 * KS_KIB)
/* Lengths that are not known beforehand are padded, as Perfetto's own recorder does. */
#define PADDED_SIZE 4
#define MESSAGE_HEAD (1 + PADDED_SIZE)
#define PACKET_TAG 0x0a
#define BUNDLE_TAG 0x0a
#define CPU_TAG 0x08

struct row {
    uint32_t row;
    uint32_t table;
    uint16_t rank; /* within the chunk */
    uint16_t cpu;
};

struct scratch {
    KS_VECTOR(struct row) rows;
    KS_VECTOR(struct row) by_rank;
    KS_VECTOR(size_t) described_in; /* for each table, the last bundle with its description */
    size_t bundles;
    size_t rank_places[CHUNK_RANKS + 1];
    size_t cpu_places[KS_PERFETTO_CPUS + 1];
    struct ks_buffer out;
};

struct writer {
    const struct ks_perfetto_part *part;
    int descriptor;
    struct scratch *scratches;
    _Atomic size_t next_chunk;

    pthread_mutex_t lock;
    pthread_cond_t turn_changed;
    size_t turn; /* the chunk that takes its place next */
    int64_t offset;
};

static int gather_rows(const struct ks_perfetto_part *part, size_t chunk, struct scratch *scratch,
                       struct ks_error *err)
{
    int64_t first_rank = (int64_t)chunk * CHUNK_RANKS;
    scratch->rows.count = 0;
    for (size_t t = 0; t < part->table_count; t++) {
        const struct ks_perfetto_table *table = &part->tables[t];
        size_t first = ks_lower_bound(table->ranks, table->rows, first_rank);
        size_t end = ks_lower_bound(table->ranks, table->rows, first_rank + CHUNK_RANKS);
        if (ks_vector_reserve(&scratch->rows, scratch->rows.count + end - first, err))
            return -1;
        for (size_t i = first; i < end; i++) {
            int64_t cpu = ks_number_at(&table->cpus, i);
            if ((uint64_t)cpu >= KS_PERFETTO_CPUS)
                return ks_fail(err, KS_ERROR_FORMAT, "Perfetto cannot show CPU %lld",
                               (long long)cpu);
            scratch->rows.items[scratch->rows.count++] = (struct row){
                (uint32_t)i, (uint32_t)t, (uint16_t)(table->ranks[i] - first_rank), (uint16_t)cpu};
        }
    }
    return 0;
}

static void accumulate(size_t *counts, size_t count)
{
    for (size_t i = 1; i < count; i++)
        counts[i] += counts[i - 1];
}

/* Two counting sorts, which keep the order of equal rows. */
static int sort_rows(struct scratch *scratch, struct ks_error *err)
{
    size_t count = scratch->rows.count;
    if (ks_vector_reserve(&scratch->by_rank, count, err))
        return -1;
    struct row *rows = scratch->rows.items;
    struct row *by_rank = scratch->by_rank.items;
    memset(scratch->rank_places, 0, sizeof scratch->rank_places);
    memset(scratch->cpu_places, 0, sizeof scratch->cpu_places);
    for (size_t i = 0; i < count; i++) {
        scratch->rank_places[rows[i].rank + 1]++;
        scratch->cpu_places[rows[i].cpu + 1]++;
    }
    accumulate(scratch->rank_places, CHUNK_RANKS);
    accumulate(scratch->cpu_places, KS_PERFETTO_CPUS);
    for (size_t i = 0; i < count; i++)
        by_rank[scratch->rank_places[rows[i].rank]++] = rows[i];
    for (size_t i = 0; i < count; i++)
        rows[scratch->cpu_places[by_rank[i].cpu]++] = by_rank[i];
    return 0;
}

/* Fills in the head that was left at `start`, for a message that reaches to the buffer's end. */
static int close_padded(struct ks_buffer *out, size_t start, uint8_t tag, struct ks_error *err)
{
    uint8_t *head = (uint8_t *)out->data + start;
    size_t size = out->size - start - MESSAGE_HEAD;
    head[0] = tag;
    for (size_t i = 1; i <= PADDED_SIZE; i++, size >>= 7)
        head[i] = (uint8_t)((size & 0x7f) | (i < PADDED_SIZE ? 0x80 : 0));
    return size ? ks_fail(err, KS_ERROR_FORMAT, "an event is too large for Perfetto") : 0;
}

/* Takes the rows from `*next` on that belong in one bundle. */
static int append_bundle(const struct ks_perfetto_part *part, struct scratch *scratch, size_t *next,
                         struct ks_error *err)
{
    struct ks_buffer *out = &scratch->out;
    const struct row *rows = scratch->rows.items;
    size_t first = *next;
    size_t packet = out->size;
    size_t bundle = packet + MESSAGE_HEAD + part->packet_fields.size;
    uint8_t cpu[1 + KS_LONGEST_VARINT] = {CPU_TAG};
    size_t cpu_size = (size_t)(ks_put_varint(cpu + 1, rows[first].cpu) - cpu);
    if (!ks_buffer_extend(out, MESSAGE_HEAD, err) ||
        ks_buffer_append(out, part->packet_fields.data, part->packet_fields.size, err) ||
        !ks_buffer_extend(out, MESSAGE_HEAD, err) || ks_buffer_append(out, cpu, cpu_size, err))
        return -1;
    scratch->bundles++;
    size_t i = first;
    for (; i < scratch->rows.count && rows[i].cpu == rows[first].cpu; i++) {
        const struct ks_perfetto_table *table = &part->tables[rows[i].table];
        if (i > first && (table->starts_bundle || out->size - bundle > FULL_BUNDLE))
            break;
        size_t *described_in = &scratch->described_in.items[rows[i].table];
        if (*described_in != scratch->bundles &&
            ks_buffer_append(out, table->description.data, table->description.size, err))
            return -1;
        *described_in = scratch->bundles;
        if (ks_proto_append_row(&table->layout, rows[i].row, out, err))
            return -1;
    }
    *next = i;
    return close_padded(out, bundle, BUNDLE_TAG, err) ? -1
                                                      : close_padded(out, packet, PACKET_TAG, err);
}

static int encode_chunk(const struct ks_perfetto_part *part, size_t chunk, struct scratch *scratch,
                        struct ks_error *err)
{
    while (scratch->described_in.count < part->table_count)
        if (ks_vector_push(&scratch->described_in, 0, err))
            return -1;
    scratch->out.size = 0;
    if (gather_rows(part, chunk, scratch, err) || sort_rows(scratch, err))
        return -1;
    for (size_t next = 0; next < scratch->rows.count;) {
        struct row row = scratch->rows.items[next];
        if (part->packet_fields.size > 0) {
            if (append_bundle(part, scratch, &next, err))
                return -1;
            continue;
        }
        if (ks_proto_append_row(&part->tables[row.table].layout, row.row, &scratch->out, err))
            return -1;
        next++;
    }
    return 0;
}

/* Chunks start in order, so each one that this waits for is under way. */
static int64_t take_place(struct writer *writer, size_t chunk, size_t size)
{
    pthread_mutex_lock(&writer->lock);
    while (writer->turn != chunk)
        pthread_cond_wait(&writer->turn_changed, &writer->lock);
    int64_t offset = writer->offset;
    writer->offset += (int64_t)size;
    writer->turn++;
    pthread_cond_broadcast(&writer->turn_changed);
    pthread_mutex_unlock(&writer->lock);
    return offset;
}

static int write_chunk(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct writer *writer = context;
    /* A pool that stops may skip any index, and the later chunks would wait for it. */
    (void)index;
    size_t chunk = writer->next_chunk++;
    struct scratch *scratch = &writer->scratches[worker];
    int status = encode_chunk(writer->part, chunk, scratch, err);
    const struct ks_buffer *out = &scratch->out;
    int64_t offset = take_place(writer, chunk, out->size);
    for (size_t done = 0; status == 0 && done < out->size;) {
        ssize_t written = pwrite(writer->descriptor, (uint8_t *)out->data + done, out->size - done,
                                 (off_t)(offset + (int64_t)done));
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            status = ks_system_error(err, errno);
    }
    return status;
}

static int check_table(const struct ks_perfetto_table *table, size_t *chunks, struct ks_error *err)
{
    int64_t last = 0;
    bool falls = false;
    for (size_t i = 0; i < table->rows; last = table->ranks[i++])
        falls |= table->ranks[i] < last;
    if (falls || last > UINT32_MAX || table->rows > UINT32_MAX)
        return ks_fail(err, KS_ERROR_FORMAT, "a table's rows are out of order");
    *chunks = KS_MAX(*chunks, (size_t)last / CHUNK_RANKS + 1);
    return ks_proto_prepare(&table->layout, table->rows, err);
}

int ks_write_perfetto(const struct ks_perfetto_part *part, int descriptor, int64_t *offset,
                      const struct ks_work *work, struct ks_error *err)
{
    size_t chunks = 0;
    for (size_t i = 0; i < part->table_count; i++)
        if (check_table(&part->tables[i], &chunks, err))
            return -1;
    struct ks_pool *pool = ks_pool_start(work, chunks, err);
    if (!pool)
        return -1;
    size_t workers = ks_pool_size(pool);
    struct writer writer = {
        .part = part,
        .descriptor = descriptor,
        .scratches = calloc(workers, sizeof *writer.scratches),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .turn_changed = PTHREAD_COND_INITIALIZER,
        .offset = *offset,
    };
    int status = writer.scratches ? ks_pool_run(pool, chunks, write_chunk, &writer, err)
                                  : ks_out_of_memory(err);
    ks_pool_stop(pool);
    for (size_t i = 0; writer.scratches && i < workers; i++) {
        free(writer.scratches[i].rows.items);
        free(writer.scratches[i].by_rank.items);
        free(writer.scratches[i].described_in.items);
        ks_buffer_free(&writer.scratches[i].out);
    }
    free(writer.scratches);
    *offset = writer.offset;
    return status;
}
