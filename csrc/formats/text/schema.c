#include "formats/text/schema.h"

#include <limits.h>

#include "base/pool.h"
#include "formats/text/marks.h"
#include "formats/text/states.h"

struct worker_state {
    struct text_schema *schema;
    struct text_scratch scratch;
};

struct schema_pass {
    const struct text_document *document;
    struct ks_monitor *monitor;
    struct worker_state *workers[KS_MAX_THREADS];
};

static int drop_carriage_returns(struct ks_bytes *message, ks_byte_vector *memory,
                                 struct ks_error *err)
{
    memory->count = 0;
    /* As in the text itself, the bytes before and after a message can be read. */
    if (ks_bytes_append(memory, TEXT("\n"), err))
        return -1;
    for (struct ks_bytes rest = *message; rest.size;)
        if (ks_bytes_append(memory, text_take_line(&rest), err) ||
            ks_bytes_append(memory, TEXT("\n"), err))
            return -1;
    *message = (struct ks_bytes){memory->items + 1, memory->count - 2};
    return 0;
}

int text_split_record(const struct text_document *document, const struct text_lines *lines,
                      const struct text_spelling *spelling, struct text_scratch *scratch,
                      struct text_record *record, struct ks_error *err)
{
    *record = document->has_continuations ? text_whole_record(lines) : lines->record;
    if (record->message.size > lines->record.message.size &&
        drop_carriage_returns(&record->message, &scratch->message, err))
        return -1;
    text_split(record, spelling->known, spelling->usual_form, &scratch->pieces);
    return 0;
}

struct ks_bytes text_key_of(const struct text_piece *piece, char key[TEXT_KEY_SIZE])
{
    if (piece->repeat == 0)
        return piece->name;
    snprintf(key, TEXT_KEY_SIZE, "%.*s_%u", (int)piece->name.size, (const char *)piece->name.data,
             piece->repeat + 1);
    return ks_bytes_of(key);
}

/* `known` is the field's place among the known ones, or -1. */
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
    return 0;
}

static int add_task(struct text_schema *schema, const struct text_task *task, struct ks_error *err)
{
    struct ks_bytes pid = {(const uint8_t *)&task->pid, sizeof task->pid};
    int32_t code = ks_dictionary_code(&schema->pids, pid, err);
    if (code < 0)
        return -1;
    if ((size_t)code == schema->tasks.count)
        return ks_vector_push(&schema->tasks, *task, err);
    if (task->offset > schema->tasks.items[code].offset)
        schema->tasks.items[code] = *task;
    return 0;
}

static int note_task(struct text_schema *schema, const struct text_head *head, int64_t offset,
                     struct ks_error *err)
{
    struct ks_bytes name = text_trim_start(head->task);
    if (head->pid <= 0 || ks_bytes_equal(name, TEXT(TEXT_UNKNOWN_TASK)))
        return 0;
    struct text_task task = {offset, head->pid, (uint8_t)KS_MIN(name.size, sizeof task.name), {0}};
    memcpy(task.name, name.data, task.name_size);
    return add_task(schema, &task, err);
}

static int learn_from_record(const struct text_document *document, struct worker_state *state,
                             const struct text_lines *lines, int64_t offset, struct ks_error *err)
{
    const struct text_pieces *pieces = &state->scratch.pieces;
    struct text_record record;
    const struct text_spelling *spelling =
        text_find_spelling(document, lines->record.spelling, err);
    if (!spelling || text_split_record(document, lines, spelling, &state->scratch, &record, err))
        return -1;
    struct text_event *event = &state->schema->events.items[spelling->event];
    event->records++;
    if (record.head.flags.size > 0)
        event->records_with_flags++;
    if (record.head.tgid != TEXT_NO_TGID)
        event->records_with_tgid++;
    event->shows_message |= pieces->has_remains;
    event->has_too_many_fields |= pieces->count > TEXT_MOST_FIELDS;
    for (size_t i = 0; i < pieces->count; i++) {
        const struct text_piece *piece = &pieces->items[i];
        char key[TEXT_KEY_SIZE];
        struct text_field more = {.records = 1, .first_place = (uint64_t)offset + i};
        if (!text_fit_of(piece, spelling->known, &more.fit)) {
            more.fit = (struct text_fit){.possible = UINT_MAX};
            more.unreadable = 1;
        }
        if (piece->reading == TEXT_STATE || piece->reading == TEXT_BRIEF_STATE)
            state->schema->state_clues |=
                text_state_clues(piece->value, piece->reading == TEXT_BRIEF_STATE,
                                 record.head.layout == TEXT_DEFAULT && record.head.flags.size);
        if (add_to_field(event, piece->known, text_key_of(piece, key), more, err))
            return -1;
    }
    return note_task(state->schema, &record.head, offset, err);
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
    for (enum text_line kind; (kind = text_next_line(&lines)) != TEXT_END;) {
        if (kind != TEXT_RECORD)
            continue;
        int64_t offset = block->first_offset + (lines.record.start - state->scratch.block.items);
        if (!text_is_left_out(document, offset) &&
            learn_from_record(document, state, &lines, offset, err))
            return -1;
    }
    return 0;
}

static int add_event(struct text_event *event, const struct text_event *more, struct ks_error *err)
{
    event->records += more->records;
    event->records_with_flags += more->records_with_flags;
    event->records_with_tgid += more->records_with_tgid;
    event->shows_message |= more->shows_message;
    event->has_too_many_fields |= more->has_too_many_fields;
    for (size_t i = 0; i < more->fields.count; i++) {
        bool is_known = i < TEXT_MOST_KNOWN_FIELDS;
        struct ks_bytes key =
            is_known ? TEXT("") : ks_dictionary_text(&more->names, i - TEXT_MOST_KNOWN_FIELDS);
        if (more->fields.items[i].records &&
            add_to_field(event, is_known ? (int)i : -1, key, more->fields.items[i], err))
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
    for (size_t i = 0; i < more->tasks.count; i++)
        if (add_task(schema, &more->tasks.items[i], err))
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
    ks_dictionary_free(&schema->pids);
    free(schema->tasks.items);
    free(schema);
}
