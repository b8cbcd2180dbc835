/* From a row's message, or its place in the compact columns, to fields in fixed places. */
#ifndef KS_FORMATS_PERFETTO_PAYLOAD_H
#define KS_FORMATS_PERFETTO_PAYLOAD_H

#include "formats/perfetto/decode.h"

static inline const struct perfetto_record *
perfetto_record_of(const struct perfetto_scratch *scratch, const struct ks_block *block,
                   const struct ks_row *row)
{
    return &scratch->records
                .items[(size_t)(row->offset - block->first_offset) / PERFETTO_OFFSET_STEP];
}

/* After a failure, `out` may have a part of the payload. */
int perfetto_append_payload(const struct perfetto_recording *recording,
                            struct perfetto_scratch *scratch, const struct perfetto_record *record,
                            int32_t pid, ks_byte_vector *out, struct ks_error *err);

#endif
