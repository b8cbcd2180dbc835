/* libtraceevent's print code, under the guard. One process prints for one file. */
#ifndef KS_FORMATS_PRINTER_PRINTER_H
#define KS_FORMATS_PRINTER_PRINTER_H

#include <event-parse.h>

#include "base/bytes.h"

/* False if there is no memory. */
bool printer_start(bool big_endian, int long_size, const char *kallsyms,
                   const char *printk_formats);

/* NULL if the library cannot parse the format. */
const struct tep_event *printer_add_format(const char *system, struct ks_bytes format_text);

/* The text of a record, or its latency flags, valid until the next call. False if the library has
 * no format for the record, or fails on it. */
bool printer_print(struct ks_bytes payload, bool wants_flags, struct ks_bytes *text);

#endif
