#include "formats/text/values.h"

#include "formats/text/body.h"
#include "formats/text/states.h"

#define BIT(column) (1U << TEXT_COLUMN_##column)
#define NARROW (BIT(S64) - 1)
#define INTEGERS (BIT(ADDRESS) - 1)
#define SIGNED (BIT(S8) | BIT(S16) | BIT(S32) | BIT(S64))
#define EXACT_IN_DOUBLE (UINT64_C(1) << 53)
#define MOST_DECIMALS 19
#define ARRAY_START TEXT("ARRAY[")
#define MINOR_BITS 20
#define WIDEST_PADDED_NUMBER 4
#define NS_IN_SECOND 1000000000

struct value {
    unsigned fits;
    unsigned unwanted;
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
    value->fits |= size <= EXACT_IN_DOUBLE ? BIT(FLOAT) : 0;
    uint64_t below = is_negative ? size - 1 : size;
    /* The columns of integers take turns, signed and unsigned, and hold ever more bits. */
    unsigned bits = 64 - (unsigned)__builtin_clzll(below | 1);
    unsigned narrowest = bits <= 8    ? TEXT_COLUMN_S8
                         : bits <= 16 ? TEXT_COLUMN_S16
                         : bits <= 32 ? TEXT_COLUMN_S32
                                      : TEXT_COLUMN_S64;
    narrowest += bits == 8U << narrowest / 2 ? 1 : 0;
    value->fits |= (INTEGERS << narrowest) & (is_negative ? SIGNED : INTEGERS);
}

KS_INLINE bool is_number(struct ks_bytes text, unsigned base, uint64_t *number)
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
static bool is_padded(struct ks_bytes text)
{
    return text.size > WIDEST_PADDED_NUMBER && text.data[0] == '0' && text_is_digit(text.data[1]);
}

static void read_any(struct value *value, struct ks_bytes text)
{
    if (ks_bytes_equal(text, TEXT("(nil)")) || ks_bytes_equal(text, TEXT("(null)")))
        read_number(value, TEXT("0x0"));
    else if (!is_padded(text))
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
    text_take(array, TEXT("0x"));
    if (!text_take_number(array, 16, &number))
        return false;
    *byte = (uint8_t)number;
    while (array->size && (*array->data == ',' || *array->data == ' ' || *array->data == ':'))
        *array = text_after(*array, 1);
    return true;
}

/* `report -R` prints the bytes of the array. They are taken to be little-endian. */
static bool take_argument_bytes(struct ks_bytes *text, uint64_t *arguments)
{
    uint8_t bytes[TEXT_SYSCALL_ARGUMENTS_COUNT * sizeof *arguments];
    size_t count = 0;
    while (count < sizeof bytes && take_byte(text, &bytes[count]))
        count++;
    size_t width = count / TEXT_SYSCALL_ARGUMENTS_COUNT;
    if (!text_take(text, TEXT("]")) || (count != sizeof bytes && 2 * count != sizeof bytes))
        return false;
    for (size_t i = 0; i < TEXT_SYSCALL_ARGUMENTS_COUNT; i++)
        arguments[i] = ks_load(bytes + i * width, width, false);
    return true;
}

bool text_take_arguments(struct ks_bytes *text, uint64_t arguments[TEXT_SYSCALL_ARGUMENTS_COUNT])
{
    if (text_take(text, ARRAY_START))
        return take_argument_bytes(text, arguments);
    for (size_t i = 0; i < TEXT_SYSCALL_ARGUMENTS_COUNT; i++)
        if (!text_take(text, i ? TEXT(", ") : TEXT("(")) ||
            !text_take_number(text, 16, &arguments[i]))
            return false;
    return text_take(text, TEXT(")"));
}

static bool read_device(struct ks_bytes text, uint64_t *number)
{
    uint64_t minor;
    if (!text_take_number(&text, 10, number) || text.size == 0)
        return false;
    if (!is_number(text_trim_start(text_after(text, 1)), 10, &minor) ||
        (*number | minor) >> MINOR_BITS)
        return false;
    *number = *number << MINOR_BITS | minor;
    return true;
}

static bool read_nanoseconds(struct ks_bytes text, uint64_t *number)
{
    uint64_t fraction;
    return text_take_number(&text, 10, number) && text_take(&text, TEXT(".")) &&
           is_number(text, 10, &fraction) &&
           !__builtin_mul_overflow(*number, NS_IN_SECOND, number) &&
           !__builtin_add_overflow(*number, fraction, number);
}

static bool find_label(struct ks_bytes text, const struct ks_label *labels, uint64_t *number)
{
    for (; labels && labels->text; labels++) {
        if (ks_bytes_equal(ks_bytes_of(labels->text), text)) {
            *number = labels->bits;
            return true;
        }
    }
    return false;
}

