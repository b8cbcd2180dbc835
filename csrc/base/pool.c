#include "base/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdalign.h>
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
#define CACHE_LINE 64
#define MOST_JOBS 4
#define MOST_BACKGROUND_TASKS 64

struct worker {
    struct ks_pool *pool;
    size_t index;
    pthread_t thread;
};

struct job {
    alignas(CACHE_LINE) _Atomic size_t end_ticket;
    size_t first_ticket;
    ks_task *task;
    void *context;
    alignas(CACHE_LINE) _Atomic size_t unfinished;
};

struct background_task {
    void (*run)(void *);
    void *argument;
    _Atomic bool is_done;
};

/* Numbers that are handed out in order, each to one thread, and never start again. */
struct tickets {
    alignas(CACHE_LINE) _Atomic size_t issued;
    _Atomic size_t taken;
};

/* Jobs and background tasks lie in rings. A place is used again only after it was awaited, so it is
 * stable for whoever holds one of its tickets, and nobody waits for a thread that holds none. */
struct ks_pool {
    struct tickets task_tickets;
    struct tickets background_tickets;
    struct job jobs[MOST_JOBS];
    struct background_task background_tasks[MOST_BACKGROUND_TASKS];
    size_t jobs_added;
    size_t jobs_awaited;
    size_t background_awaited;
    struct ks_error error;
    cpu_set_t allowed_cpus;

    _Atomic size_t failed_ticket;
    _Atomic size_t sleepers;
    _Atomic bool is_stopping;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    size_t size;
    struct worker workers[];
};

static bool take_ticket(struct tickets *tickets, size_t *ticket)
{
    for (*ticket = tickets->taken; *ticket < tickets->issued;)
        if (atomic_compare_exchange_weak(&tickets->taken, ticket, *ticket + 1))
            return true;
    return false;
}

static bool has_work_or_stops(struct ks_pool *pool)
{
    return pool->task_tickets.taken < pool->task_tickets.issued ||
           pool->background_tickets.taken < pool->background_tickets.issued || pool->is_stopping;
}

static bool is_oldest_job_done(struct ks_pool *pool)
{
    return pool->jobs[pool->jobs_awaited % MOST_JOBS].unfinished == 0;
}

