#include "formats/text/inspection.h"

#define LEFT_OUT TEXT_MOST_SPELLINGS /* in place of a spelling's code */
#define ANY_CPU (-2)
#define LONGEST_JOINED_LINES 8192

/* While a block is inspected, a row's event is its spelling's code, and its pid is its part. */
struct inspection {
    struct text_inspector *own;
    const struct text_document *document;
    const struct text_doubts *doubts;
    const struct ks_block *block;
    struct text_summary *summary;
    struct text_lines lines;
    bool is_before_trace;
    struct ks_error *err;
};

static int64_t offset_of(const struct inspection *inspection, const uint8_t *place)
{
    return inspection->block->first_offset + (place - inspection->own->memory.items);
}

static const uint8_t *place_of(const struct inspection *inspection, int64_t offset)
{
    return inspection->own->memory.items + (offset - inspection->block->first_offset);
}

/* Its place among the parts, or -1. */
static int find_part(struct inspection *inspection, struct ks_bytes buffer)
{
    struct text_summary *summary = inspection->summary;
    for (size_t i = 0; i < summary->parts.count; i++)
        if (ks_bytes_equal(ks_bytes_of(summary->parts.items[i].buffer), buffer))
            return (int)i;
    if (summary->parts.count == TEXT_MOST_BUFFERS)
        return text_too_many("buffers", TEXT_MOST_BUFFERS, inspection->err);
    struct text_part part = {.facts.times = {INT64_MAX, INT64_MIN}};
    if (ks_vector_push(&summary->parts, part, inspection->err))
        return -1;
    ks_vector_last(&summary->parts)->buffer = strndup((const char *)buffer.data, buffer.size);
    return ks_vector_last(&summary->parts)->buffer ? (int)summary->parts.count - 1
                                                   : ks_out_of_memory(inspection->err);
}

/* The spelling's code, or -1. */
static int32_t find_code(struct inspection *inspection, struct ks_bytes text)
{
    struct text_inspector *own = inspection->own;
    if (inspection->doubts) {
        const struct text_spelling *found =
            text_find_spelling(inspection->document, text, inspection->err);
        return found ? (int32_t)(found - inspection->document->spellings.items) : -1;
    }
    int32_t code = ks_dictionary_code(&own->spelling_codes, text, inspection->err);
    if (code < 0 || (size_t)code < own->spellings.count)
        return code;
    if (code >= TEXT_MOST_SPELLINGS)
        return text_too_many("events", TEXT_MOST_SPELLINGS, inspection->err);
    return ks_vector_push(&own->spellings, text_new_spelling(text), inspection->err) ? -1 : code;
}

static void check_message(struct inspection *inspection, struct ks_row *row, const uint8_t *start,
                          struct ks_bytes message)
{
    struct text_inspector *own = inspection->own;
    struct text_sighting record = {start, text_end(inspection->lines.rest), message, row->event,
                                   inspection->lines.unit};
    if (!inspection->doubts)
        text_count_form(&own->fitter, &record, &own->spellings.items[row->event]);
    else if (text_is_damaged(&own->fitter, &record,
                             &inspection->document->spellings.items[row->event]))
        row->event = LEFT_OUT;
}

static int read_plain_records(struct inspection *inspection)
{
    struct text_inspector *own = inspection->own;
    struct ks_batch *rows = &own->rows;
    size_t first = rows->count;
    const uint8_t *start = inspection->lines.rest.data;
    if (text_read_plain(&inspection->lines, &own->patterns, offset_of(inspection, start), rows,
                        inspection->err))
        return -1;
    const uint8_t *line = start;
    const uint8_t *end = inspection->lines.rest.data;
    struct text_spelling *spellings = inspection->doubts ? NULL : own->spellings.items;
    for (struct ks_row *row = rows->rows + first, *last = rows->rows + rows->count - 1; line < end;
         row++) {
        const uint8_t *next = row < last ? line + (row[1].offset - row->offset) : end;
        struct ks_bytes message = text_between(text_plain_body(&own->patterns, line), next - 1);
        row->pid = 0;
        if (!spellings ||
            !text_count_known_shape(&own->fitter, message, row->event, &spellings[row->event]))
            check_message(inspection, row, line, message);
        line = next;
    }
    return 0;
}

