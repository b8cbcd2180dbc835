#include "formats/text/schema.h"

#include <limits.h>

#include "base/pool.h"
#include "formats/text/marks.h"
#include "formats/text/records.h"
#include "formats/text/states.h"

#define RECENT_TASKS 4096

/* What a piece adds to its field when its message is repeated. */
struct tally {
    uint16_t field;
    uint16_t unreadable;
};

/* The column of tasks, as it stood in the line that gave a task its name. */
struct recent_task {
    int32_t pid;
    uint32_t code;
    uint8_t column[TEXT_TASK_WIDTH];
};

struct worker_state {
    struct text_schema *schema;
    struct text_scratch scratch;
    struct ks_batch rows;                          /* from the fast path */
    struct recent_task recent_tasks[RECENT_TASKS]; /* by pid */
};

struct schema_pass {
    const struct text_document *document;
    struct ks_monitor *monitor;
    struct worker_state *workers[KS_MAX_THREADS];
};

struct ks_bytes text_key_of(const struct text_piece *piece, char key[TEXT_KEY_SIZE])
{
    if (piece->repeat == 0)
        return piece->name;
    snprintf(key, TEXT_KEY_SIZE, "%.*s_%u", (int)piece->name.size, (const char *)piece->name.data,
             piece->repeat + 1);
    return ks_bytes_of(key);
}

/* `known` is the field's place among the known ones, or -1. Gives its place among all, or -1. */
static int add_to_field(struct text_event *event, int known, struct ks_bytes key,
                        struct text_field more, struct ks_error *err)
{
    if (event->has_too_many_fields)
        return 0;
    int32_t code = known < 0 ? ks_dictionary_code(&event->names, key, err) : 0;
    if (code < 0)
        return -1;
    event->has_too_many_fields = code >= TEXT_MOST_FIELDS;
    size_t index = known < 0 ? (size_t)code + TEXT_MOST_KNOWN_FIELDS : (size_t)known;
    while (event->fields.count <= index)
        if (ks_vector_push(&event->fields, (struct text_field){0}, err))
            return -1;
    struct text_field *field = &event->fields.items[index];
    if (field->records) {
        more.fit = text_fit_both(more.fit, field->fit);
        more.records += field->records;
        more.unreadable += field->unreadable;
        more.first_place = KS_MIN(more.first_place, field->first_place);
    }
    *field = more;
    return (int)index;
}

/* The task's code, or -1. */
static int32_t add_task(struct text_schema *schema, const struct text_task *task,
                        struct ks_error *err)
{
    struct ks_bytes pid = {(const uint8_t *)&task->pid, sizeof task->pid};
    int32_t code = ks_dictionary_code(&schema->pids, pid, err);
    if (code < 0)
        return -1;
    if ((size_t)code == schema->tasks.count)
        return ks_vector_push(&schema->tasks, *task, err) ? -1 : code;
    if (task->offset > schema->tasks.items[code].offset)
        schema->tasks.items[code] = *task;
    return code;
}

static int note_name(struct worker_state *state, int32_t pid, struct ks_bytes column,
                     int64_t offset, struct ks_error *err)
{
    struct ks_bytes name = text_trim_start(column);
    if (ks_bytes_equal(name, TEXT(TEXT_UNKNOWN_TASK)))
        return 0;
    struct text_task task = {offset, pid, (uint8_t)KS_MIN(name.size, sizeof task.name), {0}};
    memcpy(task.name, name.data, task.name_size);
    int32_t code = add_task(state->schema, &task, err);
    if (code < 0)
        return -1;
    struct recent_task *recent = &state->recent_tasks[pid % RECENT_TASKS];
    *recent = (struct recent_task){.code = (uint32_t)code};
    if (column.size == TEXT_TASK_WIDTH && state->schema->tasks.items[code].offset == offset) {
        recent->pid = pid;
        memcpy(recent->column, column.data, TEXT_TASK_WIDTH);
    }
    return 0;
}

KS_INLINE int note_task(struct worker_state *state, const struct text_head *head, int64_t offset,
                        struct ks_error *err)
{
    int64_t ts = text_time_of(head, offset);
    struct ks_tgid stated = {ts, ts, head->pid, head->tgid, head->layout != TEXT_PERF_SCRIPT, 0};
    if (head->tgid != TEXT_NO_TGID && ks_note_tgid(&state->schema->tgids, stated, 0, err))
        return -1;
    if (head->pid <= 0)
        return 0;
    const struct recent_task *recent = &state->recent_tasks[head->pid % RECENT_TASKS];
    if (recent->pid != head->pid || head->task.size != TEXT_TASK_WIDTH ||
        memcmp(recent->column, head->task.data, TEXT_TASK_WIDTH) != 0)
        return note_name(state, head->pid, head->task, offset, err);
    struct text_task *task = &state->schema->tasks.items[recent->code];
    task->offset = KS_MAX(task->offset, offset);
    return 0;
}

