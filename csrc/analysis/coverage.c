#include "analysis/coverage.h"

#include "base/map.h"

/* The clocks of two CPUs may be so far apart that a task seems to run on both. */
#define LARGEST_SKEW 1000000
/* In every kernel, a prev_state below this is a way of being blocked or dead. */
#define LEAST_PREEMPTED_BIT 256
/* An idle CPU that is sent a task logs a switch within this time, even in a busy guest. */
#define LONGEST_IDLE_EXIT 100000000

#define BREAK_COLUMNS(X)                                                                           \
    X(int32_t, cpu) X(int64_t, since) X(int64_t, until) X(int32_t, left) X(int32_t, came)
#define CONTRADICTION_COLUMNS(X) X(int32_t, cpu) X(int64_t, since) X(int64_t, until) X(int32_t, pid)
#define TASK_COLUMNS(X)                                                                            \
    X(int32_t, pid) X(int32_t, cpu) X(int64_t, wakes) X(int8_t, is_passed_over) X(int8_t, is_odd)
KS_DEFINE_ROW(break, BREAK_COLUMNS)
KS_DEFINE_ROW(contradiction, CONTRADICTION_COLUMNS)
KS_DEFINE_ROW(task, TASK_COLUMNS)

enum result {
    BREAKS,
    CONTRADICTIONS,
    TASKS
};

enum place {
    NOT_SEEN,
    NEWBORN, /* forked, and yet to run */
    ON_CPU,
    QUEUED,
    BLOCKED
};

struct task {
    bool has_home; /* some event has named a CPU for it */
    int32_t home;  /* -1 once they have named two */
    int32_t pid;
    int64_t wakes;

    enum place place;
    int32_t cpu; /* where it runs or ran last */
    int64_t since;
    bool has_early_waking; /* one that came while it still ran */
    bool has_waking;
    bool has_wakeup;
    int32_t queue;
    int64_t woken_at;
    bool is_sent_to_silence; /* to a CPU that had no record yet */
    int32_t silent_cpu;
    int64_t sent_at;
    bool was_woken_running; /* from another CPU, when its own had long been silent */
};

struct cpu {
    struct ks_current current;
    int64_t first_ts;
    bool has_switched;
    bool has_gone_idle;
    int64_t went_idle;      /* last */
    bool has_lost_its_task; /* which has shown up on another CPU */
    int64_t lost_at;
};

struct coverage {
    struct ks_tracker base;
    struct ks_map tasks;
    int32_t cpu_count;                /* no later one has records */
    struct cpu cpus[KS_MAX_CPUS + 1]; /* from CPU -1 on */
};

/* NULL on failure. */
KS_INLINE struct task *find_task(struct coverage *self, int32_t pid, struct ks_error *err)
{
    struct task *task = ks_map_item(&self->tasks, pid, 0, sizeof *task, err);
    if (task)
        task->pid = pid;
    return task;
}

KS_INLINE bool is_past_skew(int64_t earlier, int64_t later)
{
    return (uint64_t)later - (uint64_t)earlier > LARGEST_SKEW;
}

KS_INLINE void name_cpu(struct task *task, int32_t cpu)
{
    task->home = task->has_home && task->home != cpu ? -1 : cpu;
    task->has_home = true;
}

static int contradict(struct coverage *self, int32_t pid, int32_t cpu, int64_t since, int64_t until,
                      struct ks_error *err)
{
    if (ks_gaps_overlap(self->base.settings.gaps, KS_ANY_CPU, since, until))
        return 0;
    struct contradiction_row row = {cpu, since, until, pid};
    return add_contradiction(&self->base.results[CONTRADICTIONS], row, err);
}

/* The task is seen on a CPU, which it may have come to by way of a silent one. */
KS_INLINE int arrive(struct coverage *self, struct task *task, int32_t number, int64_t now,
                     struct ks_error *err)
{
    struct cpu *old = &self->cpus[task->cpu + 1];
    if (task->place == ON_CPU && task->cpu != number && old->current.pid == task->pid &&
        !old->has_lost_its_task) {
        old->has_lost_its_task = true;
        old->lost_at = now;
    }
    bool has_come_back = task->is_sent_to_silence && task->silent_cpu != number;
    name_cpu(task, number);
    task->place = ON_CPU;
    task->cpu = number;
    task->is_sent_to_silence = task->has_early_waking = task->has_waking = task->has_wakeup = false;
    return has_come_back ? contradict(self, task->pid, task->silent_cpu, task->sent_at, now, err)
                         : 0;
}

static int check_lost_task(struct coverage *self, int32_t number, int64_t now, struct ks_error *err)
{
    struct cpu *cpu = &self->cpus[number + 1];
    cpu->has_lost_its_task = false;
    if (!is_past_skew(cpu->lost_at, now))
        return 0;
    return contradict(self, cpu->current.pid, number, cpu->current.last_ts, now, err);
}

