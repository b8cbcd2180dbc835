#include "formats/text/lines.h"

#include "core/format.h"
#include "formats/text/fields.h"
#include "formats/text/names.h"

/* Of a record that has newlines in its tasks' names. */
#define MOST_LINES_IN_FORM 3
#define LONGEST_FORM 1024
#define LONGEST_LATENCY_TASK 48
#define LONGEST_MARKER 8192
#define PERF_SIDE_RECORD TEXT("PERF_RECORD_")
#define STAMP_DECIMALS 6
#define MOST_LINES_IN_LEAF 64 /* of other CPUs */

bool text_read_gap(struct ks_bytes line, struct text_gap *gap)
{
    uint64_t cpu;
    uint64_t count = 0;
    struct ks_bytes rest = line = text_trim(line);
    *gap = (struct text_gap){.buffer = {line.data, 0}};
    if (text_take(&rest, TEXT("##### CPU "))) {
        if (!text_take_number(&rest, 10, &cpu) || !text_starts(rest, TEXT(" buffer started")))
            return false;
    } else {
        if (!(text_drop_end(&rest, TEXT("EVENTS]")) || text_drop_end(&rest, TEXT("DROPPED]"))) ||
            !text_seek(&rest, TEXT("CPU:")))
            return false;
        gap->buffer = text_between(line.data, rest.data - strlen("CPU:"));
        if ((gap->buffer.size && !text_drop_end(&gap->buffer, TEXT(": "))) ||
            !text_take_number(&rest, 10, &cpu) || !text_take(&rest, TEXT(" [")))
            return false;
        text_take(&rest, TEXT("LOST "));
        text_take_number(&rest, 10, &count);
    }
    gap->cpu = (int32_t)cpu;
    gap->count = count > 0 && count <= INT64_MAX ? (int64_t)count : KS_UNKNOWN_COUNT;
    return cpu < KS_MAX_CPUS && !memchr(line.data, '\0', line.size);
}

static bool is_header(struct ks_bytes line)
{
    uint64_t cpus;
    line = text_trim(line);
    return text_starts(line, TEXT("# tracer: ")) ||
           text_starts(line, TEXT("# entries-in-buffer/")) ||
           text_starts(line, TEXT("# latency: ")) ||
           (text_take(&line, TEXT("cpus=")) && text_take_number(&line, 10, &cpus) &&
            line.size == 0);
}

bool text_read_counts(struct ks_bytes line, uint64_t *kept, uint64_t *written)
{
    return (text_seek(&line, TEXT("entries-written: ")) || text_seek(&line, TEXT(" us, #"))) &&
           text_take_number(&line, 10, kept) && text_take(&line, TEXT("/")) &&
           text_take_number(&line, 10, written);
}

static bool read_pid(struct ks_bytes task, int32_t *pid)
{
    uint64_t number;
    task = text_trim(task);
    const uint8_t *dash = memrchr(task.data, '-', task.size);
    task = text_between(dash ? dash + 1 : task.data, text_end(task));
    if (!dash || !text_take_number(&task, 10, &number) || number > INT32_MAX)
        return false;
    *pid = (int32_t)number;
    return task.size == 0;
}

bool text_read_switch(struct ks_bytes line, int32_t *cpu, int32_t *previous, int32_t *next)
{
    uint64_t number;
    line = text_trim(line);
    if (!text_take_number(&line, 10, &number) || number >= KS_MAX_CPUS ||
        !text_take(&line, TEXT(")")))
        return false;
    *cpu = (int32_t)number;
    const uint8_t *start = line.data;
    return text_seek(&line, TEXT(" => ")) &&
           read_pid(text_between(start, line.data - strlen(" => ")), previous) &&
           read_pid(line, next);
}

bool text_looks_like_trace(struct ks_bytes text)
{
    for (text.size = KS_MIN(text.size, KS_PROBE_SIZE); text.size;) {
        struct ks_bytes line = text_take_line(&text);
        if (is_header(line) || text_starts_with_record(line))
            return true;
    }
    return false;
}

