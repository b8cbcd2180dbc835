/* From the bundles of a block to its rows. */
#ifndef KS_FORMATS_PERFETTO_DECODE_H
#define KS_FORMATS_PERFETTO_DECODE_H

#include "formats/perfetto/messages.h"

/* Where the fields of a row are. */
struct perfetto_record {
    uint32_t start; /* of its message in the scratch's bytes; or its place in the compact columns */
    uint32_t size;  /* of that message; or one of the values below */
    uint32_t part;
    uint16_t form;
    int16_t flags; /* or PERFETTO_UNKNOWN */
};

#define PERFETTO_COMPACT_WAKING UINT32_MAX
#define PERFETTO_COMPACT_SWITCH (UINT32_MAX - 1)
/* The compact switch before it, in this bundle or an earlier one, brought in the task that leaves.
 */
#define PERFETTO_LINKED_SWITCH (UINT32_MAX - 2)

/* One bundle of the block. */
struct perfetto_part {
    const struct perfetto_bundle *bundle;
    struct perfetto_compact compact;
    size_t columns[COMPACT_FIELDS]; /* where each starts in the scratch's values, once unpacked */
    bool has_all_columns;           /* rows need only the times and pids */
    size_t first_name;
    size_t name_count;
};

/* One thread's working memory, which holds the block that it decoded last. Zeroed at first. */
struct perfetto_scratch {
    ks_byte_vector bytes;
    KS_VECTOR(struct perfetto_part) parts;
    KS_VECTOR(struct perfetto_record) records; /* for each row */
    KS_VECTOR(int64_t) values;
    KS_VECTOR(struct ks_bytes) names;
    KS_VECTOR(int64_t) error_times;
    KS_VECTOR(size_t) places;
    struct ks_batch spare;
    struct perfetto_known_type {
        uint32_t type_after; /* 0 in an unused one */
        uint16_t form;
        uint16_t id;
    } types[PERFETTO_TYPE_PLACES]; /* those met in this block or, if not fixed, this bundle */
};

int perfetto_decode(const struct perfetto_recording *recording, const struct ks_block *block,
                    struct perfetto_scratch *scratch, struct ks_batch *batch, struct ks_error *err);

/* Unpacks the columns and names that only payloads need. */
int perfetto_unpack_all_columns(struct perfetto_scratch *scratch, struct perfetto_part *part,
                                struct ks_error *err);

/* Frees what it holds. */
void perfetto_scratch_free(struct perfetto_scratch *scratch);

#endif
