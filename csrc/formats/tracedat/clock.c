#include "formats/tracedat/clock.h"

#include "core/format.h"

#define FLAG_INTERPOLATE 1
#define SAMPLE_SIZE 24

__extension__ typedef __int128 int128;
__extension__ typedef unsigned __int128 uint128;

static int compare_samples(const void *left, const void *right)
{
    const struct dat_sync_sample *a = left;
    const struct dat_sync_sample *b = right;
    return a->time != b->time ? KS_COMPARE(a->time, b->time) : KS_COMPARE(a->order, b->order);
}

/* Of samples with one time, trace-cmd keeps the first. */
static void sort_samples(dat_sync_samples *samples)
{
    ks_vector_sort(samples, compare_samples);
    size_t kept = 0;
    for (size_t i = 0; i < samples->count; i++)
        if (kept == 0 || samples->items[i].time != samples->items[kept - 1].time)
            samples->items[kept++] = samples->items[i];
    samples->count = kept;
}

static int malformed(struct ks_cursor *option)
{
    return ks_damaged(option->err, ks_cursor_offset(option), "%s is malformed", option->what);
}

static int read_cpu_samples(struct dat_clock *clock, struct ks_cursor *option)
{
    size_t count = ks_cursor_uint(option, 4);
    if (!ks_cursor_ok(option) || count > ks_cursor_left(option) / SAMPLE_SIZE)
        return malformed(option);
    if (ks_vector_push(&clock->sync, (dat_sync_samples){0}, option->err))
        return -1;
    dat_sync_samples *samples = ks_vector_last(&clock->sync);
    if (ks_vector_reserve(samples, count, option->err))
        return -1;
    samples->count = count;
    for (size_t i = 0; i < count; i++)
        samples->items[i] =
            (struct dat_sync_sample){.time = (int64_t)ks_cursor_uint(option, 8), .order = i};
    for (size_t i = 0; i < count; i++)
        samples->items[i].offset = (int64_t)ks_cursor_uint(option, 8);
    for (size_t i = 0; i < count; i++)
        samples->items[i].scaling = ks_cursor_uint(option, 8);
    return 0;
}

static int read_samples(struct dat_clock *clock, struct ks_cursor *option)
{
    ks_cursor_skip(option, 8); /* the host's trace id */
    clock->interpolates = ks_cursor_uint(option, 4) & FLAG_INTERPOLATE;
    uint64_t cpu_count = ks_cursor_uint(option, 4);
    if (cpu_count > KS_MAX_CPUS)
        return malformed(option);
    for (uint64_t cpu = 0; cpu < cpu_count; cpu++)
        if (read_cpu_samples(clock, option))
            return -1;

    /* Fractions came to the format later, and follow the samples of all CPUs. */
    bool has_fractions = ks_cursor_left(option) > 0;
    for (size_t cpu = 0; cpu < clock->sync.count; cpu++) {
        dat_sync_samples *samples = &clock->sync.items[cpu];
        for (size_t i = 0; has_fractions && i < samples->count; i++) {
            samples->items[i].fraction = ks_cursor_uint(option, 8);
            if (samples->items[i].fraction >= 64)
                return malformed(option);
        }
        sort_samples(samples);
    }
    return ks_cursor_ok(option) ? 0 : -1;
}

int dat_clock_read_time_shift(struct dat_clock *clock, struct ks_cursor *option)
{
    dat_clock_free(clock);
    if (read_samples(clock, option) == 0)
        return 0;
    dat_clock_free(clock);
    return -1;
}

int dat_clock_read_tsc(struct dat_clock *clock, struct ks_cursor *option)
{
    uint32_t multiplier = (uint32_t)ks_cursor_uint(option, 4);
    uint32_t shift = (uint32_t)ks_cursor_uint(option, 4);
    ks_cursor_skip(option, 8); /* an offset, which trace-cmd does not apply */
    if (!ks_cursor_ok(option) || ks_cursor_left(option) > 0 || shift >= 64)
        return malformed(option);
    clock->tsc_multiplier = multiplier;
    clock->tsc_shift = shift;
    return 0;
}

/* The pair of samples around `ts`, or the end pair outside their range. */
static const struct dat_sync_sample *find_pair(const dat_sync_samples *samples, int64_t ts)
{
    size_t first = 0;
    for (size_t count = samples->count - 1; count > 1;) {
        size_t half = count / 2;
        first += samples->items[first + half].time <= ts ? half : 0;
        count -= half;
    }
    return &samples->items[first];
}

/* Products are 128 bits wide: trace-cmd's 64 give the same wherever they do not overflow. */
static int128 to_host_time(const dat_sync_samples *samples, bool interpolates, int64_t ts)
{
    if (samples->count == 1)
        return (int128)ts + samples->items[0].offset;
    const struct dat_sync_sample *a = find_pair(samples, ts);
    const struct dat_sync_sample *b = a + 1;
    uint128 scaled = ((uint128)(uint64_t)ts * a->scaling) >> a->fraction;
    int128 host = (int128)KS_MIN(scaled, (uint128)UINT64_MAX * 2) + a->offset;
    if (interpolates) {
        int128 duration = (int128)b->time - a->time;
        int64_t elapsed = (int64_t)((uint64_t)ts - (uint64_t)a->time);
        int64_t drift = (int64_t)((uint64_t)b->offset - (uint64_t)a->offset);
        host += ((int128)elapsed * drift + duration / 2) / duration;
    }
    return host;
}

static int128 to_ns(const struct dat_clock *clock, uint64_t ticks)
{
    return (int128)(((uint128)ticks * clock->tsc_multiplier) >> clock->tsc_shift);
}

static bool has_samples(const struct dat_clock *clock, int32_t cpu)
{
    return (size_t)cpu < clock->sync.count && clock->sync.items[cpu].count > 0;
}

bool dat_clock_can_correct(const struct dat_clock *clock, int32_t cpu, bool converts_tsc,
                           uint64_t stamp)
{
    int128 time = stamp;
    if (has_samples(clock, cpu))
        time = to_host_time(&clock->sync.items[cpu], clock->interpolates, (int64_t)stamp);
    if (converts_tsc)
        time = to_ns(clock, (uint64_t)time);
    time += (int64_t)clock->offset;
    return time >= INT64_MIN && time <= INT64_MAX;
}

void dat_clock_correct(const struct dat_clock *clock, int32_t cpu, bool converts_tsc, int64_t *ts,
                       size_t count)
{
    if (has_samples(clock, cpu))
        for (size_t i = 0; i < count; i++)
            ts[i] = (int64_t)to_host_time(&clock->sync.items[cpu], clock->interpolates, ts[i]);
    if (converts_tsc)
        for (size_t i = 0; i < count; i++)
            ts[i] = (int64_t)to_ns(clock, (uint64_t)ts[i]);
    uint64_t offset = clock->offset;
    if (offset)
        for (size_t i = 0; i < count; i++)
            ts[i] = (int64_t)((uint64_t)ts[i] + offset);
}

void dat_clock_free(struct dat_clock *clock)
{
    for (size_t cpu = 0; cpu < clock->sync.count; cpu++)
        free(clock->sync.items[cpu].items);
    free(clock->sync.items);
    memset(&clock->sync, 0, sizeof clock->sync);
}