/* A graph draws a box around each switch of tasks. */
static bool is_banner(struct ks_bytes line)
{
    int32_t cpu;
    int32_t previous;
    int32_t next;
    if (text_read_switch(line, &cpu, &previous, &next))
        return true;
    return text_starts(line, TEXT("#")) || text_starts(line, TEXT("----------")) ||
           text_starts(line, TEXT("version = ")) || text_starts(line, TEXT("capturing trace")) ||
           ks_bytes_equal(line, TEXT("TRACE:")) || text_starts(line, TEXT("(Overruns: ")) ||
           ks_bytes_equal(line, TEXT("*/")) || text_starts(line, TEXT("PERF_RECORD_FINISHED_")) ||
           (text_starts(line, TEXT("CPU ")) && text_drop_end(&line, TEXT(" is empty")));
}

bool text_has_part_of_head(struct ks_bytes line, uint64_t *cpu)
{
    for (uint64_t pid; text_seek(&line, TEXT("-"));) {
        if (!text_take_number(&line, 10, &pid) || !text_starts(line, TEXT(" ")))
            continue;
        line = text_trim_start(line);
        if (text_take(&line, TEXT("[")) && line.size >= 3 && text_is_digit(line.data[2])) {
            if (!text_take_number(&line, 10, cpu))
                *cpu = UINT64_MAX;
            return true;
        }
    }
    return false;
}

static bool holds_latency_head(struct ks_bytes text)
{
    if (!text_seek_number(&text, TEXT("-"), 1, TEXT("  ")))
        return false;
    while (text_seek_number(&text, TEXT(" "), 1, TEXT("us")))
        if (text.size > 1 && text.data[1] == ':')
            return true;
    return false;
}

bool text_holds_head(struct ks_bytes message)
{
    struct ks_bytes usual = message;
    struct ks_bytes graph = message;
    return (text_seek_number(&usual, TEXT(" ["), 3, TEXT("] ")) &&
            text_seek_number(&usual, TEXT("."), STAMP_DECIMALS, TEXT(": "))) ||
           (text_seek_number(&graph, TEXT(" "), 1, TEXT(") ")) && text_find(graph, TEXT(" |  "))) ||
           holds_latency_head(message);
}

bool text_tells_of_dropped_lines(struct ks_bytes line)
{
    return text_find(line, TEXT(" printk messages dropped **")) ||
           (text_seek(&line, TEXT("Missed ")) && text_find(line, TEXT(" kernel messages")));
}

bool text_has_latency_task(struct ks_bytes line)
{
    uint64_t number;
    line.size = KS_MIN(line.size, LONGEST_LATENCY_TASK);
    while (text_seek(&line, TEXT("-"))) {
        if (!text_take_number(&line, 10, &number) || !text_take(&line, TEXT("  ")))
            continue;
        line = text_trim_start(line);
        if (text_take_number(&line, 10, &number) &&
            (text_starts(line, TEXT("d")) || text_starts(line, TEXT("."))))
            return true;
    }
    return false;
}

/* A head starts with padding or has a pid, and a message has pairs. A console may have put the
 * kernel's other messages between the records. */
bool text_may_be_part_of_record(struct ks_bytes line)
{
    uint64_t number;
    if (text_has_part_of_head(line, &number) || text_starts(line, TEXT(" ")) ||
        text_tells_of_dropped_lines(line))
        return true;
    if (text_starts(line, TEXT("[")))
        return false;
    for (size_t i = 1; i < line.size; i++)
        if (line.data[i] == '=' || (text_is_digit(line.data[i]) && line.data[i - 1] == '-') ||
            (line.data[i] == ':' && text_is_digit(line.data[i - 1])))
            return true;
    return false;
}

static const struct text_known *known_of(struct text_lines *lines)
{
    char name[TEXT_NAME_SIZE];
    if (!lines->known)
        lines->known = text_name_event(lines->record.spelling, name);
    return lines->known;
}

static bool has_form(const struct text_record *record, const struct text_known *known)
{
    struct text_pieces pieces;
    return text_find_form(record, known, &pieces).form != TEXT_NO_FORM;
}

static bool completes_form(struct text_lines *lines)
{
    struct text_record record = lines->record;
    struct ks_bytes rest = lines->rest;
    const uint8_t *end = text_end(lines->line);
    if (end - record.message.data > LONGEST_FORM || has_form(&record, lines->known))
        return false;
    for (int count = 1; count < MOST_LINES_IN_FORM; count++) {
        record.message = text_between(record.message.data, end);
        if (record.message.size <= LONGEST_FORM && has_form(&record, lines->known))
            return true;
        if (text_starts_with_record(rest))
            break;
        end = text_end(text_take_line(&rest));
    }
    return false;
}

