#include "core/filter.h"

#include <fnmatch.h>

/* Wide enough for any signed or unsigned field, so that they compare by value. */
__extension__ typedef __int128 number;
__extension__ typedef unsigned __int128 wrapping;

#define LONGEST_TEXT UINT16_MAX

static struct ks_bytes find_field(const struct ks_field *field, struct ks_subject *subject)
{
    struct ks_bytes value;
    if (ks_field_find(field, subject->payload, &value))
        return value;
    subject->is_damaged = true;
    return (struct ks_bytes){(const uint8_t *)"", 0};
}

static number read_number(const struct ks_field *field, struct ks_subject *subject)
{
    struct ks_bytes bytes = find_field(field, subject);
    if (bytes.size < field->item_size || field->item_size == 0)
        return 0;
    uint64_t value = ks_load(bytes.data, field->item_size, field->big_endian);
    unsigned spare_bits = 64 - 8 * field->item_size;
    return field->is_signed ? (number)((int64_t)(value << spare_bits) >> spare_bits)
                            : (number)value;
}

/* Not inlined, so that the copy is not on the stack at each level of an expression. */
__attribute__((noinline)) static bool match_text(const struct ks_node *node,
                                                 struct ks_subject *subject)
{
    struct ks_bytes text = ks_bytes_to_nul(find_field(&node->field, subject));
    if (node->op == KS_OP_TEXT_IS)
        return text.size == node->data.size && memcmp(text.data, node->data.data, text.size) == 0;
    char copy[LONGEST_TEXT + 1];
    size_t length = KS_MIN(text.size, LONGEST_TEXT);
    memcpy(copy, text.data, length);
    copy[length] = '\0';
    if (node->op == KS_OP_TEXT_GLOB)
        return fnmatch((const char *)node->data.data, copy, 0) == 0;
    return regexec(node->regex, copy, 0, NULL, 0) == 0;
}

static bool is_in_ranges(struct ks_bytes data, int64_t key, int64_t value)
{
    const struct ks_keyed_range *ranges = (const void *)data.data;
    size_t after = 0;
    for (size_t count = data.size / sizeof *ranges; count > 0; count /= 2) {
        const struct ks_keyed_range *range = &ranges[after + count / 2];
        if (range->key < key || (range->key == key && range->first <= value))
            after += count - count / 2;
    }
    return after > 0 && ranges[after - 1].key == key && value <= ranges[after - 1].last;
}

/* No operand may trap: sums wrap, and a division by zero gives 0. */
static number combine(const struct ks_node *node, number a, number b)
{
    switch (node->op) {
    case KS_OP_IN_RANGES:
        return is_in_ranges(node->data, (int64_t)a, (int64_t)b);
    case KS_OP_EQUAL:
        return a == b;
    case KS_OP_LESS:
        return a < b;
    case KS_OP_BIT_AND:
        return a & b;
    case KS_OP_BIT_OR:
        return a | b;
    case KS_OP_BIT_XOR:
        return a ^ b;
    case KS_OP_ADD:
        return (number)((wrapping)a + (wrapping)b);
    case KS_OP_SUBTRACT:
        return (number)((wrapping)a - (wrapping)b);
    case KS_OP_MULTIPLY:
        return (number)((wrapping)a * (wrapping)b);
    case KS_OP_DIVIDE:
        return b == 0 || b == -1 ? (number)((wrapping)a * (wrapping)b) : a / b;
    case KS_OP_REMAINDER:
        return b == 0 || b == -1 ? 0 : a % b;
    case KS_OP_SHIFT_LEFT:
        return (wrapping)b < 64 ? (number)((wrapping)a << (unsigned)b) : 0;
    default:
        return a >> ((wrapping)b < 64 ? (unsigned)b : 64);
    }
}

static number evaluate(const struct ks_node *nodes, uint32_t index, struct ks_subject *subject)
{
    const struct ks_node *node = &nodes[index];
    switch (node->op) {
    case KS_OP_NUMBER:
        return node->number;
    case KS_OP_FIELD:
        return read_number(&node->field, subject);
    case KS_OP_CPU:
        return subject->row->cpu;
    case KS_OP_PID:
        return subject->row->pid;
    case KS_OP_TS:
        return subject->ts;
    case KS_OP_OFFSET:
        return subject->row->offset;
    case KS_OP_BUFFER:
        return subject->buffer;
    case KS_OP_TEXT_IS:
    case KS_OP_TEXT_GLOB:
    case KS_OP_TEXT_REGEX:
        return match_text(node, subject);
    case KS_OP_NOT:
        return !evaluate(nodes, node->left, subject);
    case KS_OP_AND:
        return evaluate(nodes, node->left, subject) && evaluate(nodes, node->right, subject);
    case KS_OP_OR:
        return evaluate(nodes, node->left, subject) || evaluate(nodes, node->right, subject);
    default:
        return combine(node, evaluate(nodes, node->left, subject),
                       evaluate(nodes, node->right, subject));
    }
}

bool ks_filter_holds(const struct ks_filter *filter, uint32_t node, struct ks_subject *subject)
{
    return evaluate(filter->nodes, node, subject) != 0;
}

void ks_filter_loaded(const struct ks_filter *filter, const struct ks_loaded_rows *rows,
                      bool *shown)
{
    size_t size = rows->count ? rows->payloads.size / rows->count : 0;
    for (size_t i = 0; i < rows->count; i++) {
        int32_t cpu = (int32_t)ks_number_at(&rows->cpu, i);
        struct ks_row row = {.cpu = (int16_t)cpu, .pid = (int32_t)ks_number_at(&rows->pid, i)};
        struct ks_subject subject = {.ts = ks_number_at(&rows->ts, i), .row = &row};
        if (size)
            subject.payload = (struct ks_bytes){rows->payloads.data + i * size, size};
        int32_t rule =
            ks_filter_rule(filter, subject.ts, (size_t)ks_number_at(&rows->event, i), cpu);
        shown[i] = rule == KS_RULE_SHOW ||
                   (rule != KS_RULE_HIDE && ks_filter_holds(filter, (uint32_t)rule, &subject));
    }
}