static int learn_from_message(struct worker_state *state, const struct text_entry *entry,
                              int64_t offset, struct ks_error *err)
{
    struct text_pieces *pieces = &state->scratch.pieces;
    const struct text_head *head = &entry->record.head;
    struct text_event *event = &state->schema->events.items[entry->spelling->event];
    struct tally tallies[KS_COUNT_OF(pieces->items)];
    text_split_entry(entry, pieces);
    event->shows_message |= pieces->has_remains;
    event->has_too_many_fields |= pieces->count > TEXT_MOST_FIELDS;
    for (size_t i = 0; i < pieces->count; i++) {
        const struct text_piece *piece = &pieces->items[i];
        char key[TEXT_KEY_SIZE];
        struct text_field more = {.records = 1, .first_place = (uint64_t)offset + i};
        if (!text_fit_of(piece, pieces->known, &more.fit)) {
            more.fit = (struct text_fit){.possible = UINT_MAX};
            more.unreadable = 1;
        }
        if (piece->reading == TEXT_STATE || piece->reading == TEXT_BRIEF_STATE)
            state->schema->state_clues |=
                text_state_clues(piece->value, piece->reading == TEXT_BRIEF_STATE,
                                 head->layout == TEXT_DEFAULT && head->flags.size);
        int field = add_to_field(event, piece->known, text_key_of(piece, key), more, err);
        if (field < 0)
            return -1;
        tallies[i] = (struct tally){(uint16_t)field, (uint16_t)more.unreadable};
    }
    struct ks_bytes answer = {(const uint8_t *)tallies, pieces->count * sizeof *tallies};
    return text_add_repeat(&state->scratch.repeats, &entry->key, answer, err);
}

KS_INLINE void count_repeat(struct text_event *event, struct ks_bytes tallies, int64_t offset)
{
    size_t count = event->has_too_many_fields ? 0 : tallies.size / sizeof(struct tally);
    for (size_t i = 0; i < count; i++) {
        struct tally tally;
        memcpy(&tally, tallies.data + i * sizeof tally, sizeof tally);
        struct text_field *field = &event->fields.items[tally.field];
        field->records++;
        field->unreadable += tally.unreadable;
        field->first_place = KS_MIN(field->first_place, (uint64_t)offset + i);
    }
}

KS_INLINE int learn_from_entry(const struct text_document *document, struct worker_state *state,
                               const struct ks_block *block, const struct text_entry *entry,
                               struct ks_error *err)
{
    const struct text_head *head = &entry->record.head;
    int64_t offset = block->first_offset + (entry->record.start - state->scratch.block.items);
    if (document->marks.count && text_is_left_out(document, offset))
        return 0;
    struct text_event *event = &state->schema->events.items[entry->spelling->event];
    event->records++;
    event->records_with_flags += head->flags.size > 0 ? 1 : 0;
    event->is_from_perf |= head->layout == TEXT_PERF_SCRIPT;
    event->records_with_tgid += head->tgid != TEXT_NO_TGID ? 1 : 0;
    struct ks_bytes tallies;
    if (text_find_repeat(&state->scratch.repeats, &entry->key, &tallies))
        count_repeat(event, tallies, offset);
    else if (learn_from_message(state, (struct text_entry[]){*entry}, offset, err))
        return -1;
    return note_task(state, head, offset, err);
}

/* Learns from the record that was just read. */
static int learn_from_record(const struct text_document *document, struct worker_state *state,
                             const struct ks_block *block, const struct text_lines *lines,
                             struct ks_error *err)
{
    struct text_entry entry;
    if (text_complete_entry(document, &state->scratch, lines, &entry, err))
        return -1;
    text_learn_plain(&state->scratch.patterns, &lines->record,
                     text_code_of(document, entry.spelling));
    return learn_from_entry(document, state, block, &entry, err);
}

static int learn_from_plain_lines(const struct text_document *document, struct worker_state *state,
                                  const struct ks_block *block, struct text_lines *lines,
                                  struct ks_error *err)
{
    struct text_scratch *scratch = &state->scratch;
    state->rows.count = 0;
    text_forget_plain_lines(scratch);
    if (text_read_plain(lines, &scratch->patterns, lines->rest.data - scratch->block.items,
                        &state->rows, err) ||
        text_list_plain_lines(document, scratch, &state->rows, 0, 0, lines->rest.data, err))
        return -1;
    for (size_t i = 0; i < scratch->plain.count; i++) {
        struct text_entry entry = text_plain_entry(document, scratch, i);
        entry.record.head.ts = state->rows.ts[i];
        if (learn_from_entry(document, state, block, &entry, err))
            return -1;
    }
    /* A line that was left out is read again, with any that continue it. */
    if (scratch->plain.count < state->rows.count)
        lines->rest = text_between(lines->skipped, text_end(lines->rest));
    return 0;
}

