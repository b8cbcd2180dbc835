#include "formats/text/values.h"

#include "formats/text/states.h"

#define BIT(column) (1U << TEXT_COLUMN_##column)
#define NARROW (BIT(S32) | BIT(U32))
#define EXACT_IN_DOUBLE (UINT64_C(1) << 53)
#define MOST_DECIMALS 19
#define ARRAY_START TEXT("ARRAY[")
#define MINOR_BITS 20
#define WIDEST_PADDED_NUMBER 4

struct value {
    unsigned fits;
    bool is_hex;
    uint64_t bits;
    uint64_t address;
    double real;
    uint64_t arguments[TEXT_SYSCALL_ARGUMENTS_COUNT];
};

static void set_integer(struct value *value, uint64_t size, bool is_negative)
{
    value->bits = is_negative ? -size : size;
    value->real = is_negative ? -(double)size : (double)size;
    value->fits |= (size <= (uint64_t)INT32_MAX + is_negative ? BIT(S32) : 0) |
                   (size <= (uint64_t)INT64_MAX + is_negative ? BIT(S64) : 0) |
                   (size <= EXACT_IN_DOUBLE ? BIT(FLOAT) : 0);
    if (!is_negative)
        value->fits |= BIT(U64) | (size <= UINT32_MAX ? BIT(U32) : 0);
}

static bool is_number(struct ks_bytes text, unsigned base, uint64_t *number)
{
    return text_take_number(&text, base, number) && text.size == 0;
}

/* Both operands of the division are exact, so its result is the nearest double. */
static void read_fraction(struct value *value, uint64_t whole, struct ks_bytes decimals,
                          bool is_negative)
{
    uint64_t fraction;
    uint64_t scale = 1;
    if (decimals.size > MOST_DECIMALS || !is_number(decimals, 10, &fraction))
        return;
    for (size_t i = 0; i < decimals.size; i++)
        scale *= 10;
    if (__builtin_mul_overflow(whole, scale, &whole) ||
        __builtin_add_overflow(whole, fraction, &whole) || whole > EXACT_IN_DOUBLE / 9)
        return;
    value->real = (is_negative ? -(double)whole : (double)whole) / (double)scale;
    value->fits |= BIT(FLOAT);
}

static void read_number(struct value *value, struct ks_bytes text)
{
    uint64_t number;
    if (text_take(&text, TEXT("0x"))) {
        value->is_hex = is_number(text, 16, &value->address);
        if (value->is_hex)
            set_integer(value, value->address, false);
        value->fits = value->is_hex ? (value->fits | BIT(ADDRESS)) & ~BIT(FLOAT) : 0;
        return;
    }
    bool is_negative = text_take(&text, TEXT("-"));
    if (!text_take_number(&text, 10, &number))
        return;
    if (text_take(&text, TEXT(".")))
        read_fraction(value, number, text, is_negative);
    else if (text.size == 0 || ks_bytes_equal(text, TEXT(" [ns]")))
        set_integer(value, number, is_negative && number > 0);
}

/* "cpu=010" is ten, but a longer number that starts with 0 is octal or hexadecimal. */
static void read_any(struct value *value, struct ks_bytes text)
{
    bool is_padded =
        text.size > WIDEST_PADDED_NUMBER && text.data[0] == '0' && text_is_digit(text.data[1]);
    if (ks_bytes_equal(text, TEXT("(nil)")) || ks_bytes_equal(text, TEXT("(null)")))
        read_number(value, TEXT("0x0"));
    else if (!is_padded)
        read_number(value, text);
    if ((text.size == 8 || text.size == 16) && is_number(text, 16, &value->address))
        value->fits |= BIT(ADDRESS);
    if (ks_bytes_equal(text, TEXT("true")) || ks_bytes_equal(text, TEXT("false"))) {
        value->bits = *text.data == 't';
        value->fits |= BIT(BOOL);
    }
}

