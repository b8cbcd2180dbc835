/* Puts texts in order. */
#ifndef KS_ALGEBRA_RANKS_H
#define KS_ALGEBRA_RANKS_H

#include "base/bytes.h"
#include "base/error.h"

/* Gives each text the number of distinct ones that come before it in the order of their bytes. It
 * takes time in step with their size. There are at most INT32_MAX. */
int ks_rank_texts(const struct ks_bytes *texts, size_t count, int32_t *ranks, struct ks_error *err);

#endif
