#include "formats/tracedat/codec.h"

#include <zlib.h>
#include <zstd.h>

int dat_codec_named(const char *name, enum dat_codec *codec, struct ks_error *err)
{
    static const char *const names[] = {
        [DAT_CODEC_NONE] = "none",
        [DAT_CODEC_ZSTD] = "zstd",
        [DAT_CODEC_ZLIB] = "zlib",
    };
    for (size_t i = 0; i < KS_COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            *codec = (enum dat_codec)i;
            return 0;
        }
    }
    return ks_fail(err, KS_ERROR_FORMAT, "unknown compression '%s'; ksharkpy reads zstd and zlib",
                   name);
}

bool dat_codec_starts(enum dat_codec codec, const uint8_t *bytes)
{
    if (codec == DAT_CODEC_ZSTD)
        return ks_load32(bytes, false) == ZSTD_MAGICNUMBER;
    /* RFC 1950: the method, and check bits that make the first two bytes a multiple of 31. */
    return (bytes[0] & 0x0f) == Z_DEFLATED && ks_load16(bytes, true) % 31 == 0;
}

static int undecodable(struct dat_packed packed, const char *reason, struct ks_error *err)
{
    return ks_damaged(err, packed.position - DAT_PACKED_HEADER_SIZE,
                      "compressed data is corrupt (%s)", reason);
}

static int unpack_zstd(struct dat_unpacker *unpacker, struct dat_packed packed, uint8_t *into,
                       struct ks_error *err)
{
    if (!unpacker->zstd)
        unpacker->zstd = ZSTD_createDCtx();
    if (!unpacker->zstd)
        return ks_out_of_memory(err);
    size_t size = ZSTD_decompressDCtx(unpacker->zstd, into, packed.size, unpacker->stored.items,
                                      packed.stored_size);
    if (ZSTD_isError(size))
        return undecodable(packed, ZSTD_getErrorName(size), err);
    return size == packed.size ? 0 : undecodable(packed, "too short", err);
}

static int unpack_zlib(const struct dat_unpacker *unpacker, struct dat_packed packed, uint8_t *into,
                       struct ks_error *err)
{
    uLongf size = packed.size;
    int outcome = uncompress(into, &size, unpacker->stored.items, packed.stored_size);
    if (outcome == Z_MEM_ERROR)
        return ks_out_of_memory(err);
    if (outcome != Z_OK)
        return undecodable(packed, zError(outcome), err);
    return size == packed.size ? 0 : undecodable(packed, "too short", err);
}

int dat_unpack(struct dat_unpacker *unpacker, const struct ks_file *file, enum dat_codec codec,
               struct dat_packed packed, uint8_t *into, struct ks_error *err)
{
    if (codec == DAT_CODEC_NONE)
        return undecodable(packed, "the file's header names no compression", err);
    if (ks_vector_reserve(&unpacker->stored, packed.stored_size, err) ||
        ks_file_read(file, packed.position, unpacker->stored.items, packed.stored_size, err))
        return -1;
    return codec == DAT_CODEC_ZSTD ? unpack_zstd(unpacker, packed, into, err)
                                   : unpack_zlib(unpacker, packed, into, err);
}

void dat_unpacker_free(struct dat_unpacker *unpacker)
{
    free(unpacker->stored.items);
    ZSTD_freeDCtx(unpacker->zstd);
    *unpacker = (struct dat_unpacker){0};
}
