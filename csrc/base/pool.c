#include "base/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "base/now.h"

/* Jobs follow each other within microseconds, far sooner than a sleeping thread wakes. So a wait
 * first spins, then yields between looks, in case threads outnumber CPUs, and only then sleeps. */
#define SPIN_NS 50000
#define YIELD_NS 5000000

/* A thread that shares its CPU, as with NumPy's BLAS thread just after import, would be preempted
 * inside a task and hold up the whole job. Preemption comes with the kernel's tick, so a worker
 * offers its CPU between tasks, this long before each tick. */
#define TURN_MARGIN_NS 150000
#define BLOCKS_WORTH_A_THREAD 4
#define NO_FAILURE SIZE_MAX

struct worker {
    struct ks_pool *pool;
    size_t index;
    pthread_t thread;
    int64_t turn_end;
};

/* Tickets number the tasks of all jobs and never restart. The job's fields are therefore stable
 * for whoever holds a ticket, and nobody waits for a thread that holds none. */
struct ks_pool {
    _Atomic size_t issued;
    _Atomic size_t taken;
    _Atomic size_t finished;
    _Atomic size_t sleepers;
    _Atomic bool is_stopping;
    pthread_mutex_t lock;
    pthread_cond_t changed;

    size_t first_ticket;
    ks_task *task;
    void *context;
    _Atomic size_t failed_index;
    struct ks_error error;

    cpu_set_t allowed_cpus;
    size_t size;
    struct worker workers[];
};

static bool has_work_or_stops(struct ks_pool *pool)
{
    return pool->taken < pool->issued || pool->is_stopping;
}

static bool is_job_done(struct ks_pool *pool)
{
    return pool->finished == pool->issued;
}

static void wait_until(struct ks_pool *pool, bool (*holds)(struct ks_pool *))
{
    int64_t start = ks_now_ns();
    for (int64_t waited = 0; waited < YIELD_NS; waited = ks_now_ns() - start) {
        if (holds(pool))
            return;
        if (waited > SPIN_NS)
            sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
    pool->sleepers++;
    while (!holds(pool))
        pthread_cond_wait(&pool->changed, &pool->lock);
    pool->sleepers--;
    pthread_mutex_unlock(&pool->lock);
}

static void wake_sleepers(struct ks_pool *pool)
{
    if (pool->sleepers == 0)
        return;
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

static void run_task(struct ks_pool *pool, size_t index, size_t worker)
{
    struct ks_error err;
    err.code = KS_OK;
    if (index > pool->failed_index || pool->task(pool->context, index, worker, &err) == 0)
        return;
    pthread_mutex_lock(&pool->lock);
    if (index < pool->failed_index || err.code == KS_ERROR_STOPPED) {
        pool->failed_index = err.code == KS_ERROR_STOPPED ? 0 : index;
        pool->error = err;
    }
    pthread_mutex_unlock(&pool->lock);
}

static int64_t next_turn_end(void)
{
    struct timespec tick;
    clock_getres(CLOCK_MONOTONIC_COARSE, &tick);
    int64_t period = KS_MAX(tick.tv_nsec, 2 * TURN_MARGIN_NS);
    return ((ks_now_ns() + TURN_MARGIN_NS) / period + 1) * period - TURN_MARGIN_NS;
}

static void take_tasks(struct ks_pool *pool, struct worker *worker)
{
    size_t ticket = pool->taken;
    while (ticket < pool->issued) {
        if (!atomic_compare_exchange_weak(&pool->taken, &ticket, ticket + 1))
            continue;
        run_task(pool, ticket - pool->first_ticket, worker->index);
        if (++pool->finished == pool->issued)
            wake_sleepers(pool);
        if (worker->index > 0 && ks_now_ns() > worker->turn_end) {
            sched_yield();
            worker->turn_end = next_turn_end();
        }
        ticket = pool->taken;
    }
}

static void *serve(void *argument)
{
    struct worker *worker = argument;
    if (CPU_COUNT(&worker->pool->allowed_cpus) > 1)
        sched_setaffinity(0, sizeof(cpu_set_t), &worker->pool->allowed_cpus);
    worker->turn_end = next_turn_end();
    while (!worker->pool->is_stopping) {
        take_tasks(worker->pool, worker);
        wait_until(worker->pool, has_work_or_stops);
    }
    return NULL;
}

/* A new thread often starts on its creator's CPU and stays for milliseconds, which is much of a
 * load. So workers start elsewhere, and are then free to move. */
static void start_elsewhere(struct ks_pool *pool, pthread_attr_t *attributes)
{
    int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof(cpu_set_t), &pool->allowed_cpus))
        return;
    cpu_set_t others = pool->allowed_cpus;
    CPU_CLR(here, &others);
    if (CPU_COUNT(&others) > 0)
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
}

static void start_workers(struct ks_pool *pool, size_t threads)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    start_elsewhere(pool, &attributes);
    /* Signals belong to the interpreter's threads. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    for (; pool->size < threads; pool->size++) {
        struct worker *worker = &pool->workers[pool->size];
        *worker = (struct worker){.pool = pool, .index = pool->size};
        if (pthread_create(&worker->thread, &attributes, serve, worker))
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

struct ks_pool *ks_pool_start(const struct ks_work *work, size_t blocks, struct ks_error *err)
{
    size_t threads = KS_MIN(work->threads, blocks / BLOCKS_WORTH_A_THREAD + 1);
    threads = KS_MIN(KS_MAX(threads, 1), KS_MAX_THREADS);
    struct ks_pool *pool = calloc(1, sizeof *pool + threads * sizeof(struct worker));
    if (!pool) {
        ks_out_of_memory(err);
        return NULL;
    }
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pool->size = 1;
    if (threads > 1)
        start_workers(pool, threads);
    return pool;
}

void ks_pool_stop(struct ks_pool *pool)
{
    if (!pool)
        return;
    pool->is_stopping = true;
    wake_sleepers(pool);
    for (size_t i = 1; i < pool->size; i++)
        pthread_join(pool->workers[i].thread, NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

size_t ks_pool_size(const struct ks_pool *pool)
{
    return pool->size;
}

int ks_pool_run(struct ks_pool *pool, size_t count, ks_task *task, void *context,
                struct ks_error *err)
{
    pool->first_ticket = pool->issued;
    pool->task = task;
    pool->context = context;
    pool->failed_index = NO_FAILURE;
    pool->issued += count;
    wake_sleepers(pool);
    take_tasks(pool, &pool->workers[0]);
    wait_until(pool, is_job_done);
    if (pool->failed_index == NO_FAILURE)
        return 0;
    *err = pool->error;
    return -1;
}

int ks_pool_run_once(const struct ks_work *work, size_t count, ks_task *task, void *context,
                     struct ks_error *err)
{
    struct ks_pool *pool = ks_pool_start(work, count, err);
    int status = pool ? ks_pool_run(pool, count, task, context, err) : -1;
    ks_pool_stop(pool);
    return status;
}
