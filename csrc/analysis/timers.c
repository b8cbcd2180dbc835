/* A timer's expiry is on its own clock, of which the trace knows nothing. But hrtimer_expire_entry
 * has that clock's time as well as a stamp, so each expiry ties the two clocks together anew. */
#include "analysis/timers.h"

#include "analysis/scheduler.h"
#include "base/map.h"

#define INTERRUPT_FLAGS 0x58 /* hardirq, softirq and NMI */
#define BLOCKED_STATES 0x7f
/* A wake-up that is not seen to be the handler's, and comes later than this, has another cause. */
#define LONGEST_WAKE_UP 1000000
/* Where neither an exit nor the flags show a handler's end, it is taken to last no longer. */
#define LONGEST_HANDLER 50000
/* Two clocks may drift so far apart between a task's expiries. */
#define CLOCK_DRIFT 1000000
/* The kernel reads `now` once for all timers that expire together. If their handlers take longer
 * than this, it no longer tells the time of a later one's entry. */
#define LONGEST_FRESH_TIME 100000

/* `timer_pid` is the task in whose time the handler ran. */
#define CYCLE_COLUMNS(X)                                                                           \
    X(int64_t, start)                                                                              \
    X(int64_t, end)                                                                                \
    X(int32_t, cpu)                                                                                \
    X(int32_t, pid)                                                                                \
    X(int64_t, irq_latency)                                                                        \
    X(int64_t, period)                                                                             \
    X(int64_t, slack)                                                                              \
    X(int32_t, prio)                                                                               \
    X(int32_t, timer_cpu)                                                                          \
    X(int32_t, timer_pid) X(int16_t, timer_flags) X(int8_t, exclusion) X(int8_t, bound)
KS_DEFINE_ROW(cycle, CYCLE_COLUMNS)

struct timer {
    bool is_armed;
    int32_t owner;   /* the task that started it last; 0 if the kernel did, or none was seen to */
    bool is_kernels; /* so it was last time */
    bool is_shared;  /* so it has ever been: the scheduler starts its timers in any context */
    int32_t cpu;
    int64_t armed;
    int64_t soft_expiry;
    int64_t hard_expiry;
};

struct expiry {
    int64_t address;
    int64_t ts;
    int64_t now; /* the same moment on the timer's clock */
    int64_t programmed;
    bool is_hidden;
    bool is_shared;
    int64_t serial; /* of its entry, among its CPU's events */
    struct cycle_row row;
};

enum phase {
    NO_EXPIRY,
    IN_HANDLER,
    AFTER_HANDLER, /* which woke nobody, unless another CPU logs that */
};

enum progress {
    NOT_WOKEN,
    WOKEN_EARLY, /* from another CPU while it still ran, so it may not sleep at all */
    WOKEN_AS_IT_LEFT,
    WOKEN,
};

struct task {
    int32_t pid;
    bool is_running;
    bool awaits_timer; /* it has started `address`, which has not been seen to end */
    bool was_woken;    /* since then */
    int64_t address;
    struct timer timer;
    enum phase phase;
    struct expiry expiry;
    enum progress progress;
    int64_t woken;
    struct cycle_row cycle;
    /* Of the last timer that woke it. */
    bool has_expired;
    int64_t last_expiry;
    int64_t last_due; /* the same moment on the trace's clock */
    int64_t last_step;
    int64_t period;
};

struct cpu {
    int64_t serial;
    int64_t last_idle;
    int64_t last_entry;
    int64_t now;           /* of that entry */
    int64_t now_since;     /* the stamp of the first entry that had it */
    struct expiry unowned; /* the last expiry of a timer whose start was not seen */
    int64_t handled;       /* the address of its last entry, until a switch or a start; else 0 */
    int32_t woken;         /* by its last wake, if no entry has come since */
};

struct timers {
    struct ks_tracker base;
    struct ks_map timers;
    struct ks_map tasks;
    struct cpu cpus[KS_MAX_CPUS + 1]; /* from CPU -1 on */
};

/* The times in a damaged record may be anything, so this wraps around. */
KS_INLINE int64_t minus(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a - (uint64_t)b);
}

KS_INLINE bool has_option(const struct timers *self, unsigned option)
{
    return self->base.settings.options & option;
}

KS_INLINE bool has_gap(const struct timers *self, int32_t cpu, int64_t start, int64_t end)
{
    return ks_gaps_overlap(self->base.settings.gaps, cpu, start, end);
}

