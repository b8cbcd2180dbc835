#include "formats/text/calls.h"

#include <stdio.h>

#include "formats/text/values.h"

#define LONGEST_TYPE 64

/* Takes "name: ". With the option `verbose`, the argument's type comes first. */
static struct ks_bytes take_argument_name(struct ks_bytes *text)
{
    size_t start = 0;
    for (size_t at = 0; at + 1 < KS_MIN(text->size, LONGEST_TYPE + TEXT_LONGEST_KEY); at++) {
        uint8_t c = text->data[at];
        if (c == ':' && text->data[at + 1] == ' ' && at - start <= TEXT_LONGEST_KEY) {
            struct ks_bytes name = {text->data + start, at - start};
            *text = text_after(*text, at + 2);
            return name;
        }
        if (c == ' ' || c == '*')
            start = at + 1;
        else if (!text_is_letter(c) && !text_is_digit(c))
            break;
    }
    return (struct ks_bytes){text->data, 0};
}

/* What an argument points to is in the field "__NAME_val". */
static void add_content(struct text_pieces *pieces, struct ks_bytes argument, struct ks_bytes value,
                        enum text_reading reading)
{
    char name[TEXT_LONGEST_KEY + sizeof "___val"];
    snprintf(name, sizeof name, "__%.*s_val", (int)argument.size, (const char *)argument.data);
    int field = text_known_field(pieces->known, ks_bytes_of(name));
    if (field >= 0)
        text_add_known(pieces, field, value, reading);
    else
        pieces->has_remains = true;
}

/* Nothing in a string is escaped, so it ends at the quote before the next argument. */
static bool take_string(struct ks_bytes *text, const struct text_known *known, int field,
                        struct ks_bytes *value)
{
    bool is_last = field >= 0 && field + 1 < known->field_count &&
                   text_starts(known->fields[field + 1].name, TEXT("__"));
    for (struct ks_bytes rest = *text; text_seek(&rest, TEXT("\""));) {
        struct ks_bytes next = rest;
        text_take(&next, TEXT("..."));
        struct ks_bytes after = next;
        bool ends = next.size == 0;
        if (!is_last && text_take(&next, TEXT(", "))) {
            struct ks_bytes name = take_argument_name(&next);
            ends = name.size && (field < 0 || text_known_field(known, name) == field + 1);
        }
        if (ends) {
            *value = text_between(text->data, rest.data - 1);
            *text = after;
            return true;
        }
    }
    return false;
}

/* The kernel prints `(2b:20) "+ "`, with "..." if it kept only some. trace-cmd prints
 * `({0x2b,0x20})`.
 */
static bool take_bytes(struct ks_bytes *text, struct ks_bytes *value)
{
    const uint8_t *start = text->data;
    if (!text_seek(text, TEXT(")")))
        return false;
    *value = text_between(start, text->data - 1);
    text_drop_end(value, TEXT(", ..."));
    size_t count = (value->size + 1) / 3;
    if (!text_take(text, TEXT(" \"")))
        return true;
    *text = text_after(*text, KS_MIN(count, text->size));
    bool is_closed = text_take(text, TEXT("\""));
    text_take(text, TEXT("..."));
    return is_closed;
}

static bool take_content(struct ks_bytes *text, struct text_piece argument,
                         struct text_pieces *pieces)
{
    struct ks_bytes value;
    if (text_take(text, TEXT(" \""))) {
        if (!take_string(text, pieces->known, argument.known, &value))
            return false;
        add_content(pieces, argument.name, value, TEXT_STRING);
    } else if (text_take(text, TEXT(" ("))) {
        if (!take_bytes(text, &value))
            return false;
        add_content(pieces, argument.name, value, TEXT_HEX_BYTES);
    }
    return true;
}

static struct ks_bytes take_argument(struct ks_bytes *text)
{
    struct ks_bytes value = {text->data, 0};
    while (value.size < text->size && value.data[value.size] != ',' &&
           value.data[value.size] != ' ')
        value.size++;
    *text = text_after(*text, value.size);
    return value;
}

