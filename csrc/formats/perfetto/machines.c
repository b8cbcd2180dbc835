#include "formats/perfetto/machines.h"

#include "core/source.h"

enum {
    INFO_UTSNAME = 1,
    INFO_CPU_COUNT = 8,
    UTSNAME_RELEASE = 3,
    UTSNAME_MACHINE = 4,
    STATS_PHASE = 1,
    STATS_CPU = 2,
    PHASE_START = 1,
    CPU_NUMBER = 1,
    CPU_OVERRUN = 3,
    CPU_DROPPED = 8,
};

struct perfetto_machine {
    struct ks_machine facts;
    int32_t cpu_count;
};

/* The kernel's counts of one CPU, when the recording started and at their highest. */
struct counts {
    uint32_t machine;
    int32_t cpu;
    bool has_start;
    struct ks_range overruns;
    struct ks_range drops;
};

/* NULL on failure. */
static struct perfetto_machine *find_machine(struct perfetto_machines *machines, uint32_t id,
                                             struct ks_error *err)
{
    for (size_t i = 0; i < machines->known.count; i++)
        if (machines->known.items[i].facts.id == id)
            return &machines->known.items[i];
    if (machines->known.count == PERFETTO_MOST_MACHINES) {
        perfetto_past_limit("machines", PERFETTO_MOST_MACHINES, err);
        return NULL;
    }
    struct perfetto_machine machine = {.facts.id = id};
    return ks_vector_push(&machines->known, machine, err) ? NULL : ks_vector_last(&machines->known);
}

static void copy_text(char *to, size_t room, struct ks_bytes text)
{
    if (text.size > 0)
        snprintf(to, room, "%.*s", (int)text.size, (const char *)text.data);
}

int perfetto_add_system_info(struct perfetto_machines *machines, uint32_t id, struct ks_bytes info,
                             struct ks_error *err)
{
    struct ks_proto_field parts[INFO_CPU_COUNT + 1];
    struct ks_proto_field names[UTSNAME_MACHINE + 1];
    if (!ks_proto_read_fields(info, parts, KS_COUNT_OF(parts)) ||
        !ks_proto_read_fields(parts[INFO_UTSNAME].bytes, names, KS_COUNT_OF(names)))
        return ks_damaged(err, 0, "the description of a system is corrupt");
    struct perfetto_machine *machine = find_machine(machines, id, err);
    if (!machine)
        return -1;
    struct ks_machine *facts = &machine->facts;
    copy_text(facts->kernel, sizeof facts->kernel, names[UTSNAME_RELEASE].bytes);
    copy_text(facts->machine, sizeof facts->machine, names[UTSNAME_MACHINE].bytes);
    if (parts[INFO_CPU_COUNT].value <= KS_MAX_CPUS)
        machine->cpu_count = KS_MAX(machine->cpu_count, (int32_t)parts[INFO_CPU_COUNT].value);
    return 0;
}

static void add_count(struct ks_range *range, uint64_t value, bool is_start)
{
    int64_t count = (int64_t)KS_MIN(value, (uint64_t)INT64_MAX / KS_MAX_CPUS);
    range->first = is_start ? count : range->first;
    range->last = KS_MAX(range->last, count);
}

int perfetto_add_ftrace_stats(struct perfetto_machines *machines, uint32_t id,
                              struct ks_bytes stats, struct ks_error *err)
{
    struct ks_proto_field head[STATS_PHASE + 1];
    bool is_sound = ks_proto_read_fields(stats, head, KS_COUNT_OF(head));
    for (struct ks_proto_field field; is_sound && ks_proto_next(&stats, &field);) {
        struct ks_proto_field parts[CPU_DROPPED + 1];
        if (field.tag != KS_BYTES_TAG(STATS_CPU))
            continue;
        is_sound = ks_proto_read_fields(field.bytes, parts, KS_COUNT_OF(parts)) &&
                   parts[CPU_NUMBER].value < KS_MAX_CPUS;
        if (!is_sound)
            break;
        int32_t cpu = (int32_t)parts[CPU_NUMBER].value;
        struct counts *counts = ks_map_item(&machines->counts, id, cpu, sizeof *counts, err);
        if (!counts)
            return -1;
        bool is_start = head[STATS_PHASE].value == PHASE_START && !counts->has_start;
        counts->machine = id;
        counts->cpu = cpu;
        counts->has_start |= is_start;
        add_count(&counts->overruns, parts[CPU_OVERRUN].value, is_start);
        add_count(&counts->drops, parts[CPU_DROPPED].value, is_start);
    }
    return is_sound ? 0 : ks_damaged(err, 0, "the statistics of ftrace are corrupt");
}

/* The counts of records that were read are left out, as they include other sessions' events. */
static int add_counts(struct ks_stream *stream, const struct perfetto_machines *machines,
                      uint32_t id, struct ks_error *err)
{
    const struct counts *all = machines->counts.items.data;
    for (size_t i = 0; i < machines->counts.items.size / sizeof *all; i++) {
        if (all[i].machine != id)
            continue;
        struct ks_cpu_counts counts = {
            .cpu = all[i].cpu,
            .overwritten = all[i].overruns.last - all[i].overruns.first,
            .dropped = all[i].drops.last - all[i].drops.first,
        };
        stream->cpu_count = KS_MAX(stream->cpu_count, all[i].cpu + 1);
        stream->unmarked_losses += (uint64_t)counts.dropped;
        if (ks_vector_push(&stream->counts, counts, err))
            return -1;
    }
    return 0;
}

static void learn_release(struct perfetto_recording *recording, const char *release)
{
    char *rest;
    long major = strtol(release, &rest, 10);
    if (recording->has_release || *rest != '.')
        return;
    recording->has_release = true;
    recording->is_old_kernel = major < 4 || (major == 4 && strtol(rest + 1, NULL, 10) < 14);
}

int perfetto_add_stream(struct perfetto_recording *recording, struct perfetto_machines *machines,
                        const struct perfetto_bundle *bundle, struct ks_error *err)
{
    static const char *const clocks[PERFETTO_CLOCKS] = {"boot", "unknown", "global", "local",
                                                        "mono_raw"};
    struct ks_source *source = recording->source;
    const struct perfetto_machine *machine = find_machine(machines, bundle->machine, err);
    if (!machine)
        return -1;
    char name[64] = "";
    if (bundle->machine)
        snprintf(name, sizeof name, "machine-%u", (unsigned)bundle->machine);
    if (source->machines.count > 0 && ks_vector_last(&source->machines)->id == bundle->machine)
        snprintf(name + strlen(name), sizeof name - strlen(name), "%s%s", name[0] ? "-" : "",
                 clocks[bundle->clock]);
    learn_release(recording, machine->facts.kernel);
    struct ks_stream stream = {.cpu_count = machine->cpu_count};
    if (ks_vector_push(&source->machines, machine->facts, err) ||
        ks_vector_push(&source->streams, stream, err) ||
        ks_stream_name(ks_vector_last(&source->streams), name, clocks[bundle->clock], KS_UNIT_NS,
                       err))
        return -1;
    return add_counts(ks_vector_last(&source->streams), machines, bundle->machine, err);
}

void perfetto_machines_free(struct perfetto_machines *machines)
{
    free(machines->known.items);
    ks_map_free(&machines->counts);
}
