/* All the kinds of tracker. */
#ifndef KS_ANALYSIS_KINDS_H
#define KS_ANALYSIS_KINDS_H

#include "analysis/tracker.h"

/* It ends with NULL. */
extern const struct ks_tracker_kind *const ks_tracker_kinds[];

#endif
