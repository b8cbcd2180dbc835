#include "algebra/sweeps.h"

#include <stdlib.h>

static int add_piece(struct ks_pieces *out, int64_t start, int64_t end, size_t row, size_t value,
                     struct ks_error *err)
{
    int64_t numbers[] = {(int64_t)row, (int64_t)value};
    if (ks_buffer_append(&out->starts, &start, sizeof start, err) ||
        ks_buffer_append(&out->ends, &end, sizeof end, err) ||
        ks_buffer_append(&out->rows, &numbers[0], sizeof *numbers, err))
        return -1;
    return ks_buffer_append(&out->values, &numbers[1], sizeof *numbers, err);
}

/* A link is a place among the nodes, or 0 at the end of a list. */
struct node {
    int64_t end;
    size_t row;
    size_t next;
};

/* For each key, a list of the spans that the sweep has passed, with the latest first. A span that
 * has ended is taken out when it is next met. Its node is reused, so the lists stay in the cache.
 */
struct open_spans {
    struct ks_keyed_spans spans;
    size_t next_row;
    size_t *heads;
    struct node *nodes;
    size_t nodes_used;
    size_t unused; /* the list of the nodes that were taken out */
};

/* After a failure too, the caller frees it. */
static int start_open_spans(struct open_spans *open, struct ks_error *err)
{
    open->heads = calloc(open->spans.key_count + 1, sizeof *open->heads);
    open->nodes = calloc(open->spans.count + 1, sizeof *open->nodes);
    return open->heads && open->nodes ? 0 : ks_out_of_memory(err);
}

static void free_open_spans(struct open_spans *open)
{
    free(open->heads);
    free(open->nodes);
}

static bool has_next(const struct open_spans *open)
{
    return open->next_row < open->spans.count;
}

static int64_t next_start(const struct open_spans *open)
{
    return open->spans.starts[open->next_row];
}

/* Moves past the next span, and tells whether it takes part. */
static bool open_next(struct open_spans *open)
{
    size_t row = open->next_row++;
    if (!ks_span_takes_part(&open->spans, row))
        return false;
    size_t *head = &open->heads[open->spans.keys[row]];
    size_t place = open->unused ? open->unused : ++open->nodes_used;
    open->unused = open->nodes[open->unused].next;
    open->nodes[place] = (struct node){open->spans.ends[row], row, *head};
    *head = place;
    return true;
}

/* Points the link past the spans that have ended by `time`, and tells whether any is left. */
static bool skip_ended(struct open_spans *open, size_t *link, int64_t time)
{
    while (*link && open->nodes[*link].end <= time) {
        size_t place = *link;
        *link = open->nodes[place].next;
        open->nodes[place].next = open->unused;
        open->unused = place;
    }
    return *link != 0;
}

/* With many keys, the sweep would wait for memory twice at each span: for the head of its key's
 * list, and then for the first node. */
KS_INLINE void fetch_ahead(const struct open_spans *own, const struct open_spans *other)
{
    const size_t distance = 8;
    if (own->next_row + 2 * distance >= own->spans.count)
        return;
    uint64_t near = (uint64_t)own->spans.keys[own->next_row + distance];
    uint64_t far = (uint64_t)own->spans.keys[own->next_row + 2 * distance];
    if (near >= own->spans.key_count || far >= own->spans.key_count)
        return;
    __builtin_prefetch(&own->heads[far]);
    __builtin_prefetch(&other->heads[far]);
    __builtin_prefetch(&other->nodes[other->heads[near]]);
}

/* Pairs the next span of one side with each that is open on the other. */
static int pair_next(struct open_spans *own, struct open_spans *other, bool is_first,
                     struct ks_pieces *out, struct ks_error *err)
{
    fetch_ahead(own, other);
    size_t row = own->next_row;
    if (!open_next(own))
        return 0;
    int64_t start = own->spans.starts[row];
    for (size_t *link = &other->heads[own->spans.keys[row]]; skip_ended(other, link, start);
         link = &other->nodes[*link].next) {
        size_t met = other->nodes[*link].row;
        int64_t end = KS_MIN(own->spans.ends[row], other->nodes[*link].end);
        if (add_piece(out, start, end, is_first ? row : met, is_first ? met : row, err))
            return -1;
    }
    return 0;
}

