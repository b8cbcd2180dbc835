#include "formats/perfdata/events.h"

#include <inttypes.h>

#include "core/field.h"
#include "formats/perfdata/stacks.h"

#define EVENT_IDS 65536
#define NO_EVENT UINT32_MAX

/* The payload of a sample that has no format. Its raw data follows. */
enum {
    AT_PID = 4,
    AT_IP = 8,
    AT_PERIOD = 16,
    AT_ADDR = 24,
    AT_RAW = 32,
    PLAIN_SIZE = 40
};

static const struct {
    uint64_t needs; /* these bits of the sample_type */
    struct ks_field_declaration field;
} plain_fields[] = {
    {0,
     {"common_pid", .role = KS_ROLE_COMMON, .offset = AT_PID, .size = 4, .is_signed = true,
      .type = "int"}},
    {PERF_IP, {"ip", KS_KIND_POINTER, .offset = AT_IP, .size = PERF_WORD}},
    {0, {"period", .offset = AT_PERIOD, .size = PERF_WORD}},
    {PERF_ADDR, {"addr", KS_KIND_POINTER, .offset = AT_ADDR, .size = PERF_WORD}},
    {PERF_RAW, {"raw", .place = KS_PLACE_SPAN, .offset = AT_RAW, .size = 1}},
};

static const char *usual_name(const struct perf_attr *attr)
{
    static const char *const names[][12] = {
        [PERF_HARDWARE] = {"cycles", "instructions", "cache-references", "cache-misses", "branches",
                           "branch-misses", "bus-cycles", "stalled-cycles-frontend",
                           "stalled-cycles-backend", "ref-cycles"},
        [PERF_SOFTWARE] = {"cpu-clock", "task-clock", "page-faults", "context-switches",
                           "cpu-migrations", "minor-faults", "major-faults", "alignment-faults",
                           "emulation-faults", "dummy", "bpf-output", "cgroup-switches"},
    };
    return attr->type <= PERF_SOFTWARE && attr->config < KS_COUNT_OF(names[0])
               ? names[attr->type][attr->config]
               : NULL;
}

/* Without the modifiers of "cycles:ppp" and the settings of "cpu-clock/freq=200/". */
static int length_of_stem(const struct perf_attr *attr)
{
    size_t length = strcspn(attr->name, ":/");
    bool has_settings = attr->name[length] == '/' && strchr(attr->name, '=');
    bool has_modifiers = attr->name[length] == ':';
    return (int)(attr->type <= PERF_SOFTWARE && (has_settings || has_modifiers)
                     ? length
                     : strlen(attr->name));
}

static void choose_name(const struct perf_attr *attr, char *name, size_t room)
{
    if (attr->name[0])
        snprintf(name, room, "perf/%.*s", length_of_stem(attr), attr->name);
    else if (usual_name(attr))
        snprintf(name, room, "perf/%s", usual_name(attr));
    else if (attr->type == PERF_TRACEPOINT)
        snprintf(name, room, "perf/tracepoint-%" PRIu64, attr->config);
    else
        snprintf(name, room, "perf/type-%" PRIu32 "-config-0x%" PRIx64, attr->type, attr->config);
}

struct definer {
    struct perf_recording *perf;
    uint32_t positions[EVENT_IDS]; /* of each id among the events, or NO_EVENT */
    bool is_taken[EVENT_IDS];
    bool has_chain_field[EVENT_IDS];
    size_t next_id;
    struct ks_dictionary names;
    KS_VECTOR(size_t) name_uses;
};

static int define_plainly(struct ks_event_type *event, uint64_t sample_type, struct ks_error *err)
{
    /* A tracepoint that was recorded without its raw data has none of its own fields. */
    free(event->format_text);
    event->format_text = NULL;
    for (size_t i = 0; i < KS_COUNT_OF(plain_fields); i++)
        if ((sample_type & plain_fields[i].needs) == plain_fields[i].needs &&
            ks_declare_field(&event->fields, plain_fields[i].field, err))
            return -1;
    return perf_declare_stack(event, sample_type & PERF_CALLCHAIN, err);
}

static int add_plain_event(struct definer *definer, struct perf_attr *attr, struct ks_error *err)
{
    struct ks_source *source = definer->perf->source;
    while (definer->next_id < EVENT_IDS && definer->positions[definer->next_id] != NO_EVENT)
        definer->next_id++;
    if (definer->next_id == EVENT_IDS)
        return ks_damaged(err, 0, "there are more than %d events", EVENT_IDS);
    attr->event = (uint16_t)definer->next_id++;

    char name[2 * PERF_LONGEST_NAME];
    choose_name(attr, name, sizeof name);
    int32_t code = ks_dictionary_code(&definer->names, ks_bytes_of(name), err);
    if (code < 0 || ks_vector_push(&definer->name_uses, 0, err) ||
        ks_vector_push(&source->events, (struct ks_event_type){.id = attr->event}, err))
        return -1;
    if (++definer->name_uses.items[code] > 1)
        snprintf(name + strlen(name), sizeof name - strlen(name), "_%zu",
                 definer->name_uses.items[code]);
    struct ks_event_type *event = ks_vector_last(&source->events);
    event->name = strdup(name);
    return event->name ? define_plainly(event, attr->sample_type, err) : ks_out_of_memory(err);
}

