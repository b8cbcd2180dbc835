#include "analysis/spans.h"

#include "base/map.h"

/* An end looks no further for its begin, so that time stays linear. */
#define DEEPEST_SEARCH 256
#define NOT_PAUSED INT64_MIN

/* A span whose begin was not recorded has no length, and -1 as its `first_value`. */
#define SPAN_COLUMNS(X)                                                                            \
    X(int64_t, start)                                                                              \
    X(int64_t, end)                                                                                \
    X(int32_t, cpu)                                                                                \
    X(int32_t, pid)                                                                                \
    X(int64_t, tag)                                                                                \
    X(int64_t, first_value)                                                                        \
    X(int64_t, last_value) X(int64_t, self_time) X(int32_t, depth) X(int32_t, exclusion)
KS_DEFINE_ROW(span, SPAN_COLUMNS)

enum result {
    SPANS,
    EXCLUDED
};

/* An open span. Frames refer to each other by their place plus one, so that 0 is none. */
struct frame {
    int64_t start;
    int64_t tag;
    int64_t value;
    int64_t size_left;
    int64_t parts_value; /* the first other than 0 of the parts that have ended */
    uint64_t others_time;
    int64_t paused_at;
    size_t row;   /* kept free for it from its start on, so that the rows are in that order */
    size_t below; /* or the next unused frame */
    size_t depth;
    int32_t cpu;
    int32_t pid;
    bool is_open;
    bool has_parts;
};

struct context {
    size_t top;
    int64_t last_ts;
    bool is_used;
    bool has_begun;
};

struct pairer {
    struct ks_tracker base;
    KS_VECTOR(struct frame) frames;
    size_t unused;
    KS_VECTOR(size_t) void_rows;
    bool is_drained; /* the open spans have no rows */
    struct ks_map contexts;
};

KS_INLINE int64_t gap_cpu(const struct pairer *pairer, int32_t cpu)
{
    return pairer->base.settings.options & KS_SPANS_STAY ? cpu : KS_ANY_CPU;
}

/* Whether the CPU of the span's begin, or that of the event, has had a gap in between. What the
 * gaps of other CPUs mean for a span is left to the caller. */
KS_INLINE bool has_own_gap(const struct pairer *pairer, const struct frame *frame,
                           const struct ks_event *event)
{
    struct ks_gaps gaps = pairer->base.settings.gaps;
    return gaps.count > 0 && (ks_gaps_overlap(gaps, frame->cpu, frame->start, event->ts) ||
                              ks_gaps_overlap(gaps, ks_event_cpu(event), frame->start, event->ts));
}

KS_INLINE struct frame *top_of(const struct pairer *pairer, const struct context *context)
{
    return &pairer->frames.items[context->top - 1];
}

KS_INLINE bool is_partly_done(const struct pairer *pairer, const struct context *context)
{
    return context->top && top_of(pairer, context)->has_parts;
}

/* The frame stays readable until the next begin. */
KS_INLINE const struct frame *pop(struct pairer *pairer, struct context *context)
{
    struct frame *frame = top_of(pairer, context);
    size_t below = frame->below;
    frame->is_open = false;
    frame->below = pairer->unused;
    pairer->unused = context->top;
    context->top = below;
    return frame;
}

KS_INLINE struct span_row span_of(const struct frame *frame, int64_t end)
{
    return (struct span_row){.start = frame->start,
                             .end = end,
                             .cpu = frame->cpu,
                             .pid = frame->pid,
                             .tag = frame->tag,
                             .first_value = frame->value};
}

/* A gap within it counts for more than `exclusion`. */
static int drop_top(struct pairer *pairer, struct context *context, int64_t now,
                    enum ks_exclusion exclusion, struct ks_error *err)
{
    const struct frame *frame = pop(pairer, context);
    if (!pairer->is_drained && ks_vector_push(&pairer->void_rows, frame->row, err))
        return -1;
    if (exclusion == KS_EXCLUDED_NONE)
        return 0;
    if (ks_gaps_overlap(pairer->base.settings.gaps, gap_cpu(pairer, frame->cpu), frame->start, now))
        exclusion = KS_EXCLUDED_LOST;
    struct span_row span = span_of(frame, now);
    span.exclusion = exclusion;
    return add_span(&pairer->base.results[EXCLUDED], span, err);
}

