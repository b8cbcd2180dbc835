#include "analysis/scheduler.h"
#include "base/map.h"

struct cpu {
    bool has_switched;
    bool has_lost_its_task; /* which has started to run on another */
    int64_t pid;
    int64_t since;
};

struct checker {
    struct ks_job *job;
    struct ks_map last_cpus; /* by pid: two more than the CPU of its last switch */
    struct cpu cpus[KS_MAX_CPUS + 1];
};

static int add_loss(struct checker *checker, int32_t number, int64_t now, struct ks_error *err)
{
    const struct cpu *cpu = &checker->cpus[number + 1];
    int64_t since = cpu->has_switched ? cpu->since : INT64_MIN;
    if (ks_gaps_overlap(checker->job->gaps, number, since, now))
        return 0;
    return ks_result_add(checker->job->results, KS_ROW(number, since, now), err);
}

KS_INLINE int check_switch(void *machine, const struct ks_event *event, struct ks_error *err)
{
    struct checker *checker = machine;
    int32_t number = ks_event_cpu(event);
    struct cpu *cpu = &checker->cpus[number + 1];
    int64_t old = ks_event_value(event, 0);
    int64_t new = ks_event_value(event, 1);
    int32_t *last = ks_map_item(&checker->last_cpus, old, 0, sizeof *last, err);
    if (!last)
        return -1;
    bool is_amiss = cpu->has_switched ? cpu->pid != old : old != 0 && *last != 0;
    if (is_amiss && add_loss(checker, number, event->ts, err))
        return -1;
    *last = *last ? *last : number + 2;
    if (!(last = ks_map_item(&checker->last_cpus, new, 0, sizeof *last, err)))
        return -1;
    if (new != 0 && *last && checker->cpus[*last - 1].pid == new)
        checker->cpus[*last - 1].has_lost_its_task = true;
    *last = number + 2;
    *cpu = (struct cpu){.has_switched = true, .pid = new, .since = event->ts};
    return 0;
}

int ks_find_silent_losses(struct ks_job *job, struct ks_error *err)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (!checker)
        return ks_out_of_memory(err);
    checker->job = job;
    int status = ks_job_play(job, check_switch, checker, err);
    for (int32_t number = -1; status == 0 && number < KS_MAX_CPUS; number++)
        if (checker->cpus[number + 1].has_lost_its_task)
            status = add_loss(checker, number, job->recording.last, err);
    ks_map_free(&checker->last_cpus);
    free(checker);
    return status;
}
