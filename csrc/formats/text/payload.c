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
    COMMON_SIZE = 28,
};

static const struct column {
    const char *type;
    const char *length;
    uint32_t size;
    bool is_signed;
} columns[] = {
    [TEXT_COLUMN_S32] = {"int", "", 4, true},
    [TEXT_COLUMN_U32] = {"u32", "", 4, false},
    [TEXT_COLUMN_S64] = {"s64", "", 8, true},
    [TEXT_COLUMN_U64] = {"u64", "", 8, false},
    [TEXT_COLUMN_ADDRESS] = {"void *", "", 8, false},
    [TEXT_COLUMN_FLOAT] = {"double", "", 8, true},
    [TEXT_COLUMN_BOOL] = {"bool", "", 1, false},
    [TEXT_COLUMN_ARGUMENTS] = {"u64", "[6]", 8 * TEXT_SYSCALL_ARGUMENTS_COUNT, false},
    [TEXT_COLUMN_LINES] = {"ks_span_lines", "", KS_SPAN_SIZE, false},
    [TEXT_COLUMN_TEXT] = {"ks_span_text", "", KS_SPAN_SIZE, false},
};

static const struct column flags_column = {"u8", "", 1, false};
static const struct column presence_column = {"ks_presence", "", 1, false};

static void declare(FILE *out, const struct column *column, struct ks_bytes name, uint32_t offset,
                    bool is_in_all)
{
    fprintf(out, "\tfield:%s %.*s%s;\toffset:%u;\tsize:%u;\tsigned:%d;\n", column->type,
            (int)name.size, (const char *)name.data, column->length, offset, column->size,
            column->is_signed);
    if (!is_in_all)
        declare(out, &presence_column, TEXT("common_presence"), offset - 1, true);
}

