#include "formats/perfdata/perfdata.h"

#include "core/source.h"
#include "formats/perfdata/deferred.h"
#include "formats/perfdata/events.h"
#include "formats/perfdata/header.h"
#include "formats/perfdata/pids.h"
#include "formats/perfdata/scope.h"
#include "formats/perfdata/tgids.h"
#include "formats/perfdata/walk.h"

static int open_file(struct ks_source *source, const struct ks_work *work, struct ks_error *err)
{
    struct perf_recording *perf = source->state = calloc(1, sizeof *perf);
    if (!perf)
        return ks_out_of_memory(err);
    perf->source = source;
    perf->clock = "perf";
    struct ks_stream unnamed = {.ties_go_by_cpu = true};
    if (perf_read_header(perf, err) || ks_vector_push(&source->streams, unnamed, err) ||
        perf_walk(perf, source->streams.items, work->monitor, err))
        return -1;
    if (perf->attrs.count == 0)
        return ks_damaged(err, source->file.size, "the file ends before it names an event");
    source->streams.items->cpu_count = (int32_t)perf->cpu_count;
    perf_sort_deferred_frames(&perf->deferred);
    if (ks_stream_name(source->streams.items, "", perf->clock, KS_UNIT_NS, err) ||
        perf_report_scope(perf, source->streams.items, err) || perf_settle_pids(perf, err))
        return -1;
    return perf_define_events(perf, err);
}

static void close_file(void *state)
{
    struct perf_recording *perf = state;
    free(perf->attrs.items);
    ks_dictionary_free(&perf->ids);
    free(perf->attr_of_id.items);
    free(perf->pids.pairs.items);
    ks_map_free(&perf->tgids);
    free(perf->deferred.chains.items);
    free(perf->deferred.frames.items);
    for (size_t i = 0; i < KS_COUNT_OF(perf->texts); i++)
        free(perf->texts[i].items);
    ks_file_close(&perf->unpacked);
    free(perf);
}

/* A tracepoint's own header knows even a task that is exiting, or is outside perf's namespace. */
static int32_t pid_of(const struct perf_recording *perf, struct perf_record record,
                      const struct perf_sample *sample)
{
    int32_t pid;
    if (perf_common_pid(perf, sample, &pid))
        return pid;
    return perf_kernel_pid(&perf->pids, perf_tid(perf, record, sample), sample->ts);
}

/* Opening has checked every record, so one that is unsound now was written since. */
static int unsound(const struct ks_block *block, struct ks_error *err)
{
    return ks_damaged(err, block->position, "the records are not as they were when first read");
}

static int add_record(const struct perf_recording *perf, const struct ks_block *block,
                      struct perf_record record, int64_t offset, struct ks_batch *batch,
                      struct ks_error *err)
{
    if (record.type == PERF_RECORD_LOST) {
        int64_t count = (int64_t)perf_word(record, 2, perf->big_endian);
        return ks_batch_add_gap(batch, perf_read_trailer(perf, record).cpu,
                                count > 0 ? count : KS_UNKNOWN_COUNT, false, err);
    }
    if (record.type != PERF_RECORD_SAMPLE)
        return 0;
    struct perf_sample sample;
    if (perf_read_sample(perf, record, &sample))
        return unsound(block, err);
    struct ks_row row = {sample.attr->event, (int16_t)sample.cpu, pid_of(perf, record, &sample),
                         offset};
    return ks_batch_add_row(batch, sample.ts, row, err);
}

static int decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err)
{
    (void)stream;
    const struct perf_recording *perf = source->state;
    uint64_t start = (uint64_t)block->first_offset;
    bool is_unpacked = perf->unpacked_from && start >= perf->unpacked_from;
    if (!*scratch)
        *scratch = calloc(1, sizeof(ks_byte_vector));
    ks_byte_vector *memory = *scratch;
    if (!memory)
        return ks_out_of_memory(err);
    if (ks_vector_reserve(memory, block->size, err) ||
        ks_file_read(is_unpacked ? &perf->unpacked : &source->file,
                     start - (is_unpacked ? perf->unpacked_from : 0), memory->items, block->size,
                     err))
        return -1;
    const uint8_t *bytes = memory->items;
    struct perf_record record;
    for (size_t at = 0; at < block->size; at += record.size) {
        if (block->size - at < PERF_WORD ||
            !perf_read_record(bytes + at, perf->big_endian, &record) ||
            record.size > block->size - at)
            return unsound(block, err);
        if (add_record(perf, block, record, block->first_offset + (int64_t)at, batch, err))
            return -1;
    }
    return 0;
}

static void free_scratch(void *scratch)
{
    free(((ks_byte_vector *)scratch)->items);
    free(scratch);
}

static int make_payload(const struct ks_source *source, const struct ks_block *block, void *scratch,
                        const struct ks_row *row, ks_byte_vector *out, struct ks_error *err)
{
    const struct perf_recording *perf = source->state;
    const ks_byte_vector *bytes = scratch;
    struct perf_record record;
    struct perf_sample sample;
    perf_read_record(bytes->items + (row->offset - block->first_offset), perf->big_endian, &record);
    perf_read_sample(perf, record, &sample);
    return perf_append_payload(perf, record, &sample, row->pid, out, err);
}

static int read_text(const struct ks_source *source, enum ks_text which, ks_byte_vector *text,
                     struct ks_error *err)
{
    const ks_byte_vector *kept = &((const struct perf_recording *)source->state)->texts[which];
    return kept->count ? ks_bytes_append(text, (struct ks_bytes){kept->items, kept->count}, err)
                       : 0;
}

const struct ks_format ks_perfdata_format = {
    .name = "perf.data",
    .probe = perf_probe,
    .open = open_file,
    .close = close_file,
    .decode = decode,
    .free_scratch = free_scratch,
    .make_payload = make_payload,
    .read_text = read_text,
    .read_tgids = perf_read_tgids,
};