/* A synthetic event has a line for each frame of a stack, and its later fields on the next. */
static bool continues_stack(struct text_lines *lines, struct ks_bytes trimmed)
{
    struct ks_bytes before = text_trim(lines->record.message);
    if (!lines->is_in_stack && !text_drop_end(&before, TEXT_STACK_START))
        return false;
    lines->is_in_stack = text_starts(trimmed, TEXT("=>"));
    return lines->is_in_stack || text_key_length(trimmed);
}

static bool continues_record(struct text_lines *lines, struct ks_bytes trimmed)
{
    if (lines->last != TEXT_RECORD && lines->last != TEXT_CONTINUATION)
        return false;
    if (lines->record.head.layout == TEXT_PERF_SCRIPT && *lines->line.data == '\t')
        return true;
    const struct text_known *known = known_of(lines);
    if (known->style == TEXT_STACK)
        return text_starts(trimmed, TEXT("=>"));
    uint64_t cpu;
    if (text_has_part_of_head(trimmed, &cpu) || text_holds_head(trimmed) ||
        text_tells_of_dropped_lines(trimmed) ||
        (lines->record.head.layout == TEXT_GRAPH && is_banner(trimmed)))
        return false;
    if (known->style == TEXT_FREE)
        return true;
    if (known->style == TEXT_FUNCTION_CALL || known->style == TEXT_CALL)
        return false;
    if (known->field_count && completes_form(lines))
        return true;
    /* `report -R` does not escape what a program wrote. */
    if (known->is_essential)
        return known->style == TEXT_SYSCALL_ARGUMENTS &&
               text_find((struct ks_bytes){lines->record.message.data,
                                           KS_MIN(lines->record.message.size, LONGEST_FORM)},
                         TEXT("_val="));
    if (known->field_count)
        return text_is_blank(*lines->line.data) &&
               (lines->last == TEXT_CONTINUATION || !has_form(&lines->record, known));
    return continues_stack(lines, trimmed) || text_is_blank(*lines->line.data);
}

/* `rest` starts where the head ends. */
static void read_record(struct text_lines *lines, const uint8_t *start,
                        const struct text_head *head, struct ks_bytes *rest)
{
    lines->line = text_between(start, text_end(text_take_line(rest)));
    lines->record.start = start;
    lines->record.head = *head;
    lines->known = NULL;
    lines->skipped = NULL;
    lines->is_in_stack = false;
    text_read_body(&lines->record, text_end(lines->line));
}

static enum text_line read_other_line(struct text_lines *lines)
{
    struct text_head head;
    if (lines->skipped && text_read_head(lines->skipped, &head))
        read_record(lines, lines->skipped, &head,
                    (struct ks_bytes[]){text_between(head.rest, lines->rest.data)});
    lines->line = text_take_line(&lines->rest);
    struct ks_bytes trimmed = text_trim(lines->line);
    if (trimmed.size == 0)
        return TEXT_BLANK;
    if (text_read_gap(trimmed, &lines->gap))
        return lines->last = TEXT_GAP;
    if (is_header(trimmed))
        return lines->last = TEXT_HEADER;
    if (!continues_record(lines, trimmed))
        return lines->last = is_banner(trimmed) ? TEXT_BANNER : TEXT_STRAY;
    lines->record.message = text_between(lines->record.message.data, text_end(lines->line));
    return lines->last = TEXT_CONTINUATION;
}

/* A NUL ends a marker's text before its newline, so the next record follows on the same line.
 * It shows by a head of the very same shape. */
static const uint8_t *find_next_on_line(const struct text_record *record)
{
    size_t length = (size_t)(record->head.rest - record->start);
    if (!ks_bytes_equal(record->spelling, TEXT_MARKER) ||
        record->head.task.size != TEXT_TASK_WIDTH || record->message.size <= length)
        return NULL;
    for (struct ks_bytes rest = text_after(record->message, TEXT_TASK_WIDTH);
         text_seek(&rest, TEXT("-"));) {
        const uint8_t *start = rest.data - TEXT_TASK_WIDTH - 1;
        struct text_head head;
        if (*start != ' ' || !text_is_digit(*rest.data) ||
            text_end(rest) - start < (ptrdiff_t)length || start[length - 1] != ':' ||
            !text_read_head(start, &head) || head.rest != start + length ||
            head.resolution != record->head.resolution || head.ts < record->head.ts)
            continue;
        return start;
    }
    return NULL;
}

