#include "formats/perfdata/header.h"

#include "core/source.h"
#include "formats/perfdata/attrs.h"
#include "formats/perfdata/features.h"

#define SHORTEST_MAGIC 5
#define PIPE_HEADER_SIZE 16
#define FILE_HEADER_SIZE 104
#define SECTION_SIZE 16
#define FEATURE_WORDS (PERF_FEATURE_COUNT / 64)

struct section {
    uint64_t start;
    uint64_t size;
};

static bool has_magic(struct ks_bytes head, const char *magic)
{
    return head.size >= SHORTEST_MAGIC &&
           memcmp(head.data, magic, KS_MIN(head.size, PERF_WORD)) == 0;
}

bool perf_probe(struct ks_bytes head)
{
    return has_magic(head, "PERFILE2") || has_magic(head, "2ELIFREP") ||
           has_magic(head, "PERFFILE");
}

static struct section read_section(struct ks_cursor *cursor)
{
    struct section section = {.start = ks_cursor_uint(cursor, 8)};
    section.size = ks_cursor_uint(cursor, 8);
    return section;
}

/* A second cursor, on just the section. It has failed if the file does not hold all of that. */
static struct ks_cursor open_section(const struct ks_cursor *parent, struct section section)
{
    struct ks_cursor cursor = ks_cursor_on_file(parent->file, section.start, parent->big_endian,
                                                parent->what, parent->err);
    ks_cursor_skip(&cursor, section.size);
    cursor.end = cursor.position;
    cursor.position = section.start;
    return cursor;
}

static int read_attrs(struct perf_recording *perf, struct ks_cursor *cursor, struct section attrs,
                      uint64_t entry_size)
{
    cursor->what = "the events' attributes";
    if (entry_size <= SECTION_SIZE || attrs.size == 0 || attrs.size % entry_size)
        return ks_damaged(cursor->err, PIPE_HEADER_SIZE, "the header's list of events is corrupt");
    cursor->position = attrs.start;
    uint64_t id_bytes = 0;
    for (size_t i = 0; i < attrs.size / entry_size; i++) {
        if (perf_read_attr(perf, cursor, entry_size - SECTION_SIZE))
            return -1;
        struct ks_cursor ids = open_section(cursor, read_section(cursor));
        id_bytes += ks_cursor_left(&ids);
        if (id_bytes > cursor->end)
            ks_error_set(cursor->err, KS_ERROR_DAMAGED, attrs.start, "the events' ids overlap");
        while (ks_cursor_left(&ids) && perf_read_id(perf, i, &ids) == 0)
            continue;
        if (ks_cursor_close(&ids))
            return -1;
    }
    return 0;
}

static void read_feature_bits(struct ks_cursor *cursor, uint64_t bits[FEATURE_WORDS])
{
    for (size_t i = 0; i < FEATURE_WORDS; i++)
        bits[i] = ks_cursor_uint(cursor, 8);
    /* The bits lie in longs, and only this one, which is always set, shows their width. */
    if (cursor->big_endian && !(bits[0] >> PERF_FEATURE_HOSTNAME & 1) &&
        bits[0] >> (32 + PERF_FEATURE_HOSTNAME) & 1)
        for (size_t i = 0; i < FEATURE_WORDS; i++)
            bits[i] = bits[i] << 32 | bits[i] >> 32;
}

static int read_features(struct perf_recording *perf, struct ks_cursor *cursor,
                         const uint64_t bits[FEATURE_WORDS])
{
    cursor->what = "the sections after the records";
    cursor->position = perf->data_end;
    for (size_t feature = 0; feature < PERF_FEATURE_COUNT; feature++) {
        if (!(bits[feature / 64] >> feature % 64 & 1))
            continue;
        struct section place = read_section(cursor);
        if (!ks_cursor_ok(cursor))
            return ks_source_tolerate(perf->source, 0, cursor->err);
        struct ks_cursor section = open_section(cursor, place);
        if (ks_cursor_ok(&section))
            perf_read_feature(perf, feature, &section);
        if (ks_cursor_close(&section) && ks_source_tolerate(perf->source, 0, cursor->err))
            return -1;
    }
    return 0;
}

static int read_file_header(struct perf_recording *perf, struct ks_cursor *cursor)
{
    uint64_t entry_size = ks_cursor_uint(cursor, 8);
    struct section attrs = read_section(cursor);
    uint64_t data_offset = cursor->position;
    struct section data = read_section(cursor);
    uint64_t features[FEATURE_WORDS];
    ks_cursor_skip(cursor, SECTION_SIZE);
    read_feature_bits(cursor, features);
    if (!ks_cursor_ok(cursor) || read_attrs(perf, cursor, attrs, entry_size))
        return -1;
    perf->data_start = data.start;
    if (data.start < FILE_HEADER_SIZE || data.start > cursor->end ||
        __builtin_add_overflow(data.start, data.size, &perf->data_end))
        return ks_damaged(cursor->err, data_offset, "the records do not start within the file");
    if (data.size > 0)
        return perf->data_end > cursor->end ? 0 : read_features(perf, cursor, features);
    perf->data_end = cursor->end;
    ks_error_set(cursor->err, KS_ERROR_DAMAGED, data_offset,
                 "the header is unfinished, as when perf record is killed, and so the event "
                 "formats are missing");
    return ks_source_tolerate(perf->source, 0, cursor->err);
}

static int read_any_header(struct perf_recording *perf, struct ks_cursor *cursor)
{
    struct ks_bytes magic = {ks_cursor_take(cursor, PERF_WORD), PERF_WORD};
    if (!magic.data)
        return -1;
    if (has_magic(magic, "PERFFILE"))
        return ks_fail(cursor->err, KS_ERROR_FORMAT,
                       "this is the first perf.data layout, from before Linux 3.4, which ksharkpy "
                       "does not read; `perf inject` rewrites it");
    if (!perf_probe(magic))
        return ks_fail(cursor->err, KS_ERROR_FORMAT, "this is not a perf.data file");
    perf->source->big_endian = perf->big_endian = cursor->big_endian = has_magic(magic, "2ELIFREP");
    uint64_t size = ks_cursor_uint(cursor, 8);
    if (!ks_cursor_ok(cursor))
        return -1;
    if (size >= FILE_HEADER_SIZE)
        return read_file_header(perf, cursor);
    perf->data_start = size;
    perf->data_end = cursor->end;
    return size == PIPE_HEADER_SIZE
               ? 0
               : ks_damaged(cursor->err, PERF_WORD, "the header has an impossible size");
}

int perf_read_header(struct perf_recording *perf, struct ks_error *err)
{
    struct ks_cursor cursor = ks_cursor_on_file(&perf->source->file, 0, false, "its header", err);
    read_any_header(perf, &cursor);
    return ks_cursor_close(&cursor);
}
