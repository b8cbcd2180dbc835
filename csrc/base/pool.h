/* Worker threads for one piece of work. None outlives it, so a fork finds none to miss. */
#ifndef KS_BASE_POOL_H
#define KS_BASE_POOL_H

#include <stddef.h>

#include "base/work.h"

#define KS_MAX_THREADS 256

struct ks_pool;

/* `worker` is below ks_pool_size, and no two tasks run on one worker at a time. */
typedef int ks_task(void *context, size_t index, size_t worker, struct ks_error *err);

/* The calling thread counts as one. The pool has fewer than `work` allows if there are too few
 * `blocks` of some 64 KiB to be worth them, or if the system refuses. */
struct ks_pool *ks_pool_start(const struct ks_work *work, size_t blocks, struct ks_error *err);

/* Drops the tasks and background tasks that have not started. Accepts NULL. */
void ks_pool_stop(struct ks_pool *pool);

size_t ks_pool_size(const struct ks_pool *pool);

/* Starts tasks 0 to count - 1, in that order and after those of earlier jobs. */
void ks_pool_add_job(struct ks_pool *pool, size_t count, ks_task *task, void *context);

/* Waits, and helps, until all jobs are done but the last `left_running`. After a failure later
 * tasks are skipped, and no job is left. The error is that of the earliest task, or a stop. */
int ks_pool_await_jobs(struct ks_pool *pool, size_t left_running, struct ks_error *err);

/* Adds a job, and waits for all. */
int ks_pool_run(struct ks_pool *pool, size_t count, ks_task *task, void *context,
                struct ks_error *err);

/* The same on a pool of its own, for tasks of some 64 KiB each. */
int ks_pool_run_once(const struct ks_work *work, size_t count, ks_task *task, void *context,
                     struct ks_error *err);

/* Work that no job waits for, and that the caller's thread leaves to the others. Returns the
 * background task's number, counted from 1. */
size_t ks_pool_add_background_task(struct ks_pool *pool, void (*run)(void *), void *argument);

/* Waits, and helps, until the background tasks up to `number` are done. */
void ks_pool_await_background_tasks(struct ks_pool *pool, size_t number);

#endif