KS_INLINE struct timer *find_timer(struct timers *self, int64_t address, struct ks_error *err)
{
    /* Timers lie at like places in their tasks' stacks, so the higher bits are mixed in. */
    uint64_t bits = (uint64_t)address >> 4;
    return ks_map_item(&self->timers, (int64_t)(bits ^ bits >> 10), address & 15,
                       sizeof(struct timer), err);
}

/* Early after a boot, the kernel's text hides all addresses. The handler then stands for them, as
 * a task sleeps on only one timer with each handler. */
KS_INLINE bool is_hidden(const struct ks_event *event)
{
    return ks_event_value(event, KS_TIMER_VALUE_ADDRESS) == 0;
}

KS_INLINE int64_t address_of(const struct ks_event *event)
{
    return ks_event_value(event,
                          is_hidden(event) ? KS_TIMER_VALUE_FUNCTION : KS_TIMER_VALUE_ADDRESS);
}

/* Its second key is negative, which that of no address is. */
static struct timer *find_hidden_timer(struct timers *self, int64_t function, int32_t owner,
                                       struct ks_error *err)
{
    return ks_map_item(&self->timers, function, -(int64_t)owner, sizeof(struct timer), err);
}

KS_INLINE struct task *find_task(struct timers *self, int32_t pid, struct ks_error *err)
{
    struct task *task = ks_map_item(&self->tasks, pid, 0, sizeof *task, err);
    if (task)
        task->pid = pid;
    return task;
}

KS_INLINE int write_cycle(struct timers *self, struct cycle_row row, int64_t end,
                          struct ks_error *err)
{
    row.end = end;
    return add_cycle(&self->base.results[0], row, err);
}

static struct cycle_row unmeasured_cycle(int64_t start, int32_t cpu, enum ks_exclusion why,
                                         enum ks_bound bound)
{
    return (struct cycle_row){
        .start = start,
        .cpu = cpu,
        .irq_latency = KS_UNKNOWN_LENGTH,
        .period = KS_UNKNOWN_LENGTH,
        .slack = KS_UNKNOWN_LENGTH,
        .prio = KS_UNKNOWN_PRIO,
        .timer_cpu = cpu,
        .timer_pid = KS_NOBODY,
        .timer_flags = -1,
        .exclusion = (int8_t)why,
        .bound = (int8_t)bound,
    };
}

/* The task has run, or must have. If a timer had woken it from sleep, its switch-in is missing. */
KS_INLINE int give_up_cycle(struct timers *self, struct task *task, int64_t now,
                            struct ks_error *err)
{
    bool is_lost = task->progress == WOKEN;
    task->progress = NOT_WOKEN;
    if (KS_LIKELY(!is_lost))
        return 0;
    task->cycle.exclusion = KS_EXCLUDED_LOST;
    task->cycle.bound = KS_BOUND_NONE;
    return write_cycle(self, task->cycle, now, err);
}

/* Counts the task's last timer if its expiry may be among the records that are missing. */
KS_INLINE int give_up_timer(struct timers *self, const struct task *task, int64_t now,
                            struct ks_error *err)
{
    const struct timer *timer = &task->timer;
    if (!task->awaits_timer ||
        !(has_option(self, KS_TIMERS_IS_FILTERED) || has_gap(self, timer->cpu, timer->armed, now)))
        return 0;
    struct cycle_row row =
        unmeasured_cycle(timer->armed, timer->cpu, KS_EXCLUDED_LOST, KS_BOUND_NONE);
    row.pid = task->pid;
    return write_cycle(self, row, now, err);
}

/* The kernel starts a periodic timer again right after its handler, in whichever task's time. */
KS_INLINE bool is_started_by_kernel(const struct cpu *cpu, const struct timer *timer,
                                    const struct ks_event *event)
{
    int64_t flags = ks_event_value(event, KS_TIMER_VALUE_FLAGS);
    int32_t pid = ks_event_pid(event);
    if (pid <= 0 || flags >= 0)
        return pid <= 0 || flags & INTERRUPT_FLAGS;
    return cpu->handled == address_of(event) && cpu->woken != pid &&
           (timer->is_shared || timer->owner != pid);
}