bool text_read_labels(struct ks_bytes text, const struct ks_label *labels, uint64_t *number)
{
    if (find_label(text, labels, number))
        return true;
    *number = 0;
    if (text.size == 0)
        return false;
    while (text.size) {
        const uint8_t *bar = memchr(text.data, '|', text.size);
        struct ks_bytes flag = bar ? text_between(text.data, bar) : text;
        text = text_after(text, bar ? flag.size + 1 : flag.size);
        uint64_t bits;
        if (!find_label(flag, labels, &bits) &&
            !(text_take(&flag, TEXT("0x")) && is_number(flag, 16, &bits)))
            return false;
        *number |= bits;
    }
    return true;
}

static bool has_flags(const struct ks_label *labels)
{
    for (; labels && labels->text; labels++)
        if (labels->mask != UINT64_MAX)
            return true;
    return false;
}

/* "0x" overrides the base. */
KS_INLINE bool read_integer(struct ks_bytes text, unsigned base, uint64_t *number,
                            bool *is_negative)
{
    *is_negative = text_take(&text, TEXT("-"));
    if (text_take(&text, TEXT("0x")) || base == 16)
        return is_number(text, 16, number);
    return base == 8 ? is_number(text, 8, number) : is_number(text, 10, number);
}

/* Each reading also takes a plain number, as `report -R` gives them. */
static bool read_known(const struct text_piece *piece, const struct ks_label *labels,
                       unsigned state_clues, uint64_t *number, bool *is_negative)
{
    struct ks_bytes text = piece->value;
    *is_negative = false;
    *number = 0;
    switch (piece->reading) {
    case TEXT_DECIMAL:
    case TEXT_LONG_DECIMAL:
        return read_integer(text, 10, number, is_negative);
    case TEXT_HEX:
    case TEXT_LONG_HEX:
    case TEXT_RAW_HEX:
    case TEXT_POINTER:
        return text_starts(text, TEXT("(n")) || read_integer(text, 16, number, is_negative);
    case TEXT_OCTAL:
    case TEXT_RAW_OCTAL:
        return read_integer(text, 8, number, is_negative);
    case TEXT_DECIMAL_UNLESS_0:
    case TEXT_HEX_UNLESS_0:
        return read_integer(text, piece->reading == TEXT_HEX_UNLESS_0 ? 16 : 10, number,
                            is_negative) &&
               *number != 0;
    case TEXT_DURATION:
        return text_read_duration(text, number);
    case TEXT_DEPTH:
        *number = text.size;
        return true;
    default:
        break;
    }
    enum text_reading reading = piece->reading;
    bool is_state = reading == TEXT_STATE || reading == TEXT_BRIEF_STATE;
    return (reading == TEXT_DEVICE && read_device(text, number)) ||
           (reading == TEXT_NANOSECONDS && read_nanoseconds(text, number)) ||
           (is_state && text_read_state(text, reading == TEXT_BRIEF_STATE, state_clues, number)) ||
           ((reading == TEXT_LABELS || reading == TEXT_CHOICE) &&
            ((text.size == 0 && has_flags(labels)) || text_read_labels(text, labels, number))) ||
           ks_bytes_equal(text, TEXT("(nil)")) ||
           (!is_padded(text) && read_integer(text, 10, number, is_negative));
}

/* A format may print a field with another sign or a greater width than it has. A number that has
 * the field's bits in that way becomes the field's value, and any other stays as it is. */
static void cast_to(enum text_column column, uint64_t *number, bool *is_negative)
{
    unsigned width = column <= TEXT_COLUMN_U64 ? 8U << column / 2 : 64;
    uint64_t mask = UINT64_MAX >> (64 - width);
    uint64_t bits = *is_negative ? -*number : *number;
    uint64_t sign_and_above = bits | mask / 2;
    if (bits > mask && sign_and_above != UINT64_MAX && sign_and_above != UINT32_MAX)
        return;
    bits &= mask;
    *is_negative = column <= TEXT_COLUMN_S64 && column % 2 == 0 && bits > mask / 2;
    *number = *is_negative ? -bits & mask : bits;
}

/* The kernel prints a hash of 32 bits in place of a pointer, or a word if it cannot make one yet.
 */
static bool hides_pointer(struct ks_bytes text)
{
    uint64_t number;
    if (text_starts(text, TEXT("(")))
        return !text_starts(text, TEXT("(n"));
    return is_number(text, 16, &number) && number != 0 && number <= UINT32_MAX;
}

static enum text_column wanted_for(const struct text_piece *piece, const struct text_known *known)
{
    if (piece->known >= 0)
        return known->fields[piece->known].column;
    return piece->reading == TEXT_RAW_HEX ? TEXT_COLUMN_U64 : TEXT_COLUMN_ANY;
}

static bool read_typed(struct value *value, const struct text_piece *piece,
                       const struct text_known *known, unsigned state_clues)
{
    enum text_column wanted = wanted_for(piece, known);
    const struct ks_label *labels = piece->known < 0 ? NULL : known->fields[piece->known].labels;
    uint64_t number;
    bool is_negative;
    if (piece->reading == TEXT_POINTER && hides_pointer(piece->value))
        return true;
    if (!read_known(piece, labels, state_clues, &number, &is_negative))
        return false;
    if (wanted <= TEXT_COLUMN_ADDRESS)
        cast_to(wanted, &number, &is_negative);
    set_integer(value, number, is_negative && number > 0);
    value->address = value->bits;
    value->fits &= ~BIT(FLOAT);
    value->fits |= wanted == TEXT_COLUMN_ADDRESS ? BIT(ADDRESS) : 0;
    value->fits |= wanted == TEXT_COLUMN_BOOL && value->bits <= 1 ? BIT(BOOL) : 0;
    value->unwanted = wanted <= TEXT_COLUMN_BOOL ? (1U << wanted) - 1 : NARROW;
    return true;
}