/* The record is its CPU's first, or names another task than was running. */
static int observe_change(struct coverage *self, int32_t number, int32_t pid, int64_t now,
                          struct ks_error *err)
{
    struct cpu *cpu = &self->cpus[number + 1];
    struct ks_current before = cpu->current;
    if (!before.has_record)
        cpu->first_ts = now;
    self->cpu_count = KS_MAX(self->cpu_count, number + 1);
    cpu->has_lost_its_task = false;
    if (before.has_record &&
        !ks_gaps_overlap(self->base.settings.gaps, number, before.last_ts, now)) {
        struct break_row row = {number, before.last_ts, now, before.pid, pid};
        if (add_break(&self->base.results[BREAKS], row, err))
            return -1;
    }
    if (pid == 0)
        return 0;
    struct task *task = find_task(self, pid, err);
    if (!task)
        return -1;
    bool lacks_switch_in = !before.has_record && task->place != NOT_SEEN;
    if (lacks_switch_in && contradict(self, pid, number, task->since, now, err))
        return -1;
    return arrive(self, task, number, now, err);
}

KS_INLINE int observe(struct coverage *self, const struct ks_event *event, struct ks_error *err)
{
    int32_t number = ks_event_cpu(event);
    struct cpu *cpu = &self->cpus[number + 1];
    int32_t pid = ks_running_at(&cpu->current, event, self->base.settings.gaps);
    int status = 0;
    if (pid == KS_NOBODY)
        return 0;
    if (!KS_LIKELY(cpu->current.has_record && cpu->current.pid == pid))
        status = observe_change(self, number, pid, event->ts, err);
    else if (cpu->has_lost_its_task)
        status = check_lost_task(self, number, event->ts, err);
    cpu->current = ks_current_at(pid, event->ts);
    return status;
}

KS_INLINE bool lacks_wake(const struct coverage *self, const struct task *task)
{
    unsigned options = self->base.settings.options;
    bool lacks_waking =
        options & KS_SCHED_HAS_WAKINGS && !task->has_waking && !task->has_early_waking;
    bool lacks_wakeup = options & KS_SCHED_HAS_WAKEUPS && !task->has_wakeup;
    /* A filter on fields may keep the wake-ups of some tasks alone. */
    return task->place == BLOCKED && task->wakes > 0 && (lacks_waking || lacks_wakeup);
}

/* A switch does not say who leaves, so the task that was last seen there may have left earlier. */
static int lose_sight(struct coverage *self, int32_t number, int64_t now, struct ks_error *err)
{
    struct cpu *cpu = &self->cpus[number + 1];
    if (!cpu->current.has_record)
        return observe_change(self, number, 0, now, err);
    cpu->has_lost_its_task = false;
    if (cpu->current.pid <= 0)
        return 0;
    struct task *task = find_task(self, cpu->current.pid, err);
    if (task && task->place == ON_CPU && task->cpu == number)
        task->place = NOT_SEEN;
    return task ? 0 : -1;
}

KS_INLINE int switch_tasks(struct coverage *self, const struct ks_event *event,
                           struct ks_error *err)
{
    int32_t number = ks_event_cpu(event);
    if (ks_event_value(event, KS_SWITCH_PREV_PID) == KS_NOBODY &&
        lose_sight(self, number, event->ts, err))
        return -1;
    struct ks_current after = self->cpus[number + 1].current = ks_current_after_switch(event);
    self->cpus[number + 1].has_switched = true;
    if (after.leaving > 0) {
        struct task *old = find_task(self, after.leaving, err);
        if (!old)
            return -1;
        int64_t bits = ks_event_value(event, KS_SWITCH_PREV_STATE);
        if (old->cpu == number)
            old->place = bits > 0 && bits < LEAST_PREEMPTED_BIT ? BLOCKED : QUEUED;
        old->since = event->ts;
    }
    if (after.pid == 0) {
        self->cpus[number + 1].has_gone_idle = true;
        self->cpus[number + 1].went_idle = event->ts;
        return 0;
    }
    struct task *new = find_task(self, after.pid, err);
    if (!new ||
        (lacks_wake(self, new) && contradict(self, new->pid, -1, new->since, event->ts, err)))
        return -1;
    new->since = event->ts;
    return arrive(self, new, number, event->ts, err);
}

KS_INLINE void send(struct coverage *self, struct task *task, int32_t target, int64_t now)
{
    if (target >= 0 && !self->cpus[target + 1].current.has_record && !task->is_sent_to_silence) {
        task->is_sent_to_silence = true;
        task->silent_cpu = target;
        task->sent_at = now;
    }
}

