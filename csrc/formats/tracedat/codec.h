/* The compression methods of trace.dat. */
#ifndef KS_FORMATS_TRACEDAT_CODEC_H
#define KS_FORMATS_TRACEDAT_CODEC_H

#include "base/file.h"
#include "base/vector.h"

#define DAT_CODEC_MAGIC_SIZE 4

enum dat_codec {
    DAT_CODEC_NONE,
    DAT_CODEC_ZSTD,
    DAT_CODEC_ZLIB,
};

/* Compressed bytes in the file, after their two size words. */
struct dat_packed {
    uint64_t position;
    uint32_t stored_size;
    uint32_t size;
};

#define DAT_PACKED_HEADER_SIZE 8

/* One thread's working memory. Zeroed at first. */
struct dat_unpacker {
    ks_byte_vector stored;
    void *zstd;
};

int dat_codec_named(const char *name, enum dat_codec *codec, struct ks_error *err);

/* Whether compressed data can start with these DAT_CODEC_MAGIC_SIZE bytes. */
bool dat_codec_starts(enum dat_codec codec, const uint8_t *bytes);

/* Writes exactly `packed.size` bytes to `into`. */
int dat_unpack(struct dat_unpacker *unpacker, const struct ks_file *file, enum dat_codec codec,
               struct dat_packed packed, uint8_t *into, struct ks_error *err);

void dat_unpacker_free(struct dat_unpacker *unpacker);

#endif
