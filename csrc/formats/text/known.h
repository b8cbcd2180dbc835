/* Text leaves out an event's system, and the names and types of its fields. For the events that
 * analyses need, this says them, so that they come out as from a binary file. */
#ifndef KS_FORMATS_TEXT_KNOWN_H
#define KS_FORMATS_TEXT_KNOWN_H

#include "core/event.h"
#include "formats/text/words.h"

#define TEXT_MOST_KNOWN_FIELDS 8
#define TEXT_MOST_FORMS 5

enum text_type {
    TEXT_ANY, /* as its values suggest */
    TEXT_S32,
    TEXT_U32,
    TEXT_S64,
    TEXT_U64,
    TEXT_HEX,        /* with or without "0x" */
    TEXT_SIGNED_HEX, /* a negative value shows as its bits */
    TEXT_DEVICE,     /* "major,minor" */
    TEXT_HANDLED,    /* "handled" or "unhandled" */
    TEXT_BEGINS,     /* "begin" or "end" */
    TEXT_STATE,      /* of a task, as the kernel prints it */
    TEXT_BRIEF_STATE,
    TEXT_DURATION,
    TEXT_DEPTH, /* the value's size is the number */
    TEXT_ARGUMENTS,
    TEXT_STRING,
    TEXT_LINE,   /* a string that lost its newline to the text */
    TEXT_FRAMES, /* of a stack, one to a line */
};

struct text_known_field {
    const char *name;
    enum text_type type;
};

/* How a message is taken apart, where forms cannot say it. */
enum text_style {
    TEXT_PAIRS,
    TEXT_FREE, /* its last field is any text, on any number of lines */
    TEXT_STACK,
    TEXT_CALL,
    TEXT_SYSCALL_ARGUMENTS,
};

struct text_known {
    const char *names; /* each with a space after it */
    /* With "name=value" for each field, in this order, they are the form of `report -R`. */
    struct text_known_field fields[TEXT_MOST_KNOWN_FIELDS];
    /* "%0" to "%7" are fields, and "%*" is any text. A space also stands for padding. */
    const char *forms[TEXT_MOST_FORMS];
    enum text_style style;
    const struct ks_label *labels; /* of its first field; or NULL */
};

/* For a name without its system. Never NULL: the rest have no fields and no forms. */
const struct text_known *text_known_event(struct ks_bytes name);

#endif
