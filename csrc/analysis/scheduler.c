/* A wake-up means nothing until the task's next switch shows what became of it. So a task's time
 * is written out at its switches, and gaps are looked up then too. No gap visits every task. */
#include "analysis/scheduler.h"

#include "base/map.h"

#define NOBODY (-1)

/* The values of a switch, and of the other feeds. */
enum {
    PREV_PID,
    NEXT_PID,
    PREV_STATE,
    NEXT_PRIORITY
};
enum {
    PID,
    TARGET_CPU,
    SUCCESS,
    FLAGS
};

struct wake {
    bool is_seen;
    int32_t pid;
    int32_t cpu;
    int64_t flags;
    int64_t ts;
};

struct task {
    int64_t pid;
    int64_t lifetime; /* from 1; 0 before the first */
    int64_t state;    /* never runnable: the wakes say that */
    int64_t since;
    int32_t cpu; /* where it runs, ran last, or is queued */
    struct wake waking;
    struct wake wakeup;
    bool waking_was_early; /* it came while the task still ran */
    bool may_owe_wait;     /* a gap may have hidden its wake-up, and nothing has counted that */
    bool is_queued;
    int64_t queued_since;
};

struct cpu {
    bool has_switched;
    int64_t pid;
    int64_t lifetime;
    int64_t since;
};

struct scheduler {
    struct ks_job *job;
    bool has_wakeups;
    int64_t lifetimes;
    struct ks_map tasks;
    struct cpu cpus[KS_MAX_CPUS + 1];
};

KS_INLINE int add_span(struct scheduler *all, enum ks_scheduler_result which,
                       const struct task *task, int64_t start, int64_t end, int64_t state,
                       struct ks_error *err)
{
    struct ks_result *result = &all->job->results[which];
    if (!result->wanted || end <= start)
        return 0;
    return ks_result_add(result, KS_ROW(start, end, task->cpu, task->pid, task->lifetime, state),
                         err);
}

KS_INLINE int enter_state(struct scheduler *all, struct task *task, int64_t now, int64_t state,
                          struct ks_error *err)
{
    int status = add_span(all, KS_RESULT_STATES, task, task->since, now, task->state, err);
    task->since = KS_MAX(task->since, now);
    task->state = state;
    return status;
}

KS_INLINE int leave_queue(struct scheduler *all, struct task *task, int64_t now,
                          struct ks_error *err)
{
    bool was_queued = task->is_queued;
    task->is_queued = false;
    return was_queued ? add_span(all, KS_RESULT_STAYS, task, task->queued_since, now, 0, err) : 0;
}

KS_INLINE void join_queue(struct task *task, int64_t now)
{
    task->is_queued = true;
    task->queued_since = now;
}

KS_INLINE void clear_wakes(struct task *task)
{
    task->waking.is_seen = task->wakeup.is_seen = task->waking_was_early = false;
}

/* The one that has made it runnable, or NULL. An early waking may have been spent at once, and
 * only a wakeup can tell. */
KS_INLINE const struct wake *effective_wake(const struct scheduler *all, const struct task *task)
{
    if (task->wakeup.is_seen)
        return &task->wakeup;
    bool counts = task->waking.is_seen && task->state != KS_STATE_RUNNING &&
                  !(task->waking_was_early && all->has_wakeups);
    return counts ? &task->waking : NULL;
}

KS_INLINE const struct wake *first_wake(const struct task *task)
{
    return task->waking.is_seen ? &task->waking : &task->wakeup;
}

KS_INLINE const struct wake *origin_of(const struct scheduler *all, const struct task *task)
{
    return all->job->options & KS_WAITS_FROM_WAKEUP ? &task->wakeup : &task->waking;
}

static int add_wait(struct scheduler *all, const struct task *task, int64_t now,
                    enum ks_exclusion exclusion, int64_t priority, struct ks_error *err)
{
    /* A wakeup is often logged by the target's CPU, so the waking knows the waker better. */
    const struct wake *waker = first_wake(task);
    const struct wake *origin = origin_of(all, task)->is_seen ? origin_of(all, task) : waker;
    return ks_result_add(&all->job->results[KS_RESULT_WAITS],
                         KS_ROW(origin->is_seen ? origin->ts : now, now, task->cpu, task->pid,
                                task->lifetime, exclusion, priority, waker->pid, waker->cpu,
                                waker->flags),
                         err);
}

