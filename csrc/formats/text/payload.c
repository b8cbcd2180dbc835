#include "formats/text/payload.h"

#include "core/field.h"
#include "formats/text/states.h"

/* The common fields. As with the others, the byte before each says whether it is there. */
enum {
    AT_FLAGS = 1,
    AT_PID = 3,
    AT_TGID = 8,
    AT_FLAGS_TEXT = 12,
    AT_MESSAGE = 20,
    AT_FLAG_LETTERS = 28,
    COMMON_SIZE = AT_FLAG_LETTERS + TEXT_MOST_FLAGS,
    /* The text of perf script has two more. */
    AT_PERIOD = COMMON_SIZE + 1,
    AT_CALL_CHAIN = AT_PERIOD + 8,
    PERF_COMMON_SIZE = AT_CALL_CHAIN + KS_SPAN_SIZE,
};

static const struct ks_field_declaration columns[] = {
    [TEXT_COLUMN_S8] = {.size = 1, .is_signed = true},
    [TEXT_COLUMN_U8] = {.size = 1},
    [TEXT_COLUMN_S16] = {.size = 2, .is_signed = true},
    [TEXT_COLUMN_U16] = {.size = 2},
    [TEXT_COLUMN_S32] = {.size = 4, .is_signed = true, .type = "int"},
    [TEXT_COLUMN_U32] = {.size = 4},
    [TEXT_COLUMN_S64] = {.size = 8, .is_signed = true},
    [TEXT_COLUMN_U64] = {.size = 8},
    [TEXT_COLUMN_ADDRESS] = {.kind = KS_KIND_POINTER, .size = 8},
    [TEXT_COLUMN_FLOAT] = {.kind = KS_KIND_FLOAT, .size = 8},
    [TEXT_COLUMN_BOOL] = {.kind = KS_KIND_BOOL, .size = 1},
    [TEXT_COLUMN_ARGUMENTS] = {.size = 8, .count = TEXT_SYSCALL_ARGUMENTS_COUNT},
    [TEXT_COLUMN_BYTES] = {.size = 1, .place = KS_PLACE_SPAN},
    [TEXT_COLUMN_LINES] = {.kind = KS_KIND_LINES, .place = KS_PLACE_SPAN},
    [TEXT_COLUMN_TEXT] = {.kind = KS_KIND_STRING, .place = KS_PLACE_SPAN},
};

/* What the field takes of a payload's fixed part. */
static uint32_t fixed_size_of(const struct ks_field_declaration *field)
{
    return field->place == KS_PLACE_SPAN ? KS_SPAN_SIZE : field->size * KS_MAX(field->count, 1);
}

/* Completes a column's declaration. */
static struct ks_field_declaration placed(struct ks_field_declaration field, const char *name,
                                          enum ks_field_role role, uint32_t offset,
                                          bool is_optional)
{
    field.name = name;
    field.role = role;
    field.offset = offset;
    field.is_optional = is_optional;
    field.presence_offset = offset - 1;
    return field;
}

static int declare_common_fields(ks_field_declarations *out, const struct text_event *event,
                                 struct ks_error *err)
{
    const struct ks_field_declaration byte = {.size = 1};
    const struct ks_field_declaration integer = columns[TEXT_COLUMN_S32];
    const struct ks_field_declaration text = columns[TEXT_COLUMN_TEXT];
    const struct {
        struct ks_field_declaration field;
        bool is_in_text;
    } common[] = {
        {placed(byte, "common_flags", KS_ROLE_COMMON, AT_FLAGS,
                event->records_with_flags < event->records),
         event->records_with_flags > 0},
        {placed(integer, "common_pid", KS_ROLE_COMMON, AT_PID, false), true},
        {placed(integer, "common_tgid", KS_ROLE_COMMON, AT_TGID,
                event->records_with_tgid < event->records),
         event->records_with_tgid > 0},
        {placed(text, "common_latency_flags", KS_ROLE_LATENCY_FLAGS, AT_FLAGS_TEXT, false), true},
        {placed(text, "common_message", KS_ROLE_PRINTED_TEXT, AT_MESSAGE, false), true},
        {placed(columns[TEXT_COLUMN_U64], "common_period", KS_ROLE_COMMON, AT_PERIOD, true),
         event->is_from_perf},
        {placed(text, "common_stack", KS_ROLE_COMMON, AT_CALL_CHAIN, false), event->is_from_perf},
    };
    for (size_t i = 0; i < KS_COUNT_OF(common); i++)
        if (common[i].is_in_text && ks_declare_field(out, common[i].field, err))
            return -1;
    return 0;
}