static struct ks_event_type *tracepoint_of(const struct definer *definer,
                                           const struct perf_attr *attr)
{
    bool is_known = attr->type == PERF_TRACEPOINT && attr->config < EVENT_IDS &&
                    definer->positions[attr->config] != NO_EVENT;
    return is_known ? &definer->perf->source->events.items[definer->positions[attr->config]] : NULL;
}

/* Several attrs may record one tracepoint, with and without call chains. */
static int describe_tracepoint(struct definer *definer, struct perf_attr *attr,
                               struct ks_error *err)
{
    struct ks_event_type *event = tracepoint_of(definer, attr);
    if (!event || !(attr->sample_type & PERF_RAW))
        return 0;
    attr->event = (uint16_t)attr->config;
    attr->is_described = definer->is_taken[attr->event] = true;
    if (!(attr->sample_type & PERF_CALLCHAIN) || definer->has_chain_field[attr->event])
        return 0;
    definer->has_chain_field[attr->event] = true;
    return perf_declare_stack(event, true, err);
}

static int describe_other(struct definer *definer, struct perf_attr *attr, struct ks_error *err)
{
    struct ks_event_type *event = tracepoint_of(definer, attr);
    attr->has_stack_field = true;
    if (!event || definer->is_taken[attr->config])
        return add_plain_event(definer, attr, err);
    attr->event = (uint16_t)attr->config;
    definer->is_taken[attr->event] = true;
    return define_plainly(event, attr->sample_type, err);
}

static int define_all(struct definer *definer, struct ks_error *err)
{
    struct perf_recording *perf = definer->perf;
    memset(definer->positions, 0xff, sizeof definer->positions);
    for (size_t i = perf->source->events.count; i > 0; i--)
        definer->positions[perf->source->events.items[i - 1].id] = (uint32_t)i - 1;
    for (size_t i = 0; i < perf->attrs.count; i++)
        if (describe_tracepoint(definer, &perf->attrs.items[i], err))
            return -1;
    for (size_t i = 0; i < perf->attrs.count; i++) {
        struct perf_attr *attr = &perf->attrs.items[i];
        if (attr->is_described)
            attr->has_stack_field = definer->has_chain_field[attr->event];
        else if (describe_other(definer, attr, err))
            return -1;
    }
    return 0;
}

int perf_define_events(struct perf_recording *perf, struct ks_error *err)
{
    struct definer *definer = calloc(1, sizeof *definer);
    if (!definer)
        return ks_out_of_memory(err);
    definer->perf = perf;
    definer->next_id = 1;
    int status = define_all(definer, err);
    ks_dictionary_free(&definer->names);
    free(definer->name_uses.items);
    free(definer);
    return status;
}

static void write_plain_fields(uint8_t *to, struct perf_record record,
                               const struct perf_sample *sample, int32_t pid, bool big_endian)
{
    const struct perf_places *places = &sample->attr->in_sample;
    ks_store64(to, 0, big_endian);
    ks_store32(to + AT_PID, (uint32_t)pid, big_endian);
    memcpy(to + AT_IP, record.bytes + places->ip, PERF_WORD);
    memcpy(to + AT_ADDR, record.bytes + places->addr, PERF_WORD);
    ks_store64(to + AT_PERIOD,
               places->period ? ks_load64(record.bytes + places->period, big_endian)
                              : sample->attr->period,
               big_endian);
    ks_store_span(to + AT_RAW, PLAIN_SIZE, sample->raw.size, big_endian);
}

int perf_append_payload(const struct perf_recording *perf, struct perf_record record,
                        const struct perf_sample *sample, int32_t pid, ks_byte_vector *out,
                        struct ks_error *err)
{
    size_t start = out->count;
    if (ks_vector_reserve(out, start + PLAIN_SIZE + record.size, err))
        return -1;
    if (!sample->attr->is_described) {
        write_plain_fields(out->items + start, record, sample, pid, perf->big_endian);
        out->count += PLAIN_SIZE;
    }
    memcpy(out->items + out->count, sample->raw.data, sample->raw.size);
    out->count += sample->raw.size;
    return sample->attr->has_stack_field ? perf_append_stack(perf, record, sample, start, out, err)
                                         : 0;
}
