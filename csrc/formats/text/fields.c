#include "formats/text/fields.h"

#include "formats/text/calls.h"
#include "formats/text/notes.h"
#include "formats/text/values.h"

static bool is_separator(uint8_t c)
{
    return text_is_blank(c) || c == ',';
}

/* Takes the text up to the next key. A key follows a separator or an opening bracket. */
static struct ks_bytes take_until_key(struct ks_bytes *text)
{
    struct ks_bytes value = {text->data, 0};
    while (value.size < text->size) {
        uint8_t c = value.data[value.size++];
        if ((is_separator(c) || c == '[') && text_key_length(text_after(*text, value.size))) {
            *text = text_after(*text, value.size--);
            return value;
        }
    }
    *text = text_after(*text, value.size);
    return value;
}

static bool take_quoted(struct ks_bytes *text, struct ks_bytes *value)
{
    struct ks_bytes rest = *text;
    if (!text_take(&rest, TEXT("\"")))
        return false;
    const uint8_t *start = rest.data;
    if (!text_seek(&rest, TEXT("\"")))
        return false;
    *value = text_between(start, rest.data - 1);
    text_take(&rest, TEXT(","));
    rest = text_trim_start(rest);
    if (rest.size && !text_key_length(rest))
        return false;
    *text = rest;
    return true;
}

static void split_pairs(struct ks_bytes text, struct text_pieces *pieces)
{
    text = text_trim(text);
    if (text.size && !text_key_length(text)) {
        pieces->has_remains = true;
        take_until_key(&text);
    }
    while (text.size && pieces->count <= TEXT_MOST_FIELDS) {
        size_t length = text_key_length(text);
        bool is_bracketed = text.data[-1] == '[';
        struct ks_bytes name = {text.data, length - 1};
        struct ks_bytes value;
        enum text_reading reading = TEXT_STRING;
        text = text_after(text, length);
        if (!take_quoted(&text, &value)) {
            value = text_trim(take_until_key(&text));
            text_drop_end(&value, is_bracketed ? TEXT("]") : TEXT(","));
            reading = text_starts(value, TEXT_STACK_START) ? TEXT_FRAMES : TEXT_ANY;
        }
        struct text_piece *piece = text_add_named(pieces, name, value, reading);
        if (piece && piece->known >= 0)
            piece->reading = pieces->known->fields[piece->known].reading;
    }
}

struct ks_bytes text_message(const struct text_record *record)
{
    struct ks_bytes message = record->message;
    if (ks_bytes_equal(record->spelling, TEXT_MARKER)) {
        text_take(&message, TEXT(" "));
        return message;
    }
    while (text_take(&message, TEXT(" ")))
        continue;
    return message;
}

/* perf prints a call chain on indented lines after the fields. */
static struct ks_bytes cut_call_chain(const struct text_record *record, struct ks_bytes *message)
{
    const uint8_t *start =
        record->head.layout == TEXT_PERF_SCRIPT ? text_find(*message, TEXT("\n\t")) : NULL;
    struct ks_bytes chain = text_between(start ? start : text_end(*message), text_end(*message));
    message->size -= chain.size;
    return chain;
}

/* TEXT_NO_FORM if the event's style has no way of its own to read the message. */
static int split_by_style(const struct text_record *record, struct ks_bytes message,
                          struct text_pieces *pieces)
{
    switch (pieces->known->style) {
    case TEXT_STACK:
        text_add_known(pieces, 0, message, TEXT_FRAMES);
        return TEXT_OWN_FORM;
    case TEXT_FUNCTION_CALL:
        return text_split_function(message, pieces);
    case TEXT_CALL:
        return text_split_graph_line(record, pieces);
    default:
        return text_split_syscall(message, text_end(record->spelling)[-1] == '(', pieces);
    }
}

