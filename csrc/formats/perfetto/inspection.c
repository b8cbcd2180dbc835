#include "formats/perfetto/inspection.h"

#include "formats/perfetto/unpack.h"

struct inspector {
    struct perfetto_inspection *inspection;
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

static int corrupt(const struct inspector *inspector, const char *what, struct ks_error *err)
{
    return ks_damaged(err, inspector->position, "%s is corrupt", what);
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

static int note_generic(struct inspector *inspector, const struct perfetto_plain_event *event,
                        struct ks_error *err)
{
    struct perfetto_inspection *inspection = inspector->inspection;
    struct ks_bytes rest = event->message;
    inspection->shape.count = 0;
    if (add_to_shape(&inspection->shape, perfetto_generic_name(rest), 0, err))
        return -1;
    for (struct perfetto_named_value named; perfetto_next_named_value(&rest, &named);)
        if (add_to_shape(&inspection->shape, named.name, named.value.tag, err))
            return -1;
    if (rest.size > 0)
        return corrupt(inspector, "a generic event", err);
    size_t known = ks_dictionary_count(&inspection->shapes);
    struct ks_bytes shape = {inspection->shape.items, inspection->shape.count};
    int32_t code = ks_dictionary_code(&inspection->shapes, shape, err);
    if (code < 0)
        return -1;
    return (size_t)code < known ? 0 : ks_vector_push(&inspection->notes, *event, err);
}

/* Most types need a look only once in a bundle. */
__attribute__((noinline)) static int note_event(struct inspector *inspector, struct ks_bytes bytes,
                                                struct ks_error *err)
{
    struct perfetto_plain_event event;
    perfetto_read_event(bytes, &event);
    if (event.type == EVENT_GENERIC)
        return note_generic(inspector, &event, err);
    bool is_change = event.type == EVENT_RENAME || event.type == EVENT_SETPRIO;
    if (!is_change)
        inspector->sightings[perfetto_place_of_type(event.type)] =
            (struct sighting){event.type, inspector->bundles, NULL};
    if (event.type < PERFETTO_FIXED_TYPES)
        inspector->inspection->is_used[event.type] = true;
    return is_change || event.type >= PERFETTO_FIXED_TYPES
               ? ks_vector_push(&inspector->inspection->notes, event, err)
               : 0;
}

KS_INLINE void include_time(struct ks_range *times, int64_t ts)
{
    times->first = KS_MIN(times->first, ts);
    times->last = KS_MAX(times->last, ts);
}

/* Counts the rows of the columns from `first` to `last`, of which the first has their times. A
 * column that is not needed may be left out, but may not be shorter than the others. */
static bool inspect_columns(const struct perfetto_compact *compact, size_t first, size_t needed,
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

static bool inspect_compact(struct perfetto_packet *packet, struct ks_bytes message)
{
    struct perfetto_bundle *bundle = &packet->bundle;
    struct perfetto_compact compact;
    int64_t last_switch;
    int64_t last_waking;
    if (!perfetto_read_compact(message, &compact) ||
        !inspect_columns(&compact, COMPACT_SWITCH_TS, COMPACT_NEXT_PID, COMPACT_NEXT_COMM,
                         &bundle->times, &bundle->switches, &last_switch) ||
        !inspect_columns(&compact, COMPACT_WAKING_TS, COMPACT_WAKING_PID, COMPACT_WAKING_FLAGS,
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
static int inspect_bundle_field(struct inspector *inspector, struct perfetto_bundle *bundle,
                                struct ks_proto_field field, struct ks_bytes *compact,
                                struct ks_error *err)
{
    switch (field.tag) {
    case KS_VARINT_TAG(BUNDLE_CPU):
        bundle->cpu = (int32_t)KS_MIN(field.value, KS_MAX_CPUS);
        return field.value < KS_MAX_CPUS
                   ? 0
                   : ks_damaged(err, inspector->position, "a CPU number is past the limit of %d",
                                KS_MAX_CPUS);
    case KS_VARINT_TAG(BUNDLE_LOST_EVENTS):
        bundle->follows_loss = field.value != 0;
        return 0;
    case KS_BYTES_TAG(BUNDLE_COMPACT):
        if (compact->size > 0)
            return corrupt(inspector, "a bundle of events", err);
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
        return ks_vector_push(&inspector->inspection->notes, note, err);
    }
    default:
        return ks_proto_number(field.tag) > BUNDLE_COMPACT
                   ? 0
                   : corrupt(inspector, "a bundle of events", err);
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
static int conclude_bundle(struct inspector *inspector, struct perfetto_packet *packet,
                           const uint8_t *witness, const uint8_t *end, struct ks_bytes compact,
                           struct ks_error *err)
{
    struct perfetto_bundle *bundle = &packet->bundle;
    bundle->running = PERFETTO_NOBODY;
    if (inspector->sightings[EVENT_SWITCH].bundle == inspector->bundles) {
        struct perfetto_plain_event last =
            event_at(inspector->sightings[EVENT_SWITCH].last_event, end);
        bundle->has_switch = true;
        bundle->running.since = last.ts;
        bundle->running.pid = perfetto_next_pid(last.message);
    }
    if (compact.size > 0 && !inspect_compact(packet, compact))
        return corrupt(inspector, "a bundle's compact form", err);
    struct perfetto_plain_event last = event_at(witness, end);
    if (!bundle->has_switch || last.ts > bundle->running.since)
        bundle->running.witness = last.pid;
    struct ks_range times = bundle->times;
    if (bundle->rows > 0 &&
        (times.first < 0 || ks_are_years_apart((uint64_t)times.first, (uint64_t)times.last)))
        return corrupt(inspector, "the time of an event", err);
    return 0;
}

__attribute__((noinline)) static int inspect_bundle(struct inspector *inspector,
                                                    struct perfetto_packet *packet,
                                                    struct ks_bytes rest, struct ks_error *err)
{
    struct perfetto_bundle *bundle = &packet->bundle;
    *bundle = (struct perfetto_bundle){
        .position = inspector->origin_position + (uint64_t)(rest.data - inspector->origin),
        .packet_position = inspector->position,
        .size = (uint32_t)rest.size,
        .is_unpacked = inspector->is_unpacked,
    };
    uint32_t number = ++inspector->bundles;
    const uint8_t *end = rest.data + rest.size;
    struct ks_range times = {INT64_MAX, INT64_MIN};
    const uint8_t *witness = end;
    struct ks_bytes compact = {0};
    uint32_t rows = 0;
    struct ks_proto_field field;
    for (const uint8_t *start = rest.data; perfetto_next_in_bundle(&rest, &field);
         start = rest.data) {
        if (!KS_LIKELY(field.tag == KS_BYTES_TAG(BUNDLE_EVENT))) {
            if (inspect_bundle_field(inspector, bundle, field, &compact, err))
                return -1;
            continue;
        }
        struct perfetto_plain_event event;
        if (!perfetto_read_event(field.bytes, &event))
            return corrupt(inspector, "an event", err);
        if (event.flags == PERFETTO_STAND_IN) {
            if (event.type == EVENT_RENAME && note_event(inspector, field.bytes, err))
                return -1;
            continue;
        }
        rows++;
        include_time(&times, event.ts);
        witness = event.pid == PERFETTO_UNKNOWN ? witness : start;
        struct sighting *sighting = &inspector->sightings[perfetto_place_of_type(event.type)];
        if (!KS_LIKELY(sighting->type == event.type && sighting->bundle == number) &&
            note_event(inspector, field.bytes, err))
            return -1;
        sighting->last_event = start;
    }
    bundle->times = times;
    bundle->rows = rows;
    return rest.size > 0 ? corrupt(inspector, "a bundle of events", err)
                         : conclude_bundle(inspector, packet, witness, end, compact, err);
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
static int inspect_packet(struct inspector *inspector, struct ks_bytes rest,
                          struct ks_proto_field *packed, struct ks_error *err)
{
    struct perfetto_inspection *inspection = inspector->inspection;
    struct perfetto_packet packet = {.position = inspector->position};
    struct ks_bytes whole = rest;
    struct ks_bytes bundle = {0};
    for (struct ks_proto_field field; ks_proto_next(&rest, &field);) {
        if (field.tag == KS_BYTES_TAG(PACKET_FTRACE_EVENTS) && !bundle.data)
            bundle = field.bytes;
        else if (ks_proto_number(field.tag) == PACKET_FTRACE_EVENTS)
            return corrupt(inspector, "a packet", err);
        else if (field.tag == KS_BYTES_TAG(PACKET_DEFLATED) ||
                 field.tag == KS_BYTES_TAG(PACKET_ZSTD))
            *packed = field;
        else if (ks_proto_wire_type(field.tag) == KS_WIRE_BYTES)
            packet.bytes = whole;
        else
            read_packet_number(&packet, field);
    }
    if (rest.size > 0 || (packed->tag && inspector->is_unpacked))
        return corrupt(inspector, "a packet", err);
    size_t notes = inspection->notes.count;
    packet.has_bundle = bundle.data != NULL;
    if (packet.has_bundle && inspect_bundle(inspector, &packet, bundle, err)) {
        inspection->notes.count = notes;
        ks_dictionary_free(&inspection->shapes);
        inspection->shapes = (struct ks_dictionary){0};
        return -1;
    }
    packet.note_count = inspection->notes.count - notes;
    return ks_vector_push(&inspection->packets, packet, err);
}

/* When salvaging, puts a mark in the place of what has failed. */
static int pass_over(struct inspector *inspector, size_t size, struct ks_error *err)
{
    struct perfetto_inspection *inspection = inspector->inspection;
    struct perfetto_packet mark = {.is_damaged = true};
    if (!inspector->source->salvage || ks_damage_absorb(&inspection->damage, size, err))
        return -1;
    struct ks_damage *last = ks_vector_last(&inspection->damage);
    if (inspection->damage.count > 1 && last[-1].offset + last[-1].size >= last->offset) {
        last[-1].size = last->offset + last->size - last[-1].offset;
        inspection->damage.count--;
    }
    return ks_vector_push(&inspection->packets, mark, err);
}

static int inspect_packed(struct inspector *inspector, struct ks_proto_field packed, size_t size,
                          struct ks_error *err)
{
    struct perfetto_inspection *inspection = inspector->inspection;
    if (ks_vector_push(&inspection->unpacked, (ks_byte_vector){0}, err))
        return -1;
    ks_byte_vector *unpacked = ks_vector_last(&inspection->unpacked);
    if (perfetto_unpack(packed, inspector->position, inspector->allowance, unpacked, err)) {
        free(unpacked->items);
        inspection->unpacked.count--;
        return -1;
    }
    inspector->origin = unpacked->items;
    inspector->origin_position = inspection->unpacked_size;
    inspector->is_unpacked = true;
    inspection->unpacked_size += unpacked->count;
    struct ks_bytes rest = {unpacked->items, unpacked->count};
    for (struct ks_proto_field field; rest.size > 0;) {
        struct ks_proto_field nested = {0};
        if (!ks_proto_next(&rest, &field) || field.tag != PERFETTO_PACKET_TAG)
            return corrupt(inspector, "a compressed packet", err);
        if (inspect_packet(inspector, field.bytes, &nested, err) && pass_over(inspector, size, err))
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
static int keep_bytes(struct perfetto_inspection *inspection, struct ks_error *err)
{
    size_t size = 0;
    for (size_t i = 0; i < inspection->packets.count; i++)
        size +=
            inspection->packets.items[i].bytes.size + inspection->packets.items[i].last_comm.size;
    for (size_t i = 0; i < inspection->notes.count; i++)
        size += inspection->notes.items[i].message.size;
    inspection->kept.count = 0;
    if (ks_vector_reserve(&inspection->kept, size, err))
        return -1;
    for (size_t i = 0; i < inspection->packets.count; i++) {
        keep(&inspection->kept, &inspection->packets.items[i].bytes);
        keep(&inspection->kept, &inspection->packets.items[i].last_comm);
    }
    for (size_t i = 0; i < inspection->notes.count; i++)
        keep(&inspection->kept, &inspection->notes.items[i].message);
    return 0;
}

static void clear(struct perfetto_inspection *inspection)
{
    for (; inspection->unpacked.count > 0; inspection->unpacked.count--)
        free(ks_vector_last(&inspection->unpacked)->items);
    inspection->unpacked_size = 0;
    inspection->packets.count = inspection->notes.count = inspection->damage.count = 0;
}

int perfetto_inspect(struct perfetto_inspection *inspection, const struct ks_source *source,
                     ks_byte_vector *bytes, _Atomic int64_t *allowance, struct ks_error *err)
{
    const struct perfetto_stretch *stretch = &inspection->stretch;
    clear(inspection);
    if (ks_vector_reserve(bytes, stretch->size + PERFETTO_SLACK, err) ||
        ks_file_read(&source->file, stretch->position, bytes->items, stretch->size, err))
        return -1;
    memset(bytes->items + stretch->size, 0, PERFETTO_SLACK);
    struct inspector inspector = {
        .inspection = inspection, .source = source, .allowance = allowance};
    for (struct ks_bytes rest = {bytes->items, stretch->size}; rest.size > 0;) {
        struct ks_proto_field field;
        struct ks_proto_field packed = {0};
        size_t before = rest.size;
        inspector.position = stretch->position + stretch->size - before;
        inspector.origin = bytes->items;
        inspector.origin_position = stretch->position;
        inspector.is_unpacked = false;
        if (!ks_proto_next(&rest, &field))
            return corrupt(&inspector, "a packet", err);
        size_t size = before - rest.size;
        if ((inspect_packet(&inspector, field.bytes, &packed, err) ||
             (packed.tag && inspect_packed(&inspector, packed, size, err))) &&
            pass_over(&inspector, size, err))
            return -1;
    }
    return keep_bytes(inspection, err);
}

void perfetto_inspection_free(struct perfetto_inspection *inspection)
{
    clear(inspection);
    free(inspection->kept.items);
    free(inspection->unpacked.items);
    free(inspection->packets.items);
    free(inspection->notes.items);
    free(inspection->damage.items);
    ks_dictionary_free(&inspection->shapes);
    free(inspection->shape.items);
}
