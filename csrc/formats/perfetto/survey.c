#include "formats/perfetto/survey.h"

#include "formats/perfetto/unpack.h"

struct surveyor {
    struct perfetto_survey *survey;
    const struct ks_source *source;
    _Atomic int64_t *allowance;
    uint64_t position; /* of the file's packet that is at work */
    /* The bytes that are being read start here, and this is their position. */
    const uint8_t *origin;
    uint64_t origin_position;
    bool is_unpacked;
    uint32_t bundles; /* so far, with the one at work */
    struct sighting {
        uint32_t type;
        uint32_t bundle; /* the last in which it was noted */
        const uint8_t *last_event;
    } sightings[PERFETTO_TYPE_PLACES];
};

static int corrupt(const struct surveyor *surveyor, const char *what, struct ks_error *err)
{
    return ks_damaged(err, surveyor->position, "%s is corrupt", what);
}

static int add_to_shape(ks_byte_vector *shape, struct ks_bytes name, uint32_t tag,
                        struct ks_error *err)
{
    uint8_t ending[] = {0, (uint8_t)tag, (uint8_t)name.size};
    return ks_bytes_append(shape, name, err) ||
                   ks_bytes_append(shape, (struct ks_bytes){ending, sizeof ending}, err)
               ? -1
               : 0;
}

static int note_generic(struct surveyor *surveyor, const struct perfetto_plain_event *event,
                        struct ks_error *err)
{
    struct perfetto_survey *survey = surveyor->survey;
    struct ks_bytes rest = event->message;
    survey->shape.count = 0;
    if (add_to_shape(&survey->shape, perfetto_generic_name(rest), 0, err))
        return -1;
    for (struct perfetto_named_value named; perfetto_next_named_value(&rest, &named);)
        if (add_to_shape(&survey->shape, named.name, named.value.tag, err))
            return -1;
    if (rest.size > 0)
        return corrupt(surveyor, "a generic event", err);
    size_t known = ks_dictionary_count(&survey->shapes);
    struct ks_bytes shape = {survey->shape.items, survey->shape.count};
    int32_t code = ks_dictionary_code(&survey->shapes, shape, err);
    if (code < 0)
        return -1;
    return (size_t)code < known ? 0 : ks_vector_push(&survey->notes, *event, err);
}

/* Most types need a look only once in a bundle. */
__attribute__((noinline)) static int note_event(struct surveyor *surveyor, struct ks_bytes bytes,
                                                struct ks_error *err)
{
    struct perfetto_plain_event event;
    perfetto_read_event(bytes, &event);
    if (event.type == EVENT_GENERIC)
        return note_generic(surveyor, &event, err);
    bool is_change = event.type == EVENT_RENAME || event.type == EVENT_SETPRIO;
    if (!is_change)
        surveyor->sightings[perfetto_place_of_type(event.type)] =
            (struct sighting){event.type, surveyor->bundles, NULL};
    if (event.type < PERFETTO_FIXED_TYPES)
        surveyor->survey->is_used[event.type] = true;
    return is_change || event.type >= PERFETTO_FIXED_TYPES
               ? ks_vector_push(&surveyor->survey->notes, event, err)
               : 0;
}

KS_INLINE void include_time(struct ks_range *times, int64_t ts)
{
    times->first = KS_MIN(times->first, ts);
    times->last = KS_MAX(times->last, ts);
}

/* Counts the rows of the columns from `first` to `last`, of which the first has their times. A
 * column that is not needed may be left out, but may not be shorter than the others. */
static bool survey_columns(const struct perfetto_compact *compact, size_t first, size_t needed,
                           size_t last, struct ks_range *times, uint32_t *rows, int64_t *last_ts)
{
    struct ks_bytes rest = compact->columns[first];
    struct ks_range found = *times;
    uint64_t ts = 0;
    uint32_t count = 0;
    for (uint64_t step; ks_proto_take_varint(&rest, &step); count++) {
        ts += step;
        include_time(&found, (int64_t)ts);
    }
    *times = found;
    *rows = count;
    *last_ts = (int64_t)ts;
    for (size_t column = first + 1; column <= last; column++) {
        size_t length;
        if (!ks_proto_count_varints(compact->columns[column], &length) ||
            (length != count && (length > 0 || column == needed)))
            return false;
    }
    return rest.size == 0;
}

