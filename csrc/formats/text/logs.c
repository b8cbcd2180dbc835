#include "formats/text/logs.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/text/fields.h"
#include "formats/text/names.h"

#define LONGEST_PREFIX 128
#define LONGEST_BRACKET 40
#define LONGEST_STAMP 24
#define SECONDS_IN_DAY UINT64_C(86400)

static bool take_digits(struct ks_bytes *text)
{
    uint64_t number;
    return text_take_number(text, 10, &number);
}

/* The first "12:00:00" in a date, with its fraction. */
static struct ks_bytes find_time_of_day(struct ks_bytes date)
{
    for (; date.size >= strlen("12:00:00"); date = text_after(date, 1)) {
        struct ks_bytes rest = date;
        if (!text_is_digit(date.data[0]) || date.data[2] != ':' || date.data[5] != ':' ||
            !take_digits(&rest) || !text_take(&rest, TEXT(":")) || !take_digits(&rest) ||
            !text_take(&rest, TEXT(":")) || !take_digits(&rest))
            continue;
        if (text_take(&rest, TEXT(".")) || text_take(&rest, TEXT(",")))
            take_digits(&rest);
        return text_between(date.data, rest.data);
    }
    return (struct ks_bytes){date.data, 0};
}

/* "[  100.000001]", "[  T123]", "[Mon Jan  1 12:00:00 2024]", or what `dmesg -H` and -d print. */
static bool take_bracket(struct ks_bytes *text, struct text_log_line *log)
{
    const uint8_t *close = memchr(text->data, ']', KS_MIN(text->size, LONGEST_BRACKET));
    if (!close || *text->data != '[')
        return false;
    struct ks_bytes inside = text_trim(text_between(text->data + 1, close));
    struct ks_bytes rest = inside;
    if (take_digits(&rest) && text_take(&rest, TEXT(".")) && take_digits(&rest))
        log->uptime = text_between(inside.data, rest.data);
    else if ((text_take(&rest, TEXT("T")) || text_take(&rest, TEXT("C"))) && take_digits(&rest))
        log->caller = inside;
    else if (find_time_of_day(inside).size)
        log->time_of_day = find_time_of_day(inside);
    else if (!(text_starts(inside, TEXT("+")) || text_find(inside, TEXT(":"))) ||
             !text_is_digit(close[-1]))
        return false;
    *text = text_between(close + 1, text_end(*text));
    return true;
}

static bool take_brackets(struct ks_bytes *text, struct text_log_line *log)
{
    struct ks_bytes rest = *text;
    bool has_any = false;
    while (take_bracket(&rest, log)) {
        has_any = true;
        text_take(&rest, TEXT(" "));
        *text = rest;
    }
    return has_any;
}

/* "<4>", or "kern  :warn  : " from `dmesg -x`. */
static bool take_level(struct ks_bytes *text)
{
    struct ks_bytes rest = *text;
    bool has_level =
        (text_take(&rest, TEXT("<")) && take_digits(&rest) && text_take(&rest, TEXT(">"))) ||
        (text_take(&rest, TEXT("kern  :")) && text_seek(&rest, TEXT(": ")));
    if (has_level)
        *text = rest;
    return has_level;
}

/* "4,1207,100000001,-;" */
static bool take_device_prefix(struct ks_bytes *text, struct text_log_line *log)
{
    struct ks_bytes rest = *text;
    if (!take_digits(&rest) || !text_take(&rest, TEXT(",")) || !take_digits(&rest) ||
        !text_take(&rest, TEXT(",")) || !text_take_number(&rest, 10, &log->microseconds) ||
        !text_take(&rest, TEXT(",")) || !text_seek(&rest, TEXT(";")))
        return false;
    *text = rest;
    return true;
}

/* A date and a host before "kernel: ", or the date alone from `dmesg --time-format iso`. */
static bool take_date(struct ks_bytes *text, struct text_log_line *log, bool has_stamp)
{
    struct ks_bytes start = {text->data, KS_MIN(text->size, LONGEST_PREFIX)};
    struct ks_bytes rest = start;
    bool has_tag = text_seek(&rest, TEXT(" kernel: "));
    bool is_iso = start.size > strlen("2024-01-01T") && text_is_digit(start.data[0]) &&
                  start.data[4] == '-' && start.data[10] == 'T';
    if (!has_tag && !(is_iso && text_seek(&rest, TEXT(" "))))
        return false;
    struct ks_bytes prefix = text_between(start.data, rest.data);
    struct ks_bytes time = find_time_of_day(prefix);
    /* After a stamp only the host is left, and that is one word. */
    bool is_host =
        has_stamp && has_tag && !memchr(prefix.data, ' ', prefix.size - strlen(" kernel: "));
    if (*start.data == ' ' || (time.size == 0 && !is_host))
        return false;
    log->time_of_day = time;
    *text = text_between(rest.data, text_end(*text));
    return true;
}

