/* Finding the format of a file, and opening the containers around it. */
#ifndef KS_CORE_DETECT_H
#define KS_CORE_DETECT_H

#include "core/source.h"

/* Runs a format's `open` on `source->file`, and again on each inner file that this gives.
 * `source->format` ends as the format of the innermost. */
int ks_detect_and_open(struct ks_source *source, struct ks_opening opening,
                       const struct ks_work *work, struct ks_error *err);

#endif
