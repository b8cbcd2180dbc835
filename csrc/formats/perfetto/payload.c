#include "formats/perfetto/payload.h"

#include "formats/perfetto/events.h"
#include "formats/perfetto/symbols.h"
#include "formats/perfetto/tasks.h"

/* A payload in the making, which is the last in `out`. */
struct maker {
    const struct perfetto_recording *recording;
    const struct perfetto_bundle *bundle;
    const struct perfetto_form *form;
    const struct perfetto_event *event;
    ks_byte_vector *out;
    size_t start;
};

static int corrupt(const struct maker *maker, struct ks_error *err)
{
    return ks_damaged(err, maker->bundle->packet_position,
                      "the fields of an event %.100s are corrupt",
                      maker->recording->source->events.items[maker->form->event].name);
}

/* Marks the slot as present, and gives its bytes. */
KS_INLINE uint8_t *fill(const struct maker *maker, size_t slot)
{
    uint8_t *payload = maker->out->items + maker->start;
    payload[PERFETTO_AT_PRESENCE + slot] = true;
    return payload + maker->event->slots.items[slot].offset;
}

KS_INLINE int put_bytes(const struct maker *maker, size_t slot, struct ks_bytes bytes,
                        struct ks_error *err)
{
    ks_store_span(fill(maker, slot), maker->out->count - maker->start, bytes.size, false);
    return ks_bytes_append(maker->out, bytes, err);
}

/* The items of a list follow each other, whether they are packed or not. */
static int put_item(const struct maker *maker, size_t slot, uint64_t value, struct ks_error *err)
{
    uint8_t *span = fill(maker, slot);
    size_t size = ks_load32(span + sizeof(uint32_t), false);
    size_t end = maker->out->count - maker->start;
    if (size > 0 && ks_load32(span, false) + size != end)
        return corrupt(maker, err);
    ks_store_span(span, end - size, size + sizeof value, false);
    uint8_t item[sizeof value];
    ks_store64(item, value, false);
    return ks_bytes_append(maker->out, (struct ks_bytes){item, sizeof item}, err);
}

/* `*count` is that of the arguments so far. */
static int put_repeated(const struct maker *maker, size_t slot, struct ks_proto_field field,
                        size_t *count, struct ks_error *err)
{
    bool is_packed = ks_proto_wire_type(field.tag) == KS_WIRE_BYTES;
    uint8_t *arguments = fill(maker, slot);
    for (bool has_one = !is_packed; has_one || ks_proto_take_varint(&field.bytes, &field.value);
         has_one = false) {
        if (maker->event->slots.items[slot].value == PERFETTO_LIST) {
            if (put_item(maker, slot, field.value, err))
                return -1;
        } else if (*count < PERFETTO_ARGUMENT_COUNT) {
            ks_store64(arguments + PERFETTO_SLOT_SIZE * (*count)++, field.value, false);
        }
    }
    return field.bytes.size ? corrupt(maker, err) : 0;
}

/* A field of another wire type than its slot's is passed over, as protobuf has it. */
KS_INLINE int put_field(const struct maker *maker, size_t slot, struct ks_proto_field field,
                        size_t *arguments, struct ks_error *err)
{
    enum perfetto_value value = maker->event->slots.items[slot].value;
    bool is_number = ks_proto_wire_type(field.tag) != KS_WIRE_BYTES;
    if (value == PERFETTO_ARGUMENTS && is_number && *arguments < PERFETTO_ARGUMENT_COUNT) {
        ks_store64(fill(maker, slot) + PERFETTO_SLOT_SIZE * (*arguments)++, field.value, false);
        return 0;
    }
    if (value >= PERFETTO_ARGUMENTS)
        return put_repeated(maker, slot, field, arguments, err);
    if (!is_number)
        return value >= PERFETTO_STRING ? put_bytes(maker, slot, field.bytes, err) : 0;
    if (value == PERFETTO_SYMBOL)
        field.value =
            perfetto_symbol_address(maker->recording, maker->bundle->symbols, field.value);
    else if (value == PERFETTO_DEVICE)
        field.value = perfetto_kernel_device(field.value);
    if (value < PERFETTO_STRING)
        ks_store64(fill(maker, slot), field.value, false);
    return 0;
}

