/* Finds records by their offsets. Each block that is asked for is decoded once. */
#ifndef KS_CORE_LOOKUP_H
#define KS_CORE_LOOKUP_H

#include "core/tables.h"

struct ks_requests {
    const int64_t *offsets;
    const int32_t *streams;
    size_t count;
};

/* Adds the records to the tables, in no order that a caller can use: each has its `request`.
 * Those that an input's filter hides are left out. An offset that is no record is an error. */
int ks_lookup(struct ks_tables *tables, struct ks_requests requests, const struct ks_work *work,
              struct ks_error *err);

#endif
