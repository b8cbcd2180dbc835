/* trace-cmd saves one clock's name for all the buffers of a recording, even if they had different
 * ones. The kernel's statistics of each buffer give that away: they show the time as seconds if
 * the clock counts nanoseconds, and as a whole number if not. */
#include "formats/tracedat/units.h"

#define UNKNOWN_CLOCK "unknown"

static bool counts_ns(const char *clock)
{
    static const char *const names[] = {"local",    "global", "perf", "mono",
                                        "mono_raw", "boot",   "tai"};
    for (size_t i = 0; i < KS_COUNT_OF(names); i++)
        if (strcmp(clock, names[i]) == 0)
            return true;
    return false;
}

static bool counts_tsc(const char *clock)
{
    return strcmp(clock, "x86-tsc") == 0 || strcmp(clock, "tsc2nsec") == 0;
}

static void set_name(char name[DAT_LONGEST_NAME + 1], const char *value)
{
    snprintf(name, DAT_LONGEST_NAME + 1, "%s", value);
}

static void check_clock_name(struct dat_buffer *buffer, bool file_has_ticks)
{
    bool is_named_ns = counts_ns(buffer->clock);
    set_name(buffer->unit, is_named_ns ? KS_UNIT_NS : buffer->clock);
    if (is_named_ns ? buffer->final_ticks > 0 : buffer->shows_seconds && file_has_ticks) {
        set_name(buffer->clock, UNKNOWN_CLOCK);
        set_name(buffer->unit, is_named_ns ? "ticks" : KS_UNIT_NS);
    }
}

/* All statistics are read at one moment, so counters of one kind stand close together. */
static void part_unlike_counters(struct dat_file *dat)
{
    const struct dat_buffer *first = NULL;
    for (size_t i = 0; i < dat->buffers.count; i++) {
        struct dat_buffer *buffer = &dat->buffers.items[i];
        if (buffer->final_ticks == 0 || buffer->converts_tsc)
            continue;
        first = first ? first : buffer;
        if (strcmp(buffer->unit, first->unit) == 0 &&
            (buffer->final_ticks / 2 > first->final_ticks ||
             first->final_ticks / 2 > buffer->final_ticks))
            set_name(buffer->unit, "other ticks");
    }
}

void dat_settle_units(struct dat_file *dat)
{
    bool has_ticks = false;
    bool names_tsc = false;
    for (size_t i = 0; i < dat->buffers.count; i++) {
        struct dat_buffer *buffer = &dat->buffers.items[i];
        if (!buffer->clock[0])
            set_name(buffer->clock, dat->clock_name);
        has_ticks |= buffer->final_ticks > 0;
        names_tsc |= counts_tsc(buffer->clock);
    }
    for (size_t i = 0; i < dat->buffers.count; i++) {
        struct dat_buffer *buffer = &dat->buffers.items[i];
        /* With TSC2NSEC, trace-cmd rewrites the statistics in seconds. */
        check_clock_name(buffer, has_ticks && !dat->clock.tsc_multiplier);
        /* TSC2NSEC is for the whole file, but must not scale a buffer that had another clock. */
        bool is_tsc = names_tsc ? counts_tsc(buffer->clock) : !has_ticks || buffer->final_ticks > 0;
        buffer->converts_tsc = dat->clock.tsc_multiplier && is_tsc;
        if (buffer->converts_tsc)
            set_name(buffer->unit, KS_UNIT_NS);
    }
    part_unlike_counters(dat);
}
