/* Runs libtracecmd over a file in a child process, as it crashes and hangs on damaged ones. */
#ifndef KS_FORMATS_LIBTRACECMD_DUMP_H
#define KS_FORMATS_LIBTRACECMD_DUMP_H

#include "core/format.h"

/* A dump is a list of these, each followed by its payload, by stream, then CPU. */
struct dumped_record {
    int64_t ts;
    int64_t offset;
    int64_t lost_before; /* 0, a count, or KS_UNKNOWN_COUNT */
    int32_t stream;
    int32_t cpu;
    int32_t event;
    int32_t pid;
    uint32_t payload_size;
    uint32_t unused;
};

/* Dumps the records of the source's streams into `descriptor`, an empty file. */
int dump_records(const struct ks_source *source, int descriptor, struct ks_monitor *monitor,
                 struct ks_error *err);

#endif