/* The timer whose start was not seen has turned out to be the kernel's, so it ended no sleep. */
KS_INLINE int disown(struct timers *self, struct cpu *cpu, int64_t address, struct ks_error *err)
{
    struct expiry *expiry = &cpu->unowned;
    if (KS_LIKELY(expiry->row.pid == 0 || expiry->address != address))
        return 0;
    struct task *task = find_task(self, expiry->row.pid, err);
    if (!task)
        return -1;
    if (task->cycle.start == expiry->ts)
        task->progress = NOT_WOKEN;
    expiry->row.pid = 0;
    return 0;
}

KS_INLINE int start(struct timers *self, struct cpu *cpu, const struct ks_event *event,
                    struct ks_error *err)
{
    int64_t address = address_of(event);
    struct timer *timer = find_timer(self, address, err);
    if (!timer)
        return -1;
    bool is_kernels = is_started_by_kernel(cpu, timer, event);
    cpu->handled = 0;
    if (is_hidden(event) && !is_kernels &&
        !(timer = find_hidden_timer(self, address, ks_event_pid(event), err)))
        return -1;
    *timer = (struct timer){
        .is_armed = true,
        .owner = is_kernels ? 0 : ks_event_pid(event),
        .is_kernels = is_kernels,
        .is_shared = is_kernels || timer->is_shared,
        .cpu = ks_event_cpu(event),
        .armed = event->ts,
        .soft_expiry = ks_event_value(event, KS_TIMER_VALUE_TIME),
        .hard_expiry = ks_event_value(event, KS_TIMER_VALUE_HARD_EXPIRY),
    };
    if (timer->is_shared)
        return is_kernels ? disown(self, cpu, address, err) : 0;
    struct task *task = find_task(self, timer->owner, err);
    if (!task || give_up_cycle(self, task, event->ts, err) ||
        give_up_timer(self, task, event->ts, err))
        return -1;
    task->is_running = task->awaits_timer = true;
    task->was_woken = false;
    task->phase = NO_EXPIRY;
    task->address = address;
    task->timer = *timer;
    return 0;
}

/* A cancel, or the exit of a handler. Old kernels also log a cancel just before each entry. */
KS_INLINE int end_timer(struct timers *self, const struct ks_event *event, struct ks_error *err)
{
    int64_t address = ks_event_value(event, KS_TIMER_VALUE_ADDRESS);
    bool is_exit = event->columns->role == KS_TIMER_EXIT;
    struct timer *timer = find_timer(self, address, err);
    if (!timer || !timer->owner)
        return timer ? 0 : -1;
    struct task *task = find_task(self, timer->owner, err);
    if (!task)
        return -1;
    if (!is_exit && task->address == address)
        task->awaits_timer = false;
    if (is_exit && task->phase == IN_HANDLER && task->expiry.address == address)
        task->phase = AFTER_HANDLER;
    return 0;
}

/* A task that has overrun skips whole periods, which changes its period only if it goes on so. */
KS_INLINE int64_t next_period(const struct timers *self, struct task *task,
                              const struct expiry *expiry)
{
    int64_t due = expiry->row.start;
    int64_t step = minus(expiry->programmed, task->last_expiry);
    int64_t elapsed = minus(due, task->last_due);
    bool is_on_one_clock =
        task->has_expired && step > 0 && step / 2 < elapsed && elapsed / 2 < step;
    if (!is_on_one_clock)
        task->period = KS_UNKNOWN_LENGTH;
    else if (step != task->period &&
             (task->period <= 0 || step % task->period || step == task->last_step))
        task->period =
            has_gap(self, expiry->row.timer_cpu, task->last_due, due) ? KS_UNKNOWN_LENGTH : step;
    task->has_expired = true;
    task->last_expiry = expiry->programmed;
    task->last_due = due;
    task->last_step = step;
    return task->period;
}

/* Without the programmed expiry, the latency is at least that from the handler's entry. */
KS_INLINE struct expiry unmeasured_expiry(const struct timers *self, const struct cpu *cpu,
                                          const struct ks_event *event)
{
    int32_t number = ks_event_cpu(event);
    bool is_lost = has_option(self, KS_TIMERS_IS_FILTERED) ||
                   has_gap(self, number, self->base.settings.recording.first, event->ts);
    struct cycle_row row = unmeasured_cycle(
        event->ts, number, is_lost ? KS_EXCLUDED_LOST : KS_EXCLUDED_EDGE, KS_BOUND_AT_LEAST);
    row.timer_pid = ks_event_pid(event);
    row.timer_flags = (int16_t)ks_event_value(event, KS_TIMER_VALUE_FLAGS);
    bool is_stale = minus(event->ts, cpu->now_since) > LONGEST_FRESH_TIME;
    return (struct expiry){
        .address = address_of(event),
        .ts = event->ts,
        .now = is_stale ? minus(cpu->now, minus(cpu->now_since, event->ts)) : cpu->now,
        .is_hidden = is_hidden(event),
        .serial = cpu->serial,
        .row = row,
    };
}