static int compare_fields(const void *left, const void *right, void *context)
{
    const struct text_field *fields = context;
    size_t a = *(const size_t *)left;
    size_t b = *(const size_t *)right;
    return KS_MIN(a, b) < TEXT_MOST_KNOWN_FIELDS
               ? KS_COMPARE(a, b)
               : KS_COMPARE(fields[a].first_place, fields[b].first_place);
}

static int declare_fields(ks_field_declarations *out, struct text_event *event,
                          const struct text_known *known, unsigned state_clues,
                          struct ks_error *err)
{
    size_t order[TEXT_MOST_KNOWN_FIELDS + TEXT_MOST_FIELDS];
    size_t count = 0;
    for (size_t i = 0; !event->has_too_many_fields && i < event->fields.count; i++)
        if (event->fields.items[i].records)
            order[count++] = i;
    qsort_r(order, count, sizeof *order, compare_fields, event->fields.items);
    event->fixed_size = event->is_from_perf ? PERF_COMMON_SIZE : COMMON_SIZE;
    for (size_t i = 0; i < count; i++) {
        struct text_field *field = &event->fields.items[order[i]];
        /* A value that does not say its number is masked, unless no value does. */
        field->column =
            field->unreadable < field->records ? text_best_column(field->fit) : TEXT_COLUMN_TEXT;
        uint64_t present =
            field->column == TEXT_COLUMN_TEXT ? field->records : field->records - field->unreadable;
        field->offset = event->fixed_size + 1;
        event->fixed_size = field->offset + fixed_size_of(&columns[field->column]);

        char key[TEXT_KEY_SIZE];
        struct ks_field_declaration declared = placed(columns[field->column], key, KS_ROLE_OWN,
                                                      field->offset, present < event->records);
        if (order[i] < TEXT_MOST_KNOWN_FIELDS) {
            const struct text_known_field *known_field = &known->fields[order[i]];
            declared.name = (const char *)known_field->name.data;
            declared.labels = known_field->reading == TEXT_STATE ? text_state_labels(state_clues)
                                                                 : known_field->labels;
        } else {
            struct ks_bytes name =
                ks_dictionary_text(&event->names, order[i] - TEXT_MOST_KNOWN_FIELDS);
            snprintf(key, sizeof key, "%.*s", (int)name.size, (const char *)name.data);
        }
        if (ks_declare_field(out, declared, err))
            return -1;
    }
    if (!event->shows_message && !event->has_too_many_fields)
        return 0;
    return ks_declare_field(
        out, placed(columns[TEXT_COLUMN_TEXT], "message", KS_ROLE_OWN, AT_MESSAGE, false), err);
}

int text_lay_out(const struct text_document *document, struct text_schema *schema,
                 struct ks_error *err)
{
    /* A text without events must still give a list that is not NULL. */
    if (ks_vector_reserve(&schema->declarations, schema->events.count, err))
        return -1;
    for (size_t id = 0; id < schema->events.count; id++) {
        struct text_event *event = &schema->events.items[id];
        ks_field_declarations *out = &schema->declarations.items[schema->declarations.count++];
        *out = (ks_field_declarations){0};
        if (declare_common_fields(out, event, err) ||
            declare_fields(out, event, document->known.items[id], schema->state_clues, err))
            return -1;
    }
    return 0;
}

