#include "formats/perfetto/walk.h"

#include "base/pool.h"
#include "base/spool.h"
#include "formats/perfetto/events.h"
#include "formats/perfetto/inspection.h"
#include "formats/perfetto/symbols.h"
#include "formats/perfetto/tasks.h"

#define STRETCH_SIZE (128 * KS_KIB)
#define STRETCHES_PER_THREAD 24
#define MOST_PACKET_KINDS 1024

enum {
    DESCRIPTOR_TYPE = 1,
    DESCRIPTOR_PROTO = 2,
    DESCRIPTOR_GROUP = 3,
};

/* The packets of one writer. */
struct sequence {
    uint32_t number; /* from 1 */
    uint32_t symbols;
    uint64_t drops;
    uint64_t damages; /* as many as the file had at its last packet */
};

struct lane {
    uint32_t sequence; /* its place among them */
    uint64_t drops;    /* of its sequence, and damages, up to its last bundle with events */
    bool has_loss;     /* since that bundle */
    struct perfetto_bundle last;
};

/* What a sequence last said about a type. Every bundle repeats that. */
struct dense_form {
    bool is_known;
    int32_t form;
    int32_t descriptor; /* a code of the walker's `descriptors` */
};

struct walker {
    struct perfetto_recording *recording;
    struct perfetto_machines *machines;
    struct perfetto_framer framer;
    struct perfetto_inspection *inspections;
    ks_byte_vector memories[KS_MAX_THREADS];
    _Atomic int64_t allowance;
    struct ks_spool spool;
    uint64_t damages;
    uint32_t symbol_tables;
    struct ks_map sequences;   /* by machine and id */
    struct ks_map lanes;       /* by sequence and CPU */
    struct ks_map dense_forms; /* by sequence and type */
    struct ks_dictionary descriptors;
    struct ks_map unread; /* by the number of a packet's field: a place in the source's list */
};

/* When salvaging, damage outside the events costs only the rest of its own packet. */
static int absorb(struct walker *walker, const struct perfetto_packet *packet, struct ks_error *err)
{
    struct ks_source *source = walker->recording->source;
    err->offset = err->code == KS_ERROR_DAMAGED ? packet->position : err->offset;
    return source->salvage ? ks_damage_absorb(&source->damage, 0, err) : -1;
}

static int count_unread(struct walker *walker, uint32_t number, struct ks_error *err)
{
    struct ks_source *source = walker->recording->source;
    size_t *place_after = ks_map_item(&walker->unread, KS_MIN(number, MOST_PACKET_KINDS), 0,
                                      sizeof *place_after, err);
    if (!place_after)
        return -1;
    if (*place_after == 0) {
        struct ks_unread unread = {0};
        if (perfetto_packet_name(number))
            snprintf(unread.kind, sizeof unread.kind, "%s", perfetto_packet_name(number));
        else if (number < MOST_PACKET_KINDS)
            snprintf(unread.kind, sizeof unread.kind, "kind %u", (unsigned)number);
        else
            strcpy(unread.kind, "extension");
        if (ks_vector_push(&source->unread, unread, err))
            return -1;
        *place_after = source->unread.count;
    }
    source->unread.items[*place_after - 1].count++;
    return 0;
}

static int take_content(struct walker *walker, const struct perfetto_packet *packet,
                        const struct sequence *sequence, struct ks_proto_field field,
                        struct ks_error *err)
{
    switch (ks_proto_number(field.tag)) {
    case PACKET_PROCESS_TREE:
        return perfetto_add_process_tree(walker->recording, packet->machine, packet->ts,
                                         field.bytes, err);
    case PACKET_INTERNED_DATA:
        return perfetto_add_symbols(walker->recording, sequence->symbols, field.bytes, err);
    case PACKET_SYSTEM_INFO:
        return perfetto_add_system_info(walker->machines, packet->machine, field.bytes, err);
    case PACKET_FTRACE_STATS:
        return perfetto_add_ftrace_stats(walker->machines, packet->machine, field.bytes, err);
    case PACKET_FTRACE_EVENTS:
    case PACKET_DEFLATED:
    case PACKET_ZSTD:
    /* The rest are about the recording, and hold nothing that was recorded. */
    case PACKET_CLOCK_SNAPSHOT:
    case PACKET_TRACE_CONFIG:
    case PACKET_TRACE_STATS:
    case PACKET_SYNCHRONIZATION_MARKER:
    case PACKET_DEFAULTS:
    case PACKET_SERVICE_EVENT:
    case PACKET_TRACE_UUID:
        return 0;
    default:
        return count_unread(walker, ks_proto_number(field.tag), err);
    }
}

