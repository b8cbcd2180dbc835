/* The share of a load's CPU time that no second thread could take: the caller's, outside the pool's
 * jobs. The linker puts a wrapper around those. Usage: serial FILE... */
#include <time.h>

#include "base/pool.h"
#include "core/matrix.h"
#include "formats/tracedat/tracedat.h"

#define RUNS 7

static double in_jobs;

static double own_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(ks_pool_run) __real_ks_pool_run, __wrap_ks_pool_run;
__typeof__(ks_pool_run_once) __real_ks_pool_run_once, __wrap_ks_pool_run_once;
__typeof__(ks_pool_await_jobs) __real_ks_pool_await_jobs, __wrap_ks_pool_await_jobs;
__typeof__(ks_pool_await_background_tasks) __real_ks_pool_await_background_tasks,
    __wrap_ks_pool_await_background_tasks;

int __wrap_ks_pool_run(struct ks_pool *pool, size_t count, ks_task *task, void *context,
                       struct ks_error *err)
{
    in_jobs -= own_ms();
    int status = __real_ks_pool_run(pool, count, task, context, err);
    in_jobs += own_ms();
    return status;
}

int __wrap_ks_pool_run_once(const struct ks_work *work, size_t count, ks_task *task, void *context,
                            struct ks_error *err)
{
    in_jobs -= own_ms();
    int status = __real_ks_pool_run_once(work, count, task, context, err);
    in_jobs += own_ms();
    return status;
}

int __wrap_ks_pool_await_jobs(struct ks_pool *pool, size_t left_running, struct ks_error *err)
{
    in_jobs -= own_ms();
    int status = __real_ks_pool_await_jobs(pool, left_running, err);
    in_jobs += own_ms();
    return status;
}

void __wrap_ks_pool_await_background_tasks(struct ks_pool *pool, size_t number)
{
    in_jobs -= own_ms();
    __real_ks_pool_await_background_tasks(pool, number);
    in_jobs += own_ms();
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static bool proceed(struct ks_monitor *monitor, uint64_t done, uint64_t total)
{
    (void)monitor, (void)done, (void)total;
    return true;
}

/* The least of some runs, in all and outside the jobs. */
static int measure(const char *path, size_t threads, double *whole, double *serial)
{
    struct ks_monitor monitor = {proceed};
    struct ks_work work = {threads, &monitor};
    struct ks_error err = {0};
    *whole = *serial = 1e9;
    for (int run = 0; run < RUNS; run++) {
        struct ks_matrix matrix = {.is_wanted = {true, true, true, true, true}};
        double start = own_ms();
        in_jobs = 0;
        struct ks_source *source = ks_source_open(
            (struct ks_opening){.path = path, .format = &ks_tracedat_format}, &work, &err);
        if (!source ||
            ks_matrix_load(&matrix, &(struct ks_input){.source = source}, 1, &work, &err))
            return fprintf(stderr, "%s: %s\n", path, err.message);
        double spent = own_ms() - start;
        *whole = KS_MIN(*whole, spent);
        *serial = KS_MIN(*serial, spent - in_jobs);
        ks_matrix_free(&matrix);
        ks_source_close(source);
    }
    return 0;
}

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        double work;
        double serial;
        double ignored;
        double serial_of_many;
        if (measure(paths[i], 1, &work, &serial) ||
            measure(paths[i], 64, &ignored, &serial_of_many))
            return 1;
        printf("%s: %.1f ms on one thread. Serial: %.2f ms (%.1f%%); with 64 threads %.2f ms "
               "(%.1f%%)\n",
               paths[i], work, serial, 100 * serial / work, serial_of_many,
               100 * serial_of_many / work);
    }
    return 0;
}
