/* Which records a view shows. A filter borrows all that it points to. */
#ifndef KS_CORE_FILTER_H
#define KS_CORE_FILTER_H

#include <regex.h>

#include "base/numbers.h"
#include "core/batch.h"
#include "core/field.h"

enum ks_op {
    KS_OP_NUMBER,
    KS_OP_FIELD,
    KS_OP_CPU,
    KS_OP_PID,
    KS_OP_TS,
    KS_OP_OFFSET,
    KS_OP_BUFFER, /* the place of the row's stream in its file */
    KS_OP_TEXT_IS,
    KS_OP_TEXT_GLOB,
    KS_OP_TEXT_REGEX,
    KS_OP_NOT,
    KS_OP_AND,
    KS_OP_OR,
    KS_OP_IN_RANGES,
    KS_OP_EQUAL,
    KS_OP_LESS,
    KS_OP_BIT_AND,
    KS_OP_BIT_OR,
    KS_OP_BIT_XOR,
    KS_OP_ADD,
    KS_OP_SUBTRACT,
    KS_OP_MULTIPLY,
    KS_OP_DIVIDE,
    KS_OP_REMAINDER,
    KS_OP_SHIFT_LEFT,
    KS_OP_SHIFT_RIGHT,
};

/* For KS_OP_IN_RANGES, which holds if `left` is a key and `right` lies in one of its ranges.
 * Ranges are sorted, and do not overlap. */
struct ks_keyed_range {
    int64_t key;
    int64_t first;
    int64_t last;
};

/* Operands are earlier nodes. */
struct ks_node {
    enum ks_op op;
    uint32_t left;
    uint32_t right;
    uint64_t number;
    struct ks_field field;
    struct ks_bytes data; /* a text, with a NUL after it, or ranges */
    regex_t *regex;
};

/* A rule for each event id or CPU: one of these two, or the index of the node that decides. */
#define KS_RULE_HIDE (-1)
#define KS_RULE_SHOW (-2)

struct ks_rules {
    const int32_t *items;
    size_t count; /* at least 1; the last one stands for all that follow */
};

struct ks_filter {
    struct ks_range times;
    struct ks_rules cpus; /* from CPU -1 on; they hide or show */
    struct ks_rules events;
    const struct ks_node *nodes;
    bool reads_fields;
};

KS_INLINE int32_t ks_rule_for(struct ks_rules rules, size_t index)
{
    return rules.items[KS_MIN(index, rules.count - 1)];
}

KS_INLINE bool ks_filter_shows_cpu(const struct ks_filter *filter, int32_t cpu)
{
    return ks_rule_for(filter->cpus, (size_t)cpu + 1) != KS_RULE_HIDE;
}

/* KS_RULE_HIDE, KS_RULE_SHOW, or the node that decides about such a row. */
KS_INLINE int32_t ks_filter_rule(const struct ks_filter *filter, int64_t ts, size_t event,
                                 int32_t cpu)
{
    int32_t rule = ks_rule_for(filter->events, event);
    bool is_hidden = rule == KS_RULE_HIDE || ts < filter->times.first || ts > filter->times.last ||
                     !ks_filter_shows_cpu(filter, cpu);
    return is_hidden ? KS_RULE_HIDE : rule;
}

/* What a node looks at. */
struct ks_subject {
    int64_t ts;
    size_t buffer;
    const struct ks_row *row;
    struct ks_bytes payload;
    bool is_damaged; /* set if a field reached outside the payload */
};

bool ks_filter_holds(const struct ks_filter *filter, uint32_t node, struct ks_subject *subject);

struct ks_loaded_rows {
    struct ks_numbers ts, event, cpu, pid;
    struct ks_bytes payloads; /* all of one size, end to end; empty if no field is read */
    size_t count;
};

/* Tells of each row whether the filter shows it. */
void ks_filter_loaded(const struct ks_filter *filter, const struct ks_loaded_rows *rows,
                      bool *shown);

#endif