/* Gives the expiry to the task that has started the timer, and works out how late it is. */
KS_INLINE void claim(const struct timers *self, struct task *task, const struct timer *timer,
                     struct expiry expiry)
{
    task->phase = IN_HANDLER;
    task->expiry = expiry;
    task->expiry.is_shared = timer->is_shared;
    if (task->address == expiry.address)
        task->awaits_timer = false;

    /* In a gap, the timer may have been started anew. An expiry from before the recording is one
     * that had long passed, or one that a step of its clock has overtaken. */
    int64_t late = minus(expiry.now, timer->soft_expiry);
    if (late < 0 || late > minus(expiry.ts, self->base.settings.recording.first) ||
        has_gap(self, timer->cpu, timer->armed, expiry.ts) ||
        has_gap(self, expiry.row.timer_cpu, timer->armed, expiry.ts))
        return;
    task->expiry.programmed = timer->soft_expiry;
    struct cycle_row *row = &task->expiry.row;
    row->start = expiry.ts - late;
    row->irq_latency = late;
    row->slack = KS_MAX(minus(timer->hard_expiry, timer->soft_expiry), 0);
    row->exclusion = KS_EXCLUDED_NONE;
    row->bound = KS_BOUND_NONE;
}

KS_INLINE int enter_handler(struct timers *self, struct cpu *cpu, const struct ks_event *event,
                            struct ks_error *err)
{
    struct timer *timer = find_timer(self, address_of(event), err);
    if (!timer)
        return -1;
    bool was_armed = timer->is_armed;
    timer->is_armed = false;
    int64_t now = ks_event_value(event, KS_TIMER_VALUE_TIME);
    if (now != cpu->now || !cpu->last_entry)
        cpu->now_since = event->ts;
    cpu->now = now;
    cpu->last_entry = event->ts;
    cpu->handled = address_of(event);
    cpu->woken = 0;
    if (timer->is_kernels)
        return 0;
    if (!was_armed) {
        cpu->unowned = unmeasured_expiry(self, cpu, event);
        return 0;
    }
    struct task *task = find_task(self, timer->owner, err);
    if (!task)
        return -1;
    claim(self, task, timer, unmeasured_expiry(self, cpu, event));
    return 0;
}

KS_INLINE bool is_in_context_of(const struct expiry *expiry, const struct ks_event *event)
{
    int64_t flags = ks_event_value(event, KS_WAKE_FLAGS);
    return expiry->row.timer_cpu == ks_event_cpu(event) &&
           expiry->row.timer_pid == ks_event_pid(event) &&
           (flags < 0 || !((flags ^ expiry->row.timer_flags) & INTERRUPT_FLAGS));
}

/* A waker may leave the wakeup to the task's own CPU, which logs it in an interrupt or idle. */
KS_INLINE bool is_remote_wakeup(const struct timers *self, const struct task *task,
                                const struct ks_event *event)
{
    int32_t cpu = ks_event_cpu(event);
    return !has_option(self, KS_TIMERS_HAS_WAKINGS) && !task->was_woken &&
           !task->expiry.is_shared && cpu != task->expiry.row.timer_cpu &&
           cpu == ks_event_value(event, KS_WAKE_TARGET_CPU) &&
           (ks_event_pid(event) == 0 || ks_event_value(event, KS_WAKE_FLAGS) & INTERRUPT_FLAGS);
}

KS_INLINE bool follows_unowned(const struct cpu *cpu, const struct ks_event *event)
{
    const struct expiry *expiry = &cpu->unowned;
    return expiry->serial && expiry->serial == cpu->serial - 1 && is_in_context_of(expiry, event);
}