/* Writes its time up to `end`, with any wake-up before that, and puts it in `state`. */
KS_INLINE int settle(struct scheduler *all, struct task *task, int64_t end, int64_t state,
                     struct ks_error *err)
{
    const struct wake *wake = effective_wake(all, task);
    if (wake && wake->ts < end && task->state != KS_STATE_LOST &&
        enter_state(all, task, wake->ts, KS_STATE_RUNNABLE, err))
        return -1;
    return enter_state(all, task, end, state, err) ? -1 : leave_queue(all, task, end, err);
}

/* Drops what is known of the task if a gap may have changed it. `cpu` is where it shows up now. */
KS_INLINE int heed_gaps(struct scheduler *all, struct task *task, int64_t now, int32_t cpu,
                        struct ks_error *err)
{
    struct ks_gaps gaps = all->job->gaps;
    const struct wake *first = first_wake(task);
    bool is_lost = task->state == KS_STATE_LOST;
    if (gaps.count == 0 || (is_lost && !first->is_seen))
        return 0;
    bool runs = task->state == KS_STATE_RUNNING;
    int64_t start =
        is_lost || (!runs && first->is_seen && first->ts < task->since) ? first->ts : task->since;
    int64_t known_until = now;
    bool is_cut = ks_gaps_cut(gaps, task->cpu, start, now, &known_until);
    is_cut |= !runs && ks_gaps_cut(gaps, KS_ANY_CPU, start, now, &known_until);
    is_cut |= !runs && ks_gaps_cut(gaps, cpu, start, now, &known_until);
    if (!is_cut)
        return 0;
    bool was_woken = !runs && first->is_seen;
    task->may_owe_wait = !was_woken && task->state > KS_STATE_DEAD;
    if ((was_woken && add_wait(all, task, now, KS_EXCLUDED_LOST, 0, err)) ||
        (is_lost ? leave_queue(all, task, known_until, err)
                 : settle(all, task, known_until, KS_STATE_LOST, err)))
        return -1;
    clear_wakes(task);
    return 0;
}

static int end_lifetime(struct scheduler *all, struct task *task, int64_t now,
                        enum ks_exclusion why, struct ks_error *err)
{
    if (task->state == KS_STATE_DEAD)
        return 0;
    if (heed_gaps(all, task, now, task->cpu, err) ||
        (effective_wake(all, task) && add_wait(all, task, now, why, 0, err)))
        return -1;
    return settle(all, task, now, KS_STATE_DEAD, err);
}

/* A pid that shows up after its death, or as new, is another task. NULL on failure. */
KS_INLINE struct task *find_task(struct scheduler *all, int64_t pid, const struct ks_event *event,
                                 struct ks_error *err)
{
    struct task *task = ks_map_item(&all->tasks, pid, 0, sizeof *task, err);
    bool is_born = event->feed->role == KS_WAKEUP_NEW;
    if (!task || KS_LIKELY(task->lifetime && task->state != KS_STATE_DEAD && !is_born))
        return task;
    if (task->lifetime && end_lifetime(all, task, event->ts, KS_EXCLUDED_UNPAIRED, err))
        return NULL;
    /* A task that is born in a gap must not pass for one that is woken for the first time. */
    bool follows_gap = task->lifetime && !is_born &&
                       ks_gaps_overlap(all->job->gaps, KS_ANY_CPU, task->since, event->ts);
    *task = (struct task){
        .pid = pid,
        .since = task->lifetime || is_born ? event->ts : all->job->recording.first,
        .state = follows_gap ? KS_STATE_LOST : KS_STATE_UNSEEN,
        .lifetime = ++all->lifetimes,
        .cpu = -1,
    };
    return task;
}

static int wake(struct scheduler *all, const struct ks_event *event, struct ks_error *err)
{
    unsigned role = event->feed->role;
    int32_t target = ks_checked_cpu(ks_event_value(event, TARGET_CPU));
    if (ks_event_value(event, PID) == 0 || !ks_event_value(event, SUCCESS))
        return 0;
    struct task *task = find_task(all, ks_event_value(event, PID), event, err);
    if (!task || heed_gaps(all, task, event->ts, task->cpu, err))
        return -1;
    bool runs = task->state == KS_STATE_RUNNING;
    if (task->state == KS_STATE_PREEMPTED || task->wakeup.is_seen)
        return 0;
    struct wake seen = {true, ks_event_pid(event), ks_event_cpu(event),
                        ks_event_value(event, FLAGS), event->ts};
    if (role != KS_WAKEUP && (!task->waking.is_seen || task->waking_was_early)) {
        task->may_owe_wait |= task->state == KS_STATE_LOST;
        task->waking = seen;
        task->waking_was_early = runs;
    }
    if (runs) {
        task->waking.is_seen &= role == KS_WAKING;
        return 0;
    }
    if (role != KS_WAKING)
        task->wakeup = seen;
    if (role != KS_WAKING || (!all->has_wakeups && !task->is_queued)) {
        task->cpu = target;
        join_queue(task, event->ts);
    }
    return 0;
}

