#include "analysis/stack_owners.h"

#define OWNER_COLUMNS(X) X(int64_t, offset) X(int32_t, code)
KS_DEFINE_ROW(owner, OWNER_COLUMNS)

#define DEPTHS 4U
#define RECENT_EVENTS 8U

struct candidate {
    int64_t ts;
    int64_t offset;
    int32_t pid;
    int32_t kind;
    bool has_stack[KS_STACK_ROLE_EVENT];
};

/* The last events at one depth of interrupts, in a ring. */
struct recent {
    struct candidate events[RECENT_EVENTS];
    unsigned end;
    unsigned count;
};

struct cpu {
    struct recent at[DEPTHS];
    unsigned depth;
};

struct finder {
    struct ks_tracker base;
    struct cpu *cpus[KS_MAX_CPUS + 1]; /* from CPU -1 on; NULL until it has a record */
};

KS_INLINE struct candidate *latest(struct recent *recent, unsigned skipped)
{
    return &recent->events[(recent->end - 1 - skipped) % RECENT_EVENTS];
}

KS_INLINE void remember(struct recent *recent, const struct ks_event *event, int32_t kind)
{
    /* The tracer calls many functions, which must not push its event out of the ring. */
    if (kind != KS_STACK_KIND_FUNCTION || !recent->count || latest(recent, 0)->kind != kind) {
        recent->end++;
        recent->count = KS_MIN(recent->count + 1, RECENT_EVENTS);
    }
    *latest(recent, 0) = (struct candidate){.ts = event->ts,
                                            .offset = event->columns->offsets[event->row],
                                            .pid = ks_event_pid(event),
                                            .kind = kind};
}

KS_INLINE struct candidate *find_owner(struct recent *recent, int32_t pid, int32_t kind)
{
    for (unsigned i = 0; i < recent->count && latest(recent, i)->pid == pid; i++) {
        struct candidate *event = latest(recent, i);
        if (kind == KS_STACK_KIND_ANY || kind == event->kind ||
            (kind == KS_STACK_KIND_TRACEPOINT && event->kind != KS_STACK_KIND_FUNCTION)) {
            /* What came between is over, and the user's stack is this event's too. */
            recent->end -= i;
            recent->count -= i;
            return event;
        }
    }
    return NULL;
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct finder *self = tracker;
    int32_t number = ks_event_cpu(event);
    struct cpu *cpu = self->cpus[number + 1];
    if (!cpu && !(cpu = self->cpus[number + 1] = calloc(1, sizeof *cpu)))
        return ks_out_of_memory(err);
    unsigned depth = (unsigned)ks_event_value(event, KS_STACK_VALUE_DEPTH) % DEPTHS;
    for (; cpu->depth > depth; cpu->depth--)
        cpu->at[cpu->depth].count = 0;
    cpu->depth = depth;

    unsigned role = event->columns->role;
    int32_t kind = (int32_t)ks_event_value(event, KS_STACK_VALUE_KIND);
    if (role >= KS_STACK_ROLE_EVENT) {
        remember(&cpu->at[depth], event, kind);
        return 0;
    }
    struct candidate *owner = find_owner(&cpu->at[depth], ks_event_pid(event), kind);
    if (!owner || owner->has_stack[role] ||
        ks_gaps_overlap(self->base.settings.gaps, number, owner->ts, event->ts)) {
        /* Its event is missing, so the user's stack that follows it is of no earlier one. */
        if (!owner)
            cpu->at[depth].count = 0;
        return 0;
    }
    owner->has_stack[role] = true;
    struct owner_row row = {owner->offset, (int32_t)ks_event_value(event, KS_STACK_VALUE_CODE)};
    return add_owner(&self->base.results[role], row, err);
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

static void free_tracker(struct ks_tracker *tracker)
{
    struct finder *self = (struct finder *)tracker;
    for (size_t i = 0; i <= KS_MAX_CPUS; i++)
        free(self->cpus[i]);
}

const struct ks_tracker_kind ks_stack_owner_tracker = {
    .name = "stack_owners",
    .size = sizeof(struct finder),
    .results = {[KS_STACK_ROLE_KERNEL] = KS_RESULT_LAYOUT("kernel", owner),
                [KS_STACK_ROLE_USER] = KS_RESULT_LAYOUT("user", owner)},
    .push = push,
    .free = free_tracker,
};
