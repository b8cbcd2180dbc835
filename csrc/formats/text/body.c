#include "formats/text/body.h"

#define LONGEST_NAME 255
#define MARKER_NAME "tracing_mark_write"
#define NUMBERS_IN_NOISE_SAMPLE 10

KS_INLINE size_t name_length(struct ks_bytes body)
{
    size_t length = 0;
    while (length < body.size && (text_is_letter(body.data[length]) ||
                                  text_is_digit(body.data[length]) || body.data[length] == '.'))
        length++;
    return length;
}

KS_INLINE void take_spelling(struct text_record *record, struct ks_bytes body, size_t length)
{
    record->spelling = (struct ks_bytes){body.data, length};
    record->message = text_after(body, length);
}

struct ks_bytes text_function_name(struct ks_bytes symbol)
{
    size_t length = 0;
    while (length < symbol.size && symbol.data[length] > ' ' && symbol.data[length] != '+' &&
           symbol.data[length] != '(')
        length++;
    return (struct ks_bytes){symbol.data, length};
}

static void skip_bracketed(struct ks_bytes *text, struct ks_bytes open, struct ks_bytes close)
{
    struct ks_bytes rest = *text;
    if (!text_take(&rest, open))
        return;
    size_t length = name_length(rest);
    rest = text_after(rest, length);
    if (length && text_take(&rest, close))
        *text = rest;
}

/* The options sym-offset and sym-addr put "+0x4/0x80 [module] <ffffffff81000000>" after a name. */
static struct ks_bytes after_symbol(struct ks_bytes rest)
{
    uint64_t number;
    if (text_take(&rest, TEXT("+0x")) && text_take_number(&rest, 16, &number) &&
        text_take(&rest, TEXT("/0x")))
        text_take_number(&rest, 16, &number);
    skip_bracketed(&rest, TEXT(" ["), TEXT("]"));
    skip_bracketed(&rest, TEXT(" <"), TEXT(">"));
    return rest;
}

/* The osnoise tracer prints nothing but its numbers. */
static bool is_noise_sample(struct ks_bytes body)
{
    size_t numbers = 0;
    for (uint64_t number; text_take_number(&body, 10, &number); numbers++)
        body = text_take(&body, TEXT(".")) ? body : text_trim_start(body);
    return numbers == NUMBERS_IN_NOISE_SAMPLE && body.size == 0;
}

static struct ks_bytes spelling_of_nameless(struct ks_bytes body, size_t length)
{
    if (text_starts(body, TEXT("<stack trace>")))
        return TEXT("kernel_stack:");
    if (text_starts(body, TEXT("<user stack trace>")))
        return TEXT("user_stack:");
    if (text_starts(body, TEXT("#")) && text_find(body, TEXT(" timer_latency ")))
        return TEXT("timerlat:");
    if (text_starts(body, TEXT("#")) && text_find(body, TEXT(" inner/outer(us): ")))
        return TEXT("hwlat:");
    if (is_noise_sample(body))
        return TEXT("osnoise:");
    if (text_starts(body, TEXT("# ")) && text_find(body, TEXT(" buf:")))
        return TEXT("raw_data:");
    if (length > 0 && text_is_digit(*body.data) && text_find(body, TEXT(" ==> [")))
        return TEXT("context_switch:");
    if (length > 0 && text_is_digit(*body.data) && text_find(body, TEXT(" + [")))
        return TEXT("wakeup:");
    struct ks_bytes rest = after_symbol(text_after(body, length));
    bool has_arguments = text_starts(rest, TEXT("(")) && text_end(rest)[-1] == ')';
    if (length == 0 || !(rest.size == 0 || has_arguments || text_find(rest, TEXT(" <-"))))
        return TEXT_UNNAMED;
    return text_find(rest, TEXT(" (repeats: ")) ? TEXT("func_repeats:") : TEXT_FUNCTION;
}

static void read_unusual(struct text_record *record, struct ks_bytes body, size_t length)
{
    struct ks_bytes rest = text_after(body, length);
    struct ks_bytes after = after_symbol(rest);
    bool is_syscall = text_starts(body, TEXT("sys_")) && length <= LONGEST_NAME;
    if (is_syscall && (text_take(&rest, TEXT("(")) || text_take(&rest, TEXT(" ->")))) {
        take_spelling(record, body, body.size - rest.size);
    } else if (length > 0 && text_starts(after, TEXT(": "))) {
        /* Without the kernel's symbols, a marker starts with an address. */
        bool is_marker = text_is_digit(*body.data) || length > LONGEST_NAME ||
                         ks_bytes_equal((struct ks_bytes){body.data, length}, TEXT(MARKER_NAME));
        record->spelling = is_marker ? TEXT_MARKER : (struct ks_bytes){body.data, length + 1};
        record->message = text_after(after, 1);
    } else {
        record->spelling = spelling_of_nameless(body, length);
        record->message = body;
    }
}

KS_INLINE void read_event(struct text_record *record, struct ks_bytes body)
{
    size_t length = name_length(body);
    if (KS_LIKELY(length - 1 < LONGEST_NAME && length < body.size && body.data[length] == ':' &&
                  !text_is_digit(*body.data)))
        take_spelling(record, body, length + 1);
    else
        read_unusual(record, body, length);
}

