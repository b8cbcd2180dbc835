#include "formats/perfetto/decode.h"

#include "formats/perfetto/blocks.h"

#define ERROR_TIMESTAMP 1

/* Opening has checked every bundle, so one that is unsound now was written since. */
static int unsound(const struct perfetto_bundle *bundle, struct ks_error *err)
{
    return ks_damaged(err, bundle->packet_position,
                      "the events are not as they were when first read");
}

/* The values end with one more, which as a time is later than any. */
static int unpack_column(struct perfetto_scratch *scratch, struct perfetto_part *part,
                         size_t column, struct ks_error *err)
{
    size_t count = column < COMPACT_WAKING_TS ? part->bundle->switches : part->bundle->wakings;
    if (ks_vector_reserve(&scratch->values, scratch->values.count + count + 1, err))
        return -1;
    int64_t *values = scratch->values.items + scratch->values.count;
    struct ks_bytes rest = part->compact.columns[column];
    uint64_t kept = column == COMPACT_SWITCH_TS || column == COMPACT_WAKING_TS ? UINT64_MAX : 0;
    uint64_t value = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t read;
        if (!ks_proto_take_varint(&rest, &read))
            return ks_damaged(err, part->bundle->packet_position,
                              "a bundle's compact form is corrupt");
        value = (value & kept) + read;
        values[i] = (int64_t)value;
    }
    values[count] = INT64_MAX;
    part->columns[column] = scratch->values.count;
    scratch->values.count += count + 1;
    return 0;
}

static bool is_for_rows(size_t column)
{
    return column == COMPACT_SWITCH_TS || column == COMPACT_NEXT_PID || column == COMPACT_WAKING_TS;
}

int perfetto_unpack_all_columns(struct perfetto_scratch *scratch, struct perfetto_part *part,
                                struct ks_error *err)
{
    for (size_t column = 0; column < COMPACT_FIELDS; column++)
        if (!is_for_rows(column) && part->compact.columns[column].size > 0 &&
            unpack_column(scratch, part, column, err))
            return -1;
    part->first_name = scratch->names.count;
    struct ks_bytes rest = part->compact.message;
    for (struct ks_proto_field field; ks_proto_next(&rest, &field);)
        if (field.tag == KS_BYTES_TAG(COMPACT_NAME) &&
            ks_vector_push(&scratch->names, field.bytes, err))
            return -1;
    part->name_count = scratch->names.count - part->first_name;
    part->has_all_columns = true;
    return 0;
}

/* The place of the form plus 1, or 0 if there is none. */
__attribute__((noinline)) static uint32_t find_form(const struct perfetto_recording *recording,
                                                    const struct perfetto_bundle *bundle,
                                                    uint32_t type, struct ks_bytes message)
{
    if (type < PERFETTO_FIXED_TYPES && type != EVENT_GENERIC)
        return recording->form_after[type];
    if (type == EVENT_GENERIC) {
        int32_t code =
            ks_dictionary_find(&recording->generic_names, perfetto_generic_name(message));
        return code < 0 ? 0 : recording->generic_forms.items[code] + 1;
    }
    if (bundle->definition_count == 0)
        return 0;
    const struct perfetto_definition *found =
        recording->definitions.items + bundle->first_definition;
    for (size_t count = bundle->definition_count; count > 1; count -= count / 2)
        found += found[count / 2].number <= type ? count / 2 : 0;
    return found->number == type ? found->form + 1 : 0;
}

static int read_other_field(struct perfetto_scratch *scratch, struct perfetto_part *part,
                            struct ks_proto_field field, struct ks_error *err)
{
    if (field.tag == KS_BYTES_TAG(BUNDLE_COMPACT))
        return perfetto_read_compact(field.bytes, &part->compact) ? 0 : unsound(part->bundle, err);
    if (field.tag != KS_BYTES_TAG(BUNDLE_ERROR))
        return 0;
    struct ks_proto_field parts[ERROR_TIMESTAMP + 1];
    ks_proto_read_fields(field.bytes, parts, KS_COUNT_OF(parts));
    return ks_vector_push(&scratch->error_times, (int64_t)parts[ERROR_TIMESTAMP].value, err);
}

/* The rows of one bundle, in the batch and the scratch. */
struct rows {
    int64_t *ts;
    struct ks_row *rows;
    struct perfetto_record *records;
    uint32_t part;
    int16_t cpu;
};

