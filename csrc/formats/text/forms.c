#include "formats/text/forms.h"

#include "formats/text/states.h"
#include "formats/text/values.h"

/* A string may hold anything, so each place where it could end is tried, but only so many. */
#define MOST_TRIES 256
#define LONGEST_MESSAGE 16384
#define SLOT_SIZE 4
#define SURE_DECIMALS 9 /* so many digits always fit in 32 bits */
#define SURE_LONG_DECIMALS 18

struct matcher {
    struct text_pieces *pieces;
    const uint8_t *start;
    struct text_match match;
    bool allows_more;
    bool ran_out; /* the message ended before the form */
    int tries;
};

static void skip_padding(struct ks_bytes *text)
{
    size_t count = 0;
    while (count < text->size && text->data[count] == ' ')
        count++;
    *text = text_after(*text, count);
}

static bool take_decimal(struct matcher *matcher, struct ks_bytes *text, bool is_long)
{
    bool is_negative = text_take(text, TEXT("-"));
    size_t digits = 0;
    while (digits < text->size && text_is_digit(text->data[digits]))
        digits++;
    if (digits <= (is_long ? SURE_LONG_DECIMALS : SURE_DECIMALS)) {
        *text = text_after(*text, digits);
        return digits > 0;
    }
    uint64_t number;
    uint64_t most = is_long ? UINT64_MAX : UINT32_MAX;
    matcher->match.depends_on_digits = true;
    if (!text_take_number(text, 10, &number))
        return false;
    /* A format may print a negative int as an unsigned long. */
    return is_negative ? number <= most / 2 + 1 : number <= most || number >= (uint64_t)INT32_MIN;
}

/* trace-cmd prints more than 32 bits where a kernel would not, so no width is asked for. */
static bool take_hex(struct ks_bytes *text)
{
    size_t digits = 0;
    text_take(text, TEXT("0x"));
    while (digits < text->size && text_digit_value(text->data[digits]) < 16)
        digits++;
    *text = text_after(*text, digits);
    return digits > 0 && digits <= 16;
}

static struct ks_bytes take_word(struct ks_bytes *text, const char *others)
{
    struct ks_bytes word = {text->data, 0};
    for (; word.size < text->size; word.size++) {
        uint8_t c = word.data[word.size];
        if (!text_is_digit(c) && !text_is_letter(c) && (!c || !strchr(others, c)))
            break;
    }
    *text = text_after(*text, word.size);
    return word;
}

static bool take_bracketed(struct ks_bytes *text, struct ks_bytes open, struct ks_bytes close)
{
    struct ks_bytes rest = *text;
    if (!text_take(&rest, open) || take_word(&rest, "-").size == 0 || !text_take(&rest, close))
        return false;
    *text = rest;
    return true;
}

/* A number, or a value with a note: "0x1 (1)", "name+0x0/0x10 [module] (-5)" or "'a'(97)". */
static bool take_raw(struct matcher *matcher, struct ks_bytes *text, enum text_reading reading,
                     bool is_long)
{
    if (text->size > 3 && text->data[0] == '\'' && text->data[2] == '\'')
        *text = text_after(*text, 3);
    if (take_bracketed(text, TEXT("("), TEXT(")")))
        return true;
    struct ks_bytes word = take_word(text, "-+/.");
    take_bracketed(text, TEXT(" ["), TEXT("]"));
    if (take_bracketed(text, TEXT(" ("), TEXT(")")))
        return true;
    bool is_hex = reading == TEXT_RAW_HEX || text_starts(word, TEXT("0x"));
    return (is_hex ? take_hex(&word) : take_decimal(matcher, &word, is_long)) && word.size == 0;
}

static bool take_state(struct matcher *matcher, struct ks_bytes *text, enum text_reading reading)
{
    uint64_t bits;
    if (text->size && text_is_digit(*text->data))
        return take_raw(matcher, text, TEXT_RAW_DECIMAL, true);
    return text_read_state(take_word(text, "|+"), reading == TEXT_BRIEF_STATE, 0, &bits);
}