KS_INLINE int put_message(const struct maker *maker, struct ks_bytes rest, struct ks_error *err)
{
    size_t arguments = 0;
    for (struct ks_proto_field field; perfetto_next_field(&rest, &field);) {
        uint32_t number = ks_proto_number(field.tag);
        size_t slot_after = number <= PERFETTO_MOST_FIELDS ? maker->form->slot_after[number] : 0;
        if (slot_after && put_field(maker, slot_after - 1, field, &arguments, err))
            return -1;
    }
    return rest.size ? corrupt(maker, err) : 0;
}

static int put_generic(const struct maker *maker, struct ks_bytes rest, struct ks_error *err)
{
    size_t arguments = 0;
    for (struct perfetto_named_value named; perfetto_next_named_value(&rest, &named);) {
        int32_t slot =
            named.value.tag ? perfetto_find_slot(maker->event, named.name, named.value.tag) : -1;
        if (slot >= 0 && put_field(maker, (size_t)slot, named.value, &arguments, err))
            return -1;
    }
    return 0;
}

/* One row of a bundle's compact columns. */
struct compact_row {
    const struct perfetto_scratch *scratch;
    const struct perfetto_part *part;
    size_t index;
};

KS_INLINE bool has_column(struct compact_row row, size_t column)
{
    return row.part->compact.columns[column].size > 0;
}

KS_INLINE int64_t value_in(struct compact_row row, size_t column)
{
    return row.scratch->values.items[row.part->columns[column] + row.index];
}

KS_INLINE void put_number(const struct maker *maker, size_t number, int64_t value)
{
    ks_store64(fill(maker, maker->form->slot_after[number] - 1U), (uint64_t)value, false);
}

KS_INLINE void put_column(const struct maker *maker, size_t number, struct compact_row row,
                          size_t column)
{
    if (has_column(row, column))
        put_number(maker, number, value_in(row, column));
}

KS_INLINE int put_name(const struct maker *maker, size_t number, struct compact_row row,
                       size_t column, struct ks_error *err)
{
    if (!has_column(row, column))
        return 0;
    uint64_t index = (uint64_t)value_in(row, column);
    if (index >= row.part->name_count)
        return corrupt(maker, err);
    return put_bytes(maker, maker->form->slot_after[number] - 1U,
                     row.scratch->names.items[row.part->first_name + index], err);
}

static int put_waking(const struct maker *maker, struct compact_row row, struct ks_error *err)
{
    if (has_column(row, COMPACT_WAKING_FLAGS)) {
        uint8_t *payload = maker->out->items + maker->start;
        payload[PERFETTO_AT_HAS_FLAGS] = true;
        payload[PERFETTO_AT_FLAGS] = (uint8_t)value_in(row, COMPACT_WAKING_FLAGS);
    }
    put_column(maker, WAKING_PID, row, COMPACT_WAKING_PID);
    put_column(maker, WAKING_PRIO, row, COMPACT_WAKING_PRIO);
    put_column(maker, WAKING_TARGET_CPU, row, COMPACT_WAKING_TARGET);
    return put_name(maker, WAKING_COMM, row, COMPACT_WAKING_COMM, err);
}

