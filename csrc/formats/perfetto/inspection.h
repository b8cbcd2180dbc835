/* The part of opening that touches every event, which any thread does for a stretch of packets.
 * It checks the bundles and sums them up, and leaves what depends on earlier packets to the walk.
 */
#ifndef KS_FORMATS_PERFETTO_INSPECTION_H
#define KS_FORMATS_PERFETTO_INSPECTION_H

#include "formats/perfetto/framing.h"
#include "formats/perfetto/messages.h"

/* What the walk has to look at: an event of a type that is not fixed, a generic event whose names
 * are new, or a change to a task. One of this type holds a descriptor. */
#define PERFETTO_DESCRIPTOR_NOTE UINT32_MAX

struct perfetto_packet {
    uint64_t position;     /* in the file: its own, or that of the packet that it was packed in */
    struct ks_bytes bytes; /* empty unless it has more than a bundle and the members below */
    bool is_damaged;       /* it stands for packets that cannot be read */
    bool is_dropped_before;
    bool is_first;
    bool clears_state;
    bool has_bundle;
    uint32_t sequence;
    uint32_t machine;
    int64_t ts;
    struct perfetto_bundle bundle; /* if it is unpacked, its position counts from the stretch's */
    struct ks_bytes last_comm; /* that of the bundle's `running`; its data is NULL if it has none */
    size_t note_count;
};

/* Zeroed at first, and reused. All its bytes stay in place until the next inspection. */
struct perfetto_inspection {
    struct perfetto_stretch stretch;
    ks_byte_vector kept;                /* the bytes that the packets and notes point to */
    KS_VECTOR(ks_byte_vector) unpacked; /* for each compressed packet */
    uint64_t unpacked_size;
    KS_VECTOR(struct perfetto_packet) packets;
    KS_VECTOR(struct perfetto_plain_event) notes; /* those of each packet in turn */
    ks_damage_vector damage;
    bool is_used[PERFETTO_FIXED_TYPES];
    struct ks_dictionary shapes; /* of generic events: their names without their values */
    ks_byte_vector shape;
};

/* `bytes` is working memory of the thread, and `*allowance` is as for perfetto_unpack. */
int perfetto_inspect(struct perfetto_inspection *inspection, const struct ks_source *source,
                     ks_byte_vector *bytes, _Atomic int64_t *allowance, struct ks_error *err);

void perfetto_inspection_free(struct perfetto_inspection *inspection);

#endif
