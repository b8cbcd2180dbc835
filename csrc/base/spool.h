/* Unpacked bytes of a stream that can only be read from its start, such as perf's. They go to
 * a temporary file without a name, so they take no anonymous memory, and leave nothing behind. */
#ifndef KS_BASE_SPOOL_H
#define KS_BASE_SPOOL_H

#include "base/file.h"
#include "base/vector.h"

/* Real recordings unpack to less than 50 times their size. */
#define KS_MAX_EXPANSION 2000
#define KS_FREE_EXPANSION (32 * KS_MIB)

struct ks_spool {
    int descriptor;
    bool is_open;
    ks_byte_vector pending; /* stdio's would be written a second time when a forked child exits */
    uint64_t size;
    uint64_t limit;
};

/* For what `packed` unpacks to. Call ks_spool_finish afterwards, after a failure too. */
int ks_spool_start(struct ks_spool *spool, const struct ks_file *packed, struct ks_error *err);

int ks_spool_write(struct ks_spool *spool, struct ks_bytes bytes, struct ks_error *err);

/* Writes a range of a file. If the file ends before it does, that is damage. */
int ks_spool_copy(struct ks_spool *spool, const struct ks_file *file, uint64_t start, uint64_t size,
                  struct ks_error *err);

/* Ends writing, whose outcome was `status`. After a success, `file` reads what was written. */
int ks_spool_finish(struct ks_spool *spool, int status, struct ks_file *file, struct ks_error *err);

/* Makes `file` read a temporary file that was written elsewhere. The descriptor may then be closed.
 */
int ks_spool_map(int descriptor, uint64_t size, struct ks_file *file, struct ks_error *err);

#endif