static int take_descriptor(struct walker *walker, const struct sequence *sequence,
                           struct ks_bytes message, struct ks_error *err)
{
    struct ks_proto_field parts[DESCRIPTOR_GROUP + 1];
    if (!ks_proto_read_fields(message, parts, KS_COUNT_OF(parts)))
        return ks_damaged(err, 0, "the descriptor of an event is corrupt");
    struct dense_form *known =
        ks_map_item(&walker->dense_forms, sequence->number, (int64_t)parts[DESCRIPTOR_TYPE].value,
                    sizeof *known, err);
    if (!known)
        return -1;
    if (known->is_known && ks_bytes_equal(message, ks_dictionary_text(&walker->descriptors,
                                                                      (size_t)known->descriptor)))
        return 0;
    known->form = perfetto_define_dense(walker->recording, parts[DESCRIPTOR_GROUP].bytes,
                                        parts[DESCRIPTOR_PROTO].bytes, err);
    known->descriptor =
        known->form < 0 ? -1 : ks_dictionary_code(&walker->descriptors, message, err);
    known->is_known = known->descriptor >= 0;
    return known->is_known ? 0 : -1;
}

static int take_note(struct walker *walker, const struct perfetto_packet *packet,
                     const struct sequence *sequence, const struct perfetto_plain_event *note,
                     struct ks_error *err)
{
    struct perfetto_recording *recording = walker->recording;
    if (note->type == EVENT_GENERIC)
        return perfetto_define_generic(recording, note->message, err) < 0 ? -1 : 0;
    if (note->type < PERFETTO_FIXED_TYPES)
        return perfetto_add_change(recording, packet->machine, note, err);
    const struct dense_form *known =
        ks_map_find(&walker->dense_forms, sequence->number, note->type, sizeof *known);
    int32_t form =
        known && known->is_known ? known->form : perfetto_define_type(recording, note->type, err);
    struct perfetto_definition definition = {note->type, (uint32_t)form};
    return form < 0 ? -1 : ks_vector_push(&recording->definitions, definition, err);
}

static int compare_definitions(const void *left, const void *right)
{
    return KS_COMPARE(((const struct perfetto_definition *)left)->number,
                      ((const struct perfetto_definition *)right)->number);
}

/* A descriptor may stand after the events that it describes. */
static int take_notes(struct walker *walker, struct perfetto_packet *packet,
                      const struct sequence *sequence, const struct perfetto_plain_event *notes,
                      struct ks_error *err)
{
    struct perfetto_recording *recording = walker->recording;
    size_t first = recording->definitions.count;
    for (size_t i = 0; i < packet->note_count; i++)
        if (notes[i].type == PERFETTO_DESCRIPTOR_NOTE &&
            take_descriptor(walker, sequence, notes[i].message, err) && absorb(walker, packet, err))
            return -1;
    for (size_t i = 0; i < packet->note_count; i++)
        if (notes[i].type != PERFETTO_DESCRIPTOR_NOTE &&
            take_note(walker, packet, sequence, &notes[i], err))
            return -1;
    size_t count = recording->definitions.count - first;
    if (count > 1)
        qsort(recording->definitions.items + first, count, sizeof(struct perfetto_definition),
              compare_definitions);
    packet->bundle.first_definition = (uint32_t)first;
    packet->bundle.definition_count = (uint32_t)count;
    return 0;
}