KS_INLINE int begin(struct pairer *pairer, struct context *context, const struct ks_event *event,
                    struct ks_error *err)
{
    int64_t size = ks_event_value(event, KS_SPAN_VALUE_SIZE);
    if (is_partly_done(pairer, context) && top_of(pairer, context)->size_left == size)
        return 0;
    if (context->top && pairer->base.settings.options & KS_SPANS_GO_ON &&
        !has_own_gap(pairer, top_of(pairer, context), event))
        return 0;
    if (context->top && !(pairer->base.settings.options & KS_SPANS_NEST) &&
        drop_top(pairer, context, event->ts, KS_EXCLUDED_UNPAIRED, err))
        return -1;
    if (!pairer->unused) {
        if (ks_vector_push(&pairer->frames, (struct frame){0}, err))
            return -1;
        pairer->unused = pairer->frames.count;
    }
    const struct frame *outer = context->top ? top_of(pairer, context) : NULL;
    bool is_nested = context->top && !has_own_gap(pairer, outer, event);
    size_t place = pairer->unused;
    pairer->unused = pairer->frames.items[place - 1].below;
    pairer->frames.items[place - 1] = (struct frame){
        .start = event->ts,
        .tag = ks_event_value(event, KS_SPAN_VALUE_TAG),
        .value = ks_event_value(event, KS_SPAN_VALUE_CARRIED),
        .size_left = size,
        .paused_at = NOT_PAUSED,
        .row = pairer->base.results[SPANS].rows++,
        .below = context->top,
        .depth = is_nested ? outer->depth + 1 : 0,
        .cpu = ks_event_cpu(event),
        .pid = ks_event_pid(event),
        .is_open = true,
    };
    context->top = place;
    context->has_begun = true;
    return 0;
}

static int end_without_begin(struct pairer *pairer, const struct context *context,
                             const struct ks_event *event, struct ks_error *err)
{
    const struct ks_tracker_settings *settings = &pairer->base.settings;
    bool nests = settings->options & KS_SPANS_NEST;
    bool may_predate = (nests ? !context->has_begun : !context->is_used) ||
                       (settings->options & KS_SPANS_UNWIND && !context->top);
    enum ks_exclusion exclusion = may_predate ? KS_EXCLUDED_EDGE : KS_EXCLUDED_UNPAIRED;
    if (ks_gaps_overlap(settings->gaps, gap_cpu(pairer, ks_event_cpu(event)),
                        context->is_used && !nests ? context->last_ts : INT64_MIN, event->ts))
        exclusion = KS_EXCLUDED_LOST;
    struct span_row span = {
        .start = event->ts,
        .end = event->ts,
        .cpu = ks_event_cpu(event),
        .pid = ks_event_pid(event),
        .tag = ks_event_value(event, KS_SPAN_VALUE_TAG),
        .first_value = -1,
        .last_value = ks_event_value(event, KS_SPAN_VALUE_CARRIED),
        .exclusion = exclusion,
    };
    return add_span(&pairer->base.results[EXCLUDED], span, err);
}

/* Leaves the span of that tag on top, if `*is_open`. */
static int uncover(struct pairer *pairer, struct context *context, const struct ks_event *event,
                   bool *is_open, struct ks_error *err)
{
    int64_t tag = ks_event_value(event, KS_SPAN_VALUE_TAG);
    size_t place = context->top;
    for (size_t depth = 0; place && pairer->frames.items[place - 1].tag != tag; depth++)
        place = depth < DEEPEST_SEARCH ? pairer->frames.items[place - 1].below : 0;
    *is_open = place != 0;
    while (context->top != place && (place || !(pairer->base.settings.options & KS_SPANS_NEST)))
        if (drop_top(pairer, context, event->ts, KS_EXCLUDED_UNPAIRED, err))
            return -1;
    return 0;
}