static struct text_match split_by_form(const struct text_record *record, struct ks_bytes message,
                                       int first, struct text_pieces *pieces)
{
    enum text_style style = pieces->known->style;
    struct text_match own = {.form = TEXT_OWN_FORM, .more = {message.data, 0}};
    if (style == TEXT_FREE && ks_bytes_equal(record->spelling, TEXT_MARKER)) {
        text_add_named(pieces, TEXT("buf"), message, TEXT_LINE);
        return own;
    }
    /* trace-cmd prints some events of these styles as pairs, in an order of its own. */
    if (style > TEXT_FREE && text_key_length(message) &&
        (!text_starts(message, TEXT("__syscall_nr=")) || pieces->known->field_count == 0)) {
        own.more = message;
        return own;
    }
    if (style == TEXT_PAIRS)
        message = text_trim(message);
    /* `report -N` prints a graph by its print format. */
    if (style <= TEXT_FREE || text_key_length(message) || text_starts(message, TEXT("--> ")) ||
        text_starts(message, TEXT("<-- ")))
        return text_match_forms(message, first, text_is_raw(record), pieces);
    own.form = split_by_style(record, message, pieces);
    /* Only openat has numbers that are not hexadecimal. */
    own.depends_on_digits = style == TEXT_SYSCALL_ARGUMENTS && text_find(message, TEXT("O_"));
    return own;
}

/* The message, less what a tool has put around it. */
static struct ks_bytes fields_of(const struct text_record *record, struct ks_bytes *chain)
{
    struct ks_bytes message = text_message(record);
    *chain = cut_call_chain(record, &message);
    if (!ks_bytes_equal(record->spelling, TEXT_MARKER))
        text_take(&message, TEXT("[FAILED TO PARSE] "));
    return message;
}

void text_split(const struct text_record *record, const struct text_known *known, int usual_form,
                struct text_pieces *pieces)
{
    struct ks_bytes chain;
    struct ks_bytes message = fields_of(record, &chain);
    struct text_match match = {.form = TEXT_NO_FORM};
    text_start_pieces(pieces, known);
    if (usual_form != TEXT_NO_FORM || known->style != TEXT_PAIRS)
        match = split_by_form(record, message, usual_form, pieces);
    if (match.form != TEXT_NO_FORM) {
        split_pairs(match.more, pieces);
        pieces->has_remains |= !known->is_essential && message.size && !text_key_length(message);
    } else if (pieces->count == 0) {
        split_pairs(message, pieces);
    } else {
        pieces->has_remains = true;
    }
    text_resolve_notes(pieces, text_is_raw(record));
    if (chain.size)
        text_add_named(pieces, TEXT("callchain"), chain, TEXT_FRAMES);
}

struct text_match text_find_form(const struct text_record *record, const struct text_known *known,
                                 struct text_pieces *pieces)
{
    struct ks_bytes chain;
    text_start_pieces(pieces, known);
    return split_by_form(record, fields_of(record, &chain), TEXT_NO_FORM, pieces);
}

bool text_is_cut_form(const struct text_record *record, const struct text_known *known, int form,
                      struct text_pieces *pieces)
{
    struct ks_bytes chain;
    if (form >= TEXT_OWN_FORM)
        return form == TEXT_OWN_FORM &&
               text_find_form(record, known, pieces).form == TEXT_SHORT_FORM;
    text_start_pieces(pieces, known);
    return text_is_start_of_form(fields_of(record, &chain), form, pieces);
}

bool text_is_broken(const struct text_record *record, const struct text_known *known,
                    struct text_pieces *pieces)
{
    struct text_fit fit;
    if (known->style != TEXT_PAIRS)
        return true;
    for (int form = 0; known->forms[form]; form++)
        if (text_is_cut_form(record, known, form, pieces))
            return true;
    text_split(record, known, TEXT_NO_FORM, pieces);
    for (const struct text_piece *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++)
        if (piece->known >= 0 &&
            (!text_fit_of(piece, known, &fit) ||
             (known->fields[piece->known].column <= TEXT_COLUMN_U64 && fit.possible &&
              text_best_column(fit) != known->fields[piece->known].column)))
            return true;
    return pieces->count == 0;
}

bool text_has_key_in_string(const struct text_pieces *pieces)
{
    for (size_t i = 0; i < pieces->count; i++) {
        struct ks_bytes rest = pieces->items[i].value;
        if (pieces->items[i].reading == TEXT_ANY)
            continue;
        while (text_seek(&rest, TEXT(" ")))
            if (text_key_length(rest))
                return true;
    }
    return false;
}
