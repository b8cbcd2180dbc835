/* Runs a tracker on events that are made from any bytes. */
#ifndef TESTS_NATIVE_TRACKERS_H
#define TESTS_NATIVE_TRACKERS_H

#include "analysis/kinds.h"

/* Aborts if the events give other rows in pieces than at once. `digest` covers all rows. */
int exercise_tracker(const struct ks_tracker_kind *kind, struct ks_bytes input, uint64_t *digest,
                     struct ks_error *err);

#endif