/* A task leaves with the name and priority that it came with, unless events have changed them. */
static int put_leaving_task(const struct maker *maker, struct compact_row row, int32_t pid,
                            struct ks_error *err)
{
    const struct perfetto_recording *recording = maker->recording;
    struct perfetto_running task = maker->bundle->running;
    struct compact_row before = {row.scratch, row.part, row.index - 1};
    if (row.index > 0)
        task = (struct perfetto_running){.since = value_in(before, COMPACT_SWITCH_TS),
                                         .comm = PERFETTO_UNKNOWN};
    if (recording->may_change[(uint32_t)pid % PERFETTO_CHANGE_FILTER]) {
        struct perfetto_change sought = {maker->bundle->machine, pid, EVENT_RENAME,
                                         .ts = value_in(row, COMPACT_SWITCH_TS)};
        const struct perfetto_change *change = perfetto_find_change(recording, sought, task.since);
        task.comm = change ? change->value : task.comm;
        sought.type = EVENT_SETPRIO;
        change = perfetto_find_change(recording, sought, task.since);
        task.prio = change ? change->value : task.prio;
        task.has_prio |= change != NULL;
    }
    if (task.has_prio)
        put_number(maker, SWITCH_PREV_PRIO, task.prio);
    else if (row.index > 0)
        put_column(maker, SWITCH_PREV_PRIO, before, COMPACT_NEXT_PRIO);
    if (task.comm != PERFETTO_UNKNOWN)
        return put_bytes(maker, maker->form->slot_after[SWITCH_PREV_COMM] - 1U,
                         ks_dictionary_text(&recording->strings, (size_t)task.comm), err);
    return row.index > 0 ? put_name(maker, SWITCH_PREV_COMM, before, COMPACT_NEXT_COMM, err) : 0;
}

static int put_switch(const struct maker *maker, struct compact_row row, int32_t pid,
                      bool is_linked, struct ks_error *err)
{
    put_column(maker, SWITCH_PREV_STATE, row, COMPACT_PREV_STATE);
    put_column(maker, SWITCH_NEXT_PID, row, COMPACT_NEXT_PID);
    put_column(maker, SWITCH_NEXT_PRIO, row, COMPACT_NEXT_PRIO);
    if (pid != PERFETTO_UNKNOWN)
        put_number(maker, SWITCH_PREV_PID, pid);
    if (pid != PERFETTO_UNKNOWN && is_linked && put_leaving_task(maker, row, pid, err))
        return -1;
    return put_name(maker, SWITCH_NEXT_COMM, row, COMPACT_NEXT_COMM, err);
}

int perfetto_append_payload(const struct perfetto_recording *recording,
                            struct perfetto_scratch *scratch, const struct perfetto_record *record,
                            int32_t pid, ks_byte_vector *out, struct ks_error *err)
{
    struct perfetto_part *part = &scratch->parts.items[record->part];
    const struct perfetto_form *form = &recording->forms.items[record->form];
    const struct perfetto_event *event = &recording->events.items[form->event];
    const struct maker maker = {recording, part->bundle, form, event, out, out->count};
    if (ks_vector_reserve(out, out->count + event->fixed_size, err))
        return -1;
    uint8_t *payload = memset(out->items + out->count, 0, event->fixed_size);
    out->count += event->fixed_size;
    ks_store32(payload + PERFETTO_AT_PID, (uint32_t)pid, false);
    if (record->flags != PERFETTO_UNKNOWN) {
        payload[PERFETTO_AT_HAS_FLAGS] = true;
        payload[PERFETTO_AT_FLAGS] = (uint8_t)record->flags;
    }
    if (record->size < PERFETTO_LINKED_SWITCH) {
        struct ks_bytes message = {scratch->bytes.items + record->start, record->size};
        return form->is_generic ? put_generic(&maker, message, err)
                                : put_message(&maker, message, err);
    }
    if (!part->has_all_columns && perfetto_unpack_all_columns(scratch, part, err))
        return -1;
    struct compact_row row = {scratch, part, record->start};
    return record->size == PERFETTO_COMPACT_WAKING
               ? put_waking(&maker, row, err)
               : put_switch(&maker, row, pid, record->size == PERFETTO_LINKED_SWITCH, err);
}