/* Puts them after the room for the compact ones, so that the merge needs no other memory. */
__attribute__((noinline)) static int read_plain_events(const struct perfetto_recording *recording,
                                                       struct perfetto_scratch *scratch,
                                                       struct ks_bytes rest, struct rows out,
                                                       struct ks_error *err)
{
    struct perfetto_part *part = &scratch->parts.items[out.part];
    const struct perfetto_bundle *bundle = part->bundle;
    const struct perfetto_form *forms = recording->forms.items;
    const uint8_t *origin = scratch->bytes.items;
    size_t row = bundle->switches + bundle->wakings;
    size_t end = bundle->rows;
    if (bundle->definition_count > 0)
        memset(scratch->types + PERFETTO_FIXED_TYPES, 0,
               PERFETTO_SHARED_PLACES * sizeof *scratch->types);
    for (struct ks_proto_field field; perfetto_next_in_bundle(&rest, &field);) {
        if (!KS_LIKELY(field.tag == KS_BYTES_TAG(BUNDLE_EVENT))) {
            if (read_other_field(scratch, part, field, err))
                return -1;
            continue;
        }
        struct perfetto_plain_event event;
        if (!perfetto_read_event(field.bytes, &event))
            return unsound(bundle, err);
        if (event.flags == PERFETTO_STAND_IN)
            continue;
        struct perfetto_known_type *known = &scratch->types[perfetto_place_of_type(event.type)];
        if (!KS_LIKELY(known->type_after == event.type + 1)) {
            uint32_t form = find_form(recording, bundle, event.type, event.message);
            if (form-- == 0)
                return unsound(bundle, err);
            *known = (struct perfetto_known_type){event.type == EVENT_GENERIC ? 0 : event.type + 1,
                                                  (uint16_t)form, forms[form].id};
        }
        if (row == end)
            return unsound(bundle, err);
        out.ts[row] = event.ts;
        out.rows[row] = (struct ks_row){.event = known->id, .cpu = out.cpu, .pid = event.pid};
        out.records[row++] = (struct perfetto_record){(uint32_t)(event.message.data - origin),
                                                      (uint32_t)event.message.size, out.part,
                                                      known->form, (int16_t)event.flags};
    }
    return row == end ? 0 : unsound(bundle, err);
}

/* It merges three runs, each of which is in order, and follows who is running meanwhile. */
struct merger {
    struct rows out;
    const int64_t *switch_times;
    const int64_t *next_pids;
    const int64_t *waking_times;
    size_t next_plain;
    uint32_t next_switch;
    uint32_t next_waking;
    struct perfetto_running running;
    bool is_linked;
    int32_t switch_form; /* -1 if the file has no switch */
    int32_t waking_form;
    const struct perfetto_form *forms;
    const uint8_t *origin;
};

KS_INLINE void put_compact(struct merger *merger, size_t row, int64_t ts, int32_t pid,
                           struct perfetto_record record)
{
    struct rows out = merger->out;
    record.part = out.part;
    record.flags = PERFETTO_UNKNOWN;
    out.ts[row] = ts;
    out.rows[row] =
        (struct ks_row){.event = merger->forms[record.form].id, .cpu = out.cpu, .pid = pid};
    out.records[row] = record;
}

KS_INLINE void put_switch(struct merger *merger, size_t row)
{
    uint32_t index = merger->next_switch++;
    put_compact(merger, row, merger->switch_times[index], perfetto_proved_pid(&merger->running),
                (struct perfetto_record){.start = index,
                                         .size = merger->is_linked ? PERFETTO_LINKED_SWITCH
                                                                   : PERFETTO_COMPACT_SWITCH,
                                         .form = (uint16_t)merger->switch_form});
    merger->running.pid = KS_MAX((int32_t)merger->next_pids[index], PERFETTO_UNKNOWN);
    merger->running.witness = PERFETTO_UNKNOWN;
    merger->is_linked = true;
}

/* At the time of a switch, the waker may be the task that leaves or the one that comes. */
KS_INLINE void put_waking(struct merger *merger, size_t row, bool is_at_switch)
{
    uint32_t index = merger->next_waking++;
    int64_t ts = merger->waking_times[index];
    bool is_unsure = is_at_switch || ts == merger->running.since;
    put_compact(merger, row, ts,
                is_unsure ? PERFETTO_UNKNOWN : perfetto_proved_pid(&merger->running),
                (struct perfetto_record){.start = index,
                                         .size = PERFETTO_COMPACT_WAKING,
                                         .form = (uint16_t)merger->waking_form});
}

