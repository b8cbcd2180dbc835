/* What a recording says about addresses: which object lay where, in which process and when. */
#ifndef KS_CORE_MAPPING_H
#define KS_CORE_MAPPING_H

#include "base/vector.h"

enum ks_mapping_kind {
    KS_MAPPING_USER,          /* from `ts` on, the process has the object here */
    KS_MAPPING_SNAPSHOT,      /* the same, but with no time and no offset */
    KS_MAPPING_EXEC,          /* the process loses all its mappings */
    KS_MAPPING_FORK,          /* it starts with those of `parent` */
    KS_MAPPING_KERNEL,        /* the kernel's own code, or a module's */
    KS_MAPPING_KERNEL_SYMBOL, /* code that the kernel has made, such as a BPF program */
    KS_MAPPING_BUILD_ID,      /* only says which build the object of this name was */
};

struct ks_mapping {
    int64_t ts;
    uint64_t start;
    uint64_t size;
    uint64_t offset; /* of `start` in the object's file */
    int32_t kind;
    int32_t tgid;
    int32_t parent;
    uint16_t name_size;
    uint16_t build_id_size;
};

struct ks_mappings {
    KS_VECTOR(struct ks_mapping) changes;
    ks_byte_vector texts; /* the name and then the build id of each change, end to end */
};

/* Each of the two texts is shorter than 64 KiB. */
static inline int ks_add_mapping(struct ks_mappings *mappings, struct ks_mapping change,
                                 struct ks_bytes name, struct ks_bytes build_id,
                                 struct ks_error *err)
{
    change.name_size = (uint16_t)name.size;
    change.build_id_size = (uint16_t)build_id.size;
    if (ks_vector_reserve(&mappings->changes, mappings->changes.count + 1, err) ||
        (name.size && ks_bytes_append(&mappings->texts, name, err)) ||
        (build_id.size && ks_bytes_append(&mappings->texts, build_id, err)))
        return -1;
    return ks_vector_push(&mappings->changes, change, err);
}

/* Whose address a frame is. */
enum ks_frame_context {
    KS_CONTEXT_NONE, /* there is no such frame */
    KS_CONTEXT_KERNEL,
    KS_CONTEXT_USER,
    KS_CONTEXT_FOREIGN, /* a guest's or a hypervisor's */
};

/* The field `common_stack` of a sample starts with this. The sample's own address follows, and then
 * its call chain, all as 64-bit words in the byte order of the payloads. */
struct ks_stack_head {
    int32_t tgid;           /* as the mappings count processes; or -1 */
    uint32_t context;       /* of the sample's own address */
    uint32_t kernel_frames; /* at the start of the chain */
    uint32_t user_frames;   /* at its end; any between the two are foreign */
};

#endif