static int migrate(struct scheduler *all, const struct ks_event *event, struct ks_error *err)
{
    struct task *task = ks_map_item(&all->tasks, ks_event_value(event, PID), 0, sizeof *task, err);
    if (!task || (task->is_queued && heed_gaps(all, task, event->ts, task->cpu, err)))
        return -1;
    if (!task->is_queued)
        return 0;
    int status = leave_queue(all, task, event->ts, err);
    task->cpu = ks_checked_cpu(ks_event_value(event, TARGET_CPU));
    join_queue(task, event->ts);
    return status;
}

/* `task` has run on the CPU since `start`. */
static int switch_out(struct scheduler *all, struct task *task, const struct ks_event *event,
                      int64_t start, struct ks_error *err)
{
    int32_t cpu = ks_event_cpu(event);
    int64_t state = ks_event_value(event, PREV_STATE);
    if (heed_gaps(all, task, event->ts, cpu, err))
        return -1;
    /* With CPUs' clocks a little apart, it may seem to run on the next one already. */
    if (task->state == KS_STATE_RUNNING && task->cpu != cpu)
        return 0;
    if (task->state != KS_STATE_RUNNING) {
        task->waking.is_seen &= !task->wakeup.is_seen && task->waking.ts >= start;
        task->wakeup.is_seen = task->is_queued = false;
        task->waking_was_early = true;
        if (enter_state(all, task, start, KS_STATE_RUNNING, err))
            return -1;
    }
    task->cpu = cpu;
    task->may_owe_wait = false;
    if (state <= KS_STATE_DEAD)
        clear_wakes(task);
    if (enter_state(all, task, event->ts, state, err))
        return -1;
    if (state == KS_STATE_PREEMPTED || effective_wake(all, task))
        join_queue(task, event->ts);
    return 0;
}

/* After a gap, a woken task may have been preempted and not blocked. An idle CPU disproves that. */
static bool was_surely_blocked(const struct scheduler *all, const struct task *task,
                               const struct ks_event *event, int64_t idle_since)
{
    return ks_event_value(event, PREV_PID) == 0 && task->cpu == ks_event_cpu(event) &&
           effective_wake(all, task) && idle_since <= first_wake(task)->ts;
}

static int judge_wait(struct scheduler *all, const struct task *task, const struct ks_event *event,
                      struct ks_error *err)
{
    const struct wake *origin = origin_of(all, task);
    bool is_woken = effective_wake(all, task);
    enum ks_exclusion exclusion = KS_INCLUDED;
    if (task->state == KS_STATE_LOST && (task->may_owe_wait || (is_woken && origin->is_seen)))
        exclusion = KS_EXCLUDED_LOST;
    else if (task->state == KS_STATE_UNSEEN && is_woken)
        exclusion = origin->is_seen ? KS_INCLUDED : KS_EXCLUDED_EDGE;
    else if (task->state > KS_STATE_DEAD)
        exclusion = is_woken && origin->is_seen ? KS_INCLUDED : KS_EXCLUDED_UNPAIRED;
    else
        return 0;
    return add_wait(all, task, event->ts, exclusion, ks_event_value(event, NEXT_PRIORITY), err);
}

/* The old task has run on the CPU since `start`. */
static int switch_in(struct scheduler *all, struct task *task, const struct ks_event *event,
                     int64_t start, struct ks_error *err)
{
    int32_t cpu = ks_event_cpu(event);
    if (heed_gaps(all, task, event->ts, cpu, err))
        return -1;
    const struct wake *origin = origin_of(all, task);
    if (task->state == KS_STATE_LOST && origin->is_seen &&
        was_surely_blocked(all, task, event, start) &&
        enter_state(all, task, effective_wake(all, task)->ts, KS_STATE_UNSEEN, err))
        return -1;
    /* Nothing has woken it since the gap, so it has been queued since then. */
    if (task->state == KS_STATE_LOST && !task->is_queued && !first_wake(task)->is_seen)
        join_queue(task, ks_gaps_whole_since(all->job->gaps, cpu,
                                             ks_gaps_whole_since(all->job->gaps, KS_ANY_CPU,
                                                                 task->since, event->ts),
                                             event->ts));
    if (task->state == KS_STATE_RUNNING && enter_state(all, task, event->ts, KS_STATE_RUNNING, err))
        return -1;
    task->cpu = cpu;
    if (judge_wait(all, task, event, err) || settle(all, task, event->ts, KS_STATE_RUNNING, err))
        return -1;
    clear_wakes(task);
    return 0;
}

