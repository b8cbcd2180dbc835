/* The text that the kernel, trace-cmd, atrace and perf script print. */
#ifndef KS_FORMATS_TEXT_TEXT_H
#define KS_FORMATS_TEXT_TEXT_H

#include "core/format.h"

extern const struct ks_format ks_text_format;

#endif