/* `perf script --show-lost-events` */
static bool read_perf_loss(const struct text_record *record, struct text_gap *gap)
{
    struct ks_bytes rest = record->message;
    uint64_t count;
    if (record->head.layout != TEXT_PERF_SCRIPT || !text_take(&rest, TEXT("PERF_RECORD_LOST")))
        return false;
    bool has_count = text_seek(&rest, TEXT("lost ")) && text_take_number(&rest, 10, &count) &&
                     count > 0 && count <= INT64_MAX;
    *gap = (struct text_gap){record->head.buffer, record->head.cpu,
                             has_count ? (int64_t)count : KS_UNKNOWN_COUNT};
    return true;
}

/* Options such as `perf script --show-task-events` print records that are no samples. */
static bool is_perf_side_record(const struct text_record *record)
{
    return record->head.layout == TEXT_PERF_SCRIPT &&
           (text_starts(record->spelling, PERF_SIDE_RECORD) ||
            text_starts(record->message, PERF_SIDE_RECORD));
}

/* A call's clock starts before its entry is stamped, so its duration may reach too far. */
static void keep_exit_in_order(struct text_lines *lines, int64_t entry_ts)
{
    struct text_head *exit = &lines->record.head;
    struct ks_bytes rest = lines->rest;
    for (int count = 0; rest.size && count < MOST_LINES_IN_LEAF; count++, text_take_line(&rest)) {
        struct text_head next;
        if (!text_read_head(rest.data, &next))
            continue;
        if (next.cpu == exit->cpu && next.ts >= entry_ts)
            exit->ts = KS_MIN(exit->ts, next.ts);
        if (next.ts >= exit->ts)
            return;
    }
}

enum text_line text_next_line(struct text_lines *lines)
{
    struct text_record *record = &lines->record;
    if (lines->may_be_leaf) {
        lines->may_be_leaf = false;
        int64_t entry_ts = record->head.ts;
        if (text_leave_leaf(record)) {
            if (record->head.resolution)
                keep_exit_in_order(lines, entry_ts);
            return TEXT_RECORD;
        }
    }
    if (lines->rest.size == 0)
        return TEXT_END;
    lines->number++;
    struct text_head head;
    const uint8_t *start = lines->rest.data;
    if (!text_read_head(start, &head) || lines->unit != text_unit_of(&head))
        return read_other_line(lines);

    /* trace-cmd names the buffer only on the first of these two lines. */
    if (lines->last == TEXT_GAP && head.buffer.size == 0)
        head.buffer = lines->gap.buffer;
    /* Thousands of markers may share a line, so its end is first looked for nearby. */
    const uint8_t *end = text_end(lines->rest);
    struct ks_bytes near = {head.rest, KS_MIN((size_t)(end - head.rest), LONGEST_MARKER)};
    read_record(lines, start, &head, &near);
    const uint8_t *next = find_next_on_line(record);
    if (next) {
        record->message = text_between(record->message.data, next);
        lines->number--;
    } else if (near.data[-1] != '\n') {
        near = text_between(head.rest, end);
        read_record(lines, start, &head, &near);
    }
    lines->rest = text_between(next ? next : near.data, end);
    if (record->spelling.size == 0)
        return lines->last = TEXT_BANNER;
    if (read_perf_loss(record, &lines->gap))
        return lines->last = TEXT_GAP;
    if (is_perf_side_record(record))
        return lines->last = TEXT_BANNER;
    lines->may_be_leaf = text_is_graph_entry(record);
    return lines->last = TEXT_RECORD;
}

struct text_record text_whole_record(const struct text_lines *lines)
{
    struct text_record record = lines->record;
    struct text_head head;
    if (lines->rest.size == 0 ||
        (text_read_head(lines->rest.data, &head) && lines->unit == text_unit_of(&head)))
        return record;
    struct text_lines ahead = *lines;
    for (enum text_line kind = TEXT_BLANK; kind == TEXT_BLANK || kind == TEXT_CONTINUATION;) {
        kind = text_next_line(&ahead);
        if (kind == TEXT_CONTINUATION)
            record.message = ahead.record.message;
    }
    return record;
}
