#include "formats/perfetto/events.h"

#include "formats/perfetto/messages.h"
#include "formats/text/names.h"

#define OTHER_SYSTEM "generic"
#define NAME_SIZE (2 * PERFETTO_LONGEST_NAME + 2)
#define NO_ID (-1)

/* Of a DescriptorProto, and of its fields. */
enum {
    DESCRIPTOR_NAME = 1,
    DESCRIPTOR_FIELD = 2,
    FIELD_NUMBER = 3,
    FIELD_LABEL = 4,
    FIELD_TYPE = 5,
    LABEL_REPEATED = 3,
};

static bool is_integer(enum perfetto_value value)
{
    return value <= PERFETTO_DEVICE;
}

static struct ks_bytes key_of(struct ks_bytes name, enum perfetto_value value,
                              uint8_t key[PERFETTO_LONGEST_NAME + 1])
{
    size_t size = KS_MIN(name.size, PERFETTO_LONGEST_NAME);
    key[0] = is_integer(value) ? PERFETTO_INT64 : (uint8_t)value;
    memcpy(key + 1, name.data, size);
    return (struct ks_bytes){key, size + 1};
}

int32_t perfetto_find_slot(const struct perfetto_event *event, struct ks_bytes name, uint32_t tag)
{
    uint8_t key[PERFETTO_LONGEST_NAME + 1];
    bool is_string = tag == KS_BYTES_TAG(GENERIC_STRING);
    return ks_dictionary_find(&event->keys,
                              key_of(name, is_string ? PERFETTO_STRING : PERFETTO_INT64, key));
}

struct ks_bytes perfetto_slot_name(const struct perfetto_event *event, size_t slot)
{
    struct ks_bytes key = ks_dictionary_text(&event->keys, slot);
    return (struct ks_bytes){key.data + 1, key.size - 1};
}

/* The kind of integer that holds those of two forms. */
static enum perfetto_value widest(enum perfetto_value a, enum perfetto_value b)
{
    if (a == b || KS_MAX(a, b) > PERFETTO_UINT64)
        return KS_MAX(a, b);
    bool is_signed =
        a == PERFETTO_INT32 || a == PERFETTO_INT64 || b == PERFETTO_INT32 || b == PERFETTO_INT64;
    return is_signed ? PERFETTO_INT64 : PERFETTO_UINT64;
}

/* Gives the slot's place, or -1 on failure. */
static int32_t add_slot(struct perfetto_event *event, struct ks_bytes name,
                        enum perfetto_value value, struct ks_error *err)
{
    uint8_t key[PERFETTO_LONGEST_NAME + 1];
    int32_t code = ks_dictionary_code(&event->keys, key_of(name, value, key), err);
    if (code >= PERFETTO_MOST_FIELDS)
        return perfetto_past_limit("fields in one event", PERFETTO_MOST_FIELDS, err);
    if (code < 0 || ((size_t)code == event->slots.count &&
                     ks_vector_push(&event->slots, (struct perfetto_slot){.value = value}, err)))
        return -1;
    event->slots.items[code].value = widest(event->slots.items[code].value, value);
    return code;
}

/* Adds a form of the event of this name, and the event if it is new. */
static int32_t add_form(struct perfetto_recording *recording, const char *name, int32_t id,
                        struct ks_error *err)
{
    struct ks_source *source = recording->source;
    if (recording->forms.count == PERFETTO_MOST_FORMS)
        return perfetto_past_limit("kinds of event", PERFETTO_MOST_FORMS, err);
    int32_t place = ks_dictionary_code(&recording->event_names, ks_bytes_of(name), err);
    if (place < 0)
        return -1;
    if ((size_t)place == recording->events.count) {
        struct ks_event_type type = {.id = id == NO_ID ? PERFETTO_FIXED_TYPES + place : id};
        if (ks_vector_push(&recording->events, (struct perfetto_event){0}, err) ||
            ks_vector_push(&source->events, type, err))
            return -1;
        source->events.items[place].name = strdup(name);
        if (!source->events.items[place].name)
            return ks_out_of_memory(err);
    }
    struct perfetto_form form = {.event = (uint32_t)place,
                                 .id = (uint16_t)source->events.items[place].id};
    return ks_vector_push(&recording->forms, form, err) ? -1 : (int32_t)recording->forms.count - 1;
}

static int add_numbered_field(struct perfetto_recording *recording, int32_t place,
                              struct ks_bytes name, uint64_t number, enum perfetto_value value,
                              struct ks_error *err)
{
    struct perfetto_form *form = &recording->forms.items[place];
    if (number > PERFETTO_MOST_FIELDS)
        return perfetto_past_limit("fields in one event", PERFETTO_MOST_FIELDS, err);
    int32_t slot = add_slot(&recording->events.items[form->event], name, value, err);
    form->slot_after[number] = (uint8_t)(slot + 1);
    return slot < 0 ? -1 : 0;
}

