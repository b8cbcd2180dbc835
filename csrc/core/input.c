#include "core/input.h"

#include <inttypes.h>

struct ks_reader *ks_readers_new(size_t count, struct ks_error *err)
{
    struct ks_reader *readers = aligned_alloc(_Alignof(struct ks_reader), count * sizeof *readers);
    if (readers)
        memset(readers, 0, count * sizeof *readers);
    else
        ks_out_of_memory(err);
    return readers;
}

void ks_readers_free(struct ks_reader *readers, size_t count)
{
    for (size_t i = 0; readers && i < count; i++) {
        ks_decoder_free(&readers[i].decoder);
        ks_batch_free(&readers[i].batch);
        ks_batch_free(&readers[i].spare);
        free(readers[i].made.items);
    }
    free(readers);
}

int ks_reader_decode(struct ks_reader *reader, const struct ks_input *input,
                     const struct ks_block *block, struct ks_error *err)
{
    reader->input = input;
    reader->block = block;
    return ks_decode(&reader->decoder, input->source, input->stream, block, &reader->batch, err);
}

static int find_payload(struct ks_reader *reader, struct ks_subject *subject, struct ks_error *err)
{
    if (!reader->input->source->format->make_payload) {
        subject->payload = ks_reader_payload(reader, subject->row);
        return 0;
    }
    reader->made.count = 0;
    int status = ks_reader_append_payload(reader, subject->row, &reader->made, err);
    subject->payload = (struct ks_bytes){reader->made.items, reader->made.count};
    return status;
}

int ks_reader_filter(struct ks_reader *reader, struct ks_error *err)
{
    if (!reader->input->filter)
        return 0;
    const struct ks_filter filter = *reader->input->filter;
    struct ks_batch *batch = &reader->batch;
    size_t kept = 0;
    for (size_t i = 0, count = batch->count; i < count; i++) {
        const struct ks_row *row = &batch->rows[i];
        int64_t ts = batch->ts[i];
        int32_t rule = ks_filter_rule(&filter, ts, row->event, row->cpu);
        if (rule == KS_RULE_HIDE)
            continue;
        if (rule != KS_RULE_SHOW) {
            struct ks_subject subject = {.ts = ts, .buffer = reader->input->stream, .row = row};
            if (filter.reads_fields && find_payload(reader, &subject, err))
                return -1;
            bool holds = ks_filter_holds(&filter, (uint32_t)rule, &subject);
            if (subject.is_damaged && !reader->input->source->salvage)
                return ks_input_blame(reader->input, row->offset, "a field in the filter", err);
            if (!holds || subject.is_damaged)
                continue;
        }
        batch->ts[kept] = ts;
        batch->rows[kept++] = *row;
    }
    batch->count = kept;
    return 0;
}

int ks_reader_translate(struct ks_reader *reader, struct ks_error *err)
{
    const uint16_t *event_ids = reader->input->event_ids;
    int64_t offset = reader->input->clock_offset;
    struct ks_batch batch = reader->batch;
    for (size_t i = 0; event_ids && i < batch.count; i++)
        batch.rows[i].event = event_ids[batch.rows[i].event];
    bool overflows = false;
    for (size_t i = 0; offset && i < batch.count; i++)
        overflows |= __builtin_add_overflow(batch.ts[i], offset, &batch.ts[i]);
    if (!overflows)
        return 0;
    ks_error_set(err, KS_ERROR_CLOCK, 0, "with the clock offset, times do not fit in 64 bits");
    err->path = reader->input->source->on_disk->path;
    return -1;
}

int ks_input_blame(const struct ks_input *input, int64_t offset, const char *what,
                   struct ks_error *err)
{
    /* Where offsets are not places in the file, the block stands for the record. */
    const struct ks_stream *stream = ks_input_stream(input);
    struct ks_range reach;
    size_t number = ks_stream_find_block(stream, offset, &reach);
    uint64_t position = (uint64_t)offset;
    if (!stream->split_size && number < stream->blocks.count)
        position = stream->blocks.items[number].position;
    ks_error_set(err, KS_ERROR_DAMAGED, position,
                 "%s reaches outside the record at offset %" PRId64, what, offset);
    err->path = input->source->on_disk->path;
    return -1;
}

int ks_inputs_learn_fields(const struct ks_input *inputs, size_t count, const struct ks_work *work,
                           struct ks_error *err)
{
    const ks_field_declarations *learnt;
    for (size_t i = 0; i < count; i++)
        if (ks_source_learn_fields(inputs[i].source, work, &learnt, err))
            return -1;
    return 0;
}

int ks_inputs_confirm(const struct ks_input *inputs, size_t count, int status, struct ks_error *err)
{
    for (size_t i = 0; i < count; i++)
        if (i == 0 || inputs[i].source != inputs[i - 1].source)
            status = ks_source_confirm(inputs[i].source, status, err);
    return status;
}
