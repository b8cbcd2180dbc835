#define ZLIB_CONST
#include "formats/text/inflate.h"

#include <zlib.h>

#include "base/cursor.h"
#include "base/spool.h"
#include "core/source.h"
#include "formats/text/words.h"

#define GZIP_MAGIC TEXT("\x1f\x8b")
#define GZIP_OR_ZLIB (32 + MAX_WBITS)
#define STEP (64 * KS_KIB)

ptrdiff_t text_find_deflated(struct ks_bytes head)
{
    struct ks_bytes rest = head;
    if (text_starts(head, GZIP_MAGIC))
        return 0;
    /* RFC 1950: the method, and check bits that make the first two bytes a multiple of 31. */
    bool has_zlib = text_seek(&rest, TEXT("TRACE:\n")) && rest.size >= 2 && *rest.data == 0x78 &&
                    ks_load16(rest.data, true) % 31 == 0;
    return has_zlib ? rest.data - head.data : -1;
}

size_t text_inflate_head(struct ks_bytes packed, uint8_t into[KS_PROBE_SIZE])
{
    z_stream stream = {
        .next_in = packed.data, .avail_in = (uInt)packed.size, .avail_out = KS_PROBE_SIZE};
    stream.next_out = into;
    if (inflateInit2(&stream, GZIP_OR_ZLIB) != Z_OK)
        return 0;
    inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return KS_PROBE_SIZE - stream.avail_out;
}

/* Moves the cursor past what the stream has used. */
static int inflate_member(z_stream *stream, struct ks_cursor *cursor, struct ks_spool *spool,
                          struct ks_monitor *monitor)
{
    uint8_t out[STEP];
    for (int outcome = Z_OK; outcome != Z_STREAM_END;) {
        /* At the file's end this asks for one byte, which reports the cut. */
        if (stream->avail_in == 0 && stream->avail_out > 0) {
            stream->avail_in = (uInt)KS_MIN(KS_MAX(ks_cursor_left(cursor), 1), STEP);
            if (!(stream->next_in = ks_cursor_take(cursor, stream->avail_in)))
                return -1;
        }
        stream->next_out = out;
        stream->avail_out = sizeof out;
        outcome = inflate(stream, Z_NO_FLUSH);
        if (ks_spool_write(spool, text_between(out, stream->next_out), cursor->err) ||
            ks_monitor_poll(monitor, cursor->position, cursor->end, cursor->err))
            return -1;
        if (outcome == Z_MEM_ERROR)
            return ks_out_of_memory(cursor->err);
        if (outcome != Z_OK && outcome != Z_STREAM_END && outcome != Z_BUF_ERROR)
            return ks_damaged(cursor->err, cursor->position - stream->avail_in,
                              "compressed data is corrupt (%s)",
                              stream->msg ? stream->msg : zError(outcome));
    }
    cursor->position -= stream->avail_in;
    stream->avail_in = 0;
    return 0;
}

/* gzip files may be joined, and padded with zeros. atrace may print a last word. */
static int inflate_members(z_stream *stream, struct ks_cursor *cursor, struct ks_spool *spool,
                           struct ks_monitor *monitor)
{
    for (bool is_gzip = cursor->position == 0;; inflateReset(stream)) {
        if (inflate_member(stream, cursor, spool, monitor))
            return -1;
        if (!is_gzip || ks_cursor_left(cursor) == 0 || ks_cursor_uint(cursor, 1) == 0)
            return ks_cursor_ok(cursor) ? 0 : -1;
        cursor->position--;
    }
}

int text_inflate(struct ks_source *source, uint64_t start, struct ks_file *text,
                 struct ks_monitor *monitor, struct ks_error *err)
{
    z_stream stream = {0};
    if (inflateInit2(&stream, GZIP_OR_ZLIB) != Z_OK)
        return ks_out_of_memory(err);
    struct ks_cursor cursor =
        ks_cursor_on_file(&source->file, start, false, "the compressed text", err);
    struct ks_spool spool;
    int status = ks_spool_start(&spool, source->on_disk, err);
    if (status == 0 && inflate_members(&stream, &cursor, &spool, monitor))
        status = ks_source_tolerate(
            source, source->file.size - KS_MIN(err->offset, source->file.size), err);
    ks_cursor_close(&cursor);
    inflateEnd(&stream);
    return ks_spool_finish(&spool, status, text, err);
}
