/* The event types that Perfetto fixes, and that its files therefore do not describe. */
#ifndef KS_FORMATS_PERFETTO_TYPES_H
#define KS_FORMATS_PERFETTO_TYPES_H

#include "base/bytes.h"

enum perfetto_value {
    PERFETTO_INT32,
    PERFETTO_UINT32,
    PERFETTO_INT64,
    PERFETTO_UINT64,
    PERFETTO_ADDRESS, /* a uint64, as are the next two */
    PERFETTO_SYMBOL,  /* an index into the interned kernel symbols */
    PERFETTO_DEVICE,  /* in the form of user space */
    PERFETTO_FLOAT,
    PERFETTO_DOUBLE,
    PERFETTO_STRING,
    PERFETTO_BYTES,
    PERFETTO_ARGUMENTS, /* a repeated uint64: those of a system call */
    PERFETTO_LIST,      /* any number of int64 */
};

struct perfetto_field {
    const char *name;
    uint32_t number;
    enum perfetto_value value;
};

struct perfetto_type {
    const char *name; /* the kernel's "system/name" */
    uint32_t number;  /* of its field in an FtraceEvent */
    uint32_t field_count;
    const struct perfetto_field *fields;
};

/* These give NULL for one that is not known. */
const struct perfetto_type *perfetto_type_numbered(uint32_t number);
const struct perfetto_type *perfetto_type_named(const char *name);
const char *perfetto_packet_name(uint32_t number);

/* The kernel keeps 20 bits for a device's minor number, where makedev() splits both numbers. */
static inline uint64_t perfetto_kernel_device(uint64_t device)
{
    uint64_t major = (device >> 32 & 0xfffff000) | (device >> 8 & 0xfff);
    uint64_t minor = (device >> 12 & 0xfff00) | (device & 0xff);
    return major << 20 | minor;
}

#endif