static bool is_oldest_background_task_done(struct ks_pool *pool)
{
    return pool->background_tasks[pool->background_awaited % MOST_BACKGROUND_TASKS].is_done;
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

static struct job *job_of(struct ks_pool *pool, size_t ticket)
{
    struct job *found = pool->jobs;
    for (size_t i = 0, least_end = SIZE_MAX; i < MOST_JOBS; i++) {
        size_t end = pool->jobs[i].end_ticket;
        if (end > ticket && end < least_end) {
            found = &pool->jobs[i];
            least_end = end;
        }
    }
    return found;
}

static void note_failure(struct ks_pool *pool, size_t ticket, const struct ks_error *err)
{
    pthread_mutex_lock(&pool->lock);
    if (ticket < pool->failed_ticket || err->code == KS_ERROR_STOPPED) {
        pool->failed_ticket = err->code == KS_ERROR_STOPPED ? 0 : ticket;
        pool->error = *err;
    }
    pthread_mutex_unlock(&pool->lock);
}

static bool do_a_task(struct ks_pool *pool, size_t worker)
{
    size_t ticket;
    if (!take_ticket(&pool->task_tickets, &ticket))
        return false;
    struct job *job = job_of(pool, ticket);
    struct ks_error err;
    err.code = KS_OK;
    if (ticket <= pool->failed_ticket &&
        job->task(job->context, ticket - job->first_ticket, worker, &err))
        note_failure(pool, ticket, &err);
    if (--job->unfinished == 0)
        wake_sleepers(pool);
    return true;
}

static bool do_a_background_task(struct ks_pool *pool)
{
    size_t ticket;
    if (!take_ticket(&pool->background_tickets, &ticket))
        return false;
    struct background_task *task = &pool->background_tasks[ticket % MOST_BACKGROUND_TASKS];
    task->run(task->argument);
    task->is_done = true;
    wake_sleepers(pool);
    return true;
}

static int64_t next_turn_end(void)
{
    struct timespec tick;
    clock_getres(CLOCK_MONOTONIC_COARSE, &tick);
    int64_t period = KS_MAX(tick.tv_nsec, 2 * TURN_MARGIN_NS);
    return ((ks_now_ns() + TURN_MARGIN_NS) / period + 1) * period - TURN_MARGIN_NS;
}

static void *serve(void *argument)
{
    const struct worker *worker = argument;
    struct ks_pool *pool = worker->pool;
    if (CPU_COUNT(&pool->allowed_cpus) > 1)
        sched_setaffinity(0, sizeof(cpu_set_t), &pool->allowed_cpus);
    for (int64_t turn_end = next_turn_end(); !pool->is_stopping;) {
        if (!do_a_background_task(pool) && !do_a_task(pool, worker->index)) {
            wait_until(pool, has_work_or_stops);
        } else if (ks_now_ns() > turn_end) {
            sched_yield();
            turn_end = next_turn_end();
        }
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
    size_t size = ks_round_up(sizeof(struct ks_pool) + threads * sizeof(struct worker), CACHE_LINE);
    struct ks_pool *pool = aligned_alloc(CACHE_LINE, size);
    if (!pool) {
        ks_out_of_memory(err);
        return NULL;
    }
    *pool = (struct ks_pool){.failed_ticket = NO_FAILURE, .size = 1};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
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

static void await_jobs(struct ks_pool *pool, size_t left_running)
{
    for (; pool->jobs_awaited + left_running < pool->jobs_added; pool->jobs_awaited++)
        while (!is_oldest_job_done(pool))
            if (!do_a_task(pool, 0))
                wait_until(pool, is_oldest_job_done);
}

void ks_pool_add_job(struct ks_pool *pool, size_t count, ks_task *task, void *context)
{
    await_jobs(pool, MOST_JOBS - 1);
    struct job *job = &pool->jobs[pool->jobs_added++ % MOST_JOBS];
    job->first_ticket = pool->task_tickets.issued;
    job->task = task;
    job->context = context;
    job->unfinished = count;
    job->end_ticket = count > 0 ? job->first_ticket + count : 0;
    pool->task_tickets.issued += count;
    wake_sleepers(pool);
}

int ks_pool_await_jobs(struct ks_pool *pool, size_t left_running, struct ks_error *err)
{
    await_jobs(pool, left_running);
    if (pool->failed_ticket == NO_FAILURE)
        return 0;
    await_jobs(pool, 0);
    *err = pool->error;
    pool->failed_ticket = NO_FAILURE;
    return -1;
}

int ks_pool_run(struct ks_pool *pool, size_t count, ks_task *task, void *context,
                struct ks_error *err)
{
    ks_pool_add_job(pool, count, task, context);
    return ks_pool_await_jobs(pool, 0, err);
}

int ks_pool_run_once(const struct ks_work *work, size_t count, ks_task *task, void *context,
                     struct ks_error *err)
{
    struct ks_pool *pool = ks_pool_start(work, count, err);
    int status = pool ? ks_pool_run(pool, count, task, context, err) : -1;
    ks_pool_stop(pool);
    return status;
}

size_t ks_pool_add_background_task(struct ks_pool *pool, void (*run)(void *), void *argument)
{
    size_t ticket = pool->background_tickets.issued;
    if (ticket - pool->background_awaited == MOST_BACKGROUND_TASKS)
        ks_pool_await_background_tasks(pool, pool->background_awaited + 1);
    struct background_task *task = &pool->background_tasks[ticket % MOST_BACKGROUND_TASKS];
    task->run = run;
    task->argument = argument;
    task->is_done = false;
    pool->background_tickets.issued++;
    wake_sleepers(pool);
    return ticket + 1;
}

void ks_pool_await_background_tasks(struct ks_pool *pool, size_t number)
{
    for (; pool->background_awaited < number; pool->background_awaited++)
        while (!is_oldest_background_task_done(pool))
            if (!do_a_background_task(pool))
                wait_until(pool, is_oldest_background_task_done);
}