static bool take_arguments(struct ks_bytes *text)
{
    uint64_t arguments[TEXT_SYSCALL_ARGUMENTS_COUNT];
    return text_take(text, TEXT("<INVALID-SIZE>")) || text_take_arguments(text, arguments);
}

static bool take_value(struct matcher *matcher, struct ks_bytes *text, enum text_reading reading,
                       int field)
{
    const struct text_known_field *fields = matcher->pieces->known->fields;
    bool is_long = field < 0 || fields[field].column > TEXT_COLUMN_U32;
    uint64_t number;
    switch (reading) {
    case TEXT_DECIMAL:
        return take_decimal(matcher, text, false);
    case TEXT_LONG_DECIMAL:
    case TEXT_DECIMAL_UNLESS_0:
        return take_decimal(matcher, text, is_long);
    case TEXT_OCTAL:
        matcher->match.depends_on_digits = true;
        return text_take_number(text, 8, &number);
    case TEXT_POINTER:
        return take_bracketed(text, TEXT("("), TEXT(")")) || take_hex(text);
    case TEXT_DEVICE:
        return take_decimal(matcher, text, false) &&
               (text_take(text, TEXT(",")) || text_take(text, TEXT(":"))) &&
               take_decimal(matcher, text, false);
    case TEXT_NANOSECONDS:
        return take_decimal(matcher, text, true) && text_take(text, TEXT(".")) &&
               take_decimal(matcher, text, false);
    case TEXT_CHOICE:
        return text_read_labels(take_word(text, "-"), fields[field].labels, &number);
    case TEXT_STATE:
    case TEXT_BRIEF_STATE:
        return take_state(matcher, text, reading);
    case TEXT_ARGUMENTS:
        return take_arguments(text);
    case TEXT_RAW_DECIMAL:
    case TEXT_RAW_HEX:
    case TEXT_RAW_OCTAL:
        return take_raw(matcher, text, reading, reading != TEXT_RAW_DECIMAL || is_long);
    default:
        return take_hex(text);
    }
}

static bool is_unbounded(enum text_reading reading)
{
    return reading == TEXT_STRING || reading == TEXT_SKIPPED || reading == TEXT_ANY ||
           reading == TEXT_LABELS || reading == TEXT_SYMBOL || reading == TEXT_FUNCTION_NAME ||
           reading == TEXT_WORDS || reading == TEXT_LINE || reading == TEXT_BYTES ||
           reading == TEXT_HEX_BYTES;
}

static bool match_rest(struct matcher *matcher, const char *form, struct ks_bytes text);

/* The shortest value after which the rest of the form matches. */
static bool match_unbounded(struct matcher *matcher, const char *form, struct ks_bytes text,
                            struct ks_bytes *value)
{
    *value = text;
    if (!*form)
        return true;
    size_t count = matcher->pieces->count;
    struct ks_bytes follower = {(const uint8_t *)form, 0};
    while (follower.size < 3 && form[follower.size] && form[follower.size] != '%')
        follower.size++;
    /* A space may be gone at either end of the message. */
    bool may_be_gone = *form == ' ';
    bool is_first = text.data == matcher->start;
    bool has_follower = false;
    for (size_t size = 0; size < text.size && matcher->tries < MOST_TRIES; size++) {
        bool follows = follower.size == 0 || (text.data[size] == *follower.data &&
                                              text_starts(text_after(text, size), follower));
        if (!follows && !(size == 0 && is_first && may_be_gone))
            continue;
        has_follower |= follows;
        matcher->tries++;
        matcher->pieces->count = count;
        value->size = size;
        if (match_rest(matcher, form, text_after(text, size)))
            return true;
    }
    bool ran_out = matcher->ran_out || (!has_follower && !is_first);
    matcher->pieces->count = count;
    value->size = text.size;
    bool matches = match_rest(matcher, form, text_after(text, text.size));
    matcher->ran_out = ran_out;
    return matches;
}

