#include "formats/perfdata/scope.h"

#include "formats/perfdata/attrs.h"

#define TASK_NAME_SIZE 16
#define ANY_CPU_IN_LIST UINT16_MAX

enum cpu_map_form {
    MAP_LIST,
    MAP_MASK,
    MAP_RANGE
};

static void add_cpus(struct perf_cpu_set *set, uint64_t first, uint64_t last)
{
    if (first > last || first >= KS_MAX_CPUS)
        return;
    memset(set->has + first, true, KS_MIN(last, KS_MAX_CPUS - 1) - first + 1);
    set->is_given = true;
}

void perf_read_id_index(struct perf_recording *perf, struct ks_cursor *cursor)
{
    struct perf_scope *scope = &perf->scope;
    for (uint64_t left = ks_cursor_uint(cursor, 8); left > 0; left--) {
        const uint8_t *entry = ks_cursor_take(cursor, 4 * PERF_WORD);
        if (!entry)
            return;
        const struct perf_attr *attr = perf_attr_with_id(perf, entry);
        int64_t cpu = (int64_t)ks_load64(entry + 2 * PERF_WORD, perf->big_endian);
        int32_t tid = (int32_t)ks_load64(entry + 3 * PERF_WORD, perf->big_endian);
        /* The dummy event, which only collects names, may be on all CPUs whatever was asked. */
        if (!attr || perf_is_dummy(attr))
            continue;
        scope->names_threads = true;
        scope->follows_tasks |= tid != -1;
        scope->is_on_any_cpu |= cpu < 0;
        add_cpus(&scope->indexed, (uint64_t)cpu, (uint64_t)cpu);
    }
}

void perf_read_thread_map(struct perf_scope *scope, struct ks_cursor *cursor)
{
    scope->names_threads = true;
    for (uint64_t left = ks_cursor_uint(cursor, 8); left > 0 && ks_cursor_ok(cursor); left--) {
        scope->follows_tasks |= (int32_t)ks_cursor_uint(cursor, 8) != -1;
        ks_cursor_skip(cursor, TASK_NAME_SIZE);
    }
}

static void read_cpu_mask(struct perf_cpu_set *set, struct ks_cursor *cursor)
{
    uint64_t count = ks_cursor_uint(cursor, 2);
    size_t long_size = ks_cursor_uint(cursor, 2) == 4 ? 4 : 8;
    ks_cursor_skip(cursor, long_size - 4);
    for (uint64_t i = 0; i < count && ks_cursor_ok(cursor); i++) {
        for (uint64_t bits = ks_cursor_uint(cursor, long_size); bits; bits &= bits - 1) {
            uint64_t cpu = 8 * long_size * i + (uint64_t)__builtin_ctzll(bits);
            add_cpus(set, cpu, cpu);
        }
    }
}

void perf_read_cpu_map(struct perf_scope *scope, struct ks_cursor *cursor)
{
    uint64_t form = ks_cursor_uint(cursor, 2);
    if (form == MAP_MASK) {
        read_cpu_mask(&scope->mapped, cursor);
    } else if (form == MAP_RANGE) {
        scope->is_on_any_cpu |= ks_cursor_uint(cursor, 1) != 0;
        ks_cursor_skip(cursor, 1);
        uint64_t first = ks_cursor_uint(cursor, 2);
        add_cpus(&scope->mapped, first, ks_cursor_uint(cursor, 2));
    } else if (form == MAP_LIST) {
        for (uint64_t left = ks_cursor_uint(cursor, 2); left > 0 && ks_cursor_ok(cursor); left--) {
            uint64_t cpu = ks_cursor_uint(cursor, 2);
            scope->is_on_any_cpu |= cpu == ANY_CPU_IN_LIST;
            add_cpus(&scope->mapped, cpu, cpu);
        }
    }
}

/* It starts with a list for each socket, such as "0-3,8-11", of the CPUs that are online. */
void perf_read_cpu_topology(struct perf_scope *scope, struct ks_cursor *cursor)
{
    uint64_t sockets = ks_cursor_uint(cursor, 4);
    for (uint64_t i = 0; i < KS_MIN(sockets, KS_MAX_CPUS) && ks_cursor_ok(cursor); i++) {
        char list[4096] = "";
        perf_read_string(cursor, list, sizeof list);
        for (char *rest = list; *rest >= '0' && *rest <= '9';) {
            uint64_t first = strtoull(rest, &rest, 10);
            add_cpus(&scope->online, first, *rest == '-' ? strtoull(rest + 1, &rest, 10) : first);
            if (*rest == ',')
                rest++;
        }
    }
}

static bool is_option(const char *word, const char *name)
{
    return strcspn(word, "=") == strlen(name) && strncmp(word, name, strlen(name)) == 0;
}

/* Nothing else shows a choice of cgroups or of a user, nor, in an old perf, one of tasks. */
void perf_read_command_line(struct perf_scope *scope, struct ks_cursor *cursor)
{
    for (uint64_t left = ks_cursor_uint(cursor, 4); left > 0 && ks_cursor_ok(cursor); left--) {
        char word[16] = "";
        perf_read_string(cursor, word, sizeof word);
        if (strcmp(word, "--") == 0)
            return;
        scope->follows_tasks |=
            is_option(word, "-G") || is_option(word, "--cgroup") || is_option(word, "--uid");
        scope->has_task_option |= is_option(word, "-p") || is_option(word, "--pid") ||
                                  is_option(word, "-t") || is_option(word, "--tid");
    }
}

static bool follows_tasks(const struct perf_recording *perf)
{
    for (size_t i = 0; i < perf->attrs.count; i++)
        if (perf->attrs.items[i].starts_on_exec && !perf_is_dummy(&perf->attrs.items[i]))
            return true;
    return perf->scope.follows_tasks || (perf->scope.has_task_option && !perf->scope.names_threads);
}

int perf_report_scope(const struct perf_recording *perf, struct ks_stream *stream,
                      struct ks_error *err)
{
    const struct perf_scope *scope = &perf->scope;
    const struct perf_cpu_set *recorded =
        scope->indexed.is_given ? &scope->indexed : &scope->mapped;
    stream->follows_tasks = follows_tasks(perf);
    if (scope->is_on_any_cpu || !recorded->is_given)
        return 0;
    uint32_t recorded_count = 0;
    for (uint32_t cpu = 0; cpu < perf->cpu_count; cpu++)
        if (recorded->has[cpu])
            recorded_count++;
    if (recorded_count >= scope->online_count)
        return 0;
    for (int32_t cpu = 0; cpu < (int32_t)perf->cpu_count; cpu++) {
        bool is_online = !scope->online.is_given || scope->online.has[cpu];
        if (is_online && !recorded->has[cpu] && ks_vector_push(&stream->unrecorded_cpus, cpu, err))
            return -1;
    }
    return 0;
}
