#include "analysis/spans.h"

#include "base/map.h"

/* An end looks no further for its begin, so that time stays linear. */
#define DEEPEST_SEARCH 256
#define NOT_PAUSED INT64_MIN

enum {
    CONTEXT_FIRST,
    CONTEXT_SECOND,
    TAG,
    VALUE
};

/* An open span. Frames refer to each other by their place plus one, so that 0 is none. */
struct frame {
    int64_t start;
    int64_t tag;
    int64_t value;
    uint64_t others_time;
    int64_t paused_at;
    size_t row;
    size_t below; /* or the next unused frame */
    size_t depth;
    int32_t cpu;
    int32_t pid;
};

struct context {
    size_t top;
    int64_t last_ts;
    bool is_used;
    bool has_begun;
};

struct pairer {
    struct ks_job *job;
    KS_VECTOR(struct frame) frames;
    size_t unused;
    KS_VECTOR(size_t) void_rows;
    struct ks_map contexts;
};

KS_INLINE int64_t gap_cpu(const struct pairer *pairer, int32_t cpu)
{
    return pairer->job->options & KS_SPANS_STAY ? cpu : KS_ANY_CPU;
}

KS_INLINE struct frame *top_of(const struct pairer *pairer, const struct context *context)
{
    return &pairer->frames.items[context->top - 1];
}

/* The frame stays readable until the next begin. */
KS_INLINE const struct frame *pop(struct pairer *pairer, struct context *context)
{
    struct frame *frame = top_of(pairer, context);
    size_t below = frame->below;
    frame->below = pairer->unused;
    pairer->unused = context->top;
    context->top = below;
    return frame;
}

/* A gap within it counts for more than `exclusion`. */
static int drop_top(struct pairer *pairer, struct context *context, int64_t now,
                    enum ks_exclusion exclusion, struct ks_error *err)
{
    const struct frame *frame = pop(pairer, context);
    int64_t known_until = now;
    if (ks_vector_push(&pairer->void_rows, frame->row, err))
        return -1;
    if (exclusion == KS_INCLUDED)
        return 0;
    if (ks_gaps_cut(pairer->job->gaps, gap_cpu(pairer, frame->cpu), frame->start, now,
                    &known_until))
        exclusion = KS_EXCLUDED_LOST;
    return ks_result_add(&pairer->job->results[1],
                         KS_ROW(frame->start, now, frame->cpu, frame->pid, frame->tag, frame->value,
                                0, 0, 0, exclusion, known_until),
                         err);
}

KS_INLINE int begin(struct pairer *pairer, struct context *context, const struct ks_event *event,
                    struct ks_error *err)
{
    if (context->top && !(pairer->job->options & KS_SPANS_NEST) &&
        drop_top(pairer, context, event->ts, KS_EXCLUDED_UNPAIRED, err))
        return -1;
    if (!pairer->unused) {
        if (ks_vector_push(&pairer->frames, (struct frame){0}, err))
            return -1;
        pairer->unused = pairer->frames.count;
    }
    const struct frame *outer = context->top ? top_of(pairer, context) : NULL;
    bool is_nested =
        context->top &&
        !ks_gaps_overlap(pairer->job->gaps, gap_cpu(pairer, outer->cpu), outer->start, event->ts);
    size_t place = pairer->unused;
    pairer->unused = pairer->frames.items[place - 1].below;
    pairer->frames.items[place - 1] = (struct frame){
        .start = event->ts,
        .tag = ks_event_value(event, TAG),
        .value = ks_event_value(event, VALUE),
        .paused_at = NOT_PAUSED,
        .row = pairer->job->results->rows++,
        .below = context->top,
        .depth = is_nested ? outer->depth + 1 : 0,
        .cpu = ks_event_cpu(event),
        .pid = ks_event_pid(event),
    };
    context->top = place;
    context->has_begun = true;
    return 0;
}

static int end_without_begin(struct pairer *pairer, const struct context *context,
                             const struct ks_event *event, struct ks_error *err)
{
    const struct ks_job *job = pairer->job;
    bool nests = job->options & KS_SPANS_NEST;
    bool may_predate = (nests ? !context->has_begun : !context->is_used) ||
                       (job->options & KS_SPANS_UNWIND && !context->top);
    enum ks_exclusion exclusion = may_predate ? KS_EXCLUDED_EDGE : KS_EXCLUDED_UNPAIRED;
    if (ks_gaps_overlap(job->gaps, gap_cpu(pairer, ks_event_cpu(event)),
                        context->is_used && !nests ? context->last_ts : INT64_MIN, event->ts))
        exclusion = KS_EXCLUDED_LOST;
    return ks_result_add(&pairer->job->results[1],
                         KS_ROW(event->ts, event->ts, ks_event_cpu(event), ks_event_pid(event),
                                ks_event_value(event, TAG), -1, ks_event_value(event, VALUE), 0, 0,
                                exclusion, event->ts),
                         err);
}

