#include "formats/perfdata/attrs.h"

#define FIRST_ATTR_SIZE 64
#define CLOCK_ID_OFFSET 92
#define MAX_IDS (1 << 24)

enum attr_flag {
    FLAG_FREQUENCY = 10,
    FLAG_ENABLE_ON_EXEC = 12,
    FLAG_SAMPLE_ID_ALL = 18,
    FLAG_USE_CLOCK_ID = 25,
    FLAG_WRITE_BACKWARD = 27,
};

/* They are C bit-fields, which a big-endian machine fills from the top. */
static bool has_flag(uint64_t flags, enum attr_flag flag, bool big_endian)
{
    return flags >> (big_endian ? 63 - flag : flag) & 1;
}

static const char *clock_name(uint32_t id)
{
    static const char *const names[] = {
        [0] = "realtime", [1] = "mono", [4] = "mono_raw", [7] = "boot", [11] = "tai"};
    return id < KS_COUNT_OF(names) && names[id] ? names[id] : "unknown";
}

static uint8_t place_next(struct perf_places *places, uint64_t sample_type, uint64_t part)
{
    if (!(sample_type & part))
        return 0;
    places->size += PERF_WORD;
    return places->size;
}

/* The header is one word, so a word's end without it is the word's start with it. */
static struct perf_places places_in_sample(uint64_t type)
{
    struct perf_places places = {0};
    uint8_t identifier = place_next(&places, type, PERF_IDENTIFIER);
    places.ip = place_next(&places, type, PERF_IP);
    places.tid = place_next(&places, type, PERF_TID);
    places.time = place_next(&places, type, PERF_TIME);
    places.addr = place_next(&places, type, PERF_ADDR);
    places.id = place_next(&places, type, PERF_ID);
    place_next(&places, type, PERF_STREAM_ID);
    places.cpu = place_next(&places, type, PERF_CPU);
    places.period = place_next(&places, type, PERF_PERIOD);
    places.id = identifier ? identifier : places.id;
    return places;
}

static struct perf_places places_in_trailer(uint64_t type)
{
    struct perf_places places = {0};
    uint8_t identifier = place_next(&places, type, PERF_IDENTIFIER);
    places.cpu = place_next(&places, type, PERF_CPU);
    place_next(&places, type, PERF_STREAM_ID);
    places.id = place_next(&places, type, PERF_ID);
    places.time = place_next(&places, type, PERF_TIME);
    places.tid = place_next(&places, type, PERF_TID);
    places.id = identifier ? identifier : places.id;
    return places;
}

int perf_read_attr(struct perf_recording *perf, struct ks_cursor *cursor, uint64_t size)
{
    uint64_t offset = ks_cursor_offset(cursor);
    if (size < FIRST_ATTR_SIZE)
        return ks_damaged(cursor->err, offset, "an event's attributes are too short");
    if (perf->attrs.count == PERF_MAX_ATTRS)
        return ks_damaged(cursor->err, offset, "there are more than %d events", PERF_MAX_ATTRS);
    const uint8_t *bytes = ks_cursor_take(cursor, size);
    if (!bytes)
        return -1;
    bool big = perf->big_endian;
    uint64_t flags = ks_load64(bytes + 40, big);
    struct perf_attr attr = {
        .type = ks_load32(bytes, big),
        .config = ks_load64(bytes + 8, big),
        .period = has_flag(flags, FLAG_FREQUENCY, big) ? 0 : ks_load64(bytes + 16, big),
        .sample_type = ks_load64(bytes + 24, big),
        .read_format = ks_load64(bytes + 32, big),
        .starts_on_exec = has_flag(flags, FLAG_ENABLE_ON_EXEC, big),
        .is_backward = has_flag(flags, FLAG_WRITE_BACKWARD, big),
    };
    perf->has_backward_attr |= attr.is_backward;
    attr.in_sample = places_in_sample(attr.sample_type);
    if (has_flag(flags, FLAG_SAMPLE_ID_ALL, big))
        attr.in_trailer = places_in_trailer(attr.sample_type);
    if (has_flag(flags, FLAG_USE_CLOCK_ID, big) && size >= CLOCK_ID_OFFSET + 4)
        perf->clock = clock_name(ks_load32(bytes + CLOCK_ID_OFFSET, big));
    if (perf->attrs.count > 0 &&
        (!attr.in_sample.id || attr.in_sample.id != perf->attrs.items[0].in_sample.id))
        return ks_damaged(cursor->err, offset,
                          "there are several events, but their samples do not say which is which");
    return ks_vector_push(&perf->attrs, attr, cursor->err);
}

int perf_read_id(struct perf_recording *perf, size_t attr, struct ks_cursor *cursor)
{
    uint64_t offset = ks_cursor_offset(cursor);
    struct ks_bytes id = {ks_cursor_take(cursor, PERF_WORD), PERF_WORD};
    if (!id.data)
        return -1;
    if (attr >= perf->attrs.count || perf->attr_of_id.count == MAX_IDS)
        return ks_damaged(cursor->err, offset, "an id has no event, or there are more than %d",
                          MAX_IDS);
    if (ks_vector_reserve(&perf->attr_of_id, perf->attr_of_id.count + 1, cursor->err))
        return -1;
    int32_t code = ks_dictionary_code(&perf->ids, id, cursor->err);
    if (code < 0)
        return -1;
    uint64_t number = ks_load64(id.data, perf->big_endian);
    perf->near_ids[number % PERF_NEAR_IDS] = (struct perf_near_id){number, attr + 1};
    perf->attr_of_id.items[code] = (uint32_t)attr;
    perf->attr_of_id.count = ks_dictionary_count(&perf->ids);
    return 0;
}