KS_INLINE void put_plain(struct merger *merger, size_t row)
{
    struct rows out = merger->out;
    size_t from = merger->next_plain++;
    struct perfetto_record record = out.records[row] = out.records[from];
    out.ts[row] = out.ts[from];
    out.rows[row] = out.rows[from];
    if (record.form == merger->switch_form) {
        merger->running = PERFETTO_NOBODY;
        merger->running.since = out.ts[row];
        merger->running.pid =
            perfetto_next_pid((struct ks_bytes){merger->origin + record.start, record.size});
        merger->is_linked = false;
    } else if (out.rows[row].pid != PERFETTO_UNKNOWN) {
        merger->running.witness = out.rows[row].pid;
    }
}

/* At equal times a waking comes first, and a switch last, but for the events of its new task. */
KS_INLINE void put_next(struct merger *merger, const struct perfetto_bundle *bundle, size_t row)
{
    bool has_switch = merger->next_switch < bundle->switches;
    bool has_waking = merger->next_waking < bundle->wakings;
    int64_t switch_ts = merger->switch_times[merger->next_switch];
    int64_t waking_ts = merger->waking_times[merger->next_waking];
    bool is_at_switch = waking_ts == switch_ts;
    if (merger->next_plain < bundle->rows) {
        int64_t ts = merger->out.ts[merger->next_plain];
        bool is_switch = merger->out.records[merger->next_plain].form == merger->switch_form;
        bool awaits_switch =
            ts == switch_ts && has_switch &&
            merger->out.rows[merger->next_plain].pid == merger->next_pids[merger->next_switch];
        bool awaits_waking = ts == waking_ts && has_waking && is_switch;
        if (ts <= KS_MIN(switch_ts, waking_ts) && !awaits_switch && !awaits_waking) {
            put_plain(merger, row);
            return;
        }
        is_at_switch |= awaits_waking;
    }
    if (has_waking && waking_ts <= switch_ts)
        put_waking(merger, row, is_at_switch);
    else
        put_switch(merger, row);
}

static int add_gap(struct ks_batch *batch, size_t row, int32_t cpu, struct ks_error *err)
{
    struct ks_gap_mark gap = {.row = row, .count = KS_UNKNOWN_COUNT, .cpu = cpu};
    return ks_vector_push(&batch->gaps, gap, err);
}

static int compare_times(const void *left, const void *right)
{
    return KS_COMPARE(*(const int64_t *)left, *(const int64_t *)right);
}

/* The recorder could not parse a page of this time. It does not say how much of it is there, so
 * nothing is filled in from then on. */
static int mark_errors(struct perfetto_scratch *scratch, const struct perfetto_bundle *bundle,
                       struct rows out, struct ks_batch *batch, struct ks_error *err)
{
    ks_vector_sort(&scratch->error_times, compare_times);
    size_t row = 0;
    for (size_t i = 0; i < scratch->error_times.count; i++) {
        while (row < bundle->rows && out.ts[row] < scratch->error_times.items[i])
            row++;
        for (size_t later = row; i == 0 && later < bundle->rows; later++)
            if (out.records[later].size >= PERFETTO_LINKED_SWITCH)
                out.rows[later].pid = PERFETTO_UNKNOWN;
        if (add_gap(batch, batch->count + row, bundle->cpu, err))
            return -1;
    }
    return 0;
}

static int merge_compact(const struct perfetto_recording *recording,
                         struct perfetto_scratch *scratch, struct rows out, struct ks_error *err)
{
    struct perfetto_part *part = &scratch->parts.items[out.part];
    const struct perfetto_bundle bundle = *part->bundle;
    for (size_t column = 0; column < COMPACT_FIELDS; column++)
        if (is_for_rows(column) && unpack_column(scratch, part, column, err))
            return -1;
    struct merger merger = {
        .out = out,
        .switch_times = scratch->values.items + part->columns[COMPACT_SWITCH_TS],
        .next_pids = scratch->values.items + part->columns[COMPACT_NEXT_PID],
        .waking_times = scratch->values.items + part->columns[COMPACT_WAKING_TS],
        .next_plain = bundle.switches + bundle.wakings,
        .running = bundle.running,
        .is_linked = true,
        .switch_form = recording->form_after[EVENT_SWITCH] - 1,
        .waking_form = recording->form_after[EVENT_WAKING] - 1,
        .forms = recording->forms.items,
        .origin = scratch->bytes.items,
    };
    /* Once the compact ones are used up, the plain ones that are left lie in their places. */
    for (size_t row = 0; row < merger.next_plain; row++)
        put_next(&merger, &bundle, row);
    return 0;
}

