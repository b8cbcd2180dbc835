/* libtraceevent's parser crashes on stray bytes in a field's line, and on damaged print formats.
 * So in this process it only sees text that has been written anew from parts that look right. */
#ifndef KS_FORMATS_TRACEPOINT_SANITIZE_H
#define KS_FORMATS_TRACEPOINT_SANITIZE_H

#include "base/bytes.h"

/* Both give a string from malloc, or NULL without memory. It has the fields up to the first line
 * that is none. */
char *ks_sanitize_format(const char *format_text);
char *ks_sanitize_header_page(struct ks_bytes text);

#endif