/* Moves the open span to the position of its rest. `context` is not valid afterwards. */
static int end_part(struct pairer *pairer, struct context *context, const struct ks_event *event,
                    struct ks_error *err)
{
    size_t place = context->top;
    struct frame *frame = top_of(pairer, context);
    int64_t size = ks_event_value(event, KS_SPAN_VALUE_SIZE);
    uint64_t position = (uint64_t)ks_event_value(event, KS_SPAN_VALUE_CONTEXT_SECOND);
    context->top = frame->below;
    struct context *rest =
        ks_map_item(&pairer->contexts, ks_event_value(event, KS_SPAN_VALUE_CONTEXT_FIRST),
                    (int64_t)(position + (uint64_t)size), sizeof *rest, err);
    if (!rest || (rest->top && drop_top(pairer, rest, event->ts, KS_EXCLUDED_UNPAIRED, err)))
        return -1;
    frame->below = rest->top;
    frame->size_left -= size;
    frame->has_parts = true;
    if (frame->parts_value == 0)
        frame->parts_value = ks_event_value(event, KS_SPAN_VALUE_CARRIED);
    *rest =
        (struct context){.top = place, .last_ts = event->ts, .is_used = true, .has_begun = true};
    return 0;
}

KS_INLINE bool ends_a_part(const struct pairer *pairer, const struct context *context,
                           const struct ks_event *event)
{
    if (KS_LIKELY(!context->top || top_of(pairer, context)->size_left == 0))
        return false;
    int64_t size = ks_event_value(event, KS_SPAN_VALUE_SIZE);
    return size > 0 && size < top_of(pairer, context)->size_left;
}

KS_INLINE int end(struct pairer *pairer, struct context *context, const struct ks_event *event,
                  struct ks_error *err)
{
    bool is_open =
        context->top && top_of(pairer, context)->tag == ks_event_value(event, KS_SPAN_VALUE_TAG);
    if (!is_open && uncover(pairer, context, event, &is_open, err))
        return -1;
    if (!is_open)
        return end_without_begin(pairer, context, event, err);
    const struct frame *frame = top_of(pairer, context);
    if (has_own_gap(pairer, frame, event))
        return drop_top(pairer, context, event->ts, KS_EXCLUDED_LOST, err);
    pop(pairer, context);
    uint64_t duration = (uint64_t)event->ts - (uint64_t)frame->start;
    if (context->top)
        top_of(pairer, context)->others_time += duration;
    struct span_row span = span_of(frame, event->ts);
    span.last_value =
        frame->parts_value ? frame->parts_value : ks_event_value(event, KS_SPAN_VALUE_CARRIED);
    span.self_time = (int64_t)(duration - KS_MIN(frame->others_time, duration));
    span.depth = (int32_t)frame->depth;
    store_span(&pairer->base.results[SPANS], frame->row, span);
    return 0;
}

static void pause_or_resume(struct frame *frame, const struct ks_event *event)
{
    if (frame->paused_at != NOT_PAUSED)
        frame->others_time += (uint64_t)event->ts - (uint64_t)frame->paused_at;
    frame->paused_at = event->columns->role == KS_SPAN_PAUSE ? event->ts : NOT_PAUSED;
}

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct pairer *pairer = tracker;
    int64_t first = ks_event_value(event, KS_SPAN_VALUE_CONTEXT_FIRST);
    bool is_idle = pairer->base.settings.options & KS_SPANS_BY_TASK && first == 0;
    int64_t second =
        is_idle ? ks_event_cpu(event) : ks_event_value(event, KS_SPAN_VALUE_CONTEXT_SECOND);
    struct context *context = ks_map_item(&pairer->contexts, first, second, sizeof *context, err);
    if (!context)
        return -1;
    if (event->columns->role == KS_SPAN_END && ends_a_part(pairer, context, event))
        return end_part(pairer, context, event, err);
    if (event->columns->role == KS_SPAN_CANCEL && is_partly_done(pairer, context))
        return 0;
    int status = 0;
    if (event->columns->role == KS_SPAN_BEGIN)
        status = begin(pairer, context, event, err);
    else if (event->columns->role == KS_SPAN_END)
        status = end(pairer, context, event, err);
    else if (context->top && event->columns->role == KS_SPAN_CANCEL)
        status = drop_top(pairer, context, event->ts, KS_EXCLUDED_NONE, err);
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