/* Sets `*form` to the one that was made for this key, or to -1 if the caller is to add it now. */
static int find_form(struct perfetto_recording *recording, struct ks_bytes key, int32_t *form,
                     struct ks_error *err)
{
    int32_t code = ks_dictionary_code(&recording->form_keys, key, err);
    *form = (size_t)code < recording->forms.count ? code : -1;
    return code < 0 ? -1 : 0;
}

/* A key is a letter for the kind of form, and two parts that tell those of one kind apart. */
static int find_form_by(struct perfetto_recording *recording, uint8_t kind, struct ks_bytes first,
                        struct ks_bytes second, int32_t *form, struct ks_error *err)
{
    ks_byte_vector key = {0};
    uint8_t head[1 + sizeof(uint32_t)] = {kind};
    ks_store32(head + 1, (uint32_t)first.size, false);
    bool fails = ks_bytes_append(&key, (struct ks_bytes){head, sizeof head}, err) ||
                 ks_bytes_append(&key, first, err) || ks_bytes_append(&key, second, err) ||
                 find_form(recording, (struct ks_bytes){key.items, key.count}, form, err);
    free(key.items);
    return fails ? -1 : 0;
}

int32_t perfetto_define_type(struct perfetto_recording *recording, uint32_t number,
                             struct ks_error *err)
{
    char unknown[NAME_SIZE];
    int32_t form;
    snprintf(unknown, sizeof unknown, "unknown/%u", (unsigned)number);
    if (find_form_by(recording, 't', ks_bytes_of(unknown), ks_bytes_of(""), &form, err))
        return -1;
    if (form >= 0)
        return form;
    const struct perfetto_type *type = perfetto_type_numbered(number);
    bool is_fixed = number < PERFETTO_FIXED_TYPES;
    form =
        add_form(recording, type ? type->name : unknown, is_fixed ? (int32_t)number : NO_ID, err);
    for (size_t i = 0; form >= 0 && type && i < type->field_count; i++) {
        const struct perfetto_field *field = &type->fields[i];
        if (add_numbered_field(recording, form, ks_bytes_of(field->name), field->number,
                               field->value, err))
            return -1;
    }
    if (is_fixed)
        recording->form_after[number] = (uint16_t)(form + 1);
    return form;
}

/* Writes "system/name". Where the file gives no system, the name tells it for the kernel's own. */
static const struct text_known *name_event(struct ks_bytes group, struct ks_bytes event,
                                           char name[NAME_SIZE])
{
    char stem[PERFETTO_LONGEST_NAME + 1];
    snprintf(stem, sizeof stem, "%.*s", (int)event.size, (const char *)event.data);
    const char *slash = strchr(stem, '/');
    if (group.size == 0 && !slash)
        group = text_system_of(stem, OTHER_SYSTEM);
    snprintf(name, NAME_SIZE, "%.*s%s%s", (int)KS_MIN(group.size, PERFETTO_LONGEST_NAME),
             (const char *)group.data, group.size ? "/" : "", stem);
    return text_known_event(ks_bytes_of(slash ? slash + 1 : stem));
}

/* The recorder treats a field by its type in the kernel, of which the file keeps no word. */
static enum perfetto_value meaning_of_unsigned(const struct text_known *known, struct ks_bytes name)
{
    static const char *const symbols[] = {"caller", "func", "function", "location"};
    int place = text_known_field(known, name);
    if (place >= 0 && known->fields[place].reading == TEXT_DEVICE)
        return PERFETTO_DEVICE;
    if (place < 0 || known->fields[place].column < TEXT_COLUMN_U64)
        return PERFETTO_UINT64;
    for (size_t i = 0; i < KS_COUNT_OF(symbols); i++)
        if (ks_bytes_equal(name, ks_bytes_of(symbols[i])))
            return PERFETTO_SYMBOL;
    return known->fields[place].column == TEXT_COLUMN_ADDRESS ? PERFETTO_ADDRESS : PERFETTO_UINT64;
}

