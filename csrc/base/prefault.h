/* Growing a buffer that a pool's threads fill.
 *
 * A huge page's first touch clears it, which takes as long as a whole job, and many times that
 * where a hypervisor must find the memory. Threads that touch it at once each clear one. So each
 * page is touched once, ahead of need, as a background task. */
#ifndef KS_BASE_PREFAULT_H
#define KS_BASE_PREFAULT_H

#include "base/buffer.h"
#include "base/pool.h"

/* Sets the buffer's size, for the next job to fill. `expected` is a guess of its final size, or 0.
 * A buffer has one pool, and until that stops, nothing else may move or free it. */
int ks_prefault_grow(struct ks_buffer *buffer, size_t size, size_t expected, struct ks_pool *pool,
                     struct ks_error *err);

#endif
