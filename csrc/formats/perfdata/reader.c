#include "formats/perfdata/reader.h"

#define WINDOW_SIZE (256 * KS_KIB)

struct perf_reader perf_reader_on(const struct ks_file *file, uint64_t start, uint64_t end,
                                  bool big_endian, struct ks_error *err)
{
    struct perf_reader reader = {
        .cursor = ks_cursor_on_file(file, 0, big_endian, "the records", err),
        .position = start,
        .end = end,
    };
    reader.cursor.end = KS_MIN(reader.end, file->size);
    return reader;
}

/* The window is far larger than a record, so that a search does not read it anew at each byte. */
KS_INLINE const uint8_t *view(struct perf_reader *reader, size_t size)
{
    if (reader->position + size > reader->window_start + reader->window.size) {
        reader->window_start = reader->cursor.position = reader->position;
        size = KS_MAX(size, KS_MIN(WINDOW_SIZE, ks_cursor_left(&reader->cursor)));
        reader->window.data = ks_cursor_take(&reader->cursor, size);
        reader->window.size = reader->window.data ? size : 0;
    }
    return reader->window.data ? reader->window.data + (reader->position - reader->window_start)
                               : NULL;
}

static uint64_t following_size(struct perf_record record, bool big_endian)
{
    if (record.type == PERF_RECORD_AUXTRACE)
        return perf_word(record, 1, big_endian);
    /* simpleperf keeps the tracing data inside the record. */
    bool is_followed =
        record.type == PERF_RECORD_TRACING_DATA && record.size >= 12 && record.size <= 16;
    return is_followed ? ks_load32(record.bytes + PERF_WORD, big_endian) : 0;
}

int perf_reader_peek(struct perf_reader *reader, struct perf_record *record, uint64_t *extent)
{
    struct ks_cursor *cursor = &reader->cursor;
    const uint8_t *header = view(reader, PERF_WORD);
    if (!header)
        return -1;
    if (!perf_read_record(header, cursor->big_endian, record))
        return ks_damaged(cursor->err, reader->position, "a record has an impossible type or size");
    record->bytes = view(reader, record->size);
    if (!record->bytes)
        return -1;
    uint64_t following = following_size(*record, cursor->big_endian);
    *extent = record->size + following;
    if (following == 0)
        return 0;
    cursor->position = reader->position + record->size;
    ks_cursor_skip(cursor, following);
    return ks_cursor_ok(cursor) ? 0 : -1;
}

int perf_reader_find_sample(struct perf_reader *reader, const struct perf_recording *perf)
{
    for (uint64_t end = reader->cursor.end; ++reader->position + PERF_WORD <= end;) {
        size_t room = KS_MIN(end - reader->position, UINT16_MAX + PERF_WORD);
        const uint8_t *bytes = view(reader, room);
        struct perf_record record;
        struct perf_record next;
        struct perf_sample sample;
        if (!bytes)
            return -1;
        if (perf_read_record(bytes, perf->big_endian, &record) &&
            record.type == PERF_RECORD_SAMPLE && record.size <= room &&
            !perf_read_sample(perf, record, &sample) &&
            (record.size + PERF_WORD > room ||
             perf_read_record(bytes + record.size, perf->big_endian, &next)))
            return 0;
    }
    reader->position = reader->end;
    return 0;
}
