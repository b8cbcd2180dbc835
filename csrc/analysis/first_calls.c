#include "analysis/first_calls.h"

#include "base/map.h"

/* Numbers below this have a bit each. The others, which are rare, share as many bits again. */
#define SMALL_NUMBERS UINT64_C(512)

#define CALL_COLUMNS(X) X(int64_t, row)
KS_DEFINE_ROW(call, CALL_COLUMNS)

struct program {
    uint64_t seen[2 * SMALL_NUMBERS / 64];
};

struct picker {
    struct ks_tracker base;
    struct ks_map programs; /* by pid */
    int64_t calls;
};

KS_INLINE int step(void *tracker, const struct ks_event *event, struct ks_error *err)
{
    struct picker *picker = tracker;
    int32_t pid = ks_event_pid(event);
    struct program *program = ks_map_item(&picker->programs, pid, 0, sizeof *program, err);
    if (!program)
        return -1;
    if (event->columns->role == KS_FIRST_CALL_PROGRAM) {
        *program = (struct program){0};
        return 0;
    }
    picker->calls++;
    uint64_t number = (uint64_t)ks_event_value(event, 0);
    uint64_t place = number < SMALL_NUMBERS ? number : SMALL_NUMBERS + number % SMALL_NUMBERS;
    uint64_t bit = UINT64_C(1) << place % 64;
    if (KS_LIKELY(program->seen[place / 64] & bit))
        return 0;
    program->seen[place / 64] |= bit;
    struct call_row call = {picker->calls - 1};
    return add_call(&picker->base.results[0], call, err);
}

static int push(struct ks_tracker *tracker, const struct ks_event_piece *piece,
                struct ks_error *err)
{
    return ks_play_piece(piece, step, tracker, err);
}

static void free_tracker(struct ks_tracker *tracker)
{
    ks_map_free(&((struct picker *)tracker)->programs);
}

const struct ks_tracker_kind ks_first_call_tracker = {
    .name = "first_calls",
    .size = sizeof(struct picker),
    .results = {KS_RESULT_LAYOUT("calls", call)},
    .push = push,
    .free = free_tracker,
};
