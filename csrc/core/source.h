/* Opening a file through its format, and decoding its blocks. */
#ifndef KS_CORE_SOURCE_H
#define KS_CORE_SOURCE_H

#include "core/format.h"

/* Bytes to read in place of the user's file: what that unpacks to, or what came through a pipe. */
struct ks_content {
    int descriptor; /* of a file that nobody else writes to; it may be closed after opening */
    uint64_t size;
    uint64_t packed_size;
    bool is_from_file;       /* otherwise the path is only a name for messages */
    struct ks_damage damage; /* that ended them early, if it has a cause */
};

struct ks_opening {
    const char *path;
    const struct ks_format *format; /* NULL to find it from the content */
    bool may_guess;
    bool salvage;
    const struct ks_content *content; /* NULL to read the file at `path` */
};

/* NULL on failure. */
struct ks_source *ks_source_open(struct ks_opening opening, const struct ks_work *work,
                                 struct ks_error *err);

/* Lets the format learn its fields. `*learnt` becomes NULL if the events hold their own. */
int ks_source_learn_fields(const struct ks_source *source, const struct ks_work *work,
                           const ks_field_declarations **learnt, struct ks_error *err);

/* The declared fields of the event at this index, given what ks_source_learn_fields gave. */
static inline const ks_field_declarations *
ks_source_fields(const struct ks_source *source, const ks_field_declarations *learnt, size_t index)
{
    return learnt ? &learnt[index] : &source->events.items[index].fields;
}

/* Frees the format's state and events, so that another format can open the source. */
void ks_source_close_format(struct ks_source *source);

/* Accepts NULL. */
void ks_source_close(struct ks_source *source);

/* For a format that reads nothing past `file.size`: what is appended to the user's file from now
 * on does not count as a change. */
int ks_source_allow_growth(struct ks_source *source, struct ks_error *err);

/* Ends any reading of a source, whose outcome was `status`. A file that has changed explains
 * whatever damage was seen, and voids a success. */
int ks_source_confirm(const struct ks_source *source, int status, struct ks_error *err);

/* When salvaging, lists the damage in `err` and returns 0. Otherwise returns -1. */
static inline int ks_source_tolerate(struct ks_source *source, uint64_t size, struct ks_error *err)
{
    return source->salvage ? ks_damage_absorb(&source->damage, size, err) : -1;
}

/* Gives the stream copies of these. */
int ks_stream_name(struct ks_stream *stream, const char *buffer, const char *clock,
                   const char *unit, struct ks_error *err);

/* One thread's working memory for decoding. Zeroed at first. */
struct ks_decoder {
    const struct ks_format *format;
    void *scratch;
};

/* Replaces the content of `batch` with the block's. */
int ks_decode(struct ks_decoder *decoder, const struct ks_source *source, size_t stream,
              const struct ks_block *block, struct ks_batch *batch, struct ks_error *err);

void ks_decoder_free(struct ks_decoder *decoder);

/* Takes over an index from malloc. Threads may race to give one; all are the same. */
void ks_stream_keep_index(struct ks_stream *stream, struct ks_block_facts *index);

/* Prepares for ks_stream_find_block. Opening does it for the streams that exist by then. */
int ks_stream_order_blocks(struct ks_stream *stream, struct ks_error *err);

/* The only block that can hold the record at `offset`, or the count of blocks. `reach` gets the
 * offsets that have the same answer. */
size_t ks_stream_find_block(const struct ks_stream *stream, int64_t offset, struct ks_range *reach);

/* The bytes to decode in all its blocks. */
uint64_t ks_stream_size(const struct ks_stream *stream);

#endif
