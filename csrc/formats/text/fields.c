#include "formats/text/fields.h"

/* A name may hold anything, so each place where it could end is tried, but only so many. */
#define MOST_TRIES 64
#define LONGEST_PAIRS 8192
#define LONGEST_FORM 256
#define LEAST_ADDRESS_DIGITS 6 /* as on s390x */

struct match {
    const struct text_known *known;
    struct ks_bytes values[TEXT_MOST_KNOWN_FIELDS];
    struct ks_bytes more; /* pairs after the form, as another kernel may add */
    bool allows_more;
    int tries;
};

/* The length of "name=" at the start of `text`, or 0. */
static size_t key_length(struct ks_bytes text)
{
    size_t length = 0;
    while (length < KS_MIN(text.size, TEXT_LONGEST_KEY) &&
           (text_is_letter(text.data[length]) || (length && text_is_digit(text.data[length]))))
        length++;
    return length && length < text.size && text.data[length] == '=' ? length + 1 : 0;
}

static bool is_separator(uint8_t c)
{
    return text_is_blank(c) || c == ',';
}

static bool is_unbounded(enum text_type type)
{
    return type == TEXT_ANY || type >= TEXT_ARGUMENTS;
}

static struct ks_bytes take_word(struct ks_bytes *text, enum text_type type)
{
    const char *others = type == TEXT_DEVICE ? "," : type == TEXT_STATE ? "|+?" : "-";
    while (text_take(text, TEXT(" ")))
        continue;
    struct ks_bytes word = {text->data, 0};
    for (; word.size < text->size; word.size++) {
        uint8_t c = word.data[word.size];
        if (!text_is_digit(c) && !text_is_letter(c) && (!c || !strchr(others, c)))
            break;
    }
    bool needs_digit = type >= TEXT_S32 && type <= TEXT_U64;
    if (word.size && needs_digit && text_is_letter(*word.data))
        word.size = 0;
    *text = text_after(*text, word.size);
    return word;
}

static bool match_form(struct match *match, const char *form, struct ks_bytes text);

/* The shortest value after which the rest of the form matches. */
static bool match_unbounded(struct match *match, const char *form, struct ks_bytes text,
                            struct ks_bytes *value)
{
    *value = text;
    if (!*form)
        return true;
    struct ks_bytes follower = {(const uint8_t *)form, KS_MIN(strcspn(form, "%"), 3)};
    for (size_t size = 0; size < text.size && match->tries < MOST_TRIES; size++) {
        if (text.data[size] != *follower.data || !text_starts(text_after(text, size), follower))
            continue;
        match->tries++;
        value->size = size;
        if (match_form(match, form, text_after(text, size)))
            return true;
    }
    return false;
}

static bool match_form(struct match *match, const char *form, struct ks_bytes text)
{
    struct ks_bytes skipped;
    for (; *form; form++) {
        if (*form != '%') {
            if (!text_take(&text, (struct ks_bytes){(const uint8_t *)form, 1}))
                return false;
        } else if (*++form == '*') {
            return match_unbounded(match, form + 1, text, &skipped);
        } else if (is_unbounded(match->known->fields[*form - '0'].type)) {
            return match_unbounded(match, form + 1, text, &match->values[*form - '0']);
        } else {
            struct ks_bytes word = take_word(&text, match->known->fields[*form - '0'].type);
            if (word.size == 0)
                return false;
            match->values[*form - '0'] = word;
        }
    }
    match->more = text_trim_start(text);
    return match->more.size == 0 || (match->allows_more && key_length(match->more));
}

static bool try_form(struct match *match, const char *form, struct ks_bytes text)
{
    *match = (struct match){
        .known = match->known, .allows_more = match->allows_more, .more = {text.data, 0}};
    return match_form(match, form, text);
}

/* False if the message does not even start that way. */
static bool write_raw_form(const struct text_known *known, struct ks_bytes message,
                           char form[LONGEST_FORM])
{
    if (!text_take(&message, ks_bytes_of(known->fields[0].name)) || !text_take(&message, TEXT("=")))
        return false;
    for (size_t i = 0; i < TEXT_MOST_KNOWN_FIELDS && known->fields[i].name; i++) {
        form = stpcpy(stpcpy(form, i ? " " : ""), known->fields[i].name);
        form = stpcpy(form, (char[]){'=', '%', (char)('0' + i), '\0'});
    }
    return true;
}

