#include "formats/perfetto/fields.h"

#include <stdatomic.h>

#include "base/pool.h"
#include "formats/perfetto/events.h"
#include "formats/perfetto/payload.h"
#include "formats/text/known.h"
#include "formats/text/states.h"

/* From Linux 4.14 on, no state has other bits. */
#define NEW_STATE_BITS UINT64_C(0x1ff)

#define RECENT_SHAPES 1024
#define MIXER UINT64_C(0x9e3779b97f4a7c15)

struct perfetto_fields {
    size_t count;
    ks_field_declarations of_events[];
};

/* The bits of one word of the payloads' heads that some record has, and that some record lacks. */
struct tally {
    uint64_t had;
    uint64_t lacked;
};

struct worker {
    struct perfetto_scratch scratch;
    struct ks_batch batch;
    ks_byte_vector payload;
    struct tally *tallies;
    uint64_t state_bits;
    uint64_t shapes[RECENT_SHAPES];
    char padding[64]; /* keeps the threads off each other's cache lines */
};

struct learner {
    const struct perfetto_recording *recording;
    const struct ks_stream *stream;
    struct worker *workers;
};

static void tally_payload(const struct perfetto_recording *recording, struct worker *worker,
                          size_t form_place)
{
    const struct perfetto_form *form = &recording->forms.items[form_place];
    const struct perfetto_event *event = &recording->events.items[form->event];
    struct tally *tally = &worker->tallies[event->first_tally];
    for (size_t at = 0; at < event->head_size; at += PERFETTO_SLOT_SIZE, tally++) {
        uint64_t word = ks_load64(worker->payload.items + at, false);
        tally->had |= word;
        tally->lacked |= ~word;
    }
    if (form_place + 1 == recording->form_after[EVENT_SWITCH]) {
        size_t offset = event->slots.items[form->slot_after[SWITCH_PREV_STATE] - 1].offset;
        worker->state_bits |= ks_load64(worker->payload.items + offset, false);
    }
}

/* A hash of all that decides which fields a record has, or 0 if it must be looked at anyway. */
KS_INLINE uint64_t shape_of(const struct perfetto_recording *recording,
                            const struct perfetto_scratch *scratch,
                            const struct perfetto_record *record, int32_t pid)
{
    if (recording->forms.items[record->form].is_generic ||
        (!recording->has_release && record->form + 1 == recording->form_after[EVENT_SWITCH]))
        return 0;
    uint64_t shape = (2 * (uint64_t)record->form + (record->flags < 0) + 1) * MIXER;
    if (record->size >= PERFETTO_LINKED_SWITCH) {
        shape = (shape + (uint64_t)scratch->parts.items[record->part].bundle->first_offset) * MIXER;
        return record->start == 0 || pid < 0 ? 0 : (shape + record->size) * MIXER;
    }
    struct ks_bytes rest = {scratch->bytes.items + record->start, record->size};
    for (struct ks_proto_field field; perfetto_next_field(&rest, &field);)
        shape = (shape ^ shape >> 32 ^ field.tag) * MIXER;
    return rest.size ? 0 : shape;
}

static int learn_from_block(void *context, size_t index, size_t number, struct ks_error *err)
{
    const struct learner *learner = context;
    const struct perfetto_recording *recording = learner->recording;
    struct worker *worker = &learner->workers[number];
    if (!worker->tallies)
        worker->tallies = calloc(recording->tally_count + 1, sizeof *worker->tallies);
    if (!worker->tallies)
        return ks_out_of_memory(err);
    ks_batch_clear(&worker->batch);
    if (perfetto_decode(recording, &learner->stream->blocks.items[index], &worker->scratch,
                        &worker->batch, err))
        return -1;
    for (size_t row = 0; row < worker->batch.count; row++) {
        const struct perfetto_record *record = &worker->scratch.records.items[row];
        int32_t pid = worker->batch.rows[row].pid;
        uint64_t shape = shape_of(recording, &worker->scratch, record, pid);
        uint64_t *recent = &worker->shapes[(shape >> 48) % RECENT_SHAPES];
        if (shape != 0 && *recent == shape)
            continue;
        worker->payload.count = 0;
        /* Damage is reported when the record itself is asked for. */
        if (perfetto_append_payload(recording, &worker->scratch, record, pid, &worker->payload,
                                    err)) {
            if (err->code != KS_ERROR_DAMAGED)
                return -1;
            err->code = KS_OK;
            continue;
        }
        tally_payload(recording, worker, record->form);
        *recent = shape;
    }
    return 0;
}