/* Its data is NULL if the table is too short. */
static struct ks_bytes name_at(struct ks_bytes compact, uint64_t index)
{
    for (struct ks_proto_field field; ks_proto_next(&compact, &field);)
        if (field.tag == KS_BYTES_TAG(COMPACT_NAME) && index-- == 0)
            return field.bytes;
    return (struct ks_bytes){0};
}

static bool survey_compact(struct perfetto_packet *packet, struct ks_bytes message)
{
    struct perfetto_bundle *bundle = &packet->bundle;
    struct perfetto_compact compact;
    int64_t last_switch;
    int64_t last_waking;
    if (!perfetto_read_compact(message, &compact) ||
        !survey_columns(&compact, COMPACT_SWITCH_TS, COMPACT_NEXT_PID, COMPACT_NEXT_COMM,
                        &bundle->times, &bundle->switches, &last_switch) ||
        !survey_columns(&compact, COMPACT_WAKING_TS, COMPACT_WAKING_PID, COMPACT_WAKING_FLAGS,
                        &bundle->times, &bundle->wakings, &last_waking))
        return false;
    bundle->rows += bundle->switches + bundle->wakings;
    uint64_t value;
    if (!ks_proto_last_varint(compact.columns[COMPACT_NEXT_PID], &value) ||
        (bundle->has_switch && bundle->running.since > last_switch))
        return true;
    bundle->has_switch = true;
    bundle->running.since = last_switch;
    bundle->running.pid = KS_MAX((int32_t)value, PERFETTO_UNKNOWN);
    bundle->running.has_prio = ks_proto_last_varint(compact.columns[COMPACT_NEXT_PRIO], &value);
    bundle->running.prio = (int32_t)value;
    if (ks_proto_last_varint(compact.columns[COMPACT_NEXT_COMM], &value))
        packet->last_comm = name_at(message, value);
    return true;
}

/* `*compact` is for later, as it may stand before the plain events. */
static int survey_bundle_field(struct surveyor *surveyor, struct perfetto_bundle *bundle,
                               struct ks_proto_field field, struct ks_bytes *compact,
                               struct ks_error *err)
{
    switch (field.tag) {
    case KS_VARINT_TAG(BUNDLE_CPU):
        bundle->cpu = (int32_t)KS_MIN(field.value, KS_MAX_CPUS);
        return field.value < KS_MAX_CPUS
                   ? 0
                   : ks_damaged(err, surveyor->position, "a CPU number is past the limit of %d",
                                KS_MAX_CPUS);
    case KS_VARINT_TAG(BUNDLE_LOST_EVENTS):
        bundle->follows_loss = field.value != 0;
        return 0;
    case KS_BYTES_TAG(BUNDLE_COMPACT):
        if (compact->size > 0)
            return corrupt(surveyor, "a bundle of events", err);
        *compact = field.bytes;
        return 0;
    case KS_VARINT_TAG(BUNDLE_CLOCK):
        bundle->clock =
            field.value < PERFETTO_CLOCKS ? (uint8_t)field.value : PERFETTO_UNKNOWN_CLOCK;
        return 0;
    case KS_BYTES_TAG(BUNDLE_ERROR):
        bundle->errors++;
        return 0;
    case KS_VARINT_TAG(BUNDLE_PREVIOUS_END):
        bundle->previous_end = (int64_t)field.value;
        bundle->has_predecessor = field.value != 0;
        return 0;
    case KS_VARINT_TAG(BUNDLE_LAST_READ):
        bundle->has_predecessor = field.value != 0;
        return 0;
    case KS_BYTES_TAG(BUNDLE_DESCRIPTOR): {
        struct perfetto_plain_event note = {.type = PERFETTO_DESCRIPTOR_NOTE,
                                            .message = field.bytes};
        return ks_vector_push(&surveyor->survey->notes, note, err);
    }
    default:
        return ks_proto_number(field.tag) > BUNDLE_COMPACT
                   ? 0
                   : corrupt(surveyor, "a bundle of events", err);
    }
}

