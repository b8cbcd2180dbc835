/* The markers that set a counter: "C|tgid|name|value", to which Chrome adds "|category". */
#ifndef KS_FORMATS_TEXT_COUNTERS_H
#define KS_FORMATS_TEXT_COUNTERS_H

#include "formats/text/markers.h"

struct text_counter {
    int64_t whole;
    double real;  /* NaN if the value is no number */
    int32_t tgid; /* -1 if it is left out */
    int32_t name; /* its code, or -1 if the message sets no counter */
    int64_t is_whole;
};

/* Gives a struct text_counter for each message. `read_real` is given the start of each number
 * that no int64 holds, and so the messages must end with a zero byte. */
int text_read_counters(const text_message_vector *messages, double (*read_real)(const uint8_t *),
                       struct ks_dictionary *names, struct ks_buffer *counters,
                       struct ks_error *err);

#endif