static bool take_byte(struct ks_bytes *array, uint8_t *byte)
{
    uint64_t number;
    if (!text_take_number(array, 16, &number))
        return false;
    *byte = (uint8_t)number;
    text_take(array, TEXT(", "));
    return true;
}

/* `report -R` prints the bytes of the array. They are taken to be little-endian. */
static bool read_argument_bytes(struct value *value, struct ks_bytes text)
{
    uint8_t bytes[sizeof value->arguments];
    size_t count = 0;
    while (count < sizeof bytes && take_byte(&text, &bytes[count]))
        count++;
    size_t width = count / TEXT_SYSCALL_ARGUMENTS_COUNT;
    if (!ks_bytes_equal(text, TEXT("]")) || (count != sizeof bytes && 2 * count != sizeof bytes))
        return false;
    for (size_t i = 0; i < TEXT_SYSCALL_ARGUMENTS_COUNT; i++)
        value->arguments[i] = ks_load(bytes + i * width, width, false);
    return true;
}

static bool read_arguments(struct value *value, struct ks_bytes text)
{
    if (text_take(&text, ARRAY_START))
        return read_argument_bytes(value, text);
    for (size_t i = 0; i < TEXT_SYSCALL_ARGUMENTS_COUNT; i++)
        if (!text_take(&text, i ? TEXT(", ") : TEXT("(")) ||
            !text_take_number(&text, 16, &value->arguments[i]))
            return false;
    return ks_bytes_equal(text_trim(text), TEXT(")"));
}

static bool read_device(struct ks_bytes text, uint64_t *number)
{
    uint64_t minor;
    if (!text_take_number(&text, 10, number) || !text_take(&text, TEXT(",")) ||
        !is_number(text, 10, &minor) || (*number | minor) >> MINOR_BITS)
        return false;
    *number = *number << MINOR_BITS | minor;
    return true;
}

static bool read_choice(struct ks_bytes text, struct ks_bytes yes, struct ks_bytes no,
                        uint64_t *number)
{
    *number = ks_bytes_equal(text, yes);
    return *number || ks_bytes_equal(text, no);
}

/* False for a value that is just a number, as `report -R` gives them. */
static bool read_in_own_way(const struct text_piece *piece, unsigned state_clues, uint64_t *number)
{
    struct ks_bytes text = piece->value;
    switch (piece->type) {
    case TEXT_HEX:
    case TEXT_SIGNED_HEX:
        text_take(&text, TEXT("0x"));
        return is_number(text, 16, number);
    case TEXT_DEVICE:
        return read_device(text, number);
    case TEXT_HANDLED:
        return read_choice(text, TEXT("handled"), TEXT("unhandled"), number);
    case TEXT_BEGINS:
        return read_choice(text, TEXT("begin"), TEXT("end"), number);
    case TEXT_STATE:
    case TEXT_BRIEF_STATE:
        return text_read_state(text, piece->type == TEXT_BRIEF_STATE, state_clues, number);
    case TEXT_DURATION:
        return text_read_duration(text, number);
    case TEXT_DEPTH:
        *number = text.size;
        return true;
    default:
        return false;
    }
}

static void read_value(struct value *value, const struct text_piece *piece, unsigned state_clues)
{
    uint64_t number;
    value->fits = 0;
    value->is_hex = false;
    if (piece->type >= TEXT_STRING) {
        value->fits = piece->type == TEXT_FRAMES ? BIT(LINES) : 0;
    } else if (piece->type == TEXT_ARGUMENTS) {
        value->fits = read_arguments(value, piece->value) ? BIT(ARGUMENTS) : 0;
    } else if (piece->type == TEXT_ANY) {
        read_any(value, piece->value);
    } else if (read_in_own_way(piece, state_clues, &number)) {
        bool is_negative = piece->type == TEXT_SIGNED_HEX && number > INT64_MAX;
        set_integer(value, is_negative ? -number : number, is_negative);
    } else {
        read_number(value, piece->value);
    }
    if (piece->type == TEXT_BEGINS && value->fits & BIT(U32) && value->bits <= 1)
        value->fits |= BIT(BOOL);
}

