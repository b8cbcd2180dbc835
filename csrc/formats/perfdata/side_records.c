#include "formats/perfdata/side_records.h"

#include "formats/perfdata/attrs.h"
#include "formats/perfdata/deferred.h"
#include "formats/perfdata/features.h"
#include "formats/perfdata/mappings.h"
#include "formats/perfdata/scope.h"
#include "formats/perfdata/tgids.h"

#define FILTERED_BY_BPF (1 << 15)

static int name_task(struct perf_recording *perf, struct perf_record record, struct ks_cursor *body)
{
    struct ks_name_change change = {.ts = perf_read_trailer(perf, record).ts,
                                    .parent = KS_NO_PARENT};
    ks_cursor_skip(body, record.type == PERF_RECORD_FORK ? 8 : 4);
    change.pid = (int32_t)ks_cursor_uint(body, 4);
    if (record.type == PERF_RECORD_FORK)
        change.parent = (int32_t)ks_cursor_uint(body, 4);
    else if (ks_cursor_ok(body))
        snprintf(change.name, sizeof change.name, "%.*s", (int)ks_cursor_left(body),
                 (const char *)body->window.data + body->position);
    if (!ks_cursor_ok(body) || perf_learn_side_tgid(perf, record, change.ts, body->err))
        return -1;
    return ks_vector_push(&perf->source->name_changes, change, body->err);
}

static void count_lost_samples(const struct perf_recording *perf,
                               struct perf_side_records *side_records, struct perf_record record)
{
    if (record.misc & FILTERED_BY_BPF)
        return;
    bool is_total = perf_read_trailer(perf, record).ts == 0;
    uint64_t count = perf_word(record, 1, perf->big_endian);
    if (is_total)
        side_records->in_totals += count;
    else
        side_records->elsewhere += count;
}

static int read_attr_and_ids(struct perf_recording *perf, struct ks_cursor *body)
{
    ks_cursor_skip(body, 4);
    uint64_t size = ks_cursor_uint(body, 4);
    body->position = PERF_WORD;
    if (!ks_cursor_ok(body) || perf_read_attr(perf, body, size))
        return -1;
    while (ks_cursor_left(body) >= PERF_WORD)
        if (perf_read_id(perf, perf->attrs.count - 1, body))
            return -1;
    return 0;
}

static int read_simpleperf_ids(struct perf_recording *perf, struct ks_cursor *body)
{
    for (uint64_t left = ks_cursor_uint(body, 8); left > 0; left--)
        if (perf_read_id(perf, ks_cursor_uint(body, 8), body))
            return -1;
    return ks_cursor_ok(body) ? 0 : -1;
}

static struct ks_cursor body_of(struct ks_bytes record, const struct perf_reader *reader)
{
    struct ks_cursor body = ks_cursor_on_bytes(record, reader->position, reader->cursor.big_endian,
                                               "a record", reader->cursor.err);
    body.position = PERF_WORD;
    return body;
}

static int read_inner_tracing_data(struct perf_recording *perf, struct ks_cursor *body)
{
    ks_cursor_skip(body, 4);
    return perf_read_feature(perf, PERF_FEATURE_TRACING_DATA, body);
}

static int read_following_tracing_data(struct perf_recording *perf,
                                       const struct perf_reader *reader, struct perf_record record,
                                       uint64_t extent)
{
    struct ks_cursor data = ks_cursor_on_file(reader->cursor.file, reader->position + record.size,
                                              perf->big_endian, "", reader->cursor.err);
    data.end = reader->position + extent;
    perf_read_feature(perf, PERF_FEATURE_TRACING_DATA, &data);
    return ks_cursor_close(&data);
}

static int join_pieces(struct perf_recording *perf, struct perf_side_records *side_records,
                       const struct perf_reader *reader)
{
    struct ks_bytes whole = {side_records->pieces.items, side_records->pieces.count};
    uint32_t type = whole.size >= PERF_WORD ? ks_load32(whole.data, perf->big_endian) : 0;
    struct ks_cursor body = body_of(whole, reader);
    side_records->pieces.count = 0;
    if (type == SIMPLEPERF_RECORD_IDS)
        return read_simpleperf_ids(perf, &body);
    return type == SIMPLEPERF_RECORD_TRACING_DATA ? read_inner_tracing_data(perf, &body) : 0;
}

int perf_read_side_record(struct perf_recording *perf, struct perf_side_records *side_records,
                          const struct perf_reader *reader, struct perf_record record,
                          uint64_t extent)
{
    struct ks_cursor body = body_of((struct ks_bytes){record.bytes, record.size}, reader);
    if (perf_note_mapping(perf, record, body.err))
        return -1;
    switch (record.type) {
    case PERF_RECORD_COMM:
    case PERF_RECORD_FORK:
        return name_task(perf, record, &body);
    case PERF_RECORD_LOST:
        side_records->in_gaps += perf_word(record, 2, perf->big_endian);
        return 0;
    case PERF_RECORD_LOST_SAMPLES:
        count_lost_samples(perf, side_records, record);
        return 0;
    case PERF_RECORD_DEFERRED_FRAMES:
        return perf_read_deferred_frames(&perf->deferred, &body);
    case PERF_RECORD_ID_INDEX:
        perf_read_id_index(perf, &body);
        return ks_cursor_close(&body);
    case PERF_RECORD_THREAD_MAP:
        perf_read_thread_map(&perf->scope, &body);
        return ks_cursor_close(&body);
    case PERF_RECORD_CPU_MAP:
        perf_read_cpu_map(&perf->scope, &body);
        return ks_cursor_close(&body);
    case PERF_RECORD_ATTR:
        return read_attr_and_ids(perf, &body);
    case PERF_RECORD_FEATURE:
        return perf_read_feature(perf, ks_cursor_uint(&body, 8), &body);
    case PERF_RECORD_TRACING_DATA:
    case SIMPLEPERF_RECORD_TRACING_DATA:
        return extent > record.size ? read_following_tracing_data(perf, reader, record, extent)
                                    : read_inner_tracing_data(perf, &body);
    case SIMPLEPERF_RECORD_IDS:
        return read_simpleperf_ids(perf, &body);
    case SIMPLEPERF_RECORD_SPLIT:
        return ks_bytes_append(&side_records->pieces,
                               (struct ks_bytes){record.bytes + PERF_WORD, record.size - PERF_WORD},
                               body.err);
    case SIMPLEPERF_RECORD_SPLIT_END:
        return join_pieces(perf, side_records, reader);
    default:
        return 0;
    }
}