/* The event whose field in a bundle starts here, which is known to be sound. */
static struct perfetto_plain_event event_at(const uint8_t *start, const uint8_t *end)
{
    struct ks_bytes rest = {start, (size_t)(end - start)};
    struct ks_proto_field field;
    struct perfetto_plain_event event = {.pid = PERFETTO_UNKNOWN};
    if (ks_proto_next(&rest, &field))
        perfetto_read_any_event(field.bytes, &event);
    return event;
}

/* `witness` is where the last event with a pid starts, or the bundle's `end`. */
static int conclude_bundle(struct surveyor *surveyor, struct perfetto_packet *packet,
                           const uint8_t *witness, const uint8_t *end, struct ks_bytes compact,
                           struct ks_error *err)
{
    struct perfetto_bundle *bundle = &packet->bundle;
    bundle->running = PERFETTO_NOBODY;
    if (surveyor->sightings[EVENT_SWITCH].bundle == surveyor->bundles) {
        struct perfetto_plain_event last =
            event_at(surveyor->sightings[EVENT_SWITCH].last_event, end);
        bundle->has_switch = true;
        bundle->running.since = last.ts;
        bundle->running.pid = perfetto_next_pid(last.message);
    }
    if (compact.size > 0 && !survey_compact(packet, compact))
        return corrupt(surveyor, "a bundle's compact form", err);
    struct perfetto_plain_event last = event_at(witness, end);
    if (!bundle->has_switch || last.ts > bundle->running.since)
        bundle->running.witness = last.pid;
    struct ks_range times = bundle->times;
    if (bundle->rows > 0 &&
        (times.first < 0 || ks_are_years_apart((uint64_t)times.first, (uint64_t)times.last)))
        return corrupt(surveyor, "the time of an event", err);
    return 0;
}

__attribute__((noinline)) static int survey_bundle(struct surveyor *surveyor,
                                                   struct perfetto_packet *packet,
                                                   struct ks_bytes rest, struct ks_error *err)
{
    struct perfetto_bundle *bundle = &packet->bundle;
    *bundle = (struct perfetto_bundle){
        .position = surveyor->origin_position + (uint64_t)(rest.data - surveyor->origin),
        .packet_position = surveyor->position,
        .size = (uint32_t)rest.size,
        .is_unpacked = surveyor->is_unpacked,
    };
    uint32_t number = ++surveyor->bundles;
    const uint8_t *end = rest.data + rest.size;
    struct ks_range times = {INT64_MAX, INT64_MIN};
    const uint8_t *witness = end;
    struct ks_bytes compact = {0};
    uint32_t rows = 0;
    struct ks_proto_field field;
    for (const uint8_t *start = rest.data; perfetto_next_in_bundle(&rest, &field);
         start = rest.data) {
        if (!KS_LIKELY(field.tag == KS_BYTES_TAG(BUNDLE_EVENT))) {
            if (survey_bundle_field(surveyor, bundle, field, &compact, err))
                return -1;
            continue;
        }
        struct perfetto_plain_event event;
        if (!perfetto_read_event(field.bytes, &event))
            return corrupt(surveyor, "an event", err);
        if (event.flags == PERFETTO_STAND_IN) {
            if (event.type == EVENT_RENAME && note_event(surveyor, field.bytes, err))
                return -1;
            continue;
        }
        rows++;
        include_time(&times, event.ts);
        witness = event.pid == PERFETTO_UNKNOWN ? witness : start;
        struct sighting *sighting = &surveyor->sightings[perfetto_place_of_type(event.type)];
        if (!KS_LIKELY(sighting->type == event.type && sighting->bundle == number) &&
            note_event(surveyor, field.bytes, err))
            return -1;
        sighting->last_event = start;
    }
    bundle->times = times;
    bundle->rows = rows;
    return rest.size > 0 ? corrupt(surveyor, "a bundle of events", err)
                         : conclude_bundle(surveyor, packet, witness, end, compact, err);
}