/* A waking names the CPU that the task ran on last, and a wakeup the one that it is to run on. */
KS_INLINE int wake(struct coverage *self, struct task *task, const struct ks_event *event,
                   struct ks_error *err)
{
    bool is_waking = event->columns->role == KS_SCHED_WAKING;
    int32_t target = ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU));
    name_cpu(task, target);
    task->wakes += is_waking || !(self->base.settings.options & KS_SCHED_HAS_WAKINGS);
    if (task->place == ON_CPU) {
        task->has_early_waking = is_waking;
        task->was_woken_running |=
            is_waking && is_past_skew(self->cpus[task->cpu + 1].current.last_ts, event->ts);
    }
    if (task->place == ON_CPU || task->place == QUEUED)
        return 0;
    bool is_second = is_waking ? task->has_waking : task->has_wakeup;
    if (is_second && task->place == BLOCKED &&
        contradict(self, task->pid, is_waking ? target : task->queue, task->woken_at, event->ts,
                   err))
        return -1;
    if (is_second)
        task->has_waking = task->has_wakeup = false;
    if (!task->has_waking && !task->has_wakeup)
        task->woken_at = event->ts;
    task->has_waking |= is_waking;
    task->has_wakeup |= !is_waking;
    task->queue = target;
    if (is_waking && task->place == BLOCKED)
        send(self, task, target, task->since);
    else if (!is_waking || is_second)
        send(self, task, target, event->ts);
    return 0;
}

static void migrate(struct coverage *self, struct task *task, const struct ks_event *event)
{
    task->queue = ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU));
    name_cpu(task, -1);
    if (task->is_sent_to_silence && self->cpus[task->silent_cpu + 1].current.has_record)
        task->is_sent_to_silence = false;
    send(self, task, task->queue, event->ts);
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct coverage *self = tracker;
    unsigned role = event->columns->role;
    if (observe(self, event, err))
        return -1;
    if (role == KS_SCHED_SWITCH)
        return switch_tasks(self, event, err);
    int32_t pid = (int32_t)ks_event_value(event, KS_WAKE_PID);
    if (role >= KS_SCHED_RECORD || pid == 0)
        return 0;
    struct task *task = find_task(self, pid, err);
    if (!task)
        return -1;
    if (role == KS_SCHED_FORK || role == KS_SCHED_WAKEUP_NEW) {
        task->place = NEWBORN;
        task->since = event->ts;
        task->has_waking = task->has_wakeup = false;
    }
    if (role == KS_SCHED_MIGRATION)
        migrate(self, task, event);
    else if (role != KS_SCHED_FORK && ks_event_value(event, KS_WAKE_SUCCESS))
        return wake(self, task, event, err);
    return 0;
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

static int finish_task(struct coverage *self, const struct task *task, struct ks_error *err)
{
    struct ks_range whole = self->base.settings.recording;
    uint64_t patience =
        KS_MIN(LONGEST_IDLE_EXIT, ((uint64_t)whole.last - (uint64_t)whole.first) / 2);
    bool has_vanished = task->is_sent_to_silence &&
                        !self->cpus[task->silent_cpu + 1].current.has_record &&
                        (uint64_t)whole.last - (uint64_t)task->sent_at > patience;
    if (has_vanished &&
        contradict(self, task->pid, task->silent_cpu, task->sent_at, whole.last, err))
        return -1;
    const struct cpu *queue = &self->cpus[task->queue + 1];
    bool never_ran = task->has_waking || task->has_wakeup;
    bool may_have_run_first = never_ran && queue->has_switched && queue->first_ts > task->woken_at;
    if (may_have_run_first &&
        contradict(self, task->pid, task->queue, task->woken_at, queue->first_ts, err))
        return -1;
    bool is_passed_over =
        never_ran && !may_have_run_first && queue->has_gone_idle &&
        queue->went_idle > task->woken_at &&
        !ks_gaps_overlap(self->base.settings.gaps, KS_ANY_CPU, task->woken_at, whole.last);
    bool is_stranded =
        never_ran && !queue->has_switched && is_past_skew(task->woken_at, whole.last);
    struct task_row row = {task->pid, task->has_home ? task->home : -1, task->wakes,
                           (int8_t)is_passed_over,
                           (int8_t)(is_stranded || task->was_woken_running)};
    return add_task(&self->base.results[TASKS], row, err);
}

static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct coverage *self = (struct coverage *)tracker;
    const struct task *tasks = self->tasks.items.data;
    for (size_t i = 0; i < self->tasks.items.size / sizeof *tasks; i++)
        if (finish_task(self, &tasks[i], err))
            return -1;
    for (int32_t number = 0; number < self->cpu_count; number++)
        if (self->cpus[number + 1].has_lost_its_task &&
            check_lost_task(self, number, tracker->settings.recording.last, err))
            return -1;
    return 0;
}

static void free_tracker(struct ks_tracker *tracker)
{
    ks_map_free(&((struct coverage *)tracker)->tasks);
}

const struct ks_tracker_kind ks_coverage_tracker = {
    .name = "coverage",
    .size = sizeof(struct coverage),
    .results =
        {
            [BREAKS] = KS_RESULT_LAYOUT("breaks", break),
            [CONTRADICTIONS] = KS_RESULT_LAYOUT("contradictions", contradiction),
            [TASKS] = KS_RESULT_LAYOUT("tasks", task),
        },
    .push = push,
    .finish = finish,
    .free = free_tracker,
};