/* A form without names would take the names of the raw form for values, so that comes first. */
static bool match_any(struct match *match, struct ks_bytes message)
{
    const struct text_known *known = match->known;
    char raw_form[LONGEST_FORM];
    size_t form = 0;
    if (!known->fields[0].name || (known->style == TEXT_PAIRS && message.size > LONGEST_PAIRS))
        return false;
    for (int pass = 0; pass < 2; pass++, form = 0) {
        match->allows_more = pass;
        if (known->forms[0] && key_length(ks_bytes_of(known->forms[0])) &&
            try_form(match, known->forms[form++], message))
            return true;
        if (write_raw_form(known, message, raw_form) && try_form(match, raw_form, message))
            return true;
        for (; form < TEXT_MOST_FORMS && known->forms[form]; form++)
            if (try_form(match, known->forms[form], message))
                return true;
    }
    return false;
}

static void add_known(struct text_pieces *pieces, const struct text_known *known, int index,
                      struct ks_bytes value, enum text_type type)
{
    pieces->items[pieces->count++] =
        (struct text_piece){ks_bytes_of(known->fields[index].name), value, type, index, 0};
}

static void add_named(struct text_pieces *pieces, const struct text_known *known,
                      struct text_piece piece)
{
    if (pieces->count > TEXT_MOST_FIELDS)
        return;
    for (size_t i = 0; i < pieces->count; i++)
        piece.repeat += ks_bytes_equal(pieces->items[i].name, piece.name);
    piece.known = -1;
    for (int i = 0; !piece.repeat && i < TEXT_MOST_KNOWN_FIELDS && known->fields[i].name; i++) {
        if (ks_bytes_equal(ks_bytes_of(known->fields[i].name), piece.name)) {
            piece.known = i;
            piece.type = known->fields[i].type;
        }
    }
    pieces->items[pieces->count++] = piece;
}

