/* What follows a head: the way the line spells its event, and the message. */
#ifndef KS_FORMATS_TEXT_BODY_H
#define KS_FORMATS_TEXT_BODY_H

#include "formats/text/head.h"

/* A spelling is the start of the body, such as "sched_switch:", "sys_read(" or "sys_read ->". For
 * bodies that do not name their event, it is one of these. */
#define TEXT_MARKER TEXT("tracing_mark_write:")
#define TEXT_GRAPH_ENTRY TEXT("funcgraph_entry:")
#define TEXT_GRAPH_EXIT TEXT("funcgraph_exit:")
#define TEXT_FUNCTION TEXT("function:")
#define TEXT_UNNAMED TEXT("unnamed:")

/* The value of a synthetic event's stack starts with this, and its frames follow on further lines.
 */
#define TEXT_STACK_START TEXT("STACK:")

struct text_record {
    const uint8_t *start;
    struct text_head head;
    struct ks_bytes spelling; /* empty on a line of a graph that only marks an interrupt */
    struct ks_bytes message;
    uint64_t period; /* of one of perf's samples, or 0; only for lines of perf script */
};

/* `end` is that of the line. */
void text_read_body(struct text_record *record, const uint8_t *end);

/* Whether the record is an entry of a graph, with a return address or without. */
static inline bool text_is_graph_entry(const struct text_record *record)
{
    return ks_bytes_equal(record->spelling, TEXT_GRAPH_ENTRY) ||
           ks_bytes_equal(record->spelling, TEXT("fgraph_retaddr_entry:"));
}

/* "perf:cycles:" for "cycles". Empty unless perf has a counter whose name is just this word. */
struct ks_bytes text_spelling_of_counter(struct ks_bytes name);

/* The name at the start of a symbol, without its offset, module, address or arguments. */
struct ks_bytes text_function_name(struct ks_bytes symbol);

/* A line of a function graph, from its duration on. */
struct text_call {
    struct ks_bytes duration; /* in microseconds; or empty */
    size_t depth;
    struct ks_bytes code; /* such as "vfs_read() {" or "}" */
};

struct text_call text_read_call(struct ks_bytes message);

/* Nanoseconds, from microseconds with up to three decimals. */
bool text_read_duration(struct ks_bytes text, uint64_t *duration);

/* A function that calls no other has one line for its two records. Turns the first into the second.
 */
bool text_leave_leaf(struct text_record *record);

#endif