static int add_mark(struct inspection *inspection, struct text_mark mark)
{
    if (mark.kind != TEXT_NO_ROW)
        inspection->summary->parts.items[mark.stream].facts.gaps++;
    return ks_vector_push(&inspection->summary->marks, mark, inspection->err);
}

static int read_gap(struct inspection *inspection)
{
    const struct text_gap *gap = &inspection->lines.gap;
    int part = find_part(inspection, gap->buffer);
    return part < 0
               ? -1
               : add_mark(inspection,
                          (struct text_mark){TEXT_LOSS, gap->cpu, (size_t)part,
                                             offset_of(inspection, inspection->lines.line.data),
                                             gap->count});
}

static void read_header(struct text_summary *summary, struct ks_bytes line)
{
    uint64_t kept;
    uint64_t written;
    uint64_t cpus;
    summary->has_header = true;
    if (text_read_counts(line, &kept, &written) && KS_MAX(kept, written) <= INT64_MAX / 2) {
        summary->has_counts = true;
        summary->counted += kept;
        summary->overwritten += written > kept ? written - kept : 0;
    }
    if ((text_seek(&line, TEXT("#P:")) || text_seek(&line, TEXT("cpus="))) &&
        text_take_number(&line, 10, &cpus) && cpus <= KS_MAX_CPUS)
        summary->cpu_count = KS_MAX(summary->cpu_count, (int32_t)cpus);
}

static int read_banner(struct inspection *inspection)
{
    struct text_switch change = {.offset = offset_of(inspection, inspection->lines.line.data)};
    if (!text_read_switch(inspection->lines.line, &change.cpu, &change.previous_pid,
                          &change.next_pid))
        return 0;
    return ks_vector_push(&inspection->summary->switches, change, inspection->err);
}

static bool has_records(const struct inspection *inspection, uint64_t cpu)
{
    const text_cpu_vector *cpus = inspection->doubts->cpus;
    return cpu < cpus->count - 1 && cpus->items[cpu + 1].records > 0;
}

/* Such a line has swallowed the next record, which may be of any CPU. */
static bool has_second_head(struct ks_bytes line)
{
    struct ks_bytes rest = line;
    struct text_head head;
    if (text_read_head(line.data, &head) && head.rest <= text_end(line))
        return text_holds_head(text_between(head.rest, text_end(line)));
    return text_seek(&rest, TEXT("]")) && text_holds_head(rest);
}

/* Any line before the trace is a banner, unless it looks like the end of a record. */
static int read_stray_text(struct inspection *inspection, struct ks_bytes line)
{
    struct text_summary *summary = inspection->summary;
    text_note_wrappings(&summary->wrappings, line, NULL);
    if (inspection->is_before_trace && !text_find(line, TEXT("pid=")) &&
        !text_find(line, TEXT("] ")))
        return 0;
    summary->has_wide_ticks |= summary->unparsed_lines.count == 0 && text_has_wide_ticks(line);
    if (ks_vector_push(&summary->unparsed_lines, (int64_t)inspection->lines.number,
                       inspection->err))
        return -1;
    if (inspection->is_before_trace || !text_may_be_part_of_record(line))
        return 0;
    summary->has_harmed_line = true;
    if (!inspection->doubts)
        return 0;
    uint64_t cpu;
    const struct ks_batch *rows = &inspection->own->rows;
    bool says_cpu =
        text_has_part_of_head(line, &cpu) && has_records(inspection, cpu) && !has_second_head(line);
    size_t part = rows->count ? (size_t)rows->rows[rows->count - 1].pid : 0;
    return add_mark(inspection,
                    (struct text_mark){TEXT_DAMAGE, says_cpu ? (int32_t)cpu : ANY_CPU, part,
                                       offset_of(inspection, line.data), KS_UNKNOWN_COUNT});
}

/* The start of a head that was cut along with its newline, or nothing. Unlike a prefix that every
 * line has, it starts with padding and a task's name. */