static bool fail_at(struct matcher *matcher, struct ks_bytes text)
{
    matcher->ran_out |= text.size == 0;
    return false;
}

/* A digit matches any digit, so that the answer is the same for all messages of one shape. */
static bool take_letter(const struct matcher *matcher, struct ks_bytes *text, uint8_t letter)
{
    if (text->size &&
        (*text->data == letter || (text_is_digit(letter) && text_is_digit(*text->data)))) {
        *text = text_after(*text, 1);
        return true;
    }
    return letter == ' ' && (text->size == 0 || text->data == matcher->start);
}

/* The usual case of take_letter, for many letters. Gives the rest of the form. */
KS_INLINE const char *take_same_letters(const char *form, struct ks_bytes *text)
{
    if (*form == '%' || *form == '\0')
        return form;
    const char *end = strchrnul(form, '%');
    return text_take(text, (struct ks_bytes){(const uint8_t *)form, (size_t)(end - form)}) ? end
                                                                                           : form;
}

static bool match_rest(struct matcher *matcher, const char *form, struct ks_bytes text)
{
    struct text_pieces *pieces = matcher->pieces;
    while (*(form = take_same_letters(form, &text))) {
        if (*form != '%' || form[1] == TEXT_PERCENT) {
            if (!take_letter(matcher, &text, (uint8_t)*form))
                return fail_at(matcher, text);
            form += *form == '%' ? SLOT_SIZE : 1;
            continue;
        }
        enum text_reading reading = (enum text_reading)form[1];
        int field = form[2] == '-' ? -1 : 10 * (form[2] - '0') + form[3] - '0';
        form += SLOT_SIZE;
        struct ks_bytes skipped;
        if (field >= 0)
            text_add_known(pieces, field, text, reading);
        struct ks_bytes *value = field < 0 ? &skipped : &pieces->items[pieces->count - 1].value;
        if (is_unbounded(reading))
            return match_unbounded(matcher, form, text, value);
        skip_padding(&text);
        value->data = text.data;
        if (reading != TEXT_PADDING && !take_value(matcher, &text, reading, field))
            return fail_at(matcher, text);
        value->size = (size_t)(text.data - value->data);
    }
    struct ks_bytes more = matcher->match.more = text_trim(text);
    return more.size == 0 ||
           (matcher->allows_more && more.data > text.data && text_key_length(more));
}

static bool try_form(struct matcher *matcher, int form, struct ks_bytes message)
{
    matcher->pieces->count = 0;
    matcher->tries = 0;
    matcher->match.form = form;
    matcher->match.more = (struct ks_bytes){message.data, 0};
    return match_rest(matcher, matcher->pieces->known->forms[form] + 1, message);
}

static bool try_forms(struct matcher *matcher, struct ks_bytes message, bool only_raw)
{
    const char *const *forms = matcher->pieces->known->forms;
    for (int form = 0; forms[form]; form++)
        if ((!only_raw || *forms[form] == '=') && try_form(matcher, form, message))
            return true;
    return false;
}

struct text_match text_match_forms(struct ks_bytes message, int first, bool is_raw,
                                   struct text_pieces *pieces)
{
    struct matcher matcher = {.pieces = pieces, .start = message.data};
    bool may_match = message.size <= LONGEST_MESSAGE || pieces->known->style == TEXT_FREE;
    for (int pass = 0; may_match && pass < 2; pass++) {
        matcher.allows_more = pass > 0;
        if ((first < TEXT_MOST_FORMS && try_form(&matcher, first, message)) ||
            (is_raw && try_forms(&matcher, message, true)) || try_forms(&matcher, message, false))
            return matcher.match;
    }
    pieces->count = 0;
    matcher.match.form = TEXT_NO_FORM;
    return matcher.match;
}

bool text_is_start_of_form(struct ks_bytes message, int form, struct text_pieces *pieces)
{
    struct matcher matcher = {.pieces = pieces, .start = message.data};
    return !try_form(&matcher, form, message) && matcher.ran_out;
}