static int take_bundle(struct walker *walker, const struct perfetto_packet *packet,
                       const struct sequence *sequence, struct ks_error *err)
{
    struct perfetto_recording *recording = walker->recording;
    struct perfetto_bundle bundle = packet->bundle;
    struct lane *lane =
        ks_map_item(&walker->lanes, sequence->number, bundle.cpu, sizeof *lane, err);
    if (!lane)
        return -1;
    bundle.lane = (uint32_t)(lane - (struct lane *)walker->lanes.items.data);
    bundle.machine = packet->machine;
    bundle.symbols = sequence->symbols;
    bundle.position += bundle.is_unpacked ? walker->spool.size : 0;
    lane->sequence = sequence->number - 1;
    if (bundle.rows == 0) {
        lane->has_loss |= bundle.follows_loss || bundle.errors > 0;
        lane->last = lane->last.rows ? lane->last : bundle;
        return 0;
    }
    if (packet->last_comm.data) {
        bundle.running.comm = ks_dictionary_code(&recording->strings, packet->last_comm, err);
        if (bundle.running.comm < 0)
            return -1;
    }
    bundle.follows_loss |= lane->has_loss;
    bundle.follows_drop = lane->drops != sequence->drops + walker->damages;
    *lane = (struct lane){lane->sequence, sequence->drops + walker->damages, false, bundle};
    if ((bundle.switches && !recording->form_after[EVENT_SWITCH] &&
         perfetto_define_type(recording, EVENT_SWITCH, err) < 0) ||
        (bundle.wakings && !recording->form_after[EVENT_WAKING] &&
         perfetto_define_type(recording, EVENT_WAKING, err) < 0))
        return -1;
    return ks_vector_push(&recording->bundles, bundle, err);
}

static int take_packet(struct walker *walker, struct perfetto_packet *packet,
                       const struct perfetto_plain_event *notes, struct ks_error *err)
{
    struct sequence *sequence =
        ks_map_item(&walker->sequences, packet->machine, packet->sequence, sizeof *sequence, err);
    if (!sequence)
        return -1;
    /* The recorder also marks a sequence's first packet as one that follows a drop. */
    bool is_new = sequence->number == 0;
    bool follows_drop = packet->is_dropped_before && !is_new && !packet->is_first;
    if (is_new)
        sequence->number = (uint32_t)(walker->sequences.items.size / sizeof *sequence);
    sequence->drops += follows_drop;
    /* A packet that is missing may have emptied the table of symbols. */
    if (is_new || packet->clears_state || follows_drop || sequence->damages != walker->damages)
        sequence->symbols = walker->symbol_tables++;
    sequence->damages = walker->damages;
    struct ks_bytes rest = packet->bytes;
    for (struct ks_proto_field field; ks_proto_next(&rest, &field);)
        if (ks_proto_wire_type(field.tag) == KS_WIRE_BYTES &&
            take_content(walker, packet, sequence, field, err) && absorb(walker, packet, err))
            return -1;
    if (!packet->has_bundle)
        return 0;
    return take_notes(walker, packet, sequence, notes, err)
               ? -1
               : take_bundle(walker, packet, sequence, err);
}

static int keep_unpacked(struct walker *walker, const struct perfetto_inspection *inspection,
                         struct ks_error *err)
{
    for (size_t i = 0; i < inspection->unpacked.count; i++) {
        struct ks_bytes bytes = {inspection->unpacked.items[i].items,
                                 inspection->unpacked.items[i].count};
        if ((!walker->spool.is_open &&
             ks_spool_start(&walker->spool, walker->recording->source->on_disk, err)) ||
            ks_spool_write(&walker->spool, bytes, err))
            return -1;
    }
    return 0;
}

static int take_inspection(struct walker *walker, struct perfetto_inspection *inspection,
                           struct ks_error *err)
{
    struct perfetto_recording *recording = walker->recording;
    ks_damage_vector *damage = &recording->source->damage;
    for (uint32_t type = 0; type < PERFETTO_FIXED_TYPES; type++)
        if (inspection->is_used[type] && !recording->form_after[type] &&
            perfetto_define_type(recording, type, err) < 0)
            return -1;
    for (size_t i = 0, note = 0; i < inspection->packets.count; i++) {
        struct perfetto_packet *packet = &inspection->packets.items[i];
        const struct perfetto_plain_event *notes =
            packet->note_count ? &inspection->notes.items[note] : NULL;
        walker->damages += packet->is_damaged;
        if (!packet->is_damaged && take_packet(walker, packet, notes, err))
            return -1;
        note += packet->note_count;
    }
    for (size_t i = 0; i < inspection->damage.count; i++)
        if (ks_vector_push(damage, inspection->damage.items[i], err))
            return -1;
    if (inspection->stretch.damage.size > 0) {
        walker->damages++;
        if (ks_vector_push(damage, inspection->stretch.damage, err))
            return -1;
    }
    return keep_unpacked(walker, inspection, err);
}