static int add_described_field(struct perfetto_recording *recording, int32_t form,
                               const struct text_known *known, struct ks_bytes description,
                               struct ks_error *err)
{
    /* By the numbers of protobuf's types. A nested message is kept as its bytes. */
    static const enum perfetto_value values[] = {
        PERFETTO_UINT64, PERFETTO_DOUBLE, PERFETTO_FLOAT,  PERFETTO_INT64,  PERFETTO_UINT64,
        PERFETTO_INT32,  PERFETTO_UINT64, PERFETTO_UINT32, PERFETTO_UINT32, PERFETTO_STRING,
        PERFETTO_BYTES,  PERFETTO_BYTES,  PERFETTO_BYTES,  PERFETTO_UINT32, PERFETTO_INT32,
        PERFETTO_INT32,  PERFETTO_INT64};
    struct ks_proto_field parts[FIELD_TYPE + 1];
    if (!ks_proto_read_fields(description, parts, KS_COUNT_OF(parts)))
        return ks_damaged(err, 0, "the descriptor of an event is corrupt");
    if (parts[FIELD_TYPE].value >= KS_COUNT_OF(values))
        return 0;
    struct ks_bytes name = parts[DESCRIPTOR_NAME].bytes;
    enum perfetto_value value = values[parts[FIELD_TYPE].value];
    if (is_integer(value) && parts[FIELD_LABEL].value == LABEL_REPEATED)
        value = PERFETTO_LIST;
    if (value == PERFETTO_UINT64)
        value = meaning_of_unsigned(known, name);
    return add_numbered_field(recording, form, name, parts[FIELD_NUMBER].value, value, err);
}

int32_t perfetto_define_dense(struct perfetto_recording *recording, struct ks_bytes group,
                              struct ks_bytes descriptor, struct ks_error *err)
{
    struct ks_proto_field parts[DESCRIPTOR_NAME + 1];
    int32_t form;
    if (!ks_proto_read_fields(descriptor, parts, KS_COUNT_OF(parts)))
        return ks_damaged(err, 0, "the descriptor of an event is corrupt");
    if (find_form_by(recording, 'd', group, descriptor, &form, err))
        return -1;
    if (form >= 0)
        return form;
    char name[NAME_SIZE];
    const struct text_known *known = name_event(group, parts[DESCRIPTOR_NAME].bytes, name);
    form = add_form(recording, name, NO_ID, err);
    for (struct ks_proto_field field; form >= 0 && ks_proto_next(&descriptor, &field);)
        if (field.tag == KS_BYTES_TAG(DESCRIPTOR_FIELD) &&
            add_described_field(recording, form, known, field.bytes, err))
            return -1;
    return form;
}

int32_t perfetto_define_generic(struct perfetto_recording *recording, struct ks_bytes message,
                                struct ks_error *err)
{
    struct ks_bytes given = perfetto_generic_name(message);
    char name[NAME_SIZE];
    const struct text_known *known = name_event(ks_bytes_of(""), given, name);
    int32_t form;
    if (find_form_by(recording, 'g', given, ks_bytes_of(""), &form, err))
        return -1;
    if (form < 0) {
        form = add_form(recording, name, NO_ID, err);
        if (form < 0 || ks_dictionary_code(&recording->generic_names, given, err) < 0 ||
            ks_vector_push(&recording->generic_forms, (uint32_t)form, err))
            return -1;
        recording->forms.items[form].is_generic = true;
    }
    struct perfetto_event *event = &recording->events.items[recording->forms.items[form].event];
    for (struct perfetto_named_value named; perfetto_next_named_value(&message, &named);) {
        uint32_t kind = ks_proto_number(named.value.tag);
        enum perfetto_value value = kind == GENERIC_STRING ? PERFETTO_STRING : PERFETTO_INT64;
        if (kind == GENERIC_UINT)
            value = meaning_of_unsigned(known, named.name);
        if (kind && add_slot(event, named.name, value, err) < 0)
            return -1;
    }
    return form;
}

void perfetto_lay_out_events(struct perfetto_recording *recording)
{
    for (size_t i = 0; i < recording->events.count; i++) {
        struct perfetto_event *event = &recording->events.items[i];
        event->head_size = event->fixed_size =
            (uint32_t)ks_round_up(PERFETTO_AT_PRESENCE + event->slots.count, PERFETTO_SLOT_SIZE);
        event->first_tally = recording->tally_count;
        recording->tally_count += event->head_size / PERFETTO_SLOT_SIZE;
        for (size_t place = 0; place < event->slots.count; place++) {
            struct perfetto_slot *slot = &event->slots.items[place];
            slot->offset = event->fixed_size;
            event->fixed_size += PERFETTO_SLOT_SIZE *
                                 (slot->value == PERFETTO_ARGUMENTS ? PERFETTO_ARGUMENT_COUNT : 1);
        }
    }
}

void perfetto_free_events(struct perfetto_recording *recording)
{
    for (size_t i = 0; i < recording->events.count; i++) {
        ks_dictionary_free(&recording->events.items[i].keys);
        free(recording->events.items[i].slots.items);
    }
    free(recording->events.items);
    ks_dictionary_free(&recording->event_names);
    free(recording->forms.items);
    ks_dictionary_free(&recording->form_keys);
    ks_dictionary_free(&recording->generic_names);
    free(recording->generic_forms.items);
    free(recording->definitions.items);
}
