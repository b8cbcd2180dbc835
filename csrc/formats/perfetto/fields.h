/* Declares the fields that a file's events really have. A type is the union of many kernels'
 * fields, so it takes a pass to learn which are there, and which only at times. */
#ifndef KS_FORMATS_PERFETTO_FIELDS_H
#define KS_FORMATS_PERFETTO_FIELDS_H

#include "formats/perfetto/recording.h"

const ks_field_declarations *perfetto_learn_fields(const struct ks_source *source,
                                                   const struct ks_work *work,
                                                   struct ks_error *err);

/* Accepts NULL. */
void perfetto_fields_free(struct perfetto_fields *fields);

#endif
