/* Finds the packets of a file, which has no header and no index. */
#ifndef KS_FORMATS_PERFETTO_FRAMING_H
#define KS_FORMATS_PERFETTO_FRAMING_H

#include "formats/perfetto/recording.h"

#define PERFETTO_WINDOW_SIZE 1024

/* Zeroed at first, but for the source and the monitor. */
struct perfetto_framer {
    struct ks_source *source;
    struct ks_monitor *monitor;
    uint64_t position;
    uint64_t window_start;
    size_t window_size;
    uint8_t window[PERFETTO_WINDOW_SIZE];
};

/* Whole packets that follow each other. */
struct perfetto_stretch {
    uint64_t position;
    size_t size;
    struct ks_damage damage; /* right after them, unless its size is 0 */
};

bool perfetto_probe(struct ks_bytes head);

/* Takes about `size` bytes. Call it until the framer's position is the file's end. */
int perfetto_next_stretch(struct perfetto_framer *framer, size_t size,
                          struct perfetto_stretch *stretch, struct ks_error *err);

#endif
