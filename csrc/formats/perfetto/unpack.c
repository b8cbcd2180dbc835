#include "formats/perfetto/unpack.h"

#define ZLIB_CONST
#include <stdatomic.h>
#include <zlib.h>
#include <zstd.h>

#include "base/spool.h"

#define LEAST_STEP 1024
#define LARGEST_STEP KS_MIB
#define USUAL_EXPANSION 4
#define ZLIB_OR_GZIP (MAX_WBITS + 32)

struct unpacker {
    struct ks_bytes packed;
    uint64_t position;
    _Atomic int64_t *allowance;
    ks_byte_vector *out;
};

static int corrupt(const struct unpacker *unpacker, const char *reason, struct ks_error *err)
{
    return ks_damaged(err, unpacker->position, "compressed packets are corrupt (%s)", reason);
}

static int make_room(const struct unpacker *unpacker, size_t *room, struct ks_error *err)
{
    ks_byte_vector *out = unpacker->out;
    *room = KS_MIN(LEAST_STEP + out->count + USUAL_EXPANSION * unpacker->packed.size, LARGEST_STEP);
    return ks_vector_reserve(out, out->count + *room + PERFETTO_SLACK, err);
}

static int count_output(const struct unpacker *unpacker, size_t size, struct ks_error *err)
{
    unpacker->out->count += size;
    if (atomic_fetch_sub(unpacker->allowance, (int64_t)size) < (int64_t)size)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "the packets unpack to more than the limit of %d times the file's size",
                       KS_MAX_EXPANSION);
    if (unpacker->out->count > PERFETTO_LARGEST_PACKET)
        return ks_damaged(err, unpacker->position,
                          "a packet unpacks to more than the limit of %zu MiB",
                          PERFETTO_LARGEST_PACKET / KS_MIB);
    return 0;
}

static int run_zlib(const struct unpacker *unpacker, z_stream *stream, struct ks_error *err)
{
    for (int outcome = Z_OK; outcome != Z_STREAM_END;) {
        size_t room;
        if (make_room(unpacker, &room, err))
            return -1;
        stream->next_out = unpacker->out->items + unpacker->out->count;
        stream->avail_out = (uInt)room;
        outcome = inflate(stream, Z_NO_FLUSH);
        if (count_output(unpacker, room - stream->avail_out, err))
            return -1;
        if (outcome == Z_MEM_ERROR)
            return ks_out_of_memory(err);
        if (outcome != Z_OK && outcome != Z_STREAM_END)
            return corrupt(unpacker, outcome == Z_BUF_ERROR ? "too short" : zError(outcome), err);
    }
    return 0;
}

static int run_zstd(const struct unpacker *unpacker, ZSTD_DCtx *context, struct ks_error *err)
{
    ZSTD_inBuffer input = {unpacker->packed.data, unpacker->packed.size, 0};
    for (size_t awaited = 1; awaited > 0 || input.pos < input.size;) {
        size_t room;
        if (make_room(unpacker, &room, err))
            return -1;
        ZSTD_outBuffer output = {unpacker->out->items + unpacker->out->count, room, 0};
        awaited = ZSTD_decompressStream(context, &output, &input);
        if (ZSTD_isError(awaited))
            return corrupt(unpacker, ZSTD_getErrorName(awaited), err);
        if (count_output(unpacker, output.pos, err))
            return -1;
        if (awaited > 0 && input.pos == input.size && output.pos < room)
            return corrupt(unpacker, "too short", err);
    }
    return 0;
}

int perfetto_unpack(struct ks_proto_field packed, uint64_t position, _Atomic int64_t *allowance,
                    ks_byte_vector *out, struct ks_error *err)
{
    struct unpacker unpacker = {packed.bytes, position, allowance, out};
    int status;
    out->count = 0;
    if (ks_proto_number(packed.tag) == PACKET_ZSTD) {
        ZSTD_DCtx *context = ZSTD_createDCtx();
        status = context ? run_zstd(&unpacker, context, err) : ks_out_of_memory(err);
        ZSTD_freeDCtx(context);
    } else {
        z_stream stream = {.next_in = packed.bytes.data, .avail_in = (uInt)packed.bytes.size};
        if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
            return ks_out_of_memory(err);
        status = run_zlib(&unpacker, &stream, err);
        inflateEnd(&stream);
    }
    if (status == 0)
        memset(out->items + out->count, 0, PERFETTO_SLACK);
    return status;
}
