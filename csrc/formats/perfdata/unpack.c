#include "formats/perfdata/unpack.h"

#include <zstd.h>

#include "base/spool.h"
#include "core/source.h"

#define STEP (256 * KS_KIB)

struct unpacker {
    struct perf_reader *reader;
    struct ks_monitor *monitor;
    struct ks_spool spool;
    ZSTD_DStream *zstd;
    ks_byte_vector pending; /* a record may go on in the next compressed one */
};

static int corrupt(const struct unpacker *unpacker, const char *reason)
{
    return ks_damaged(unpacker->reader->cursor.err, unpacker->reader->position,
                      "compressed data is corrupt (%s)", reason);
}

static int write_whole_records(struct unpacker *unpacker)
{
    const struct ks_cursor *cursor = &unpacker->reader->cursor;
    ks_byte_vector *pending = &unpacker->pending;
    struct perf_record record;
    size_t whole = 0;
    bool is_sound = true;
    for (; whole + PERF_WORD <= pending->count; whole += record.size) {
        is_sound = perf_read_record(pending->items + whole, cursor->big_endian, &record) &&
                   record.size <= UINT16_MAX;
        if (!is_sound || record.size > pending->count - whole)
            break;
    }
    if (ks_spool_write(&unpacker->spool, (struct ks_bytes){pending->items, whole}, cursor->err))
        return -1;
    pending->count -= whole;
    memmove(pending->items, pending->items + whole, pending->count);
    return is_sound ? 0 : corrupt(unpacker, "it holds no records");
}

static int expand(struct unpacker *unpacker, struct perf_record record)
{
    const struct perf_reader *reader = unpacker->reader;
    ZSTD_inBuffer in = {record.bytes, record.size, PERF_WORD};
    if (record.type == PERF_RECORD_COMPRESSED_PADDED) {
        uint64_t size = perf_word(record, 1, reader->cursor.big_endian);
        if (size > record.size || 2 * PERF_WORD + size > record.size)
            return corrupt(unpacker, "its size is too large");
        in = (ZSTD_inBuffer){record.bytes + 2 * PERF_WORD, size, 0};
    }
    /* Each thread of `perf record --threads` has a stream of its own, and does not end it. */
    if (unpacker->pending.count == 0 && in.size - in.pos >= sizeof(uint32_t) &&
        ks_load32((const uint8_t *)in.src + in.pos, false) == ZSTD_MAGICNUMBER)
        ZSTD_DCtx_reset(unpacker->zstd, ZSTD_reset_session_only);
    for (bool has_more = true; has_more;) {
        ks_byte_vector *pending = &unpacker->pending;
        if (ks_vector_reserve(pending, pending->count + STEP, reader->cursor.err) ||
            ks_monitor_poll(unpacker->monitor, reader->position, reader->end, reader->cursor.err))
            return -1;
        ZSTD_outBuffer out = {pending->items + pending->count, STEP, 0};
        size_t outcome = ZSTD_decompressStream(unpacker->zstd, &out, &in);
        if (ZSTD_isError(outcome))
            return corrupt(unpacker, ZSTD_getErrorName(outcome));
        pending->count += out.pos;
        has_more = in.pos < in.size || out.pos == out.size;
        if (write_whole_records(unpacker))
            return -1;
    }
    return 0;
}

static int copy(struct unpacker *unpacker, struct perf_record record, uint64_t extent)
{
    struct ks_error *err = unpacker->reader->cursor.err;
    if (ks_spool_write(&unpacker->spool, (struct ks_bytes){record.bytes, record.size}, err))
        return -1;
    return ks_spool_copy(&unpacker->spool, unpacker->reader->cursor.file,
                         unpacker->reader->position + record.size, extent - record.size, err);
}

static int unpack_all(struct unpacker *unpacker)
{
    struct perf_reader *reader = unpacker->reader;
    for (uint64_t extent; reader->position < reader->end; reader->position += extent) {
        struct perf_record record;
        if (perf_reader_peek(reader, &record, &extent) ||
            (perf_is_compressed(record) ? expand(unpacker, record)
                                        : copy(unpacker, record, extent)))
            return -1;
    }
    if (unpacker->pending.count == 0)
        return 0;
    reader->position--;
    return corrupt(unpacker, "it ends inside a record");
}

int perf_unpack(struct perf_recording *perf, struct perf_reader *reader, struct ks_monitor *monitor)
{
    struct ks_error *err = reader->cursor.err;
    struct unpacker unpacker = {.reader = reader, .monitor = monitor, .zstd = ZSTD_createDStream()};
    perf->unpacked_from = reader->position;
    int status = unpacker.zstd ? ks_spool_start(&unpacker.spool, perf->source->on_disk, err)
                               : ks_out_of_memory(err);
    if (status == 0 && unpack_all(&unpacker))
        status = ks_source_tolerate(perf->source, reader->cursor.end - reader->position, err);
    ZSTD_freeDStream(unpacker.zstd);
    free(unpacker.pending.items);
    return ks_spool_finish(&unpacker.spool, status, &perf->unpacked, err);
}