static int compare_frames(const void *left, const void *right)
{
    return KS_COMPARE((*(struct frame *const *)left)->row, (*(struct frame *const *)right)->row);
}

/* The spans that were open at a drain get the first rows after it, in their order. */
static int give_rows_to_open_spans(struct pairer *pairer, struct ks_error *err)
{
    KS_VECTOR(struct frame *) open = {0};
    int status = 0;
    for (size_t i = 0; status == 0 && i < pairer->frames.count; i++)
        if (pairer->frames.items[i].is_open)
            status = ks_vector_push(&open, &pairer->frames.items[i], err);
    ks_vector_sort(&open, compare_frames);
    for (size_t i = 0; i < open.count; i++)
        open.items[i]->row = i;
    pairer->base.results[SPANS].rows = status == 0 ? open.count : 0;
    pairer->is_drained = false;
    free((void *)open.items);
    return status;
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    struct pairer *pairer = (struct pairer *)tracker;
    struct ks_result *spans = &tracker->results[SPANS];
    size_t rows = spans->rows + pairer->frames.count;
    for (size_t i = 0; i < piece->kind_count; i++)
        if (piece->kinds[i].role == KS_SPAN_BEGIN)
            rows += piece->kinds[i].count;
    if (ks_vector_reserve(&pairer->frames, 1, err) || ks_result_reserve(spans, rows, err) ||
        (pairer->is_drained && give_rows_to_open_spans(pairer, err)))
        return -1;
    struct ks_pool *pool = ks_result_start_pool(spans, tracker->settings.has_second_thread, err);
    if (!pool)
        return -1;
    ks_result_fault_ahead(spans, pool);
    int status = ks_play_piece(piece, step, tracker, err);
    ks_pool_stop(pool);
    return status;
}

static int finish(struct ks_tracker *tracker, struct ks_error *err)
{
    struct pairer *pairer = (struct pairer *)tracker;
    struct context *contexts = pairer->contexts.items.data;
    for (size_t i = 0; i < pairer->contexts.items.size / sizeof *contexts; i++)
        while (contexts[i].top)
            if (drop_top(pairer, &contexts[i], tracker->settings.recording.last, KS_EXCLUDED_EDGE,
                         err))
                return -1;
    return 0;
}

static int prepare_drain(struct ks_tracker *tracker, struct ks_error *err)
{
    struct pairer *pairer = (struct pairer *)tracker;
    if (pairer->is_drained)
        return 0;
    for (size_t i = 0; i < pairer->frames.count; i++)
        if (pairer->frames.items[i].is_open &&
            ks_vector_push(&pairer->void_rows, pairer->frames.items[i].row, err))
            return -1;
    ks_vector_sort(&pairer->void_rows, compare_rows);
    struct ks_result *spans = &tracker->results[SPANS];
    struct ks_pool *pool = ks_result_start_pool(spans, tracker->settings.has_second_thread, err);
    if (!pool)
        return -1;
    int status =
        ks_result_remove(spans, pairer->void_rows.items, pairer->void_rows.count, pool, err);
    ks_pool_stop(pool);
    pairer->void_rows.count = 0;
    pairer->is_drained = true;
    return status;
}

static void free_tracker(struct ks_tracker *tracker)
{
    struct pairer *pairer = (struct pairer *)tracker;
    free(pairer->frames.items);
    free(pairer->void_rows.items);
    ks_map_free(&pairer->contexts);
}

const struct ks_tracker_kind ks_span_tracker = {
    .name = "spans",
    .size = sizeof(struct pairer),
    .results = {[SPANS] = KS_RESULT_LAYOUT("spans", span),
                [EXCLUDED] = KS_RESULT_LAYOUT("excluded", span)},
    .push = push,
    .finish = finish,
    .prepare_drain = prepare_drain,
    .free = free_tracker,
};
