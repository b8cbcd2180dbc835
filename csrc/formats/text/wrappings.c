#include "formats/text/wrappings.h"

#include "base/spool.h"
#include "formats/text/logs.h"

#define CODE_START TEXT("\x1b[")
#define ESCAPED_END TEXT("\\n\\")

static bool holds_record(const struct text_log_line *log)
{
    return text_starts_with_record(log->message) || text_is_headless_event(log->message);
}

/* Codes in a task's name or in a message are the trace's own. */
static bool has_stray_code(struct ks_bytes line, const struct text_record *record)
{
    if (!record || ks_bytes_equal(record->spelling, TEXT_UNNAMED))
        return text_find(line, CODE_START);
    struct ks_bytes task = record->head.task;
    if (record->head.layout == TEXT_DEFAULT && record->head.buffer.size == 0)
        task = text_between(line.data, text_end(task));
    return task.size > TEXT_TASK_WIDTH && text_find(task, CODE_START);
}

bool text_note_wrappings(struct text_wrappings *wrappings, struct ks_bytes line,
                         const struct text_record *record)
{
    struct text_log_line log;
    wrappings->has_colours |= has_stray_code(line, record);
    if (text_read_log_line(line, &log) && holds_record(&log)) {
        wrappings->logged_records++;
        return true;
    }
    bool is_escaped = record && text_drop_end(&line, ESCAPED_END);
    if (is_escaped)
        wrappings->escaped_records++;
    else if (record)
        wrappings->bare_records++;
    return is_escaped;
}

bool text_has_highlights(struct ks_bytes text)
{
    return memchr(text.data, '\x1b', text.size) &&
           (text_find(text, TEXT("m\x1b[K")) || text_find(text, TEXT("\x1b[0m\x1b[1m")));
}

bool text_is_wrapped(struct ks_bytes line)
{
    struct text_log_line log;
    return text_read_log_line(line, &log) || text_find(line, CODE_START);
}

/* Works in place, as the line only shrinks. */
static struct ks_bytes without_colours(struct ks_bytes line)
{
    uint8_t *out = (uint8_t *)line.data;
    size_t size = 0;
    while (line.size) {
        if (!text_take(&line, CODE_START)) {
            out[size++] = *line.data;
            line = text_after(line, 1);
            continue;
        }
        while (line.size && *line.data >= ' ' && *line.data < '@')
            line = text_after(line, 1);
        line = text_after(line, KS_MIN(line.size, 1));
    }
    return (struct ks_bytes){out, size};
}

struct unwrapper {
    struct ks_spool spool;
    bool has_colours;
    bool is_escaped;
    bool is_log;
    uint64_t seconds;
};

/* The frames of a stack, the lines of a header, gaps, and records that have come to harm. */
static bool belongs_to_trace(struct ks_bytes message)
{
    struct text_gap gap;
    int32_t numbers[3];
    uint64_t cpu;
    return text_starts(text_trim_start(message), TEXT("=>")) || text_starts(message, TEXT("# ")) ||
           text_read_gap(message, &gap) || text_has_part_of_head(message, &cpu) ||
           text_read_switch(message, &numbers[0], &numbers[1], &numbers[2]) ||
           text_has_latency_task(message) || text_tells_of_dropped_lines(message);
}

static int write_line(struct unwrapper *unwrapper, struct ks_bytes line, struct ks_error *err)
{
    struct text_log_line log;
    char head[TEXT_LOG_HEAD_SIZE];
    if (unwrapper->has_colours)
        line = without_colours(line);
    if (unwrapper->is_escaped && !text_drop_end(&line, ESCAPED_END) &&
        !text_drop_end(&line, TEXT("\\n\";")) && !text_drop_end(&line, TEXT("\\n")))
        text_drop_end(&line, TEXT("\\"));
    bool is_logged = text_read_log_line(line, &log);
    /* Colours may have hidden the prefixes so far. */
    unwrapper->is_log |= is_logged && unwrapper->has_colours && holds_record(&log);
    line = is_logged && (unwrapper->is_log || unwrapper->has_colours) ? log.message : line;
    bool is_other_message = (unwrapper->is_log || (is_logged && unwrapper->has_colours)) &&
                            !text_starts_with_record(line) && !belongs_to_trace(line);
    if (!is_other_message)
        return ks_spool_write(&unwrapper->spool, line, err);
    if (!is_logged || !text_is_headless_event(line))
        return 0;
    return ks_spool_write(&unwrapper->spool, text_write_log_head(&log, &unwrapper->seconds, head),
                          err)
               ? -1
               : ks_spool_write(&unwrapper->spool, line, err);
}

static int write_lines(struct unwrapper *unwrapper, const struct text_document *document,
                       ks_byte_vector *memory, struct ks_monitor *monitor, struct ks_error *err)
{
    for (size_t i = 0; i < document->blocks.count; i++) {
        const struct ks_block *block = &document->blocks.items[i];
        struct text_lines lines;
        if (ks_monitor_poll(monitor, i, document->blocks.count, err) ||
            text_start_lines(document, (uint64_t)block->first_offset, block->size, memory, &lines,
                             err))
            return -1;
        while (lines.rest.size) {
            struct ks_bytes line = text_take_line(&lines.rest);
            bool has_end = lines.rest.data[-1] == '\n' || unwrapper->is_escaped;
            if (write_line(unwrapper, line, err) ||
                (has_end && ks_spool_write(&unwrapper->spool, TEXT("\n"), err)))
                return -1;
        }
    }
    return 0;
}

int text_unwrap_lines(const struct ks_source *source, const struct text_wrappings *wrappings,
                      struct ks_file *text, struct ks_monitor *monitor, struct ks_error *err)
{
    const struct text_document *document = source->state;
    struct unwrapper unwrapper = {
        .has_colours = wrappings->has_colours,
        .is_escaped = wrappings->escaped_records > wrappings->bare_records,
        .is_log = wrappings->logged_records > wrappings->bare_records,
    };
    ks_byte_vector memory = {0};
    int status = ks_spool_start(&unwrapper.spool, document->content, err) ||
                 write_lines(&unwrapper, document, &memory, monitor, err);
    free(memory.items);
    return ks_spool_finish(&unwrapper.spool, status, text, err);
}