/* Old versions of perf leave out a tracepoint's system, so only the name shows a counter. */
struct ks_bytes text_spelling_of_counter(struct ks_bytes name)
{
    static const char *const spellings[] = {"perf:cycles:", "perf:instructions:", "perf:branches:"};
    for (size_t i = 0; i < KS_COUNT_OF(spellings); i++) {
        struct ks_bytes spelling = ks_bytes_of(spellings[i]);
        if (ks_bytes_equal(name,
                           text_between(spelling.data + strlen("perf:"), text_end(spelling) - 1)))
            return spelling;
    }
    return (struct ks_bytes){name.data, 0};
}

/* A period may come first. The name is "system:name:", or any that perf gave to a counter. */
static void read_perf_event(struct text_record *record, struct ks_bytes body)
{
    uint64_t period;
    struct ks_bytes rest = body;
    bool has_period = text_take_number(&rest, 10, &period) && text_starts(rest, TEXT(" "));
    record->period = has_period ? period : 0;
    if (has_period)
        body = text_trim_start(rest);
    const uint8_t *space = memchr(body.data, ' ', body.size);
    size_t length = space ? (size_t)(space - body.data) : body.size;
    take_spelling(record, body, length);
    if (length < 2 || length > LONGEST_NAME || body.data[length - 1] != ':') {
        record->spelling = TEXT_UNNAMED;
        record->message = body;
        return;
    }
    struct ks_bytes counter = text_spelling_of_counter((struct ks_bytes){body.data, length - 1});
    if (counter.size)
        record->spelling = counter;
}

struct text_call text_read_call(struct ks_bytes message)
{
    struct text_call call = {.duration = {message.data, 0}};
    size_t column = 0;
    while (column < message.size && message.data[column] &&
           strchr(" +!#*@$0123456789.us", message.data[column]))
        column++;
    struct ks_bytes indented = message;
    if (column < message.size && message.data[column] == '|') {
        indented = text_after(message, column + 1);
        call.duration = text_trim((struct ks_bytes){message.data, column});
        if (call.duration.size && !text_is_digit(*call.duration.data))
            call.duration = text_after(call.duration, 1);
        text_drop_end(&call.duration, TEXT("us"));
        call.duration = text_trim(call.duration);
    }
    call.code = text_trim_start(indented);
    call.depth = KS_MAX((indented.size - call.code.size) / 2, 1) - 1;
    return call;
}

/* A graph shows other events and markers as comments. */
static void read_graph_line(struct text_record *record, struct ks_bytes body)
{
    struct ks_bytes code = text_read_call(body).code;
    record->message = body;
    if (text_take(&code, TEXT("/* "))) {
        text_drop_end(&code, TEXT(" */"));
        read_event(record, code);
        if (record->message.data == code.data)
            record->spelling = TEXT_MARKER;
    } else if (text_starts(code, TEXT("=====")) || text_starts(code, TEXT("<====="))) {
        record->spelling = (struct ks_bytes){body.data, 0};
    } else {
        record->spelling = text_starts(code, TEXT("}")) ? TEXT_GRAPH_EXIT : TEXT_GRAPH_ENTRY;
    }
}

/* `report --ts-diff` puts "(+87)", the time since the last record, before the event. */
static struct ks_bytes without_time_step(struct ks_bytes body)
{
    uint64_t step;
    struct ks_bytes rest = body;
    bool has_step = text_take(&rest, TEXT("(+")) && text_take_number(&rest, 10, &step) &&
                    text_take(&rest, TEXT(") "));
    return has_step ? text_trim_start(rest) : body;
}

void text_read_body(struct text_record *record, const uint8_t *end)
{
    struct ks_bytes body = text_between(record->head.rest, end);
    if (KS_LIKELY(record->head.layout < TEXT_GRAPH))
        read_event(record, without_time_step(text_trim_start(body)));
    else if (record->head.layout == TEXT_GRAPH)
        read_graph_line(record, body);
    else
        read_perf_event(record, text_trim_start(body));
}

bool text_read_duration(struct ks_bytes text, uint64_t *duration)
{
    uint64_t fraction = 0;
    if (!text_take_number(&text, 10, duration) || *duration > INT64_MAX / 2000)
        return false;
    size_t decimals = text_take(&text, TEXT(".")) ? text.size : 0;
    if (decimals > 3 || (decimals && !text_take_number(&text, 10, &fraction)))
        return false;
    for (; decimals < 3; decimals++)
        fraction *= 10;
    *duration = 1000 * *duration + fraction;
    return text.size == 0;
}

bool text_leave_leaf(struct text_record *record)
{
    struct text_call call = text_read_call(record->message);
    if (!text_find(call.code, TEXT(");")))
        return false;
    /* Rounded down, as the stamps are, so that it does not pass the next record. */
    uint64_t duration;
    uint32_t resolution = record->head.resolution;
    int64_t end;
    if (resolution && text_read_duration(call.duration, &duration) &&
        !__builtin_add_overflow(record->head.ts, duration - duration % resolution, &end))
        record->head.ts = end;
    record->spelling = TEXT_GRAPH_EXIT;
    record->start++;
    return true;
}
