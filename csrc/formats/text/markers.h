/* The messages of markers and of trace_printk, from a file of any format. Those of the form
 * "name: key=value ..." are read as the lines of a text's unknown events are. */
#ifndef KS_FORMATS_TEXT_MARKERS_H
#define KS_FORMATS_TEXT_MARKERS_H

#include "base/dictionary.h"
#include "formats/text/values.h"

typedef KS_VECTOR(struct ks_bytes) text_message_vector;

/* Gives each message the code of its name, as an int32, or -1 if it has another form. Pairs
 * without a name before them have the empty name. */
int text_name_markers(const text_message_vector *messages, struct ks_dictionary *names,
                      struct ks_buffer *codes, struct ks_error *err);

struct text_marker_key {
    struct text_fit fit; /* of all its values */
    size_t messages;     /* that have it */
};

/* Zeroed at first. */
struct text_marker_keys {
    struct ks_dictionary names;
    KS_VECTOR(struct text_marker_key) facts; /* by the codes of the names */
};

/* Finds the keys of messages that have the form. It stops once there are more than
 * TEXT_MOST_FIELDS. */
int text_list_marker_keys(const text_message_vector *messages, struct text_marker_keys *keys,
                          struct ks_error *err);

void text_free_marker_keys(struct text_marker_keys *keys);

/* "int64", "uint64", "pointer", "float64", "bool" or "string". */
const char *text_marker_type(struct text_fit fit);

/* A column for each of some keys, with an item for every message. They lie end to end. */
struct text_marker_columns {
    struct ks_buffer values;     /* of 8 bytes: a number, or a code in `strings` */
    struct ks_buffer is_present; /* of 1 byte */
    struct ks_dictionary strings;
};

int text_read_markers(const text_message_vector *messages, const struct text_marker_keys *keys,
                      struct text_marker_columns *columns, struct ks_error *err);

/* The start of Android's markers: "B|tgid|name", "E|tgid" and so on. */
struct text_marker_head {
    int32_t letter; /* 0 if the message has no such start */
    int32_t tgid;
};

struct text_marker_head text_read_marker_head(struct ks_bytes message);

#endif