/* Writes the CPU's time since its last switch. `holder` has had it since `start`. */
static int add_usage(struct scheduler *all, const struct task *holder, int64_t start, int64_t now,
                     struct ks_error *err)
{
    const struct cpu *cpu = &all->cpus[holder->cpu + 1];
    struct task nobody = {.pid = NOBODY, .cpu = holder->cpu};
    struct task earlier = {.pid = cpu->pid, .lifetime = cpu->lifetime, .cpu = holder->cpu};
    int64_t since = cpu->has_switched ? cpu->since : all->job->recording.first;
    int64_t known_until = start;
    ks_gaps_cut(all->job->gaps, holder->cpu, since, now, &known_until);
    known_until = cpu->has_switched ? known_until : since;
    if (add_span(all, KS_RESULT_USAGE, &earlier, since, known_until, KS_STATE_RUNNING, err) ||
        add_span(all, KS_RESULT_USAGE, &nobody, known_until, start, KS_STATE_LOST, err))
        return -1;
    return add_span(all, KS_RESULT_USAGE, holder, start, now, KS_STATE_RUNNING, err);
}

static int switch_tasks(struct scheduler *all, const struct ks_event *event, struct ks_error *err)
{
    struct task old = {.pid = ks_event_value(event, PREV_PID), .cpu = ks_event_cpu(event)};
    struct cpu *cpu = &all->cpus[old.cpu + 1];
    int64_t start =
        ks_gaps_whole_since(all->job->gaps, old.cpu,
                            cpu->has_switched ? cpu->since : all->job->recording.first, event->ts);
    struct cpu next = {true, ks_event_value(event, NEXT_PID), 0, event->ts};
    if (old.pid != 0) {
        struct task *task = find_task(all, old.pid, event, err);
        if (!task || switch_out(all, task, event, start, err))
            return -1;
        old.lifetime = task->lifetime;
    }
    if (next.pid != 0) {
        struct task *task = find_task(all, next.pid, event, err);
        if (!task || switch_in(all, task, event, start, err))
            return -1;
        next.lifetime = task->lifetime;
    }
    int status = add_usage(all, &old, start, event->ts, err);
    *cpu = next;
    return status;
}

KS_INLINE int step(void *machine, const struct ks_event *event, struct ks_error *err)
{
    if (event->feed->role == KS_SWITCH)
        return switch_tasks(machine, event, err);
    return event->feed->role == KS_MIGRATION ? migrate(machine, event, err)
                                             : wake(machine, event, err);
}

static int finish(struct scheduler *all, struct ks_error *err)
{
    int64_t end = all->job->recording.last;
    struct task *tasks = all->tasks.items.data;
    for (size_t i = 0; i < all->tasks.items.size / sizeof *tasks; i++)
        if (tasks[i].lifetime && end_lifetime(all, &tasks[i], end, KS_EXCLUDED_EDGE, err))
            return -1;
    for (int32_t number = -1; number < KS_MAX_CPUS; number++) {
        const struct cpu *cpu = &all->cpus[number + 1];
        if (!cpu->has_switched)
            continue;
        /* After a gap, only a later switch could say who has the CPU. */
        bool is_cut = ks_gaps_overlap(all->job->gaps, number, cpu->since, end);
        struct task holder = {.pid = cpu->pid, .lifetime = cpu->lifetime, .cpu = number};
        if (add_usage(all, &holder, is_cut ? end : cpu->since, end, err))
            return -1;
    }
    return 0;
}

int ks_follow_scheduler(struct ks_job *job, struct ks_error *err)
{
    struct scheduler *all = calloc(1, sizeof *all);
    if (!all)
        return ks_out_of_memory(err);
    all->job = job;
    for (size_t i = 0; i < job->feed_count; i++)
        all->has_wakeups |= job->feeds[i].role == KS_WAKEUP && job->feeds[i].count > 0;
    int status = ks_job_play(job, step, all, err) ? -1 : finish(all, err);
    ks_map_free(&all->tasks);
    free(all);
    return status;
}
