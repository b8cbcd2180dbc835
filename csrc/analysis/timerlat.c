#include "analysis/timerlat.h"

#include "analysis/timers.h"

/* No latency is of years, so such a record is damaged. */
#define LONGEST_LATENCY (INT64_C(1) << 55)

#define ACTIVATION_COLUMNS(X)                                                                      \
    X(int64_t, start)                                                                              \
    X(int64_t, end)                                                                                \
    X(int32_t, cpu)                                                                                \
    X(int32_t, pid)                                                                                \
    X(int64_t, irq_latency)                                                                        \
    X(int64_t, user_latency) X(int64_t, seqnum) X(int8_t, exclusion) X(int8_t, bound)
KS_DEFINE_ROW(activation, ACTIVATION_COLUMNS)

struct cpu {
    bool has_activation;
    int64_t context; /* of its last record */
    int32_t thread;  /* 0 until that has written one */
    struct activation_row row;
};

struct activations {
    struct ks_tracker base;
    struct cpu cpus[KS_MAX_CPUS + 1]; /* from CPU -1 on */
};

static int write_activation(struct activations *self, const struct cpu *cpu, struct ks_error *err)
{
    return cpu->has_activation ? add_activation(&self->base.results[0], cpu->row, err) : 0;
}

/* A record is written just after the kernel has measured, unless an interrupt comes in between.
 * The record from the timer's own interrupt, whose times `row` still has, shows that. */
KS_INLINE int64_t measured_at(const struct activation_row *row, int64_t ts, int64_t latency)
{
    bool is_delayed = row->irq_latency != KS_UNKNOWN_LENGTH && ts - latency > row->end;
    return is_delayed ? row->start + latency : ts;
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct activations *self = tracker;
    struct cpu *cpu = &self->cpus[ks_event_cpu(event) + 1];
    struct activation_row *row = &cpu->row;
    int64_t seqnum = ks_event_value(event, KS_TIMERLAT_SEQNUM);
    int64_t context = ks_event_value(event, KS_TIMERLAT_CONTEXT);
    int64_t latency = ks_event_value(event, KS_TIMERLAT_LATENCY);
    if (context < KS_TIMERLAT_IN_IRQ || context > KS_TIMERLAT_IN_USER || latency < 0 ||
        latency > LONGEST_LATENCY || event->ts < INT64_MIN + LONGEST_LATENCY)
        return 0;
    if (!cpu->has_activation || seqnum != row->seqnum || context <= cpu->context) {
        if (write_activation(self, cpu, err))
            return -1;
        bool is_cut = !cpu->has_activation && context == KS_TIMERLAT_IN_USER;
        *row = (struct activation_row){
            .start = event->ts - latency,
            .end = event->ts,
            .cpu = ks_event_cpu(event),
            .irq_latency = KS_UNKNOWN_LENGTH,
            .user_latency = KS_UNKNOWN_LENGTH,
            .seqnum = seqnum,
            .exclusion = is_cut ? KS_EXCLUDED_EDGE : KS_EXCLUDED_LOST,
        };
        cpu->has_activation = true;
    }
    cpu->context = context;
    if (context != KS_TIMERLAT_IN_IRQ)
        cpu->thread = ks_event_pid(event);
    row->pid = cpu->thread ? cpu->thread : KS_NOBODY;
    if (context == KS_TIMERLAT_IN_IRQ) {
        row->irq_latency = latency;
        row->bound = KS_BOUND_AT_LEAST;
        return 0;
    }
    if (context == KS_TIMERLAT_IN_USER)
        row->user_latency = latency;
    if (row->exclusion) {
        bool is_thread = context == KS_TIMERLAT_IN_THREAD;
        row->end = measured_at(row, event->ts, latency);
        row->start = row->end - latency;
        row->bound = is_thread ? KS_BOUND_NONE : KS_BOUND_AT_MOST;
        if (is_thread)
            row->exclusion = KS_EXCLUDED_NONE;
    }
    return 0;
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

/* A thread that has not answered its CPU's last interrupt has waited until the end, or a gap. */
static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct activations *self = (struct activations *)tracker;
    for (struct cpu *cpu = self->cpus; cpu < self->cpus + KS_COUNT_OF(self->cpus); cpu++) {
        struct activation_row *row = &cpu->row;
        if (cpu->has_activation && cpu->context == KS_TIMERLAT_IN_IRQ) {
            int64_t end = tracker->settings.recording.last;
            if (!ks_gaps_cut(tracker->settings.gaps, row->cpu, row->end, end, &end))
                row->exclusion = KS_EXCLUDED_EDGE;
            row->end = KS_MAX(row->end, end);
        }
        if (write_activation(self, cpu, err))
            return -1;
    }
    return 0;
}

const struct ks_tracker_kind ks_timerlat_tracker = {
    .name = "timerlat",
    .size = sizeof(struct activations),
    .results = {KS_RESULT_LAYOUT("activations", activation)},
    .push = push,
    .finish = finish,
};
