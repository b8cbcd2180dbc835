/* Traces in the kernel's log, as ftrace_dump_on_oops and tp_printk write them, and as dmesg, the
 * journal and syslog print them. */
#ifndef KS_FORMATS_TEXT_LOGS_H
#define KS_FORMATS_TEXT_LOGS_H

#include "formats/text/words.h"

struct text_log_line {
    struct ks_bytes message;
    struct ks_bytes uptime;      /* "seconds.fraction"; or empty */
    struct ks_bytes time_of_day; /* "12:00:00", perhaps with a fraction; or empty */
    struct ks_bytes caller;      /* "T" and a pid, or "C" and a CPU; or empty */
    uint64_t microseconds;       /* the uptime that /dev/kmsg gives; or 0 */
};

/* False if the line has no log's prefix. */
bool text_read_log_line(struct ks_bytes line, struct text_log_line *log);

/* Whether the message is an event as tp_printk prints it, which is without a head. */
bool text_is_headless_event(struct ks_bytes message);

#define TEXT_LOG_HEAD_SIZE 96

/* Writes a head for such an event. `*seconds` is the time of day of the event before, counted
 * from the log's first midnight. */
struct ks_bytes text_write_log_head(const struct text_log_line *log, uint64_t *seconds,
                                    char head[TEXT_LOG_HEAD_SIZE]);

#endif