static void read_packet_number(struct perfetto_packet *packet, struct ks_proto_field field)
{
    switch (ks_proto_number(field.tag)) {
    case PACKET_TIMESTAMP:
        packet->ts = (int64_t)field.value;
        break;
    case PACKET_SEQUENCE_ID:
        packet->sequence = (uint32_t)field.value;
        break;
    case PACKET_SEQUENCE_FLAGS:
    case PACKET_STATE_CLEARED:
        packet->clears_state |= (field.value & 1) != 0;
        break;
    case PACKET_PREVIOUS_DROPPED:
        packet->is_dropped_before = field.value != 0;
        break;
    case PACKET_FIRST_ON_SEQUENCE:
        packet->is_first = field.value != 0;
        break;
    case PACKET_MACHINE_ID:
        packet->machine = (uint32_t)field.value;
        break;
    default:
        break;
    }
}

/* Gives `*packed` the field with the packet's compressed packets, if it has one. */
static int survey_packet(struct surveyor *surveyor, struct ks_bytes rest,
                         struct ks_proto_field *packed, struct ks_error *err)
{
    struct perfetto_survey *survey = surveyor->survey;
    struct perfetto_packet packet = {.position = surveyor->position};
    struct ks_bytes whole = rest;
    struct ks_bytes bundle = {0};
    for (struct ks_proto_field field; ks_proto_next(&rest, &field);) {
        if (field.tag == KS_BYTES_TAG(PACKET_FTRACE_EVENTS) && !bundle.data)
            bundle = field.bytes;
        else if (ks_proto_number(field.tag) == PACKET_FTRACE_EVENTS)
            return corrupt(surveyor, "a packet", err);
        else if (field.tag == KS_BYTES_TAG(PACKET_DEFLATED) ||
                 field.tag == KS_BYTES_TAG(PACKET_ZSTD))
            *packed = field;
        else if (ks_proto_wire_type(field.tag) == KS_WIRE_BYTES)
            packet.bytes = whole;
        else
            read_packet_number(&packet, field);
    }
    if (rest.size > 0 || (packed->tag && surveyor->is_unpacked))
        return corrupt(surveyor, "a packet", err);
    size_t notes = survey->notes.count;
    packet.has_bundle = bundle.data != NULL;
    if (packet.has_bundle && survey_bundle(surveyor, &packet, bundle, err)) {
        survey->notes.count = notes;
        ks_dictionary_free(&survey->shapes);
        survey->shapes = (struct ks_dictionary){0};
        return -1;
    }
    packet.note_count = survey->notes.count - notes;
    return ks_vector_push(&survey->packets, packet, err);
}

/* When salvaging, puts a mark in the place of what has failed. */
static int pass_over(struct surveyor *surveyor, size_t size, struct ks_error *err)
{
    struct perfetto_survey *survey = surveyor->survey;
    struct perfetto_packet mark = {.is_damaged = true};
    if (!surveyor->source->salvage || ks_damage_absorb(&survey->damage, size, err))
        return -1;
    struct ks_damage *last = ks_vector_last(&survey->damage);
    if (survey->damage.count > 1 && last[-1].offset + last[-1].size >= last->offset) {
        last[-1].size = last->offset + last->size - last[-1].offset;
        survey->damage.count--;
    }
    return ks_vector_push(&survey->packets, mark, err);
}

