/* The text that the kernel, trace-cmd, atrace and perf script print. */
#ifndef KS_FORMATS_TEXT_TEXT_H
#define KS_FORMATS_TEXT_TEXT_H

#include "core/format.h"

extern const struct ks_format ks_text_format;

/* For another format that finds its file to hold text: makes the source, which has no state and
 * no events, one of this format. Takes over `text`, which is a spool. */
int ks_text_take_over(struct ks_source *source, struct ks_file *text, const char *clock,
                      const struct ks_work *work, struct ks_error *err);

#endif
