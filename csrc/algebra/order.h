/* Puts rows in order of time. */
#ifndef KS_ALGEBRA_ORDER_H
#define KS_ALGEBRA_ORDER_H

#include "base/error.h"

/* Fills `rows` with the numbers from 0 to count - 1, in the stable order of their times. It takes
 * linear time, and least where the times are nearly in order, as those of a tracker's rows are. */
int ks_order_by_time(const int64_t *times, size_t count, int64_t *rows, struct ks_error *err);

#endif
