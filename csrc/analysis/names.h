/* Which name each pid had, and when. */
#ifndef KS_ANALYSIS_NAMES_H
#define KS_ANALYSIS_NAMES_H

#include "analysis/tracker.h"

/* Each event shows its pid with the name whose number is its only value. The result has the events
 * that show something new. */
extern const struct ks_tracker_kind ks_name_tracker;

/* By pid, then by time. Each pid's first entry starts at INT64_MIN. */
struct ks_names {
    const int32_t *pids;
    const int64_t *starts;
    const int32_t *codes;
    size_t count;
};

/* Writes the code of each pid's name at each time, or `unknown`. */
void ks_look_up_names(struct ks_names names, const int32_t *pids, const int64_t *ts, size_t count,
                      int32_t unknown, int32_t *codes);

#endif
