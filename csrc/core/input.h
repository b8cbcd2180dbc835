/* One stream as a trace sees it, and the reading of its blocks. */
#ifndef KS_CORE_INPUT_H
#define KS_CORE_INPUT_H

#include "core/filter.h"
#include "core/source.h"

#define KS_MAX_STREAMS 8192

/* Its place among a trace's inputs is its stream id. */
struct ks_input {
    const struct ks_source *source;
    size_t stream;
    int64_t clock_offset;
    const struct ks_filter *filter; /* NULL shows all; its times are before the offset */
    const uint16_t *event_ids;      /* the trace's id for each of the 65,536; NULL keeps them */
    struct ks_task_edges *edges;    /* where a scan adds them, whatever is hidden; or NULL */
};

static inline struct ks_stream *ks_input_stream(const struct ks_input *input)
{
    return &input->source->streams.items[input->stream];
}

/* Saturates, for bounds. ks_reader_translate checks the stamps of rows. */
static inline int64_t ks_input_time(const struct ks_input *input, int64_t ts)
{
    if (__builtin_add_overflow(ts, input->clock_offset, &ts))
        return input->clock_offset > 0 ? INT64_MAX : INT64_MIN;
    return ts;
}

/* One thread's working memory, which holds the block that it read last. Zeroed at first. */
struct ks_reader {
    _Alignas(2 *
             64) struct ks_decoder decoder; /* so that readers in an array share no cache line */
    struct ks_batch batch;
    struct ks_batch spare; /* for sorting */
    const struct ks_input *input;
    const struct ks_block *block;
    ks_byte_vector made; /* a payload that the filter looks at */
};

/* An array of `count`. NULL on failure. */
struct ks_reader *ks_readers_new(size_t count, struct ks_error *err);

/* Accepts NULL. */
void ks_readers_free(struct ks_reader *readers, size_t count);

/* Leaves all the block's records in `reader->batch`, as the format gives them. */
int ks_reader_decode(struct ks_reader *reader, const struct ks_input *input,
                     const struct ks_block *block, struct ks_error *err);

/* Of a row of that block. Valid until the next decode. Not for formats that make them. */
static inline struct ks_bytes ks_reader_payload(const struct ks_reader *reader,
                                                const struct ks_row *row)
{
    const struct ks_source *source = reader->input->source;
    return source->format->find_payload(source, reader->block, reader->decoder.scratch, row);
}

/* Appends that payload to `out`, for any format. */
static inline int ks_reader_append_payload(const struct ks_reader *reader, const struct ks_row *row,
                                           ks_byte_vector *out, struct ks_error *err)
{
    const struct ks_source *source = reader->input->source;
    if (!source->format->make_payload)
        return ks_bytes_append(out, ks_reader_payload(reader, row), err);
    if (source->format->make_payload(source, reader->block, reader->decoder.scratch, row, out,
                                     err) == 0)
        return 0;
    err->path = source->on_disk->path;
    return -1;
}

/* Drops the rows that the input's filter hides. */
int ks_reader_filter(struct ks_reader *reader, struct ks_error *err);

/* Gives the rows the trace's times and event ids. */
int ks_reader_translate(struct ks_reader *reader, struct ks_error *err);

/* Describes a record in which `what` reaches outside the payload. */
int ks_input_blame(const struct ks_input *input, int64_t offset, const char *what,
                   struct ks_error *err);

/* Must come before any payload is read. */
int ks_inputs_learn_fields(const struct ks_input *inputs, size_t count, const struct ks_work *work,
                           struct ks_error *err);

/* Ends any reading of the inputs, as ks_source_confirm does. */
int ks_inputs_confirm(const struct ks_input *inputs, size_t count, int status,
                      struct ks_error *err);

#endif
