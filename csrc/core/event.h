/* How a format describes its events, and the fields in their payloads. */
#ifndef KS_CORE_EVENT_H
#define KS_CORE_EVENT_H

#include "base/vector.h"
#include "core/field.h"

enum ks_field_kind {
    KS_KIND_INTEGER,
    KS_KIND_BOOL,
    KS_KIND_POINTER,
    KS_KIND_FLOAT,
    KS_KIND_STRING,
    KS_KIND_LINES, /* a list of strings, stored as one string with a line for each */
};

/* All but the first can be read by name, but are no columns of the event's table. */
enum ks_field_role {
    KS_ROLE_OWN,
    KS_ROLE_COMMON,        /* every event has it, as with common_pid */
    KS_ROLE_PRINTED_TEXT,  /* the string that Trace.info gives, in place of "name=value" pairs */
    KS_ROLE_LATENCY_FLAGS, /* a string such as "d..2." */
};

/* A word that Trace.decode shows for the values whose bits under `mask` equal `bits`. A value gets
 * all the labels that apply to it, in their order, or its hexadecimal digits if none does. */
struct ks_label {
    const char *text; /* NULL ends a list */
    uint64_t mask;
    uint64_t bits;
    uint64_t any_of; /* unless it is 0, the value must also have one of these bits */
    bool is_suffix;  /* it follows an earlier label directly, and not after a "|" */
};

#define KS_LABEL_VALUE(value, label) {.text = (label), .mask = UINT64_MAX, .bits = (value)}
#define KS_LABEL_FLAG(flag, label) {.text = (label), .mask = (flag), .bits = (flag)}

/* One field of an event. Zero is the default of every member but `name` and `size`. */
struct ks_field_declaration {
    const char *name;
    enum ks_field_kind kind;
    enum ks_field_role role;

    /* Any but KS_PLACE_COUNTED. Numbers whose place is not fixed are a list of any length. */
    enum ks_place place;
    uint32_t offset;
    uint32_t size;  /* of one number (1, 2, 4 or 8), or of a string in a fixed place */
    uint32_t count; /* of the numbers in a fixed array; 0 for a single one */
    bool is_signed;

    /* A record lacks an optional field if its byte at `presence_offset` is 0. */
    bool is_optional;
    uint32_t presence_offset;

    /* These two may be NULL, and must otherwise last as long as the source. */
    const char *type; /* in C, for Field.type, if not the one that the kind and size suggest */
    const struct ks_label *labels;
};

/* Add to it with ks_declare_field. */
typedef KS_VECTOR(struct ks_field_declaration) ks_field_declarations;

/* Its fields are those of the format text, and then the declared ones. The engine frees it all. */
struct ks_event_type {
    int32_t id;
    char *name; /* "system/name", from malloc */
    ks_field_declarations fields;

    /* Only for a file that holds the kernel's own format text. */
    char *format_text;      /* from malloc, or NULL */
    uint64_t format_offset; /* in the file, for messages */
};

/* Copies the name. */
static inline int ks_declare_field(ks_field_declarations *fields, struct ks_field_declaration field,
                                   struct ks_error *err)
{
    if (ks_vector_reserve(fields, fields->count + 1, err))
        return -1;
    field.name = strdup(field.name);
    if (!field.name)
        return ks_out_of_memory(err);
    fields->items[fields->count++] = field;
    return 0;
}

/* Leaves the list empty. */
static inline void ks_field_declarations_free(ks_field_declarations *fields)
{
    for (size_t i = 0; i < fields->count; i++)
        free((void *)fields->items[i].name);
    free(fields->items);
    *fields = (ks_field_declarations){0};
}

#endif