bool text_read_log_line(struct ks_bytes line, struct text_log_line *log)
{
    struct ks_bytes none = {line.data, 0};
    *log = (struct text_log_line){line, none, none, none, 0};
    if (line.size == 0 || *line.data == ' ')
        return false;
    bool has_level = take_level(&line) || take_device_prefix(&line, log);
    bool has_stamp = take_brackets(&line, log);
    bool has_date = take_date(&line, log, has_stamp);
    if (has_date)
        take_brackets(&line, log);
    log->message = line;
    return has_level || has_stamp || has_date;
}

bool text_is_headless_event(struct ks_bytes message)
{
    struct text_record record = {.head = {.rest = message.data, .flags = {message.data, 0}}};
    struct text_pieces pieces;
    char name[TEXT_NAME_SIZE];
    text_read_body(&record, text_end(message));
    if (record.spelling.data != message.data)
        return false;
    /* Drivers start their messages with a name and a colon too. */
    const struct text_known *known = text_name_event(record.spelling, name);
    if (known->field_count == 0)
        return !text_starts(ks_bytes_of(name), TEXT(TEXT_OTHER_SYSTEM "/")) &&
               text_key_length(text_message(&record));
    return known->style == TEXT_PAIRS &&
           (text_find(record.spelling, TEXT("_")) ||
            text_find_form(&record, known, &pieces).form != TEXT_NO_FORM);
}

static void write_time_of_day(struct ks_bytes time, uint64_t *seconds,
                              char stamp[LONGEST_STAMP + 1])
{
    uint64_t now = 0;
    for (int i = 0; i < 3; i++) {
        uint64_t part;
        text_take_number(&time, 10, &part);
        text_take(&time, TEXT(":"));
        now = 60 * now + part % 100;
    }
    now += *seconds - *seconds % SECONDS_IN_DAY;
    *seconds = now + SECONDS_IN_DAY / 2 < *seconds ? now + SECONDS_IN_DAY : now;
    /* Whole seconds are too coarse to measure with, so they are written as ticks. */
    if (time.size > 1)
        snprintf(stamp, LONGEST_STAMP + 1, "%" PRIu64 ".%.*s", *seconds,
                 (int)KS_MIN(time.size - 1, 9), (const char *)time.data + 1);
    else
        snprintf(stamp, LONGEST_STAMP + 1, "%" PRIu64, *seconds);
}

struct ks_bytes text_write_log_head(const struct text_log_line *log, uint64_t *seconds,
                                    char head[TEXT_LOG_HEAD_SIZE])
{
    char stamp[LONGEST_STAMP + 1] = "0";
    if (log->uptime.size)
        snprintf(stamp, sizeof stamp, "%.*s", (int)log->uptime.size,
                 (const char *)log->uptime.data);
    else if (log->microseconds)
        snprintf(stamp, sizeof stamp, "%" PRIu64 ".%06" PRIu64, log->microseconds / 1000000,
                 log->microseconds % 1000000);
    else if (log->time_of_day.size)
        write_time_of_day(log->time_of_day, seconds, stamp);

    uint64_t number = 0;
    struct ks_bytes caller = log->caller;
    bool is_task = caller.size && text_take(&caller, TEXT("T"));
    bool is_cpu = caller.size && text_take(&caller, TEXT("C"));
    text_take_number(&caller, 10, &number);
    if (is_task)
        snprintf(head, TEXT_LOG_HEAD_SIZE, TEXT_UNKNOWN_TASK " %" PRIu64 " %s: ", number, stamp);
    else if (is_cpu)
        snprintf(head, TEXT_LOG_HEAD_SIZE, TEXT_UNKNOWN_TASK " -1 [%03" PRIu64 "] %s: ", number,
                 stamp);
    else
        snprintf(head, TEXT_LOG_HEAD_SIZE, TEXT_UNKNOWN_TASK " -1 %s: ", stamp);
    return ks_bytes_of(head);
}