/* Completes a field's declaration, and adds it if any record has it. */
static int declare(ks_field_declarations *fields, struct ks_field_declaration field,
                   const struct tally *tallies, uint32_t presence_offset, struct ks_error *err)
{
    const struct tally *tally = &tallies[presence_offset / PERFETTO_SLOT_SIZE];
    uint64_t bit = UINT64_C(1) << 8 * (presence_offset % PERFETTO_SLOT_SIZE);
    field.is_optional = (tally->lacked & bit) != 0;
    field.presence_offset = presence_offset;
    return tally->had & bit ? ks_declare_field(fields, field, err) : 0;
}

static const struct ks_field_declaration kinds[] = {
    [PERFETTO_INT32] = {.size = 4, .is_signed = true},
    [PERFETTO_UINT32] = {.size = 4},
    [PERFETTO_INT64] = {.size = 8, .is_signed = true},
    [PERFETTO_UINT64] = {.size = 8},
    [PERFETTO_ADDRESS] = {.kind = KS_KIND_POINTER, .size = 8},
    [PERFETTO_SYMBOL] = {.kind = KS_KIND_POINTER, .size = 8, .type = "symbol"},
    [PERFETTO_DEVICE] = {.size = 4, .type = "dev_t"},
    [PERFETTO_FLOAT] = {.kind = KS_KIND_FLOAT, .size = 4},
    [PERFETTO_DOUBLE] = {.kind = KS_KIND_FLOAT, .size = 8},
    [PERFETTO_STRING] = {.kind = KS_KIND_STRING, .place = KS_PLACE_SPAN},
    [PERFETTO_BYTES] = {.size = 1, .place = KS_PLACE_SPAN},
    [PERFETTO_ARGUMENTS] = {.size = 8, .count = PERFETTO_ARGUMENT_COUNT},
    [PERFETTO_LIST] = {.size = 8, .is_signed = true, .place = KS_PLACE_SPAN},
};

static int declare_event(ks_field_declarations *fields, const struct perfetto_event *event,
                         const char *event_name, const struct tally *tallies, bool is_old_kernel,
                         struct ks_error *err)
{
    const struct ks_field_declaration flags = {"common_flags", .role = KS_ROLE_COMMON,
                                               .offset = PERFETTO_AT_FLAGS, .size = 1};
    const struct ks_field_declaration pid = {"common_pid", .role = KS_ROLE_COMMON,
                                             .offset = PERFETTO_AT_PID, .size = 4,
                                             .is_signed = true};
    if (declare(fields, flags, tallies, PERFETTO_AT_HAS_FLAGS, err) ||
        ks_declare_field(fields, pid, err))
        return -1;
    const char *slash = strchr(event_name, '/');
    const struct text_known *known = text_known_event(ks_bytes_of(slash ? slash + 1 : event_name));
    for (size_t slot = 0; slot < event->slots.count; slot++) {
        struct ks_field_declaration field = kinds[event->slots.items[slot].value];
        struct ks_bytes given = perfetto_slot_name(event, slot);
        char name[PERFETTO_LONGEST_NAME + 1];
        snprintf(name, sizeof name, "%.*s", (int)given.size, (const char *)given.data);
        field.name = name;
        field.offset = event->slots.items[slot].offset;
        int place = text_known_field(known, given);
        if (place >= 0 && field.kind == KS_KIND_INTEGER)
            field.labels = known->fields[place].reading == TEXT_STATE
                               ? text_state_labels_of(is_old_kernel)
                               : known->fields[place].labels;
        if (declare(fields, field, tallies, (uint32_t)(PERFETTO_AT_PRESENCE + slot), err))
            return -1;
    }
    return 0;
}

