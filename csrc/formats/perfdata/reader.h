/* Steps through the records of a file, or of what was unpacked from one. */
#ifndef KS_FORMATS_PERFDATA_READER_H
#define KS_FORMATS_PERFDATA_READER_H

#include "base/cursor.h"
#include "formats/perfdata/sample.h"

struct perf_reader {
    struct ks_cursor cursor;
    uint64_t position;
    uint64_t end; /* as the header claims it */
    struct ks_bytes window;
    uint64_t window_start;
};

/* Call ks_cursor_close on its cursor afterwards. */
struct perf_reader perf_reader_on(const struct ks_file *file, uint64_t start, uint64_t end,
                                  bool big_endian, struct ks_error *err);

/* Reads the record at `position`, which stays. It is valid until the next read. `*extent` is its
 * size with the data that follows it. */
int perf_reader_peek(struct perf_reader *reader, struct perf_record *record, uint64_t *extent);

/* Moves on to the next sound sample, or to the end. */
int perf_reader_find_sample(struct perf_reader *reader, const struct perf_recording *perf);

#endif