static struct text_schema *new_schema(const struct text_document *document, struct ks_error *err)
{
    struct text_schema *schema = calloc(1, sizeof *schema);
    struct text_event *events = schema ? calloc(document->known.count + 1, sizeof *events) : NULL;
    if (!events) {
        free(schema);
        ks_out_of_memory(err);
        return NULL;
    }
    schema->events.items = events;
    schema->events.count = document->known.count;
    return schema;
}

static int learn_from_block(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct schema_pass *pass = context;
    const struct text_document *document = pass->document;
    if (!pass->workers[worker] && !(pass->workers[worker] = calloc(1, sizeof(struct worker_state))))
        return ks_out_of_memory(err);
    struct worker_state *state = pass->workers[worker];
    const struct ks_block *block = &document->blocks.items[index];
    struct text_lines lines;
    if ((!state->schema && !(state->schema = new_schema(document, err))) ||
        (worker == 0 && ks_monitor_poll(pass->monitor, index, document->blocks.count, err)) ||
        text_start_lines(document, (uint64_t)block->first_offset, block->size,
                         &state->scratch.block, &lines, err))
        return -1;
    for (enum text_line kind; (kind = text_next_line(&lines)) != TEXT_END;)
        if (kind == TEXT_RECORD && (learn_from_record(document, state, block, &lines, err) ||
                                    learn_from_plain_lines(document, state, block, &lines, err)))
            return -1;
    return 0;
}

static int add_event(struct text_event *event, const struct text_event *more, struct ks_error *err)
{
    event->records += more->records;
    event->records_with_flags += more->records_with_flags;
    event->is_from_perf |= more->is_from_perf;
    event->records_with_tgid += more->records_with_tgid;
    event->shows_message |= more->shows_message;
    event->has_too_many_fields |= more->has_too_many_fields;
    for (size_t i = 0; i < more->fields.count; i++) {
        bool is_known = i < TEXT_MOST_KNOWN_FIELDS;
        struct ks_bytes key =
            is_known ? TEXT("") : ks_dictionary_text(&more->names, i - TEXT_MOST_KNOWN_FIELDS);
        if (more->fields.items[i].records &&
            add_to_field(event, is_known ? (int)i : -1, key, more->fields.items[i], err) < 0)
            return -1;
    }
    return 0;
}

static int add_schema(struct text_schema *schema, const struct text_schema *more,
                      struct ks_error *err)
{
    schema->state_clues |= more->state_clues;
    for (size_t i = 0; i < more->events.count; i++)
        if (add_event(&schema->events.items[i], &more->events.items[i], err))
            return -1;
    for (size_t i = 0; i < ks_tgid_count(&more->tgids); i++)
        if (ks_note_tgid(&schema->tgids, ks_tgid_at(&more->tgids, i), 0, err))
            return -1;
    for (size_t i = 0; i < more->tasks.count; i++)
        if (add_task(schema, &more->tasks.items[i], err) < 0)
            return -1;
    return 0;
}

struct text_schema *text_learn_schema(const struct text_document *document,
                                      const struct ks_work *work, struct ks_error *err)
{
    struct schema_pass pass = {.document = document, .monitor = work->monitor};
    struct text_schema *schema = new_schema(document, err);
    int status =
        schema ? ks_pool_run_once(work, document->blocks.count, learn_from_block, &pass, err) : -1;
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        struct worker_state *state = pass.workers[i];
        if (!state)
            continue;
        status = status ? status : add_schema(schema, state->schema, err);
        text_free_schema(state->schema);
        text_clear_scratch(&state->scratch);
        ks_batch_free(&state->rows);
        free(state);
    }
    if (status == 0)
        return schema;
    text_free_schema(schema);
    return NULL;
}

void text_free_schema(struct text_schema *schema)
{
    if (!schema)
        return;
    for (size_t i = 0; i < schema->events.count; i++) {
        ks_dictionary_free(&schema->events.items[i].names);
        free(schema->events.items[i].fields.items);
    }
    for (size_t i = 0; i < schema->declarations.count; i++)
        ks_field_declarations_free(&schema->declarations.items[i]);
    free(schema->declarations.items);
    free(schema->events.items);
    ks_map_free(&schema->tgids);
    ks_dictionary_free(&schema->pids);
    free(schema->tasks.items);
    free(schema);
}