/* Takes the text up to the next key. A key follows a separator or an opening bracket. */
static struct ks_bytes take_until_key(struct ks_bytes *text)
{
    struct ks_bytes value = {text->data, 0};
    while (value.size < text->size) {
        uint8_t c = value.data[value.size++];
        if ((is_separator(c) || c == '[') && key_length(text_after(*text, value.size))) {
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
    if (rest.size && !key_length(rest))
        return false;
    *text = rest;
    return true;
}

static void split_pairs(struct ks_bytes text, const struct text_known *known,
                        struct text_pieces *pieces)
{
    if (text.size && !key_length(text)) {
        pieces->has_remains = true;
        take_until_key(&text);
    }
    while (text.size && pieces->count <= TEXT_MOST_FIELDS) {
        size_t length = key_length(text);
        bool is_bracketed = text.data[-1] == '[';
        struct text_piece piece = {.name = {text.data, length - 1}, .type = TEXT_STRING};
        text = text_after(text, length);
        if (!take_quoted(&text, &piece.value)) {
            piece.type = TEXT_ANY;
            piece.value = text_trim(take_until_key(&text));
            text_drop_end(&piece.value, is_bracketed ? TEXT("]") : TEXT(","));
        }
        add_named(pieces, known, piece);
    }
}

/* "fd: 3, buf: 7ffe3ce41670)" */
static void split_arguments(struct ks_bytes text, const struct text_known *known,
                            struct text_pieces *pieces)
{
    text_drop_end(&text, TEXT(")"));
    while (text.size && pieces->count <= TEXT_MOST_FIELDS) {
        struct text_piece piece = {.name = {text.data, 0}, .type = TEXT_HEX};
        while (piece.name.size < KS_MIN(text.size, TEXT_LONGEST_KEY) &&
               (text_is_letter(text.data[piece.name.size]) ||
                (piece.name.size && text_is_digit(text.data[piece.name.size]))))
            piece.name.size++;
        text = text_after(text, piece.name.size);
        if (piece.name.size == 0 || !text_take(&text, TEXT(": "))) {
            pieces->has_remains = true;
            return;
        }
        piece.value = take_word(&text, TEXT_HEX);
        add_named(pieces, known, piece);
        text_take(&text, TEXT(", "));
    }
}

static void split_call(const struct text_record *record, const struct text_known *known,
                       struct text_pieces *pieces)
{
    struct text_call call = text_read_call(record->message);
    struct ks_bytes name = call.code;
    if (text_take(&name, TEXT("}")) && !text_take(&name, TEXT(" /* ")))
        name.size = 0;
    size_t length = 0;
    while (length < name.size && !strchr("( =", name.data[length]))
        length++;
    if (length && (length == name.size || name.data[length] != '='))
        add_known(pieces, known, 0, (struct ks_bytes){name.data, length}, TEXT_ANY);
    add_known(pieces, known, 1, (struct ks_bytes){record->message.data, call.depth}, TEXT_DEPTH);
    if (call.duration.size && ks_bytes_equal(record->spelling, TEXT_GRAPH_EXIT))
        add_known(pieces, known, 2, call.duration, TEXT_DURATION);
}

static void split_by_form(struct ks_bytes message, const struct text_known *known,
                          struct text_pieces *pieces)
{
    struct match match = {.known = known};
    if (!match_any(&match, message)) {
        text_take(&message, TEXT("[FAILED TO PARSE] "));
        split_pairs(message, known, pieces);
        return;
    }
    for (int i = 0; i < TEXT_MOST_KNOWN_FIELDS; i++) {
        enum text_type type = known->fields[i].type;
        /* trace-cmd's own form has no names, and letters of its own. */
        if (type == TEXT_STATE && match.values[i].data[-1] != '=')
            type = TEXT_BRIEF_STATE;
        if (match.values[i].data)
            add_known(pieces, known, i, match.values[i], type);
    }
    split_pairs(match.more, known, pieces);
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

/* A newer `report -R` prints "symbol (0xaddress)", where an older has the symbol if it knows one,
 * and otherwise the address. */
static struct ks_bytes symbol_or_address(struct ks_bytes value)
{
    struct ks_bytes rest = text_trim(value);
    const uint8_t *open = text_find(rest, TEXT("(0x"));
    if (!open || !text_drop_end(&rest, TEXT(")")))
        return value;
    struct ks_bytes symbol = text_between(rest.data, open);
    struct ks_bytes address = text_between(open + 1, text_end(rest));
    struct ks_bytes digits = text_after(address, 2);
    bool is_long = digits.size >= LEAST_ADDRESS_DIGITS;
    uint64_t number;
    if (!text_take_number(&digits, 16, &number) || digits.size)
        return value;
    if (symbol.size == 0)
        return address;
    bool is_symbol = text_drop_end(&symbol, TEXT(" ")) && !text_find(symbol, TEXT(" "));
    return is_long && is_symbol ? symbol : value;
}

void text_split(const struct text_record *record, const struct text_known *known,
                struct text_pieces *pieces)
{
    struct ks_bytes message = text_message(record);
    struct ks_bytes chain = cut_call_chain(record, &message);
    pieces->count = 0;
    pieces->has_remains = false;
    if (ks_bytes_equal(record->spelling, TEXT_MARKER))
        add_known(pieces, known, 1, message, TEXT_LINE);
    else if (known->style <= TEXT_FREE)
        split_by_form(known->style == TEXT_FREE ? message : text_trim(message), known, pieces);
    else if (key_length(message))
        split_pairs(message, known, pieces);
    else if (known->style == TEXT_STACK)
        add_known(pieces, known, 0, message, TEXT_FRAMES);
    else if (known->style == TEXT_CALL)
        split_call(record, known, pieces);
    else
        split_arguments(text_trim(message), known, pieces);
    bool is_raw = text_starts(record->head.flags, TEXT("-0x"));
    for (size_t i = 0; is_raw && i < pieces->count; i++)
        if (pieces->items[i].type == TEXT_ANY)
            pieces->items[i].value = symbol_or_address(pieces->items[i].value);
    if (chain.size)
        add_named(pieces, known, (struct text_piece){TEXT("callchain"), chain, TEXT_FRAMES, -1, 0});
}

bool text_has_form(const struct text_record *record, const struct text_known *known)
{
    struct match match = {.known = known};
    return match_any(&match, text_message(record));
}
