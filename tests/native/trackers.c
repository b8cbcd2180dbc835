#include "trackers.h"

#include <limits.h>

#include "exercise.h"

#define ROLES 8
#define MOST_EVENTS 512
#define HEADER_SIZE 8
#define EVENT_SIZE (4 + KS_MAX_EVENT_VALUES)

struct columns {
    size_t count;
    int64_t ts[MOST_EVENTS];
    int64_t offsets[MOST_EVENTS];
    int32_t cpus[MOST_EVENTS];
    int32_t pids[MOST_EVENTS];
    int64_t values[KS_MAX_EVENT_VALUES][MOST_EVENTS];
};

static struct columns roles[ROLES];

/* Mostly small, so that pids, CPUs and tags meet again. */
static int64_t number_of(uint8_t byte)
{
    static const int64_t extremes[] = {-1,        INT64_MIN,   INT64_MAX,       INT32_MAX,
                                       INT32_MIN, KS_MAX_CPUS, KS_MAX_CPUS - 1, 256};
    return byte < 248 ? byte % 9 : extremes[byte - 248];
}

/* Gives the time of the last event. */
static int64_t make_events(struct ks_bytes input, int64_t now)
{
    memset(roles, 0, sizeof roles);
    for (size_t i = 0; i < KS_MIN(input.size / EVENT_SIZE, MOST_EVENTS); i++) {
        const uint8_t *bytes = input.data + i * EVENT_SIZE;
        struct columns *own = &roles[bytes[0] % ROLES];
        size_t row = own->count++;
        own->ts[row] = now += bytes[1] < 250 ? bytes[1] % 4 : (int64_t)1 << 40;
        own->offsets[row] = (int64_t)i;
        own->cpus[row] = (int32_t)number_of(bytes[2]) % 3;
        own->pids[row] = (int32_t)number_of(bytes[3]);
        for (size_t k = 0; k < KS_MAX_EVENT_VALUES; k++)
            own->values[k][row] = number_of(bytes[4 + k]);
    }
    return now;
}

static bool proceed(struct ks_monitor *monitor, uint64_t done, uint64_t total)
{
    (void)monitor, (void)done, (void)total;
    return true;
}

/* Pushes the events whose numbers lie from `first` to just before `end`. */
static int push(struct ks_tracker *tracker, int64_t first, int64_t end, struct ks_error *err)
{
    struct ks_event_columns kinds[ROLES];
    for (unsigned role = 0; role < ROLES; role++) {
        const struct columns *own = &roles[role];
        size_t start = 0;
        size_t stop = 0;
        for (size_t row = 0; row < own->count; row++) {
            start += own->offsets[row] < first;
            stop += own->offsets[row] < end;
        }
        kinds[role] = (struct ks_event_columns){role,
                                                stop - start,
                                                own->ts + start,
                                                own->offsets + start,
                                                own->cpus + start,
                                                own->pids + start,
                                                {{0}}};
        for (size_t k = 0; k < KS_MAX_EVENT_VALUES; k++)
            kinds[role].values[k] = (struct ks_numbers){(const uint8_t *)(own->values[k] + start),
                                                        sizeof(int64_t), true, 0};
    }
    struct ks_monitor monitor = {proceed};
    return ks_tracker_push(tracker, &(struct ks_event_piece){kinds, ROLES, &monitor}, err);
}

/* A sum over the rows, so that their order does not matter. */
static int drain(struct ks_tracker *tracker, uint64_t *digest, struct ks_error *err)
{
    struct ks_result results[KS_MAX_RESULTS];
    if (ks_tracker_drain(tracker, results, err))
        return -1;
    for (size_t i = 0; i < KS_MAX_RESULTS; i++) {
        for (size_t row = 0; row < results[i].rows; row++) {
            uint64_t hash = i + 1;
            for (size_t k = 0; k < results[i].layout->column_count; k++) {
                struct ks_numbers column = {results[i].columns[k].data,
                                            (uint32_t)results[i].layout->columns[k].width, true, 0};
                hash = hash * 1000003 + (uint64_t)ks_number_at(&column, row);
            }
            *digest += hash * hash;
        }
        ks_result_free(&results[i]);
    }
    return 0;
}

static int run(const struct ks_tracker_kind *kind, const struct ks_tracker_settings *settings,
               int64_t piece_size, uint64_t *digest, struct ks_error *err)
{
    struct ks_tracker *tracker = ks_tracker_create(kind, settings, err);
    int status = tracker ? 0 : -1;
    *digest = 0;
    for (int64_t first = 0; status == 0 && first < MOST_EVENTS; first += piece_size)
        status = push(tracker, first, first + piece_size, err) ? -1 : drain(tracker, digest, err);
    if (status == 0)
        status = ks_tracker_finish(tracker, err) ? -1 : drain(tracker, digest, err);
    ks_tracker_free(tracker);
    return status;
}

int exercise_tracker(const struct ks_tracker_kind *kind, struct ks_bytes input, uint64_t *digest,
                     struct ks_error *err)
{
    *digest = 0;
    if (input.size < HEADER_SIZE)
        return 0;
    const uint8_t *header = input.data;
    int64_t first = header[0] % 2 ? 0 : INT64_MIN + 1;
    int64_t last =
        make_events((struct ks_bytes){header + HEADER_SIZE, input.size - HEADER_SIZE}, first);
    int64_t since = header[1] ? first + header[1] : INT64_MIN;
    int64_t until = first + header[1] + header[2];
    const struct ks_gap_range gaps[] = {{KS_ANY_CPU, since, until}, {header[3] % 3, since, until}};
    struct ks_tracker_settings settings = {
        .gaps = {.items = gaps, .count = header[4] % 2 ? KS_COUNT_OF(gaps) : 0},
        .recording = {first, last},
        .options = header[5],
        .wanted = {UINT_MAX, UINT_MAX, UINT_MAX, UINT_MAX},
    };
    uint64_t in_pieces;
    if (run(kind, &settings, MOST_EVENTS, digest, err) ||
        run(kind, &settings, 40 + header[6], &in_pieces, err))
        return -1;
    REQUIRE(in_pieces == *digest);
    return 0;
}