int ks_intersect_spans(struct ks_keyed_spans first, struct ks_keyed_spans second,
                       struct ks_pieces *out, struct ks_error *err)
{
    struct open_spans left = {.spans = first};
    struct open_spans right = {.spans = second};
    int status = start_open_spans(&left, err) || start_open_spans(&right, err) ? -1 : 0;
    while (status == 0 && (has_next(&left) || has_next(&right))) {
        bool is_first =
            !has_next(&right) || (has_next(&left) && next_start(&left) <= next_start(&right));
        status =
            pair_next(is_first ? &left : &right, is_first ? &right : &left, is_first, out, err);
    }
    free_open_spans(&left);
    free_open_spans(&right);
    return status;
}

int ks_find_open_spans(struct ks_keyed_spans spans, struct ks_keyed_spans moments,
                       struct ks_pieces *out, struct ks_error *err)
{
    struct open_spans open = {.spans = spans};
    int status = start_open_spans(&open, err);
    for (size_t row = 0; status == 0 && row < moments.count; row++) {
        if (!ks_span_takes_part(&moments, row))
            continue;
        int64_t time = moments.starts[row];
        while (has_next(&open) && next_start(&open) <= time)
            open_next(&open);
        size_t *head = &open.heads[moments.keys[row]];
        if (skip_ended(&open, head, time))
            status = add_piece(out, time, moments.ends[row], row, open.nodes[*head].row, err);
    }
    free_open_spans(&open);
    return status;
}

int ks_unite_spans(struct ks_keyed_spans spans, struct ks_pieces *out, struct ks_error *err)
{
    size_t *latest = calloc(spans.key_count + 1, sizeof *latest); /* each key's piece, plus one */
    int status = latest ? 0 : ks_out_of_memory(err);
    for (size_t row = 0; status == 0 && row < spans.count; row++) {
        if (!ks_span_takes_part(&spans, row))
            continue;
        size_t key = (size_t)spans.keys[row];
        int64_t *ends = out->ends.data;
        if (latest[key] && spans.starts[row] <= ends[latest[key] - 1]) {
            ends[latest[key] - 1] = KS_MAX(ends[latest[key] - 1], spans.ends[row]);
            continue;
        }
        status = add_piece(out, spans.starts[row], spans.ends[row], row, key, err);
        latest[key] = out->ends.size / sizeof *ends;
    }
    free(latest);
    return status;
}

/* One key's step that has not ended yet. The changes at one time count together, so the step ends
 * only once a later time shows that they did not cancel out. */
struct step {
    int64_t start;
    size_t depth;
    int64_t changed_at;
    size_t changed_depth;
};

static int settle(struct step *step, size_t key, struct ks_pieces *out, struct ks_error *err)
{
    if (step->changed_depth == step->depth)
        return 0;
    if (step->depth && add_piece(out, step->start, step->changed_at, key, step->depth, err))
        return -1;
    step->start = step->changed_at;
    step->depth = step->changed_depth;
    return 0;
}

int ks_count_open_spans(struct ks_keyed_spans spans, struct ks_keyed_spans by_end,
                        struct ks_pieces *out, struct ks_error *err)
{
    struct step *steps = calloc(spans.key_count + 1, sizeof *steps);
    int status = steps ? 0 : ks_out_of_memory(err);
    for (size_t begun = 0, ended = 0; status == 0 && ended < by_end.count;) {
        bool begins = begun < spans.count && spans.starts[begun] <= by_end.ends[ended];
        const struct ks_keyed_spans *side = begins ? &spans : &by_end;
        size_t row = begins ? begun++ : ended++;
        if (!ks_span_takes_part(side, row))
            continue;
        size_t key = (size_t)side->keys[row];
        int64_t time = begins ? side->starts[row] : side->ends[row];
        if (time != steps[key].changed_at)
            status = settle(&steps[key], key, out, err);
        steps[key].changed_at = time;
        steps[key].changed_depth += begins ? 1 : SIZE_MAX;
    }
    for (size_t key = 0; status == 0 && key < spans.key_count; key++)
        status = settle(&steps[key], key, out, err);
    free(steps);
    return status;
}