/* The kernel's common_flags, from "dNh2." or from the "-0x2d" of `report -l -R`. */
KS_INLINE uint8_t flag_bits(struct ks_bytes flags)
{
    static const uint8_t meanings[3][128] = {
        {['d'] = 0x01, ['X'] = 0x02, ['b'] = 0x80, ['D'] = 0x81},
        {['n'] = 0x04,
         ['p'] = 0x20,
         ['N'] = 0x24,
         ['l'] = 0x02,
         ['L'] = 0x22,
         ['b'] = 0x06,
         ['B'] = 0x26},
        {['h'] = 0x08, ['s'] = 0x10, ['H'] = 0x18, ['z'] = 0x40, ['Z'] = 0x48},
    };
    uint64_t bits = 0;
    if (text_take(&flags, TEXT("-0x")) && text_take_number(&flags, 16, &bits))
        return (uint8_t)bits;
    /* PREEMPT_RT has one more column before that of the context. */
    for (size_t i = 0; i < KS_MIN(flags.size, 4); i++)
        bits |= meanings[KS_MIN(i, 2)][flags.data[i] & 127];
    return (uint8_t)bits;
}

static const struct text_field *field_of(const struct text_event *event,
                                         const struct text_piece *piece)
{
    char key[TEXT_KEY_SIZE];
    int32_t code =
        piece->known < 0 ? ks_dictionary_find(&event->names, text_key_of(piece, key)) : 0;
    size_t index = piece->known < 0 ? (size_t)code + TEXT_MOST_KNOWN_FIELDS : (size_t)piece->known;
    bool is_placed = code >= 0 && index < event->fields.count && event->fields.items[index].offset;
    return is_placed ? &event->fields.items[index] : NULL;
}

static bool ends_line(const struct text_piece *piece)
{
    uint8_t next = *text_end(piece->value);
    return piece->reading == TEXT_LINE && (next == '\n' || next == '\r');
}

struct places {
    size_t payload;          /* in the output */
    size_t message;          /* in the payload */
    const uint8_t *original; /* of that message */
};

static int store_piece(const struct text_schema *schema, const struct text_known *known,
                       const struct text_field *field, const struct text_piece *piece,
                       struct places places, ks_byte_vector *out, struct ks_error *err)
{
    size_t end = out->count;
    bool is_lines = field->column == TEXT_COLUMN_LINES;
    bool is_array = columns[field->column].place == KS_PLACE_SPAN && text_is_array(piece);
    if ((is_lines && text_append_frames(piece->value, out, err)) ||
        (is_array && text_append_array(piece->value, out, err)))
        return -1;
    uint8_t *to = out->items + places.payload + field->offset;
    to[-1] = true;
    if (is_lines || is_array)
        ks_store_span(to, end - places.payload, out->count - end, KS_HOST_IS_BIG_ENDIAN);
    else if (columns[field->column].place != KS_PLACE_SPAN)
        to[-1] = text_store_value(piece, known, field->column, schema->state_clues, to);
    else if (piece->reading != TEXT_DEPTH)
        ks_store_span(to, places.message + (size_t)(piece->value.data - places.original),
                      piece->value.size + (ends_line(piece) ? 1 : 0), KS_HOST_IS_BIG_ENDIAN);
    return 0;
}

/* perf prints a call chain on indented lines after the fields. */
static void store_call_chain(uint8_t *payload, struct ks_bytes message, size_t message_start)
{
    const uint8_t *chain = text_find(message, TEXT("\n\t"));
    size_t before = chain ? (size_t)(chain - message.data) : message.size;
    ks_store_span(payload + AT_CALL_CHAIN, message_start + before, message.size - before,
                  KS_HOST_IS_BIG_ENDIAN);
}

/* A payload has its fixed part, then the message, a newline, and any values that are not as
 * printed. This leaves out what the head says. */
static int append_message(const struct text_schema *schema, const struct text_entry *entry,
                          struct text_scratch *scratch, ks_byte_vector *out, struct ks_error *err)
{
    struct text_pieces *pieces = &scratch->pieces;
    const struct text_event *event = &schema->events.items[entry->spelling->event];
    struct ks_bytes message = text_message(&entry->record);
    struct places places = {out->count, event->fixed_size, message.data};
    if (ks_vector_reserve(out, out->count + places.message + message.size + 1, err))
        return -1;
    uint8_t *payload = memset(out->items + out->count, 0, event->fixed_size);
    ks_store_span(payload + AT_MESSAGE, places.message, message.size, KS_HOST_IS_BIG_ENDIAN);
    if (event->is_from_perf)
        store_call_chain(payload, message, places.message);
    memcpy(payload + places.message, message.data, message.size);
    payload[places.message + message.size] = '\n';
    out->count += places.message + message.size + 1;

