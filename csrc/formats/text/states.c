#include "formats/text/states.h"

enum clue {
    OLD_KERNEL = 1 << 0,
    NEW_KERNEL = 1 << 1,
    OLD_PRINTER = 1 << 2,
    NEW_PRINTER = 1 << 3,
    NEW_TRACE_CMD = 1 << 4, /* it shows flags by default, and mostly comes with the new printer */
};

#define NEW_LETTERS "SDTtXZPI"
#define OLD_LETTERS "SDTtZXxKWPN"
#define OLD_PRINTER_LETTERS "SDTtZXxW"
#define NEW_PREEMPTED 256
#define OLD_PREEMPTED 2048 /* or 1024, or 4096: the text does not say */
#define OLD_DEAD 64
#define NEW_IDLE 128

static bool has_any(struct ks_bytes state, const char *letters)
{
    for (size_t i = 0; i < state.size; i++)
        if (state.data[i] && strchr(letters, state.data[i]))
            return true;
    return false;
}

static bool is_old_kernel(unsigned clues)
{
    return (clues & (OLD_KERNEL | NEW_KERNEL)) == OLD_KERNEL;
}

/* A raw report prints the state in decimal or, by an old trace-cmd, in hexadecimal. */
static bool take_bits(struct ks_bytes *state, uint64_t *bits)
{
    return text_take_number(state, text_take(state, TEXT("0x")) ? 16 : 10, bits);
}

/* New kernels report one bit, and old ones several. */
unsigned text_state_clues(struct ks_bytes state, bool is_brief, bool has_flags)
{
    uint64_t bits;
    if (take_bits(&state, &bits)) {
        bool is_old = bits > NEW_PREEMPTED || bits == OLD_DEAD || (bits & (bits - 1));
        return is_old ? OLD_KERNEL : bits >= NEW_IDLE ? NEW_KERNEL : 0;
    }
    unsigned clues = has_any(state, "xK|") ? OLD_KERNEL : has_any(state, "I") ? NEW_KERNEL : 0;
    if (!is_brief)
        return clues;
    clues |= ks_bytes_equal(state, TEXT("W")) ? NEW_KERNEL : 0;
    clues |= has_any(state, "W") ? OLD_PRINTER : has_any(state, "IPK+") ? NEW_PRINTER : 0;
    return clues | (has_flags ? NEW_TRACE_CMD : 0);
}

static const char *letters_for(bool is_brief, unsigned clues)
{
    if (is_brief && (clues & OLD_PRINTER || !(clues & (NEW_PRINTER | NEW_TRACE_CMD))))
        return OLD_PRINTER_LETTERS;
    return is_old_kernel(clues) ? OLD_LETTERS : NEW_LETTERS;
}

bool text_read_state(struct ks_bytes state, bool is_brief, unsigned clues, uint64_t *bits)
{
    if (take_bits(&state, bits))
        return state.size == 0;
    const char *letters = letters_for(is_brief, clues);
    *bits = 0;
    if (text_drop_end(&state, TEXT("+")))
        *bits = is_old_kernel(clues) ? OLD_PREEMPTED : NEW_PREEMPTED;
    if (ks_bytes_equal(state, TEXT("R")))
        return true;
    do {
        uint64_t more;
        uint8_t letter = state.size ? *state.data : 0;
        const char *table = strchr(letters, letter) ? letters
                            : letter == 'I'         ? NEW_LETTERS
                                                    : OLD_LETTERS;
        if (text_take(&state, TEXT("0x")) && text_take_number(&state, 16, &more)) {
            *bits |= more;
        } else if (letter && strchr(table, letter)) {
            *bits |= 1U << (strchr(table, letter) - table);
            state = text_after(state, 1);
        } else {
            return false;
        }
    } while (text_take(&state, TEXT("|")));
    return state.size == 0;
}

/* The bit that means "preempted" moved up whenever a kernel gained a state. So 0x400 alone is a
 * "+", but beside another state it is the "N" of later kernels. */
static const struct ks_label old_labels[] = {
    {"R", .mask = 0x3ff},
    KS_LABEL_FLAG(0x1, "S"),
    KS_LABEL_FLAG(0x2, "D"),
    KS_LABEL_FLAG(0x4, "T"),
    KS_LABEL_FLAG(0x8, "t"),
    KS_LABEL_FLAG(0x10, "Z"),
    KS_LABEL_FLAG(0x20, "X"),
    KS_LABEL_FLAG(0x40, "x"),
    KS_LABEL_FLAG(0x80, "K"),
    KS_LABEL_FLAG(0x100, "W"),
    KS_LABEL_FLAG(0x200, "P"),
    {"N", .mask = 0x400, .bits = 0x400, .any_of = 0x3ff},
    {"+", .mask = UINT64_MAX, .bits = 0x400, .is_suffix = true},
    {"+", .any_of = 0x1800, .is_suffix = true},
    {0},
};

static const struct ks_label new_labels[] = {
    {"R", .mask = 0xff},
    KS_LABEL_FLAG(0x1, "S"),
    KS_LABEL_FLAG(0x2, "D"),
    KS_LABEL_FLAG(0x4, "T"),
    KS_LABEL_FLAG(0x8, "t"),
    KS_LABEL_FLAG(0x10, "X"),
    KS_LABEL_FLAG(0x20, "Z"),
    KS_LABEL_FLAG(0x40, "P"),
    KS_LABEL_FLAG(0x80, "I"),
    {"+", .any_of = 0x1f00, .is_suffix = true},
    {0},
};

const struct ks_label *text_state_labels_of(bool is_old)
{
    return is_old ? old_labels : new_labels;
}

const struct ks_label *text_state_labels(unsigned clues)
{
    return text_state_labels_of(is_old_kernel(clues));
}
