/* The HTML of Android's systrace: a viewer, and blocks of data of which some are ftrace text. */
#ifndef KS_FORMATS_TEXT_SYSTRACE_H
#define KS_FORMATS_TEXT_SYSTRACE_H

#include "core/format.h"

bool text_is_html(struct ks_bytes head);

/* Fills `text` with those blocks. All other lines become empty, so that line numbers stay. */
int text_extract_systrace(struct ks_source *source, const struct ks_file *html,
                          struct ks_file *text, struct ks_error *err);

#endif