static struct ks_bytes cut_head_before(const struct text_lines *lines)
{
    const struct text_head *head = &lines->record.head;
    struct ks_bytes before = text_between(lines->line.data, head->task.data);
    struct ks_bytes name = text_trim(before);
    if (head->layout != TEXT_DEFAULT || head->buffer.size || name.size == 0 ||
        lines->record.start != before.data || *before.data != ' ' ||
        !(text_is_letter(*name.data) || *name.data == '<'))
        before.size = 0;
    return before;
}

/* Reads the record that was just found, and the plain ones after it. */
static int read_records(struct inspection *inspection)
{
    const struct text_record *record = &inspection->lines.record;
    struct ks_batch *rows = &inspection->own->rows;
    struct ks_bytes cut_head = cut_head_before(&inspection->lines);
    if (cut_head.size && read_stray_text(inspection, cut_head))
        return -1;
    int part = find_part(inspection, record->head.buffer);
    int32_t code = part < 0 ? -1 : find_code(inspection, record->spelling);
    struct ks_row row = {(uint16_t)code, (int16_t)record->head.cpu, part,
                         offset_of(inspection, record->start)};
    if (code < 0 ||
        ks_batch_add_row(rows, text_time_of(&record->head, row.offset), row, inspection->err))
        return -1;
    struct ks_row *added = &rows->rows[rows->count - 1];
    bool is_exit_of_leaf = record->start != inspection->lines.line.data;
    if (!is_exit_of_leaf)
        check_message(inspection, added, record->start, record->message);
    else if (!inspection->doubts)
        inspection->own->spellings.items[code].forms[TEXT_OWN_FORM]++;
    else if (added[-1].event == LEFT_OUT)
        added->event = LEFT_OUT;
    if (text_note_wrappings(&inspection->summary->wrappings, inspection->lines.line, record))
        return 0;
    text_learn_plain(&inspection->own->patterns, record, (uint16_t)code);
    return read_plain_records(inspection);
}

static int read_lines(struct inspection *inspection)
{
    struct text_lines *lines = &inspection->lines;
    struct text_summary *summary = inspection->summary;
    struct ks_bytes text = lines->rest;
    int status = 0;
    for (enum text_line kind; !status && (kind = text_next_line(lines)) != TEXT_END;) {
        if (kind == TEXT_RECORD)
            status = read_records(inspection);
        else if (kind == TEXT_GAP)
            status = read_gap(inspection);
        else if (kind == TEXT_HEADER)
            read_header(summary, lines->line);
        else if (kind == TEXT_BANNER)
            status = read_banner(inspection);
        else if (kind == TEXT_STRAY)
            status = read_stray_text(inspection, lines->line);
        inspection->is_before_trace &= kind != TEXT_RECORD && kind != TEXT_HEADER;
        summary->has_continuations |= kind == TEXT_CONTINUATION;
        summary->ends_in_record = kind == TEXT_RECORD || kind == TEXT_CONTINUATION;
    }
    summary->lines = lines->number;
    summary->ends_in_record &=
        text.size && text_end(text)[-1] != '\n' && text_end(text)[-1] != '\r';
    summary->wrappings.has_colours |= text_has_highlights(text);
    return status;
}

static bool has_wild_stamp(const struct inspection *inspection, size_t row)
{
    const struct ks_batch *rows = &inspection->own->rows;
    const struct text_doubts *doubts = inspection->doubts;
    struct text_neighbours before = {0};
    struct text_neighbours after = {0};
    if (row > 0)
        text_add_neighbours(&before, rows->ts + row - 1, row, -1);
    text_add_neighbours(&before, doubts->before.ts, doubts->before.count, 1);
    text_add_neighbours(&after, rows->ts + row + 1, rows->count - row - 1, 1);
    text_add_neighbours(&after, doubts->after.ts, doubts->after.count, 1);
    return text_is_wild(rows->ts[row], &before, &after);
}

static int compare_numbers(const void *left, const void *right)
{
    return KS_COMPARE(*(const int64_t *)left, *(const int64_t *)right);
}

