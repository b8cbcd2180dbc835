/* Text that `atrace -z` has compressed. */
#ifndef KS_FORMATS_TEXT_INFLATE_H
#define KS_FORMATS_TEXT_INFLATE_H

#include "core/format.h"

/* Where the compressed data starts in a file that starts with `head`; or -1 if it has none. */
ptrdiff_t text_find_deflated(struct ks_bytes head);

/* Unpacks what it can of `packed`, and returns how much that is. */
size_t text_inflate_head(struct ks_bytes packed, uint8_t into[KS_PROBE_SIZE]);

/* Unpacks the source's file from `start` on. When salvaging, damage ends the text. */
int text_inflate(struct ks_source *source, uint64_t start, struct ks_file *text,
                 struct ks_monitor *monitor, struct ks_error *err);

#endif