static int survey_packed(struct surveyor *surveyor, struct ks_proto_field packed, size_t size,
                         struct ks_error *err)
{
    struct perfetto_survey *survey = surveyor->survey;
    if (ks_vector_push(&survey->unpacked, (ks_byte_vector){0}, err))
        return -1;
    ks_byte_vector *unpacked = ks_vector_last(&survey->unpacked);
    if (perfetto_unpack(packed, surveyor->position, surveyor->allowance, unpacked, err)) {
        free(unpacked->items);
        survey->unpacked.count--;
        return -1;
    }
    surveyor->origin = unpacked->items;
    surveyor->origin_position = survey->unpacked_size;
    surveyor->is_unpacked = true;
    survey->unpacked_size += unpacked->count;
    struct ks_bytes rest = {unpacked->items, unpacked->count};
    for (struct ks_proto_field field; rest.size > 0;) {
        struct ks_proto_field nested = {0};
        if (!ks_proto_next(&rest, &field) || field.tag != PERFETTO_PACKET_TAG)
            return corrupt(surveyor, "a compressed packet", err);
        if (survey_packet(surveyor, field.bytes, &nested, err) && pass_over(surveyor, size, err))
            return -1;
    }
    return 0;
}

static void keep(ks_byte_vector *kept, struct ks_bytes *bytes)
{
    if (bytes->data)
        bytes->data = memcpy(kept->items + kept->count, bytes->data, bytes->size);
    kept->count += bytes->size;
}

/* The walk needs few of the bytes. With a copy of those, the thread can read every stretch into the
 * same memory, which stays in its cache. */
static int keep_bytes(struct perfetto_survey *survey, struct ks_error *err)
{
    size_t size = 0;
    for (size_t i = 0; i < survey->packets.count; i++)
        size += survey->packets.items[i].bytes.size + survey->packets.items[i].last_comm.size;
    for (size_t i = 0; i < survey->notes.count; i++)
        size += survey->notes.items[i].message.size;
    survey->kept.count = 0;
    if (ks_vector_reserve(&survey->kept, size, err))
        return -1;
    for (size_t i = 0; i < survey->packets.count; i++) {
        keep(&survey->kept, &survey->packets.items[i].bytes);
        keep(&survey->kept, &survey->packets.items[i].last_comm);
    }
    for (size_t i = 0; i < survey->notes.count; i++)
        keep(&survey->kept, &survey->notes.items[i].message);
    return 0;
}

static void clear(struct perfetto_survey *survey)
{
    for (; survey->unpacked.count > 0; survey->unpacked.count--)
        free(ks_vector_last(&survey->unpacked)->items);
    survey->unpacked_size = 0;
    survey->packets.count = survey->notes.count = survey->damage.count = 0;
}

int perfetto_survey(struct perfetto_survey *survey, const struct ks_source *source,
                    ks_byte_vector *bytes, _Atomic int64_t *allowance, struct ks_error *err)
{
    const struct perfetto_stretch *stretch = &survey->stretch;
    clear(survey);
    if (ks_vector_reserve(bytes, stretch->size + PERFETTO_SLACK, err) ||
        ks_file_read(&source->file, stretch->position, bytes->items, stretch->size, err))
        return -1;
    memset(bytes->items + stretch->size, 0, PERFETTO_SLACK);
    struct surveyor surveyor = {.survey = survey, .source = source, .allowance = allowance};
    for (struct ks_bytes rest = {bytes->items, stretch->size}; rest.size > 0;) {
        struct ks_proto_field field;
        struct ks_proto_field packed = {0};
        size_t before = rest.size;
        surveyor.position = stretch->position + stretch->size - before;
        surveyor.origin = bytes->items;
        surveyor.origin_position = stretch->position;
        surveyor.is_unpacked = false;
        if (!ks_proto_next(&rest, &field))
            return corrupt(&surveyor, "a packet", err);
        size_t size = before - rest.size;
        if ((survey_packet(&surveyor, field.bytes, &packed, err) ||
             (packed.tag && survey_packed(&surveyor, packed, size, err))) &&
            pass_over(&surveyor, size, err))
            return -1;
    }
    return keep_bytes(survey, err);
}

void perfetto_survey_free(struct perfetto_survey *survey)
{
    clear(survey);
    free(survey->kept.items);
    free(survey->unpacked.items);
    free(survey->packets.items);
    free(survey->notes.items);
    free(survey->damage.items);
    ks_dictionary_free(&survey->shapes);
    free(survey->shape.items);
}