static int leave_out_rows(struct inspection *inspection)
{
    struct text_summary *summary = inspection->summary;
    const struct ks_batch *rows = &inspection->own->rows;
    const uint8_t *counted = inspection->own->memory.items;
    int64_t line = 1;
    int64_t listed = 0;
    for (size_t i = 0; i < rows->count; i++) {
        struct ks_row *row = &rows->rows[i];
        bool is_wild_cpu = row->cpu >= inspection->doubts->wild_cpus &&
                           has_records(inspection, (uint64_t)row->cpu) &&
                           inspection->doubts->cpus->items[row->cpu + 1].records == 1;
        if (row->event != LEFT_OUT && !is_wild_cpu && !has_wild_stamp(inspection, i))
            continue;
        row->event = LEFT_OUT;
        for (; counted < place_of(inspection, row->offset); counted++)
            line += *counted == '\n' ? 1 : 0;
        struct ks_bytes rest = text_between(counted, text_end(inspection->lines.rest));
        rest.size = KS_MIN(rest.size, LONGEST_JOINED_LINES);
        bool is_of_any_cpu = is_wild_cpu || has_second_head(text_take_line(&rest));
        struct text_mark mark = {TEXT_DAMAGE, is_of_any_cpu ? ANY_CPU : row->cpu, (size_t)row->pid,
                                 row->offset, KS_UNKNOWN_COUNT};
        struct text_mark no_row = mark;
        no_row.kind = TEXT_NO_ROW;
        no_row.cpu = row->cpu;
        if (add_mark(inspection, mark) || add_mark(inspection, no_row) ||
            (line > listed && ks_vector_push(&summary->unparsed_lines, line, inspection->err)))
            return -1;
        listed = line;
    }
    ks_vector_sort(&summary->unparsed_lines, compare_numbers);
    return 0;
}

static int compare_offsets(const void *left, const void *right)
{
    return KS_COMPARE(((const struct text_mark *)left)->offset,
                      ((const struct text_mark *)right)->offset);
}

static int mark_every_cpu(struct inspection *inspection, struct text_mark mark)
{
    const text_cpu_vector *cpus = inspection->doubts->cpus;
    for (mark.cpu = -1; mark.cpu < (int32_t)cpus->count - 1; mark.cpu++) {
        uint64_t least = mark.cpu < inspection->doubts->wild_cpus ? 1 : 2;
        if (cpus->items[mark.cpu + 1].records >= least && add_mark(inspection, mark))
            return -1;
    }
    return 0;
}

/* A record whose CPU is not known is missing from any of them. After the first such record, only
 * the CPUs that have had a row since need a further gap. */
static int spread_marks(struct inspection *inspection)
{
    text_mark_vector *marks = &inspection->summary->marks;
    const struct ks_batch *rows = &inspection->own->rows;
    ks_vector_sort(marks, compare_offsets);
    size_t count = marks->count;
    size_t row = 0;
    bool is_first = true;
    for (size_t i = 0; i < count; i++) {
        struct text_mark mark = marks->items[i];
        if (mark.cpu != ANY_CPU)
            continue;
        if (is_first && mark_every_cpu(inspection, mark))
            return -1;
        for (; row < rows->count && rows->rows[row].offset < mark.offset; row++) {
            mark.cpu = rows->rows[row].cpu;
            if (!is_first && rows->rows[row].event != LEFT_OUT && add_mark(inspection, mark))
                return -1;
        }
        is_first = false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < marks->count; i++)
        if (marks->items[i].cpu != ANY_CPU)
            marks->items[kept++] = marks->items[i];
    marks->count = kept;
    return 0;
}

int text_cover_cpu(text_cpu_vector *cpus, int32_t cpu, struct ks_error *err)
{
    while ((int32_t)cpus->count - 1 <= cpu)
        if (ks_vector_push(cpus, ((struct text_cpu){0, INT64_MAX}), err))
            return -1;
    return 0;
}

