#include "algebra/paths.h"

/* So many steps are tried to see whether the wakers lead back to a sleeper. */
#define LONGEST_RETURN 256
/* Tasks that seem to wake each other at one time would go round for ever. */
#define MOST_CROSSINGS_AT_ONCE 64

/* A task that the walk has crossed to. */
struct visit {
    int32_t pid;
    int64_t since;                       /* the walk leaves it here at the latest */
    const struct ks_task_stretch *sleep; /* that it has ended; NULL for the span's own task */
};

struct walk {
    const struct ks_task_stretch *stretches;
    size_t count;
    KS_VECTOR(struct visit) visits;
    ks_path_parts *parts;
    int64_t span;
    int64_t now; /* all later time has its parts */
    int crossings;
};

/* The task's last stretch that starts before `now`, or NULL. */
static const struct ks_task_stretch *stretch_before(const struct walk *walk, int32_t pid,
                                                    int64_t now)
{
    size_t after = 0;
    for (size_t end = walk->count; after < end;) {
        const struct ks_task_stretch *middle = &walk->stretches[after + (end - after) / 2];
        if (middle->pid < pid || (middle->pid == pid && middle->start < now))
            after = (size_t)(middle - walk->stretches) + 1;
        else
            end = (size_t)(middle - walk->stretches);
    }
    return after > 0 && walk->stretches[after - 1].pid == pid ? &walk->stretches[after - 1] : NULL;
}

/* Gives the time from `since` to now to a task. Without a stretch, that time is unknown. */
static int give(struct walk *walk, int32_t pid, const struct ks_task_stretch *stretch,
                int64_t since, bool is_waking, struct ks_error *err)
{
    int64_t place = stretch ? stretch - walk->stretches : -1;
    struct ks_path_part part = {since, walk->now, walk->span, place, pid, is_waking};
    if (since >= walk->now)
        return 0;
    walk->now = since;
    walk->crossings = 0;
    struct ks_path_part *last =
        walk->parts->count ? &walk->parts->items[walk->parts->count - 1] : NULL;
    if (!last || last->span != part.span || last->stretch != place || last->pid != pid ||
        last->is_waking != part.is_waking)
        return ks_vector_push(walk->parts, part, err);
    last->start = since;
    return 0;
}

/* When the sleeper woke the first of the tasks that led up to this one; or now, if it did not. */
static int64_t time_of_return(const struct walk *walk, int32_t pid, struct visit sleeper)
{
    int64_t now = walk->now;
    for (int step = 0; step < LONGEST_RETURN && now > sleeper.since; step++) {
        if (pid == sleeper.pid)
            return now;
        const struct ks_task_stretch *stretch = stretch_before(walk, pid, now);
        if (!stretch || stretch->end < now || stretch->kind == KS_STRETCH_UNKNOWN ||
            stretch->kind == KS_STRETCH_STANDBY)
            break;
        if (stretch->waker < 0) {
            now = stretch->start;
            continue;
        }
        if (stretch->waker == sleeper.pid && stretch->woken > now)
            break;
        pid = stretch->waker;
        now = KS_MIN(now, stretch->woken);
    }
    return walk->now;
}

/* The time of the latest visit is used up, and perhaps that of those before it. */
static void come_back(struct walk *walk)
{
    struct visit *visits = walk->visits.items;
    int32_t pid = visits[walk->visits.count - 1].pid;
    while (visits[walk->visits.count - 1].since >= walk->now)
        walk->visits.count--;
    int64_t since = time_of_return(walk, pid, visits[walk->visits.count - 1]);
    if (since < walk->now)
        visits[walk->visits.count++] = (struct visit){pid, since, NULL};
}

static int step(struct walk *walk, struct ks_error *err)
{
    struct visit visit = walk->visits.items[walk->visits.count - 1];
    const struct ks_task_stretch *stretch = stretch_before(walk, visit.pid, walk->now);
    if (!stretch || stretch->end < walk->now)
        return give(walk, visit.pid, NULL,
                    stretch ? KS_MAX(stretch->end, visit.since) : visit.since, false, err);
    int64_t since = KS_MAX(stretch->start, visit.since);
    if (stretch->woken < walk->now && stretch->kind != KS_STRETCH_UNBORN)
        return give(walk, visit.pid, stretch, KS_MAX(stretch->woken, since), true, err);
    if (stretch->waker >= 0 && walk->crossings++ < MOST_CROSSINGS_AT_ONCE)
        return ks_vector_push(&walk->visits, ((struct visit){stretch->waker, since, stretch}), err);
    /* The sleeper was waiting for the interrupt, and not for the thread that passed it on. */
    if (stretch->kind == KS_STRETCH_STANDBY && visit.sleep)
        return give(walk, visit.sleep->pid, visit.sleep, visit.since, false, err);
    return give(walk, visit.pid, stretch, since, false, err);
}

static int walk_span(struct walk *walk, struct ks_path_span span, struct ks_error *err)
{
    walk->visits.count = 0;
    walk->now = span.end;
    walk->crossings = 0;
    if (ks_vector_push(&walk->visits, ((struct visit){(int32_t)span.pid, span.start, NULL}), err))
        return -1;
    while (walk->now > span.start && walk->parts->count <= KS_MOST_PATH_PARTS) {
        if (walk->visits.items[walk->visits.count - 1].since >= walk->now)
            come_back(walk);
        else if (step(walk, err))
            return -1;
    }
    return 0;
}

int ks_walk_paths(const struct ks_task_stretch *stretches, size_t stretch_count,
                  const struct ks_path_span *spans, size_t span_count, ks_path_parts *parts,
                  struct ks_error *err)
{
    struct walk walk = {.stretches = stretches, .count = stretch_count, .parts = parts};
    int status = 0;
    for (; status == 0 && (size_t)walk.span < span_count; walk.span++)
        status = walk_span(&walk, spans[walk.span], err);
    free(walk.visits.items);
    return status;
}