/* A kernel that names the flags of openat prints its mode in octal, and the rest in decimal. */
static void read_as_openat(struct text_pieces *pieces)
{
    for (struct text_piece *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
        if (piece->reading == TEXT_RAW_HEX)
            piece->reading =
                ks_bytes_equal(piece->name, TEXT("mode")) ? TEXT_RAW_OCTAL : TEXT_RAW_DECIMAL;
}

static bool are_numbers(const struct text_pieces *pieces)
{
    struct text_fit fit;
    for (const struct text_piece *piece = pieces->items; piece < pieces->items + pieces->count;
         piece++)
        if (piece->reading != TEXT_LABELS && !text_fit_of(piece, pieces->known, &fit))
            return false;
    return true;
}

int text_split_syscall(struct ks_bytes message, bool has_bracket, struct text_pieces *pieces)
{
    struct ks_bytes text = text_trim(message);
    const struct text_known *known = pieces->known;
    if (has_bracket && !text_drop_end(&text, TEXT(")")))
        return TEXT_NO_FORM;
    bool names_flags = false;
    int last = 0;
    while (text.size) {
        struct ks_bytes name = take_argument_name(&text);
        struct text_piece *piece =
            name.size ? text_add_named(pieces, name, take_argument(&text), TEXT_RAW_HEX) : NULL;
        if (!piece) {
            pieces->has_remains = true;
            return has_bracket ? TEXT_OWN_FORM : TEXT_NO_FORM;
        }
        last = piece->known;
        if (text_starts(piece->value, TEXT("O_")) ||
            (text_starts(piece->value, TEXT("0x")) && text_find(piece->value, TEXT("O_")))) {
            piece->reading = TEXT_LABELS;
            names_flags = true;
        }
        if (!take_content(&text, *piece, pieces) || (text.size && !text_take(&text, TEXT(", "))))
            return TEXT_NO_FORM;
    }
    if (names_flags)
        read_as_openat(pieces);
    if (!are_numbers(pieces))
        return TEXT_NO_FORM;
    bool lacks_some = !has_bracket && last >= 0 && last + 1 < known->field_count &&
                      !text_starts(known->fields[last + 1].name, TEXT("__"));
    return lacks_some ? TEXT_SHORT_FORM : TEXT_OWN_FORM;
}

static bool add_function(struct text_pieces *pieces, struct ks_bytes field, struct ks_bytes text)
{
    struct ks_bytes name = text_function_name(text_trim_start(text));
    if (name.size)
        text_add_named(pieces, field, name, TEXT_FUNCTION_NAME);
    return name.size > 0;
}

int text_split_function(struct ks_bytes message, struct text_pieces *pieces)
{
    struct ks_bytes parent = message;
    if (!add_function(pieces, TEXT("ip"), message))
        return TEXT_NO_FORM;
    if (!text_seek(&parent, TEXT(" <-")))
        return TEXT_SHORT_FORM;
    text_take(&parent, TEXT("-"));
    return add_function(pieces, TEXT("parent_ip"), parent) ? TEXT_OWN_FORM : TEXT_NO_FORM;
}

/* The comment after a call may have "<-caller", and "ret=0x0" or, in older kernels, "= 0x0". */
static void split_comment(struct ks_bytes comment, bool is_exit, struct text_pieces *pieces)
{
    struct ks_bytes rest = comment;
    if (!is_exit && text_seek(&rest, TEXT("<-")))
        add_function(pieces, TEXT("retaddr"), rest);
    if (is_exit && text_seek(&comment, TEXT("="))) {
        comment = text_trim_start(comment);
        text_add_named(pieces, TEXT("retval"), take_argument(&comment), TEXT_RAW_DECIMAL);
    }
}

int text_split_graph_line(const struct text_record *record, struct text_pieces *pieces)
{
    struct text_call call = text_read_call(record->message);
    bool is_exit = ks_bytes_equal(record->spelling, TEXT_GRAPH_EXIT);
    struct ks_bytes comment = call.code;
    if (!text_seek(&comment, TEXT("/* ")))
        comment.size = 0;
    bool is_brace = text_starts(call.code, TEXT("}"));
    if (!is_brace || !(text_starts(comment, TEXT("=")) || text_key_length(comment)))
        add_function(pieces, TEXT("func"), is_brace ? comment : call.code);
    text_add_named(pieces, TEXT("depth"), (struct ks_bytes){record->message.data, call.depth},
                   TEXT_DEPTH);
    if (call.duration.size && is_exit)
        text_add_named(pieces, TEXT("duration"), call.duration, TEXT_DURATION);
    split_comment(comment, is_exit, pieces);

    uint64_t duration;
    bool is_whole =
        is_brace || text_find(call.code, TEXT(") {")) || text_find(call.code, TEXT(");"));
    return is_whole && (comment.size == 0 || text_find(comment, TEXT("*/"))) &&
                   (call.duration.size == 0 || text_read_duration(call.duration, &duration))
               ? TEXT_OWN_FORM
               : TEXT_NO_FORM;
}