/* The columns that come before the one which a binary file has. */
static unsigned unwanted_for(enum text_type type, bool is_hex)
{
    switch (type) {
    case TEXT_S32:
    case TEXT_HANDLED:
    case TEXT_DEPTH:
        return BIT(U32);
    case TEXT_U32:
    case TEXT_DEVICE:
        return BIT(S32);
    case TEXT_U64:
    case TEXT_HEX:
        return NARROW | BIT(S64);
    case TEXT_BEGINS:
        return BIT(BOOL) - 1;
    default:
        return NARROW | (is_hex ? BIT(S64) : 0);
    }
}

struct text_fit text_fit_of(const struct text_piece *piece)
{
    struct value value;
    read_value(&value, piece, 0);
    return (struct text_fit){value.fits, unwanted_for(piece->type, value.is_hex)};
}

enum text_column text_best_column(struct text_fit fit)
{
    unsigned wanted = fit.possible & ~fit.unwanted;
    /* Integers stay integers, even in a column that is not their first choice. */
    if (!(wanted & ~BIT(FLOAT)) && fit.possible & BIT(S64))
        return TEXT_COLUMN_S64;
    return (enum text_column)__builtin_ctz(wanted | BIT(TEXT));
}

void text_store_value(const struct text_piece *piece, enum text_column column, unsigned state_clues,
                      uint8_t *to)
{
    struct value value = {0};
    read_value(&value, piece, state_clues);
    if (column <= TEXT_COLUMN_U32)
        ks_store32(to, (uint32_t)value.bits, KS_HOST_IS_BIG_ENDIAN);
    else if (column == TEXT_COLUMN_BOOL)
        *to = (uint8_t)value.bits;
    else if (column == TEXT_COLUMN_FLOAT)
        memcpy(to, &value.real, sizeof value.real);
    else if (column == TEXT_COLUMN_ARGUMENTS)
        memcpy(to, value.arguments, sizeof value.arguments);
    else
        ks_store64(to, column == TEXT_COLUMN_ADDRESS ? value.address : value.bits,
                   KS_HOST_IS_BIG_ENDIAN);
}

/* Frames are "=> name", "=> name (address)", "=>  <address>", or perf's "address name (file)". */
int text_append_frames(struct ks_bytes stack, ks_byte_vector *out, struct ks_error *err)
{
    for (size_t count = 0; stack.size;) {
        struct ks_bytes frame = text_trim(text_take_line(&stack));
        uint64_t address;
        if (text_take(&frame, TEXT("=>")) || text_take_number(&frame, 16, &address))
            frame = text_trim(frame);
        else if (text_starts(frame, TEXT("<")))
            continue;
        const uint8_t *suffix = text_find(frame, TEXT(" ("));
        frame = suffix ? text_between(frame.data, suffix) : frame;
        if (frame.size == 0 || ks_bytes_equal(frame, TEXT("0x0")))
            continue;
        if ((count++ && ks_bytes_append(out, TEXT("\n"), err)) || ks_bytes_append(out, frame, err))
            return -1;
    }
    return 0;
}

bool text_is_array(const struct text_piece *piece)
{
    struct ks_bytes rest = piece->value;
    uint8_t byte;
    if ((piece->type != TEXT_STRING && piece->type != TEXT_LINE) || !text_take(&rest, ARRAY_START))
        return false;
    while (take_byte(&rest, &byte))
        continue;
    return ks_bytes_equal(rest, TEXT("]"));
}

int text_append_array(struct ks_bytes array, ks_byte_vector *out, struct ks_error *err)
{
    text_take(&array, ARRAY_START);
    for (uint8_t byte; take_byte(&array, &byte);)
        if (ks_vector_push(out, byte, err))
            return -1;
    return 0;
}
