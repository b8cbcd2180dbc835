/* Every record names the task that was running. A pass can keep that evidence in few rows: the
 * first and the last record of each run of one pid on one CPU, which are that run's edges.
 *
 * Switches are left out, as they are loaded anyway. So is the start of a run that a switch has just
 * announced. A recording with every switch then has hardly more edges than blocks. */
#ifndef KS_CORE_TASK_EDGES_H
#define KS_CORE_TASK_EDGES_H

#include <pthread.h>

#include "core/input.h"

struct ks_task_edge {
    int64_t ts; /* before any clock offset */
    int64_t offset;
    int32_t cpu;
    int32_t pid;
};

typedef KS_VECTOR(struct ks_task_edge) ks_task_edge_vector;

struct ks_task_edges {
    int32_t switch_event;     /* the id of sched_switch, or -1 */
    struct ks_field next_pid; /* its field */
    pthread_mutex_t lock;
    ks_task_edge_vector found; /* in no order, and twice if a block was read twice */
};

/* Adds the edges of the block that the reader holds, sorted by time and not yet filtered. */
int ks_find_task_edges(struct ks_task_edges *edges, const struct ks_reader *reader,
                       struct ks_error *err);

#endif