static int inspect_stretch(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct walker *walker = context;
    return perfetto_inspect(&walker->inspections[index], walker->recording->source,
                            &walker->memories[worker], &walker->allowance, err);
}

/* A loss after a lane's last events gets a bundle without any. */
static int end_lanes(struct walker *walker, struct ks_error *err)
{
    const struct lane *lanes = walker->lanes.items.data;
    const struct sequence *sequences = walker->sequences.items.data;
    for (size_t i = 0; i < walker->lanes.items.size / sizeof *lanes; i++) {
        const struct lane *lane = &lanes[i];
        if (!lane->has_loss && lane->drops == sequences[lane->sequence].drops + walker->damages)
            continue;
        int64_t ts = lane->last.rows ? lane->last.times.last : INT64_MAX;
        struct perfetto_bundle loss = {
            .packet_position = lane->last.packet_position,
            .times = {ts, ts},
            .running = PERFETTO_NOBODY,
            .lane = lane->last.lane,
            .machine = lane->last.machine,
            .cpu = lane->last.cpu,
            .clock = lane->last.clock,
            .follows_loss = true,
        };
        if (ks_vector_push(&walker->recording->bundles, loss, err))
            return -1;
    }
    return 0;
}

static int walk_in_rounds(struct walker *walker, struct ks_pool *pool, struct ks_error *err)
{
    struct perfetto_framer *framer = &walker->framer;
    uint64_t end = framer->source->file.size;
    /* Damage to a container, such as a gzip file that is cut, has ended its content early. */
    bool is_cut = framer->source->damage.count > 0;
    while (framer->position < end) {
        size_t count = 0;
        for (; count < ks_pool_size(pool) * STRETCHES_PER_THREAD && framer->position < end; count++)
            if (perfetto_next_stretch(framer, STRETCH_SIZE, &walker->inspections[count].stretch,
                                      err))
                return -1;
        if (ks_pool_run(pool, count, inspect_stretch, walker, err))
            return -1;
        for (size_t i = 0; i < count; i++)
            if (take_inspection(walker, &walker->inspections[i], err))
                return -1;
        if (ks_monitor_poll(framer->monitor, framer->position, end, err))
            return -1;
    }
    walker->damages += is_cut;
    return end_lanes(walker, err);
}

static int walk(struct walker *walker, const struct ks_work *work, struct ks_error *err)
{
    struct ks_pool *pool =
        ks_pool_start(work, walker->framer.source->file.size / (64 * KS_KIB) + 1, err);
    if (!pool)
        return -1;
    size_t count = ks_pool_size(pool) * STRETCHES_PER_THREAD;
    walker->inspections = calloc(count, sizeof *walker->inspections);
    int status = walker->inspections ? walk_in_rounds(walker, pool, err) : ks_out_of_memory(err);
    ks_pool_stop(pool);
    for (size_t i = 0; walker->inspections && i < count; i++)
        perfetto_inspection_free(&walker->inspections[i]);
    free(walker->inspections);
    for (size_t i = 0; i < KS_MAX_THREADS; i++)
        free(walker->memories[i].items);
    return walker->spool.is_open
               ? ks_spool_finish(&walker->spool, status, &walker->recording->unpacked, err)
               : status;
}

int perfetto_walk(struct perfetto_recording *recording, struct perfetto_machines *machines,
                  const struct ks_work *work, struct ks_error *err)
{
    struct walker *walker = calloc(1, sizeof *walker);
    if (!walker)
        return ks_out_of_memory(err);
    walker->recording = recording;
    walker->machines = machines;
    walker->framer.source = recording->source;
    walker->framer.monitor = work->monitor;
    walker->allowance =
        (int64_t)(KS_FREE_EXPANSION + KS_MAX_EXPANSION * recording->source->on_disk->size);
    int status = walk(walker, work, err);
    ks_map_free(&walker->sequences);
    ks_map_free(&walker->lanes);
    ks_map_free(&walker->dense_forms);
    ks_map_free(&walker->unread);
    ks_dictionary_free(&walker->descriptors);
    free(walker);
    return status;
}
