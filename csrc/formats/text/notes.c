#include "formats/text/notes.h"

#include "formats/text/body.h"

#define LEAST_ADDRESS_DIGITS 6 /* as on s390x */

static bool is_number(struct ks_bytes text, struct ks_bytes start, unsigned base, uint64_t *number)
{
    return text_take(&text, start) && text_take_number(&text, base, number) && text.size == 0;
}

static bool wants_symbol(const struct text_piece *piece)
{
    return piece->reading == TEXT_SYMBOL || piece->reading == TEXT_FUNCTION_NAME;
}

/* "0x1 (1)", "name+0x0/0x10 (-5)", "(1)" or "'a'(97)". */
static void resolve_decimal(struct text_piece *piece, struct ks_bytes shown, struct ks_bytes note)
{
    uint64_t number;
    uint64_t same;
    bool is_hex = is_number(shown, TEXT("0x"), 16, &number);
    if (piece->reading == TEXT_ANY) {
        /* Of an unknown field, nothing says whether the top bit is a sign. */
        if (is_hex && is_number(note, TEXT(""), 10, &same) && same == number)
            piece->value = note;
    } else if (is_hex || wants_symbol(piece)) {
        bool is_at_start = text_find(shown, TEXT("+0x0/"));
        piece->value = is_at_start ? text_function_name(shown) : shown;
    } else if (piece->reading != TEXT_LABELS) {
        piece->value = note;
        piece->reading = TEXT_RAW_DECIMAL;
    }
}

/* A newer `report -R` prints "symbol (0xaddress)", where an older has the symbol if it knows one,
 * and otherwise the address. */
static void resolve_address(struct text_piece *piece, struct ks_bytes symbol, struct ks_bytes note)
{
    if (symbol.size == 0 || (piece->reading != TEXT_ANY && !wants_symbol(piece)))
        piece->value = note;
    else if (note.size >= strlen("0x") + LEAST_ADDRESS_DIGITS && !text_find(symbol, TEXT(" ")))
        piece->value = symbol;
}

/* False if the piece shows no value. */
static bool resolve(struct text_piece *piece, bool is_raw_report)
{
    uint64_t number;
    struct ks_bytes value = piece->value = text_trim(piece->value);
    if (piece->reading == TEXT_WORDS || piece->reading == TEXT_FRAMES ||
        !text_drop_end(&value, TEXT(")")))
        return true;
    /* For a pointer to text, the option `fields` prints the address of the field itself. */
    struct ks_bytes text = value;
    if (!is_raw_report && piece->known >= 0 && text_take(&text, TEXT("(0x")) &&
        text_take_number(&text, 16, &number)) {
        piece->reading = TEXT_STRING;
        bool has_text = text_take(&text, TEXT(":"));
        piece->value = text;
        return has_text;
    }
    const uint8_t *open = memrchr(value.data, '(', value.size);
    if (!open)
        return true;
    struct ks_bytes shown = text_trim(text_between(value.data, open));
    struct ks_bytes note = text_between(open + 1, text_end(value));
    if (is_number(note, TEXT(""), 10, &number) || is_number(note, TEXT("-"), 10, &number))
        resolve_decimal(piece, shown, note);
    else if (is_raw_report && is_number(note, TEXT("0x"), 16, &number))
        resolve_address(piece, shown, note);
    return true;
}

static bool is_verbatim(enum text_reading reading)
{
    return reading == TEXT_STRING || reading == TEXT_LINE || reading == TEXT_BYTES ||
           reading == TEXT_DEPTH || reading == TEXT_DECIMAL || reading == TEXT_LONG_DECIMAL;
}

/* The option `fields` adds "(41:0a)" if some bytes are no letters. A report prints the bytes as a
 * string, which may end early or run on; the piece before says how many there were. */
static bool resolve_bytes(struct text_piece *piece, const struct text_piece *count)
{
    uint64_t size;
    struct ks_bytes value = piece->value;
    const uint8_t *open = memrchr(value.data, '(', value.size);
    if (text_starts(value, TEXT("ARRAY[")))
        return true;
    if (open && text_drop_end(&value, TEXT(")")) &&
        text_end(value) - open == 3 * (open - value.data - 1)) {
        piece->value = text_between(open + 1, text_end(value));
        piece->reading = TEXT_HEX_BYTES;
        return true;
    }
    if (!count || !is_number(count->value, TEXT("0x"), 16, &size) || size > piece->value.size)
        return false;
    piece->value.size = size;
    return true;
}

static bool has_value(struct text_piece *piece, const struct text_piece *before, bool is_raw_report)
{
    if (piece->reading == TEXT_BYTES)
        return resolve_bytes(piece, before);
    if (is_verbatim(piece->reading))
        return true;
    if (text_starts(piece->value, TEXT("<INVALID-")) || !resolve(piece, is_raw_report))
        return false;
    if (piece->reading == TEXT_FUNCTION_NAME)
        piece->value = text_function_name(piece->value);
    /* trace-cmd's plugin for timers prints "name/0x0". */
    if (piece->reading == TEXT_SYMBOL)
        text_drop_end(&piece->value, TEXT("/0x0"));
    return true;
}

void text_resolve_notes(struct text_pieces *pieces, bool is_raw_report)
{
    size_t kept = 0;
    if (pieces->count > TEXT_MOST_FIELDS)
        return;
    for (size_t i = 0; i < pieces->count; i++) {
        if (!has_value(&pieces->items[i], kept ? &pieces->items[kept - 1] : NULL, is_raw_report))
            continue;
        if (kept < i)
            pieces->items[kept] = pieces->items[i];
        kept++;
    }
    pieces->count = kept;
}
