#include "formats/perfdata/mappings.h"

#include "core/field.h"
#include "formats/perfdata/sample.h"

#define LONGEST_BUILD_ID 20

/* Bits of a record's `misc`. */
enum {
    IS_EXEC = 1 << 13, /* on a fork, it marks one that perf made up for a task that it found */
    MMAP_HAS_BUILD_ID = 1 << 14,
    BUILD_ID_HAS_SIZE = 1 << 15,
};

/* Places in the records. */
enum {
    AT_TGID = 8,
    AT_PARENT = 12,
    MMAP_NAME = 40,
    MMAP2_BUILD_ID_SIZE = 40,
    MMAP2_BUILD_ID = 44,
    MMAP2_NAME = 72,
    SYMBOL_SIZE = 16,
    SYMBOL_FLAGS = 22,
    SYMBOL_NAME = 24,
    BUILD_ID = 12,
    BUILD_ID_NAME = 36,
};

static const struct ks_bytes no_text;

static struct ks_bytes name_at(struct perf_record record, size_t place)
{
    return ks_bytes_to_nul((struct ks_bytes){record.bytes + place, record.size - place});
}

static struct ks_mapping change_of(const struct perf_recording *perf, struct perf_record record,
                                   enum ks_mapping_kind kind)
{
    return (struct ks_mapping){.ts = perf_read_trailer(perf, record).ts,
                               .kind = (int32_t)kind,
                               .tgid =
                                   (int32_t)ks_load32(record.bytes + AT_TGID, perf->big_endian)};
}

static int note_mmap(struct perf_recording *perf, struct perf_record record, struct ks_error *err)
{
    size_t name = record.type == PERF_RECORD_MMAP ? MMAP_NAME : MMAP2_NAME;
    if (record.size <= name || perf_mode_of(record) > PERF_MODE_USER)
        return 0;
    struct ks_mapping change =
        change_of(perf, record,
                  perf_mode_of(record) == PERF_MODE_KERNEL ? KS_MAPPING_KERNEL : KS_MAPPING_USER);
    change.start = perf_word(record, 2, perf->big_endian);
    change.size = perf_word(record, 3, perf->big_endian);
    change.offset = perf_word(record, 4, perf->big_endian);
    struct ks_bytes build_id = no_text;
    if (record.type == PERF_RECORD_MMAP2 && record.misc & MMAP_HAS_BUILD_ID)
        build_id = (struct ks_bytes){record.bytes + MMAP2_BUILD_ID,
                                     KS_MIN(record.bytes[MMAP2_BUILD_ID_SIZE], LONGEST_BUILD_ID)};
    return ks_add_mapping(&perf->source->mappings, change, name_at(record, name), build_id, err);
}

static int note_fork(struct perf_recording *perf, struct perf_record record, struct ks_error *err)
{
    struct ks_mapping change = change_of(perf, record, KS_MAPPING_FORK);
    change.parent = (int32_t)ks_load32(record.bytes + AT_PARENT, perf->big_endian);
    bool is_new_process = change.parent != change.tgid && !(record.misc & IS_EXEC);
    return is_new_process ? ks_add_mapping(&perf->source->mappings, change, no_text, no_text, err)
                          : 0;
}

static int note_symbol(struct perf_recording *perf, struct perf_record record, struct ks_error *err)
{
    if (record.size <= SYMBOL_NAME || ks_load16(record.bytes + SYMBOL_FLAGS, perf->big_endian))
        return 0;
    struct ks_mapping change = change_of(perf, record, KS_MAPPING_KERNEL_SYMBOL);
    change.start = perf_word(record, 1, perf->big_endian);
    change.size = ks_load32(record.bytes + SYMBOL_SIZE, perf->big_endian);
    return ks_add_mapping(&perf->source->mappings, change, name_at(record, SYMBOL_NAME), no_text,
                          err);
}

static int note_build_id(struct perf_recording *perf, struct perf_record record,
                         struct ks_error *err)
{
    if (record.size <= BUILD_ID_NAME || perf_mode_of(record) > PERF_MODE_USER)
        return 0;
    struct ks_bytes build_id = {record.bytes + BUILD_ID, LONGEST_BUILD_ID};
    if (record.misc & BUILD_ID_HAS_SIZE)
        build_id.size = KS_MIN(build_id.data[LONGEST_BUILD_ID], LONGEST_BUILD_ID);
    return ks_add_mapping(&perf->source->mappings, (struct ks_mapping){.kind = KS_MAPPING_BUILD_ID},
                          name_at(record, BUILD_ID_NAME), build_id, err);
}

int perf_note_mapping(struct perf_recording *perf, struct perf_record record, struct ks_error *err)
{
    if (record.size < 2 * PERF_WORD)
        return 0;
    switch (record.type) {
    case PERF_RECORD_MMAP:
    case PERF_RECORD_MMAP2:
        return note_mmap(perf, record, err);
    case PERF_RECORD_FORK:
        return note_fork(perf, record, err);
    case PERF_RECORD_COMM:
        return record.misc & IS_EXEC
                   ? ks_add_mapping(&perf->source->mappings,
                                    change_of(perf, record, KS_MAPPING_EXEC), no_text, no_text, err)
                   : 0;
    case PERF_RECORD_KERNEL_SYMBOL:
        return note_symbol(perf, record, err);
    case PERF_RECORD_BUILD_ID:
        return note_build_id(perf, record, err);
    default:
        return 0;
    }
}

int perf_read_build_ids(struct perf_recording *perf, struct ks_cursor *cursor)
{
    while (ks_cursor_left(cursor) > BUILD_ID_NAME) {
        uint64_t start = cursor->position;
        struct perf_record record = {.type = (uint32_t)ks_cursor_uint(cursor, 4)};
        record.misc = (uint16_t)ks_cursor_uint(cursor, 2);
        record.size = (uint32_t)ks_cursor_uint(cursor, 2);
        cursor->position = start;
        if (record.size <= BUILD_ID_NAME || record.size > ks_cursor_left(cursor))
            break;
        record.bytes = ks_cursor_take(cursor, record.size);
        if (!record.bytes || note_build_id(perf, record, cursor->err))
            return -1;
    }
    return ks_cursor_ok(cursor) ? 0 : -1;
}