/* Counts the rows from `*next` on that are of the same part. */
static int count_run(struct inspection *inspection, size_t *next)
{
    const struct ks_batch *rows = &inspection->own->rows;
    text_cpu_vector *cpus = &inspection->own->cpus;
    const struct ks_row *first = rows->rows + *next;
    const struct ks_row *row = first;
    int32_t index = row->pid;
    int32_t highest = -1;
    struct ks_block_facts facts = inspection->summary->parts.items[index].facts;
    const int64_t *ts = rows->ts + *next;
    for (const struct ks_row *end = rows->rows + rows->count; row < end && row->pid == index;
         row++, ts++) {
        if (row->event == LEFT_OUT)
            continue;
        if (row->cpu > highest || highest < 0) {
            highest = row->cpu;
            if (text_cover_cpu(cpus, highest, inspection->err))
                return -1;
        }
        struct text_cpu *cpu = &cpus->items[row->cpu + 1];
        cpu->records++;
        if (row->offset < cpu->first_offset)
            cpu->first_offset = row->offset;
        facts.times.first = KS_MIN(facts.times.first, *ts);
        facts.times.last = KS_MAX(facts.times.last, *ts);
        facts.rows++;
    }
    struct text_part *part = &inspection->summary->parts.items[index];
    part->facts = facts;
    part->cpu_count = KS_MAX(part->cpu_count, highest + 1);
    *next += (size_t)(row - first);
    return 0;
}

static int count_rows(struct inspection *inspection)
{
    struct text_summary *summary = inspection->summary;
    const struct ks_batch *rows = &inspection->own->rows;
    if (rows->count == 0)
        return 0;
    text_add_neighbours(&summary->first_stamps, rows->ts, rows->count, 1);
    text_add_neighbours(&summary->last_stamps, rows->ts + rows->count - 1, rows->count, -1);
    struct ks_range times = {INT64_MAX, INT64_MIN};
    for (size_t next = 0; next < rows->count;)
        if (count_run(inspection, &next))
            return -1;
    for (size_t i = 0; i < summary->parts.count; i++) {
        times.first = KS_MIN(times.first, summary->parts.items[i].facts.times.first);
        times.last = KS_MAX(times.last, summary->parts.items[i].facts.times.last);
    }
    if (times.first < times.last && times.last - times.first > TEXT_LEAST_LEAP)
        for (size_t i = 1; i < rows->count; i++)
            summary->has_leap |= text_is_leap(rows->ts[i - 1], rows->ts[i]);
    return 0;
}

/* The second inspection counts the records that are left of each spelling, all under one form. */
static int count_spellings(struct inspection *inspection)
{
    text_spelling_vector *spellings = &inspection->own->spellings;
    const struct ks_batch *rows = &inspection->own->rows;
    while (spellings->count < inspection->document->spellings.count)
        if (ks_vector_push(spellings, (struct text_spelling){0}, inspection->err))
            return -1;
    for (size_t i = 0; i < rows->count; i++)
        if (rows->rows[i].event != LEFT_OUT)
            spellings->items[rows->rows[i].event].forms[0]++;
    return 0;
}

int text_inspect_block(struct text_inspector *inspector, const struct text_document *document,
                       size_t block, const struct text_doubts *doubts, struct text_summary *summary,
                       struct ks_error *err)
{
    struct inspection inspection = {inspector, document,
                                    doubts,    &document->blocks.items[block],
                                    summary,   .is_before_trace = block == 0,
                                    .err = err};
    inspector->rows.count = 0;
    if (text_start_lines(document, (uint64_t)inspection.block->first_offset, inspection.block->size,
                         &inspector->memory, &inspection.lines, err) ||
        find_part(&inspection, TEXT("")) < 0 || read_lines(&inspection))
        return -1;
    if (doubts &&
        (leave_out_rows(&inspection) || spread_marks(&inspection) || count_spellings(&inspection)))
        return -1;
    return count_rows(&inspection);
}

void text_free_summary(struct text_summary *summary)
{
    for (size_t i = 0; i < summary->parts.count; i++)
        free(summary->parts.items[i].buffer);
    free(summary->parts.items);
    free(summary->marks.items);
    free(summary->switches.items);
    free(summary->unparsed_lines.items);
    *summary = (struct text_summary){0};
}

void text_free_inspector(struct text_inspector *inspector)
{
    if (!inspector)
        return;
    ks_dictionary_free(&inspector->spelling_codes);
    free(inspector->spellings.items);
    free(inspector->cpus.items);
    free(inspector->memory.items);
    ks_batch_free(&inspector->rows);
    free(inspector);
}