static void declare_common_fields(FILE *out, const struct text_event *event)
{
    const struct column *text = &columns[TEXT_COLUMN_TEXT];
    if (event->records_with_flags)
        declare(out, &flags_column, TEXT("common_flags"), AT_FLAGS,
                event->records_with_flags == event->records);
    declare(out, &columns[TEXT_COLUMN_S32], TEXT("common_pid"), AT_PID, true);
    if (event->records_with_tgid)
        declare(out, &columns[TEXT_COLUMN_S32], TEXT("common_tgid"), AT_TGID,
                event->records_with_tgid == event->records);
    declare(out, text, TEXT("common_latency_flags"), AT_FLAGS_TEXT, true);
    declare(out, text, TEXT("common_message"), AT_MESSAGE, true);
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

static void declare_fields(FILE *out, struct text_event *event, const struct text_known *known)
{
    size_t order[TEXT_MOST_KNOWN_FIELDS + TEXT_MOST_FIELDS];
    size_t count = 0;
    for (size_t i = 0; !event->has_too_many_fields && i < event->fields.count; i++)
        if (event->fields.items[i].records)
            order[count++] = i;
    qsort_r(order, count, sizeof *order, compare_fields, event->fields.items);
    event->fixed_size = COMMON_SIZE;
    for (size_t i = 0; i < count; i++) {
        struct text_field *field = &event->fields.items[order[i]];
        struct ks_bytes name =
            order[i] < TEXT_MOST_KNOWN_FIELDS
                ? ks_bytes_of(known->fields[order[i]].name)
                : ks_dictionary_text(&event->names, order[i] - TEXT_MOST_KNOWN_FIELDS);
        field->column = text_best_column(field->fit);
        field->offset = event->fixed_size + 1;
        event->fixed_size = field->offset + columns[field->column].size;
        declare(out, &columns[field->column], name, field->offset,
                field->records == event->records);
    }
    if (event->shows_message || event->has_too_many_fields)
        declare(out, &columns[TEXT_COLUMN_TEXT], TEXT("message"), AT_MESSAGE, true);
}

static const char *print_format(const struct text_known *known, unsigned state_clues)
{
    for (size_t i = 0; i < TEXT_MOST_KNOWN_FIELDS; i++)
        if (known->fields[i].type == TEXT_STATE)
            return text_state_format(state_clues);
    return known->print_format ? known->print_format : "\"\"";
}

int text_lay_out(const struct text_document *document, struct text_schema *schema,
                 struct ks_error *err)
{
    if (ks_vector_reserve(&schema->definitions, schema->events.count, err))
        return -1;
    for (size_t id = 0; id < schema->events.count; id++) {
        size_t size;
        schema->definitions.items[schema->definitions.count++] = NULL;
        FILE *out = open_memstream(&schema->definitions.items[id], &size);
        if (!out)
            return ks_out_of_memory(err);
        fprintf(out, "name: event\nID: %zu\nformat:\n", id);
        declare_common_fields(out, &schema->events.items[id]);
        fputc('\n', out);
        declare_fields(out, &schema->events.items[id], document->known.items[id]);
        fprintf(out, "\nprint fmt: %s\n",
                print_format(document->known.items[id], schema->state_clues));
        bool is_written = !ferror(out);
        if (fclose(out) || !is_written)
            return ks_out_of_memory(err);
    }
    return 0;
}

/* The kernel's common_flags, from "dNh2." or from the "-0x2d" of `report -l -R`. */
static uint8_t flag_bits(struct ks_bytes flags)
{
    static const uint8_t meanings[3][128] = {
        {['d'] = 0x01, ['X'] = 0x02, ['b'] = 0x80, ['D'] = 0x81},
        {['n'] = 0x04, ['p'] = 0x20, ['N'] = 0x24},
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
    return piece->type == TEXT_LINE && (next == '\n' || next == '\r');
}

struct places {
    size_t payload;          /* in the output */
    size_t message;          /* in the payload */
    const uint8_t *original; /* of that message */
};

static int store_piece(const struct text_schema *schema, const struct text_field *field,
                       const struct text_piece *piece, struct places places, ks_byte_vector *out,
                       struct ks_error *err)
{
    size_t end = out->count;
    bool is_lines = field->column == TEXT_COLUMN_LINES;
    bool is_array = text_is_array(piece);
    if ((is_lines && text_append_frames(piece->value, out, err)) ||
        (is_array && text_append_array(piece->value, out, err)))
        return -1;
    uint8_t *to = out->items + places.payload + field->offset;
    to[-1] = true;
    if (is_lines || is_array)
        ks_store_span(to, end - places.payload, out->count - end, KS_HOST_IS_BIG_ENDIAN);
    else if (field->column != TEXT_COLUMN_TEXT)
        text_store_value(piece, field->column, schema->state_clues, to);
    else if (piece->type != TEXT_DEPTH)
        ks_store_span(to, places.message + (size_t)(piece->value.data - places.original),
                      piece->value.size + (ends_line(piece) ? 1 : 0), KS_HOST_IS_BIG_ENDIAN);
    return 0;
}

/* A payload has its fixed part, then the flags, the message, a newline, and any values that are not
 * as printed. */
int text_append_payload(const struct text_schema *schema, uint16_t id,
                        const struct text_record *record, const struct text_pieces *pieces,
                        ks_byte_vector *out, struct ks_error *err)
{
    const bool host = KS_HOST_IS_BIG_ENDIAN;
    const struct text_event *event = &schema->events.items[id];
    const struct text_head *head = &record->head;
    struct ks_bytes message = text_message(record);
    size_t start = out->count;
    size_t message_start = event->fixed_size + head->flags.size;
    if (ks_vector_reserve(out, start + message_start + message.size + 1, err))
        return -1;
    uint8_t *payload = memset(out->items + start, 0, event->fixed_size);
    payload[AT_FLAGS - 1] = head->flags.size > 0;
    payload[AT_FLAGS] = flag_bits(head->flags);
    payload[AT_TGID - 1] = head->tgid != TEXT_NO_TGID;
    ks_store32(payload + AT_PID, (uint32_t)head->pid, host);
    ks_store32(payload + AT_TGID, (uint32_t)head->tgid, host);
    ks_store_span(payload + AT_FLAGS_TEXT, event->fixed_size, head->flags.size, host);
    ks_store_span(payload + AT_MESSAGE, message_start, message.size, host);
    memcpy(payload + event->fixed_size, head->flags.data, head->flags.size);
    memcpy(payload + message_start, message.data, message.size);
    payload[message_start + message.size] = '\n';
    out->count += message_start + message.size + 1;

    for (const struct text_piece *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++) {
        const struct text_field *field = field_of(event, piece);
        if (field && store_piece(schema, field, piece,
                                 (struct places){start, message_start, message.data}, out, err))
            return -1;
    }
    return 0;
}
