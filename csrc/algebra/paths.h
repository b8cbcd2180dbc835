/* Walks a critical path: for each moment of a span, the task on whose progress it waited.
 *
 * The walk goes back from the span's end. At a sleep that a task has ended, it crosses to that
 * task. It comes back where the sleeper had set the others going or, if it had not, where it fell
 * asleep. */
#ifndef KS_ALGEBRA_PATHS_H
#define KS_ALGEBRA_PATHS_H

#include "base/vector.h"

#define KS_MOST_PATH_PARTS 50000000

enum ks_stretch_kind {
    KS_STRETCH_AWAKE,
    KS_STRETCH_UNKNOWN,
    KS_STRETCH_ASLEEP,
    KS_STRETCH_STANDBY, /* a thread that only passes interrupts on is waiting for the next */
    KS_STRETCH_UNBORN,  /* all the time before a task's first wake-up */
};

/* One state of one task. They are in order of pid and then time, and do not overlap. */
struct ks_task_stretch {
    int64_t start;
    int64_t end;
    int64_t woken; /* when a wake-up began to end this sleep, or INT64_MAX */
    int32_t pid;
    int32_t waker; /* the task that did that, or -1 */
    int32_t kind;
    int32_t label; /* for the caller */
};

struct ks_path_span {
    int64_t start;
    int64_t end;
    int64_t pid;
};

struct ks_path_part {
    int64_t start;
    int64_t end;
    int64_t span;
    int64_t stretch; /* -1 where the task has none */
    int32_t pid;
    int32_t is_waking; /* the stretch is a sleep, but the task's wake-up is under way */
};

typedef KS_VECTOR(struct ks_path_part) ks_path_parts;

/* Appends each span's parts, from its last to its first. They fill it exactly. Past
 * KS_MOST_PATH_PARTS it stops early, which the caller sees from their number. */
int ks_walk_paths(const struct ks_task_stretch *stretches, size_t stretch_count,
                  const struct ks_path_span *spans, size_t span_count, ks_path_parts *parts,
                  struct ks_error *err);

#endif
