/* For ThreadSanitizer: random jobs and background tasks, whose plain writes the caller reads as
 * soon as the pool says that they are done. */
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>

#include "base/pool.h"

#define STEPS 3000
#define MOST_TASKS 9
#define BACKGROUND_TASKS 200

struct tally {
    size_t count;
    size_t first_failure;
    int runs[MOST_TASKS];
};

static int count_task(void *context, size_t index, size_t worker, struct ks_error *err)
{
    (void)worker;
    struct tally *tally = context;
    tally->runs[index]++;
    return index < tally->first_failure ? 0 : ks_damaged(err, index, "on purpose");
}

static void count_background_task(void *runs)
{
    ++*(int *)runs;
}

static void check_jobs(struct ks_pool *pool, unsigned *seed)
{
    struct tally *tallies = calloc(STEPS, sizeof *tallies);
    assert(tallies);
    struct ks_error err;
    for (size_t added = 0, checked = 0; added < STEPS;) {
        struct tally *tally = &tallies[added++];
        *tally = (struct tally){(size_t)rand_r(seed) % MOST_TASKS, SIZE_MAX, {0}};
        ks_pool_add_job(pool, tally->count, count_task, tally);
        size_t left_running = added == STEPS ? 0 : (size_t)rand_r(seed) % 8;
        assert(ks_pool_await_jobs(pool, left_running, &err) == 0);
        for (; checked + left_running < added; checked++)
            for (size_t i = 0; i < MOST_TASKS; i++)
                assert(tallies[checked].runs[i] == (i < tallies[checked].count));
    }
    free(tallies);
}

static void check_failures(struct ks_pool *pool)
{
    for (size_t first = 0; first < MOST_TASKS; first++) {
        struct tally earlier = {MOST_TASKS, first, {0}};
        struct tally later = {MOST_TASKS, 0, {0}};
        struct ks_error err;
        ks_pool_add_job(pool, MOST_TASKS, count_task, &earlier);
        ks_pool_add_job(pool, MOST_TASKS, count_task, &later);
        assert(ks_pool_await_jobs(pool, 1, &err) == -1 && err.offset == first);
    }
}

static void check_background_tasks(struct ks_pool *pool)
{
    int runs[BACKGROUND_TASKS] = {0};
    size_t numbers[BACKGROUND_TASKS];
    for (size_t i = 0; i < BACKGROUND_TASKS; i++)
        numbers[i] = ks_pool_add_background_task(pool, count_background_task, &runs[i]);
    for (size_t i = 0; i < BACKGROUND_TASKS; i++) {
        ks_pool_await_background_tasks(pool, numbers[i]);
        assert(runs[i] == 1);
    }
}

int main(void)
{
    unsigned seed = 1;
    size_t pools = 0;
    for (size_t threads = 1; threads <= 8; threads *= 2, pools++) {
        struct ks_error err;
        struct ks_pool *pool = ks_pool_start(&(struct ks_work){.threads = threads}, 1000, &err);
        assert(pool && ks_pool_size(pool) == threads);
        check_failures(pool);
        check_jobs(pool, &seed);
        check_background_tasks(pool);
        ks_pool_stop(pool);
    }
    printf("%zu pools\n", pools);
    return 0;
}