static int add_bundle(const struct perfetto_recording *recording, struct perfetto_scratch *scratch,
                      const struct perfetto_bundle *bundle, struct ks_batch *batch,
                      struct ks_error *err)
{
    if (bundle->follows_loss && add_gap(batch, batch->count, bundle->cpu, err))
        return -1;
    if (bundle->rows == 0)
        return 0;
    const struct ks_file *file =
        bundle->is_unpacked ? &recording->unpacked : &recording->source->file;
    uint8_t *bytes = scratch->bytes.items + scratch->bytes.count;
    if (ks_file_read(file, bundle->position, bytes, bundle->size, err) ||
        ks_vector_push(&scratch->parts, (struct perfetto_part){.bundle = bundle}, err))
        return -1;
    memset(bytes + bundle->size, 0, PERFETTO_SLACK);
    scratch->bytes.count += bundle->size;
    scratch->error_times.count = 0;
    struct rows out = {batch->ts + batch->count, batch->rows + batch->count,
                       scratch->records.items + batch->count, (uint32_t)scratch->parts.count - 1,
                       (int16_t)bundle->cpu};
    if (read_plain_events(recording, scratch, (struct ks_bytes){bytes, bundle->size}, out, err) ||
        (bundle->switches + bundle->wakings > 0 && merge_compact(recording, scratch, out, err)) ||
        mark_errors(scratch, bundle, out, batch, err))
        return -1;
    batch->count += bundle->rows;
    return 0;
}

static int compare_gaps(const void *left, const void *right)
{
    return KS_COMPARE(((const struct ks_gap_mark *)left)->row,
                      ((const struct ks_gap_mark *)right)->row);
}

/* Several sequences take their events from one buffer of the kernel, so their rows go by time. */
static int interleave(struct perfetto_scratch *scratch, struct ks_batch *batch,
                      struct ks_error *err)
{
    size_t count = batch->count;
    for (size_t row = 0; row < count; row++)
        batch->rows[row].offset = (int64_t)row;
    if (ks_batch_sort(batch, &scratch->spare, err) ||
        ks_vector_reserve(&scratch->places, count + 1, err) ||
        ks_vector_reserve(&scratch->records, 2 * count, err))
        return -1;
    struct perfetto_record *records = scratch->records.items;
    memcpy(records + count, records, count * sizeof *records);
    for (size_t row = 0; row < count; row++) {
        size_t old = (size_t)batch->rows[row].offset;
        records[row] = records[count + old];
        scratch->places.items[old] = row;
    }
    scratch->places.items[count] = count;
    for (size_t i = 0; i < batch->gaps.count; i++)
        batch->gaps.items[i].row = scratch->places.items[batch->gaps.items[i].row];
    ks_vector_sort(&batch->gaps, compare_gaps);
    return 0;
}

/* Several signs may tell of one loss. */
static void unite_gaps(struct ks_batch *batch)
{
    size_t kept = 0;
    for (size_t i = 0; i < batch->gaps.count; i++)
        if (kept == 0 || batch->gaps.items[i].row != batch->gaps.items[kept - 1].row)
            batch->gaps.items[kept++] = batch->gaps.items[i];
    batch->gaps.count = kept;
}

int perfetto_decode(const struct perfetto_recording *recording, const struct ks_block *block,
                    struct perfetto_scratch *scratch, struct ks_batch *batch, struct ks_error *err)
{
    const struct perfetto_bundle *bundles = perfetto_bundles_of(recording, block);
    memset(scratch->types, 0, sizeof scratch->types);
    size_t rows = 0;
    bool has_one_lane = true;
    for (size_t i = 0; i < block->stored_size; i++) {
        rows += bundles[i].rows;
        has_one_lane &= bundles[i].lane == bundles->lane;
    }
    scratch->bytes.count = scratch->parts.count = scratch->values.count = scratch->names.count = 0;
    if (ks_vector_reserve(&scratch->bytes, (size_t)block->size + PERFETTO_SLACK, err) ||
        ks_vector_reserve(&scratch->records, rows, err) || ks_batch_reserve(batch, rows, err))
        return -1;
    for (size_t i = 0; i < block->stored_size; i++)
        if (add_bundle(recording, scratch, &bundles[i], batch, err))
            return -1;
    if (!has_one_lane && interleave(scratch, batch, err))
        return -1;
    unite_gaps(batch);
    int64_t offset = block->first_offset;
    for (size_t row = 0; row < rows; row++, offset += PERFETTO_OFFSET_STEP)
        batch->rows[row].offset = offset;
    return 0;
}

void perfetto_scratch_free(struct perfetto_scratch *scratch)
{
    free(scratch->bytes.items);
    free(scratch->parts.items);
    free(scratch->records.items);
    free(scratch->values.items);
    free(scratch->names.items);
    free(scratch->error_times.items);
    free(scratch->places.items);
    ks_batch_free(&scratch->spare);
}