/* Only the wake-up tells whose a timer with a hidden address was. */
static int claim_hidden(struct timers *self, const struct cpu *cpu, struct task *task,
                        struct ks_error *err)
{
    struct timer *timer = find_hidden_timer(self, cpu->unowned.address, task->pid, err);
    if (!timer)
        return -1;
    if (timer->is_armed)
        claim(self, task, timer, cpu->unowned);
    timer->is_armed = false;
    return 0;
}

static struct expiry *doubted(struct expiry *expiry)
{
    expiry->row.bound = expiry->row.exclusion ? KS_BOUND_NONE : KS_BOUND_AT_MOST;
    expiry->row.exclusion = KS_EXCLUDED_UNPAIRED;
    return expiry;
}

/* The expiry that has caused this wake-up, or NULL. */
KS_INLINE const struct expiry *cause_of(const struct timers *self, struct cpu *cpu,
                                        struct task *task, const struct ks_event *event)
{
    struct expiry *own = &task->expiry;
    int64_t delay = minus(event->ts, own->ts);
    if (task->phase == IN_HANDLER && is_in_context_of(own, event)) {
        /* Without exits, only the next record is known to be the handler's. */
        bool is_next = own->serial == cpu->serial - 1 &&
                       (own->row.timer_flags >= 0 || delay <= LONGEST_HANDLER);
        if (is_next || has_option(self, KS_TIMERS_HAS_EXITS))
            return own;
        if (delay <= LONGEST_WAKE_UP)
            return doubted(own);
    }
    if (task->phase != NO_EXPIRY && is_remote_wakeup(self, task, event))
        return delay <= LONGEST_WAKE_UP ? own : doubted(own);
    if (!follows_unowned(cpu, event))
        return NULL;
    cpu->unowned.row.pid = task->pid;
    return &cpu->unowned;
}

KS_INLINE int wake(struct timers *self, struct cpu *cpu, const struct ks_event *event,
                   struct ks_error *err)
{
    int32_t pid = (int32_t)ks_event_value(event, KS_WAKE_PID);
    if (pid <= 0 || !ks_event_value(event, KS_WAKE_SUCCESS))
        return 0;
    struct task *task = find_task(self, pid, err);
    if (!task || give_up_cycle(self, task, event->ts, err))
        return -1;
    if (cpu->unowned.is_hidden && follows_unowned(cpu, event) && claim_hidden(self, cpu, task, err))
        return -1;
    const struct expiry *cause = cause_of(self, cpu, task, event);
    cpu->woken = pid;
    task->phase = NO_EXPIRY;
    task->was_woken = true;
    /* A timer that interrupts its own task keeps it from sleeping. */
    if (!cause || pid == ks_event_pid(event))
        return 0;
    int32_t target = ks_checked_cpu(ks_event_value(event, KS_WAKE_TARGET_CPU));
    task->cycle = cause->row;
    task->cycle.pid = pid;
    if (cause->row.irq_latency != KS_UNKNOWN_LENGTH)
        task->cycle.period = next_period(self, task, cause);
    task->cycle.cpu = target < 0 ? ks_event_cpu(event) : target;
    task->cycle.prio = (int32_t)ks_event_value(event, KS_WAKE_PRIO);
    task->woken = event->ts;
    task->progress = task->is_running ? WOKEN_EARLY : WOKEN;
    return 0;
}

KS_INLINE int switch_out(struct timers *self, int32_t pid, const struct ks_event *event,
                         struct ks_error *err)
{
    struct task *task = find_task(self, pid, err);
    if (!task)
        return -1;
    task->is_running = false;
    /* Its timer expired while it ran, so that is not what it now sleeps for. */
    if (task->phase == AFTER_HANDLER && task->expiry.row.timer_pid == pid)
        task->phase = NO_EXPIRY;
    if (task->progress != WOKEN_EARLY || !has_option(self, KS_TIMERS_HAS_WAKINGS) ||
        !(ks_event_value(event, KS_SWITCH_PREV_STATE) & BLOCKED_STATES))
        return give_up_cycle(self, task, event->ts, err);
    task->progress = WOKEN_AS_IT_LEFT;
    return 0;
}

KS_INLINE int switch_in(struct timers *self, int32_t pid, const struct ks_event *event,
                        struct ks_error *err)
{
    struct task *task = find_task(self, pid, err);
    if (!task)
        return -1;
    bool was_woken = task->progress != NOT_WOKEN;
    task->is_running = true;
    task->progress = NOT_WOKEN;
    if (!was_woken)
        return 0;
    task->cycle.cpu = ks_event_cpu(event);
    task->cycle.prio = (int32_t)ks_event_value(event, KS_SWITCH_NEXT_PRIO);
    return write_cycle(self, task->cycle, event->ts, err);
}

