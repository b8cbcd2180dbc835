#define ZLIB_CONST
#include "formats/text/inflate.h"

#include <zlib.h>

#include "base/cursor.h"
#include "base/spool.h"
#include "core/source.h"
#include "formats/text/words.h"

#define STEP (64 * KS_KIB)

ptrdiff_t text_find_deflated(struct ks_bytes head)
{
    struct ks_bytes rest = head;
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
    if (inflateInit(&stream) != Z_OK)
        return 0;
    inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return KS_PROBE_SIZE - stream.avail_out;
}

/* What follows the stream is ignored, as atrace may print a last word. */
static int inflate_all(z_stream *stream, struct ks_cursor *cursor, struct ks_spool *spool,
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
    return 0;
}

int text_inflate(struct ks_source *source, uint64_t start, struct ks_file *text,
                 struct ks_monitor *monitor, struct ks_error *err)
{
    z_stream stream = {0};
    if (inflateInit(&stream) != Z_OK)
        return ks_out_of_memory(err);
    struct ks_cursor cursor =
        ks_cursor_on_file(&source->file, start, false, "the compressed text", err);
    struct ks_spool spool;
    int status = ks_spool_start(&spool, source->on_disk, err);
    if (status == 0 && inflate_all(&stream, &cursor, &spool, monitor))
        status = ks_source_tolerate(
            source, source->file.size - KS_MIN(err->offset, source->file.size), err);
    ks_cursor_close(&cursor);
    inflateEnd(&stream);
    return ks_spool_finish(&spool, status, text, err);
}