    text_split_entry(entry, pieces);
    for (const struct text_piece *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        const struct text_field *field = field_of(event, piece);
        if (field && store_piece(schema, pieces->known, field, piece, places, out, err))
            return -1;
    }
    struct ks_bytes made = {out->items + places.payload, out->count - places.payload};
    return text_add_repeat(&scratch->repeats, &entry->key, made, err);
}

KS_INLINE void store_head(const struct text_head *head, int32_t pid, uint8_t *payload)
{
    const bool host = KS_HOST_IS_BIG_ENDIAN;
    payload[AT_FLAGS - 1] = head->flags.size > 0;
    payload[AT_FLAGS] = flag_bits(head->flags);
    payload[AT_TGID - 1] = head->tgid != TEXT_NO_TGID;
    ks_store32(payload + AT_PID, (uint32_t)pid, host);
    ks_store32(payload + AT_TGID, (uint32_t)head->tgid, host);
    ks_store_span(payload + AT_FLAGS_TEXT, AT_FLAG_LETTERS, head->flags.size, host);
    memcpy(payload + AT_FLAG_LETTERS, head->flags.data, TEXT_MOST_FLAGS);
}

static int read_entry(const struct text_document *document, struct text_scratch *scratch,
                      const struct ks_block *block, const struct ks_row *row,
                      struct text_entry *entry, struct ks_error *err)
{
    const struct text_known *known = document->known.items[row->event];
    struct ks_bytes text = {scratch->block.items, scratch->block.count};
    size_t start = (size_t)(row->offset - block->first_offset);
    /* The exit of a leaf has the offset of its line's second byte. */
    bool is_second = known->style == TEXT_CALL && start > 0 && text.data[start - 1] != '\n' &&
                     (start == 1 || text.data[start - 2] == '\n');
    size_t skipped = is_second ? 1 : 0;
    struct text_lines lines = {.rest = text_after(text, start - skipped), .unit = document->unit};
    for (size_t i = 0; i <= skipped; i++)
        if (text_next_line(&lines) != TEXT_RECORD)
            return ks_damaged(err, block->position, "a record cannot be read on its own");
    return text_complete_entry(document, scratch, &lines, entry, err);
}

KS_INLINE int append_entry(const struct text_schema *schema, struct text_scratch *scratch,
                           const struct text_entry *entry, int32_t pid, ks_byte_vector *out,
                           struct ks_error *err)
{
    size_t start = out->count;
    struct ks_bytes made;
    if (text_find_repeat(&scratch->repeats, &entry->key, &made)
            ? ks_bytes_append(out, made, err)
            : append_message(schema, (struct text_entry[]){*entry}, scratch, out, err))
        return -1;
    uint8_t *payload = out->items + start;
    store_head(&entry->record.head, pid, payload);
    if (entry->record.head.layout == TEXT_PERF_SCRIPT &&
        schema->events.items[entry->spelling->event].is_from_perf) {
        payload[AT_PERIOD - 1] = entry->record.period > 0;
        ks_store64(payload + AT_PERIOD, entry->record.period, KS_HOST_IS_BIG_ENDIAN);
    }
    return 0;
}

static int append_unusual(const struct text_document *document, struct text_scratch *scratch,
                          const struct ks_block *block, const struct ks_row *row,
                          ks_byte_vector *out, struct ks_error *err)
{
    struct text_entry entry;
    return read_entry(document, scratch, block, row, &entry, err)
               ? -1
               : append_entry(document->schema, scratch, &entry, row->pid, out, err);
}

int text_append_payload(const struct text_document *document, struct text_scratch *scratch,
                        const struct ks_block *block, const struct ks_row *row, ks_byte_vector *out,
                        struct ks_error *err)
{
    size_t start = (size_t)(row->offset - block->first_offset);
    size_t index = scratch->next_plain;
    if (index == scratch->plain.count || scratch->plain.items[index].start != start)
        index = text_find_plain_line(scratch, start);
    if (index == scratch->plain.count)
        return append_unusual(document, scratch, block, row, out, err);
    struct text_entry entry = text_plain_entry(document, scratch, index);
    return append_entry(document->schema, scratch, &entry, row->pid, out, err);
}