static int declare_all(struct perfetto_fields *fields, const struct perfetto_recording *recording,
                       const struct worker *workers, size_t worker_count, struct ks_error *err)
{
    struct tally *tallies = calloc(recording->tally_count + 1, sizeof *tallies);
    if (!tallies)
        return ks_out_of_memory(err);
    uint64_t state_bits = 0;
    for (const struct worker *worker = workers; worker < workers + worker_count; worker++) {
        state_bits |= worker->state_bits;
        for (size_t i = 0; worker->tallies && i < recording->tally_count; i++) {
            tallies[i].had |= worker->tallies[i].had;
            tallies[i].lacked |= worker->tallies[i].lacked;
        }
    }
    bool is_old_kernel =
        recording->has_release ? recording->is_old_kernel : state_bits > NEW_STATE_BITS;
    int status = 0;
    for (size_t i = 0; status == 0 && i < fields->count; i++) {
        const struct perfetto_event *event = &recording->events.items[i];
        status =
            declare_event(&fields->of_events[i], event, recording->source->events.items[i].name,
                          tallies + event->first_tally, is_old_kernel, err);
    }
    free(tallies);
    return status;
}

static int learn(struct perfetto_fields *fields, const struct perfetto_recording *recording,
                 const struct ks_work *work, struct ks_error *err)
{
    const struct ks_source *source = recording->source;
    size_t blocks = 0;
    for (size_t i = 0; i < source->streams.count; i++)
        blocks += source->streams.items[i].blocks.count;
    struct ks_pool *pool = ks_pool_start(work, blocks, err);
    if (!pool)
        return -1;
    size_t count = ks_pool_size(pool);
    struct learner learner = {recording, NULL, calloc(count, sizeof(struct worker))};
    int status = learner.workers ? 0 : ks_out_of_memory(err);
    for (size_t i = 0; status == 0 && i < source->streams.count; i++) {
        learner.stream = &source->streams.items[i];
        status = ks_pool_run(pool, learner.stream->blocks.count, learn_from_block, &learner, err);
    }
    ks_pool_stop(pool);
    if (status == 0)
        status = declare_all(fields, recording, learner.workers, count, err);
    for (size_t i = 0; learner.workers && i < count; i++) {
        perfetto_scratch_free(&learner.workers[i].scratch);
        ks_batch_free(&learner.workers[i].batch);
        free(learner.workers[i].payload.items);
        free(learner.workers[i].tallies);
    }
    free(learner.workers);
    return status;
}

const ks_field_declarations *perfetto_learn_fields(const struct ks_source *source,
                                                   const struct ks_work *work, struct ks_error *err)
{
    struct perfetto_recording *recording = source->state;
    struct perfetto_fields *known = recording->fields;
    if (known)
        return known->of_events;
    size_t count = recording->events.count;
    struct perfetto_fields *fields = calloc(1, sizeof *fields + count * sizeof *fields->of_events);
    if (!fields) {
        ks_out_of_memory(err);
        return NULL;
    }
    fields->count = count;
    if (learn(fields, recording, work, err) == 0 &&
        atomic_compare_exchange_strong(&recording->fields, &known, fields))
        return fields->of_events;
    perfetto_fields_free(fields);
    return known ? known->of_events : NULL;
}

void perfetto_fields_free(struct perfetto_fields *fields)
{
    for (size_t i = 0; fields && i < fields->count; i++)
        ks_field_declarations_free(&fields->of_events[i]);
    free(fields);
}