KS_INLINE bool read_value(struct value *value, const struct text_piece *piece,
                          const struct text_known *known, unsigned state_clues)
{
    struct ks_bytes text = piece->value;
    value->fits = 0;
    value->unwanted = 0;
    value->is_hex = false;
    switch (piece->reading) {
    case TEXT_STRING:
    case TEXT_WORDS:
    case TEXT_LINE:
        return true;
    case TEXT_FRAMES:
        value->fits = BIT(LINES);
        return true;
    case TEXT_BYTES:
    case TEXT_HEX_BYTES:
        value->fits = BIT(BYTES);
        return true;
    case TEXT_ARGUMENTS:
        value->fits = BIT(ARGUMENTS);
        return text_take_arguments(&text, value->arguments);
    case TEXT_ANY:
    case TEXT_SYMBOL:
    case TEXT_FUNCTION_NAME:
        read_any(value, text);
        value->unwanted = NARROW | (value->is_hex ? BIT(S64) : 0);
        return true;
    default:
        return read_typed(value, piece, known, state_clues);
    }
}

bool text_fit_of(const struct text_piece *piece, const struct text_known *known,
                 struct text_fit *fit)
{
    struct value value;
    bool is_readable = read_value(&value, piece, known, 0);
    *fit = (struct text_fit){value.fits, value.unwanted};
    return is_readable;
}

enum text_column text_best_column(struct text_fit fit)
{
    unsigned wanted = fit.possible & ~fit.unwanted;
    /* Integers stay integers, even in a column that is not their first choice. */
    if (!(wanted & ~BIT(FLOAT)) && fit.possible & BIT(S64))
        return TEXT_COLUMN_S64;
    return (enum text_column)__builtin_ctz(wanted | BIT(TEXT));
}

bool text_store_value(const struct text_piece *piece, const struct text_known *known,
                      enum text_column column, unsigned state_clues, uint8_t *to)
{
    struct value value = {0};
    if (!read_value(&value, piece, known, state_clues))
        return false;
    if (column <= TEXT_COLUMN_U8 || column == TEXT_COLUMN_BOOL)
        *to = (uint8_t)value.bits;
    else if (column <= TEXT_COLUMN_U16)
        memcpy(to, &(uint16_t){(uint16_t)value.bits}, sizeof(uint16_t));
    else if (column <= TEXT_COLUMN_U32)
        ks_store32(to, (uint32_t)value.bits, KS_HOST_IS_BIG_ENDIAN);
    else if (column == TEXT_COLUMN_FLOAT)
        memcpy(to, &value.real, sizeof value.real);
    else if (column == TEXT_COLUMN_ARGUMENTS)
        memcpy(to, value.arguments, sizeof value.arguments);
    else
        ks_store64(to, column == TEXT_COLUMN_ADDRESS ? value.address : value.bits,
                   KS_HOST_IS_BIG_ENDIAN);
    return true;
}

/* Frames are "=> name", "=> name (address)", "=>  <address>", or perf's "address name (file)". */
int text_append_frames(struct ks_bytes stack, ks_byte_vector *out, struct ks_error *err)
{
    text_take(&stack, TEXT_STACK_START);
    for (size_t count = 0; stack.size;) {
        struct ks_bytes frame = text_trim(text_take_line(&stack));
        uint64_t address;
        bool has_arrow = text_take(&frame, TEXT("=>"));
        if (has_arrow || text_take_number(&frame, 16, &address))
            frame = text_trim(frame);
        else if (text_starts(frame, TEXT("<")))
            continue;
        const uint8_t *suffix = text_find(frame, TEXT(" ("));
        frame = suffix ? text_between(frame.data, suffix) : frame;
        /* A user's frame may be "/bin/sh[+0x10]", and the kernel may put a note in brackets. */
        if (has_arrow && frame.size && text_is_letter(*frame.data))
            frame = text_function_name(frame);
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
    if (piece->reading == TEXT_HEX_BYTES)
        return true;
    if ((piece->reading != TEXT_STRING && piece->reading != TEXT_LINE &&
         piece->reading != TEXT_BYTES) ||
        !text_take(&rest, ARRAY_START))
        return false;
    while (take_byte(&rest, &byte))
        continue;
    return ks_bytes_equal(rest, TEXT("]"));
}

int text_append_array(struct ks_bytes array, ks_byte_vector *out, struct ks_error *err)
{
    text_take(&array, ARRAY_START);
    text_take(&array, TEXT("{"));
    for (uint8_t byte; take_byte(&array, &byte);)
        if (ks_vector_push(out, byte, err))
            return -1;
    return 0;
}