/* Leaves the span of that tag on top, if `*is_open`. */
static int uncover(struct pairer *pairer, struct context *context, const struct ks_event *event,
                   bool *is_open, struct ks_error *err)
{
    int64_t tag = ks_event_value(event, TAG);
    size_t place = context->top;
    for (size_t depth = 0; place && pairer->frames.items[place - 1].tag != tag; depth++)
        place = depth < DEEPEST_SEARCH ? pairer->frames.items[place - 1].below : 0;
    *is_open = place != 0;
    while (context->top != place && (place || !(pairer->job->options & KS_SPANS_NEST)))
        if (drop_top(pairer, context, event->ts, KS_EXCLUDED_UNPAIRED, err))
            return -1;
    return 0;
}

KS_INLINE int end(struct pairer *pairer, struct context *context, const struct ks_event *event,
                  struct ks_error *err)
{
    bool is_open = context->top && top_of(pairer, context)->tag == ks_event_value(event, TAG);
    if (!is_open && uncover(pairer, context, event, &is_open, err))
        return -1;
    if (!is_open)
        return end_without_begin(pairer, context, event, err);
    const struct frame *frame = top_of(pairer, context);
    if (ks_gaps_overlap(pairer->job->gaps, gap_cpu(pairer, frame->cpu), frame->start, event->ts))
        return drop_top(pairer, context, event->ts, KS_EXCLUDED_LOST, err);
    pop(pairer, context);
    uint64_t duration = (uint64_t)event->ts - (uint64_t)frame->start;
    if (context->top)
        top_of(pairer, context)->others_time += duration;
    ks_result_set(pairer->job->results, frame->row,
                  KS_ROW(frame->start, event->ts, frame->cpu, frame->pid, frame->tag, frame->value,
                         ks_event_value(event, VALUE), (int64_t)(duration - frame->others_time),
                         (int64_t)frame->depth, KS_INCLUDED, event->ts));
    return 0;
}

static void pause_or_resume(struct frame *frame, const struct ks_event *event)
{
    if (frame->paused_at != NOT_PAUSED)
        frame->others_time += (uint64_t)event->ts - (uint64_t)frame->paused_at;
    frame->paused_at = event->feed->role == KS_SPAN_PAUSE ? event->ts : NOT_PAUSED;
}

KS_INLINE int step(void *machine, const struct ks_event *event, struct ks_error *err)
{
    struct pairer *pairer = machine;
    int64_t first = ks_event_value(event, CONTEXT_FIRST);
    bool is_idle = pairer->job->options & KS_SPANS_BY_TASK && first == 0;
    int64_t second = is_idle ? ks_event_cpu(event) : ks_event_value(event, CONTEXT_SECOND);
    struct context *context = ks_map_item(&pairer->contexts, first, second, sizeof *context, err);
    if (!context)
        return -1;
    int status = 0;
    if (event->feed->role == KS_SPAN_BEGIN)
        status = begin(pairer, context, event, err);
    else if (event->feed->role == KS_SPAN_END)
        status = end(pairer, context, event, err);
    else if (context->top && event->feed->role == KS_SPAN_CANCEL)
        status = drop_top(pairer, context, event->ts, KS_INCLUDED, err);
    else if (context->top)
        pause_or_resume(top_of(pairer, context), event);
    context->last_ts = event->ts;
    context->is_used = true;
    return status;
}

static int compare_rows(const void *left, const void *right)
{
    return KS_COMPARE(*(const size_t *)left, *(const size_t *)right);
}

static int pair_all(struct pairer *pairer, struct ks_error *err)
{
    struct ks_job *job = pairer->job;
    size_t begins = 0;
    for (size_t i = 0; i < job->feed_count; i++)
        begins += job->feeds[i].role == KS_SPAN_BEGIN ? job->feeds[i].count : 0;
    if (ks_vector_reserve(&pairer->frames, 1, err) ||
        ks_result_reserve(job->results, begins, err) || ks_job_play(job, step, pairer, err))
        return -1;
    struct context *contexts = pairer->contexts.items.data;
    for (size_t i = 0; i < pairer->contexts.items.size / sizeof *contexts; i++)
        while (contexts[i].top)
            if (drop_top(pairer, &contexts[i], job->recording.last, KS_EXCLUDED_EDGE, err))
                return -1;
    /* Each span got its row as it began, so that the rows are in that order. */
    ks_vector_sort(&pairer->void_rows, compare_rows);
    ks_result_remove(job->results, pairer->void_rows.items, pairer->void_rows.count);
    return 0;
}

int ks_pair_spans(struct ks_job *job, struct ks_error *err)
{
    struct pairer pairer = {.job = job};
    int status = pair_all(&pairer, err);
    free(pairer.frames.items);
    free(pairer.void_rows.items);
    ks_map_free(&pairer.contexts);
    return status;
}
