/* Text leaves out an event's system, and the names, types and bases of its fields. For the kernel's
 * own events this says them, so that they come out as from a binary file. */
#ifndef KS_FORMATS_TEXT_KNOWN_H
#define KS_FORMATS_TEXT_KNOWN_H

#include "core/event.h"
#include "formats/text/words.h"

#define TEXT_MOST_KNOWN_FIELDS 64
#define TEXT_MOST_FORMS 14

/* In the order in which they are preferred. Any value fits TEXT_COLUMN_TEXT. */
enum text_column {
    TEXT_COLUMN_S8,
    TEXT_COLUMN_U8,
    TEXT_COLUMN_S16,
    TEXT_COLUMN_U16,
    TEXT_COLUMN_S32,
    TEXT_COLUMN_U32,
    TEXT_COLUMN_S64,
    TEXT_COLUMN_U64,
    TEXT_COLUMN_ADDRESS,
    TEXT_COLUMN_FLOAT,
    TEXT_COLUMN_BOOL,
    TEXT_COLUMN_ARGUMENTS,
    TEXT_COLUMN_BYTES,
    TEXT_COLUMN_LINES,
    TEXT_COLUMN_TEXT,
    TEXT_COLUMN_ANY, /* no column: the values choose one */
};

/* How a value is printed. The letters are those of the forms. */
enum text_reading {
    TEXT_DECIMAL = 'd', /* of 32 bits */
    TEXT_LONG_DECIMAL = 'D',
    TEXT_HEX = 'x',
    TEXT_LONG_HEX = 'X',
    TEXT_OCTAL = 'o',
    TEXT_DECIMAL_UNLESS_0 = 'z', /* 0 also stands for another value */
    TEXT_HEX_UNLESS_0 = 'Z',
    TEXT_RAW_DECIMAL = 'R', /* these three are hexadecimal after "0x", and may have a note */
    TEXT_RAW_HEX = 'H',
    TEXT_RAW_OCTAL = 'O',
    TEXT_POINTER = 'p',
    TEXT_DEVICE = 'v',      /* "major,minor" */
    TEXT_NANOSECONDS = 'n', /* "seconds.nanoseconds" */
    TEXT_CHOICE = 'c',      /* one of the field's labels, and nothing else */
    TEXT_STATE = 't',       /* of a task, as the kernel prints it */
    TEXT_BRIEF_STATE = 'b', /* and as trace-cmd does */
    TEXT_ARGUMENTS = 'a',

    /* In a form, these reach as far as the next fixed words. */
    TEXT_LABELS = 'l',
    TEXT_ANY = '?',
    TEXT_SYMBOL = 'S',
    TEXT_FUNCTION_NAME = 'f', /* a symbol, less its offset, module and address */
    TEXT_STRING = 's',
    TEXT_WORDS = 'w', /* a string, less its padding */
    TEXT_LINE = 'L',  /* a string that lost its newline to the text */
    TEXT_BYTES = 'B', /* as they are, or as an array */
    TEXT_HEX_BYTES = 'h',
    TEXT_SKIPPED = '*',

    /* These are no values. */
    TEXT_PADDING = '_',
    TEXT_PERCENT = '%',

    /* No form has these. */
    TEXT_DURATION = 'u',
    TEXT_DEPTH = 'e',  /* the value's size is the number */
    TEXT_FRAMES = 'F', /* of a stack, one to a line */
};

struct text_known_field {
    struct ks_bytes name;
    enum text_column column;       /* that of a binary file */
    enum text_reading reading;     /* of "name=value" in a message that has none of the forms */
    const struct ks_label *labels; /* or NULL */
};

/* How a message is taken apart, where forms cannot say it. */
enum text_style {
    TEXT_PAIRS,
    TEXT_FREE, /* its last field is any text, on any number of lines */
    TEXT_STACK,
    TEXT_FUNCTION_CALL,
    TEXT_CALL,
    TEXT_SYSCALL_ARGUMENTS,
};

struct text_known {
    const char *name;
    const char *system; /* NULL if the event is not known by its name */
    const struct text_known_field *fields;
    /* The ways in which kernels and tools print it, up to a NULL. A form starts with "=" if it is
     * that of `report -R` and of the option `fields`, and otherwise with a space. In the rest, "%"
     * is followed by a reading, and by two digits for the field or "--" for none. */
    const char *const *forms;
    int field_count;
    enum text_style style;
    /* Analyses rest on it and all its usual forms are known, so a line without one is damaged. */
    bool is_essential;
};

/* For a name without its system. Never NULL: the rest have no fields and no forms. */
const struct text_known *text_known_event(struct ks_bytes name);

/* Whether the name of a known event starts with this. */
bool text_starts_known_name(struct ks_bytes start);

/* The field's place among the event's, or -1. */
int text_known_field(const struct text_known *known, struct ks_bytes name);

#endif