KS_INLINE int switch_tasks(struct timers *self, struct cpu *cpu, const struct ks_event *event,
                           struct ks_error *err)
{
    struct ks_current after = ks_current_after_switch(event);
    cpu->handled = 0;
    if (after.leaving > 0 && switch_out(self, after.leaving, event, err))
        return -1;
    if (after.pid != 0)
        return switch_in(self, after.pid, event, err);
    cpu->last_idle = event->ts;
    return 0;
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct timers *self = tracker;
    struct cpu *cpu = &self->cpus[ks_event_cpu(event) + 1];
    cpu->serial++;
    switch (event->columns->role) {
    case KS_TIMER_START:
        return start(self, cpu, event, err);
    case KS_TIMER_ENTRY:
        return enter_handler(self, cpu, event, err);
    case KS_TIMER_WAKE:
        return wake(self, cpu, event, err);
    case KS_TIMER_SWITCH:
        return switch_tasks(self, cpu, event, err);
    default:
        return end_timer(self, event, err);
    }
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

/* A CPU does not go idle while a task waits for it, so such a task may have run unseen. */
static int end_woken(struct timers *self, struct task *task, struct ks_error *err)
{
    const struct cpu *cpu = &self->cpus[task->cycle.cpu + 1];
    bool has_vanished = !cpu->serial || cpu->last_idle > task->woken;
    bool is_sure = task->progress == WOKEN && task->cycle.exclusion != KS_EXCLUDED_UNPAIRED;
    task->cycle.exclusion = KS_EXCLUDED_EDGE;
    task->cycle.bound = is_sure && !has_vanished ? KS_BOUND_AT_LEAST : KS_BOUND_NONE;
    return write_cycle(self, task->cycle, self->base.settings.recording.last, err);
}

/* Other timers have expired on its CPU long after this one was due, as they do on PREEMPT_RT while
 * the softirq's thread is starved. The task's previous timer ties the clocks together. */
static int end_overdue(struct timers *self, const struct task *task, struct ks_error *err)
{
    const struct timer *timer = &task->timer;
    int64_t end = self->cpus[timer->cpu + 1].last_entry;
    int64_t offset = minus(task->last_expiry, task->last_due);
    int64_t due = minus(timer->soft_expiry, offset);
    int64_t latest = minus(timer->hard_expiry, offset);
    /* Only its period shows that this is the timer that the task sleeps on. */
    bool is_next =
        task->period > 0 && minus(timer->soft_expiry, task->last_expiry) % task->period == 0;
    if (!is_next || task->expiry.is_hidden || !has_option(self, KS_TIMERS_HAS_CANCELS) ||
        has_option(self, KS_TIMERS_IS_FILTERED) || due < timer->armed || latest < due ||
        latest >= end || minus(end, latest) <= CLOCK_DRIFT ||
        has_gap(self, KS_ANY_CPU, timer->armed, end))
        return 0;
    struct cycle_row row = unmeasured_cycle(due, timer->cpu, KS_EXCLUDED_EDGE, KS_BOUND_AT_LEAST);
    row.pid = task->pid;
    return write_cycle(self, row, end, err);
}

static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct timers *self = (struct timers *)tracker;
    struct task *tasks = self->tasks.items.data;
    for (size_t i = 0; i < self->tasks.items.size / sizeof *tasks; i++) {
        struct task *task = &tasks[i];
        if (task->progress >= WOKEN_AS_IT_LEFT && end_woken(self, task, err))
            return -1;
        if (task->awaits_timer && !task->was_woken && !task->is_running &&
            end_overdue(self, task, err))
            return -1;
    }
    return 0;
}

static void free_tracker(struct ks_tracker *tracker)
{
    ks_map_free(&((struct timers *)tracker)->timers);
    ks_map_free(&((struct timers *)tracker)->tasks);
}

const struct ks_tracker_kind ks_timer_tracker = {
    .name = "timers",
    .size = sizeof(struct timers),
    .results = {KS_RESULT_LAYOUT("cycles", cycle)},
    .push = push,
    .finish = finish,
    .free = free_tracker,
};
