/* Nothing here passes a newline, so nothing needs to know where the line ends. Each step gives
 * the place after what it read, or NULL. */
#include "formats/text/head.h"

#include "core/format.h"

#define LATENCY_TASK_WIDTH 8
#define LONGEST_TASK 48
#define LONGEST_PREFIX 320 /* a buffer's name, and the task */
#define LONGEST_TGID 64
#define LONGEST_HEAD 512
#define MOST_DIGITS 19
#define TICKS_WIDTH 12
#define REPORT_FLAGS 5
#define NS_IN_SECOND 1000000000

KS_INLINE const uint8_t *skip_spaces(const uint8_t *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

KS_INLINE const uint8_t *read_digits(const uint8_t *at, uint64_t limit, uint64_t *number)
{
    const uint8_t *start = at;
    uint64_t value = 0;
    while (text_is_digit(*at))
        value = 10 * value + (*at++ - '0');
    *number = value;
    return (size_t)(at - start) - 1 < MOST_DIGITS && value <= limit ? at : NULL;
}

KS_INLINE const uint8_t *read_int(const uint8_t *at, int32_t limit, int32_t *number)
{
    uint64_t value;
    at = read_digits(at, (uint64_t)limit, &value);
    *number = (int32_t)value;
    return at;
}

/* Seconds with a fraction, microseconds with "us", or ticks. */
KS_INLINE const uint8_t *read_stamp(const uint8_t *at, struct text_head *head)
{
    static const uint32_t units[] = {0,     100000000, 10000000, 1000000, 100000,
                                     10000, 1000,      100,      10,      1};
    uint64_t whole;
    uint64_t fraction = 0;
    uint64_t scale = 1;
    if (!(at = read_digits(at, INT64_MAX, &whole)))
        return NULL;
    head->resolution = 0;
    if (*at == '.') {
        const uint8_t *start = at + 1;
        if (!(at = read_digits(start, UINT64_MAX, &fraction)) || at - start > 9)
            return NULL;
        head->resolution = units[at - start];
        scale = NS_IN_SECOND;
    } else if (memcmp(at + (*at == ' '), "us", 2) == 0) {
        at += *at == ' ' ? 3 : 2;
        scale = head->resolution = 1000;
    }
    return __builtin_mul_overflow(whole, scale, &head->ts) ||
                   __builtin_add_overflow(head->ts, fraction * head->resolution, &head->ts)
               ? NULL
               : at;
}

KS_INLINE const uint8_t *read_flags(const uint8_t *at, struct text_head *head)
{
    const uint8_t *start = at;
    while (*at > ' ')
        at++;
    head->flags = text_between(start, at);
    return head->flags.size <= TEXT_MOST_FLAGS ? skip_spaces(at) : NULL;
}

static bool are_wide_ticks(const uint8_t *at)
{
    size_t digits = 0;
    while (digits <= MOST_DIGITS && text_is_digit(at[digits]))
        digits++;
    return digits >= TICKS_WIDTH && at[digits] == ':';
}

/* trace-cmd puts no space before ticks that fill their column. Those of its versions that show
 * flags by default show five. */
static const uint8_t *read_flags_before_ticks(const uint8_t *at, struct text_head *head)
{
    head->flags = (struct ks_bytes){at, REPORT_FLAGS};
    for (size_t i = 0; i < REPORT_FLAGS; i++)
        if (at[i] <= ' ')
            return NULL;
    return *at != '-' && are_wide_ticks(at + REPORT_FLAGS) ? at + REPORT_FLAGS : NULL;
}

int32_t text_tgid_at(const uint8_t *bracket)
{
    int32_t tgid;
    return read_int(skip_spaces(bracket + 1), INT32_MAX, &tgid) ? tgid : TEXT_NO_TGID;
}

static const uint8_t *read_tgid(const uint8_t *at, struct text_head *head)
{
    head->tgid = text_tgid_at(at);
    for (int count = 0; count < LONGEST_TGID && *at >= ' ' && *at <= '9'; count++)
        at++;
    return *at == '[' ? at : NULL;
}

/* From the "[" of the CPU. */
KS_INLINE const uint8_t *read_default(const uint8_t *at, struct text_head *head)
{
    if (!(at = read_int(at + 1, KS_MAX_CPUS - 1, &head->cpu)) || *at != ']')
        return NULL;
    at = skip_spaces(at + 1);
    head->flags = (struct ks_bytes){at, 0};
    const uint8_t *stamp = text_is_digit(*at) ? at : read_flags(at, head);
    if (!stamp && !(stamp = read_flags_before_ticks(at, head)))
        return NULL;
    return (at = read_stamp(stamp, head)) && *at == ':' ? at + 1 : NULL;
}

/* From the CPU. A mark after the stamp tells how long it is until the next record. */
static const uint8_t *read_latency(const uint8_t *at, struct text_head *head)
{
    if (!(at = read_int(at, KS_MAX_CPUS - 1, &head->cpu)) || !(at = read_flags(at, head)) ||
        head->flags.size < 3 || !(at = read_stamp(at, head)))
        return NULL;
    if (*at != '\0' && strchr(" +!#*@$", *at))
        at++;
    return *at == ':' ? at + 1 : NULL;
}

KS_INLINE bool read_from_dash(const uint8_t *line, const uint8_t *dash, struct text_head *head)
{
    const uint8_t *at = read_int(dash + 1, INT32_MAX, &head->pid);
    if (!at)
        return false;
    at = skip_spaces(at);
    head->tgid = TEXT_NO_TGID;
    if (*at == '(' && !(at = read_tgid(at, head)))
        return false;
    head->layout = *at == '[' ? TEXT_DEFAULT : TEXT_LATENCY;
    head->rest = *at == '[' ? read_default(at, head) : read_latency(at, head);
    head->task = text_between(line, dash);
    return head->rest;
}

/* Whether the start of another head, cut along with its newline, has run into the task's name. */
static bool follows_cut_head(const uint8_t *line, struct ks_bytes task, size_t width)
{
    task = text_trim(task);
    if (task.size <= width || !text_find(task, TEXT("  ")))
        return false;
    bool starts_with_name = *line == ' ' && (text_is_letter(*task.data) || *task.data == '<');
    return starts_with_name || text_seek_number(&task, TEXT("-"), 1, TEXT("  "));
}

/* A report of several buffers has the buffer's name and ": " before the padded task. */
static bool find_buffer(struct text_head *head)
{
    size_t width = head->layout == TEXT_LATENCY ? LATENCY_TASK_WIDTH : TEXT_TASK_WIDTH;
    struct ks_bytes prefix = {head->task.data, KS_MAX(head->task.size, width) - width};
    struct ks_bytes task = text_after(head->task, prefix.size);
    if (text_drop_end(&prefix, TEXT(": ")) && !memchr(prefix.data, '\0', prefix.size) &&
        (*task.data == ' ' || width == LATENCY_TASK_WIDTH)) {
        head->buffer = text_trim(prefix);
        head->task = task;
    }
    return text_trim(head->task).size <= LONGEST_TASK &&
           (head->layout == TEXT_DEFAULT || !follows_cut_head(head->task.data, head->task, width));
}

/* A task's name fits its column, so what stands before the padding is no part of it. */
static void drop_text_before_task(struct text_head *head)
{
    if (head->layout != TEXT_DEFAULT || head->task.size <= TEXT_TASK_WIDTH)
        return;
    struct ks_bytes column = text_after(head->task, head->task.size - TEXT_TASK_WIDTH);
    if (column.data[0] == ' ' && (column.data[1] == ' ' || head->task.data[0] == ' '))
        head->task = column;
}

static const uint8_t *read_graph_task(const uint8_t *at, struct text_head *head)
{
    for (const uint8_t *end = at; *end != '\n' && end - at < LONGEST_TASK; end++) {
        if (memcmp(end, " | ", 3) == 0)
            break;
        int32_t pid;
        const uint8_t *after = *end == '-' ? read_int(end + 1, INT32_MAX, &pid) : NULL;
        if (after && *(after = skip_spaces(after)) == '|') {
            head->pid = pid;
            head->task = text_between(at, end);
            return after + 1;
        }
    }
    return at;
}

/* Without a stamp a head is short, so the rest of the line must look like a graph too. */
static bool has_graph_marks(const uint8_t *at)
{
    struct ks_bytes rest = {at, 0};
    while (rest.size < LONGEST_HEAD && at[rest.size] != '\n')
        rest.size++;
    return *at == ' ' && (text_find(rest, TEXT("|")) || text_find(rest, TEXT(") {")) ||
                          text_find(rest, TEXT(");")) || text_find(rest, TEXT("  }")) ||
                          text_starts(rest, TEXT(" }")));
}

static bool read_graph(const uint8_t *line, struct text_head *head)
{
    *head = (struct text_head){
        TEXT_GRAPH, -1, TEXT_NO_TGID, .buffer = {line, 0}, .task = {line, 0}, .flags = {line, 0}};
    const uint8_t *at = read_stamp(skip_spaces(line), head);
    bool has_stamp = at && *(at = skip_spaces(at)) == '|';
    if (!(at = read_int(skip_spaces(has_stamp ? at + 1 : line), KS_MAX_CPUS - 1, &head->cpu)) ||
        *at != ')' || (!has_stamp && !has_graph_marks(at + 1)))
        return false;
    if (!has_stamp) {
        head->ts = -1;
        head->resolution = 0;
    }
    head->rest = read_graph_task(at + 1, head);
    at = read_flags(skip_spaces(head->rest), head);
    if (at && *at == '|' && head->flags.size >= 3 && strchr(".dDbX", *head->flags.data))
        head->rest = at + 1;
    else
        head->flags.size = 0;
    return true;
}

/* perf prints no CPU unless it recorded one. Two numbers alone are a weak sign of a head, so the
 * stamp must be as fine as perf's. Only the kernel's log, which names no task, gives ticks. */
static const uint8_t *read_without_cpu(const uint8_t *at, struct text_head *head)
{
    head->cpu = -1;
    head->flags = (struct ks_bytes){at, 0};
    if (!(at = read_stamp(at, head)) || *at != ':' || at[-1] == 's' || head->task.size == 0)
        return NULL;
    return head->resolution == 1 || head->resolution == 1000 ||
                   ks_bytes_equal(head->task, TEXT(TEXT_UNKNOWN_TASK))
               ? at + 1
               : NULL;
}

/* The number is "pid" or "tgid/pid", and a task that is exiting has -1. */
static bool read_perf_script(const uint8_t *line, const uint8_t *number, struct text_head *head)
{
    const uint8_t *at = number - 1;
    head->pid = TEXT_NO_TGID;
    do {
        head->tgid = head->pid;
        head->pid = -1;
        at = memcmp(at + 1, "-1", 2) == 0 ? at + 3 : read_int(at + 1, INT32_MAX, &head->pid);
    } while (at && *at == '/');
    if (!at || *at != ' ')
        return false;
    at = skip_spaces(at);
    head->layout = TEXT_PERF_SCRIPT;
    head->task = text_trim(text_between(line, number));
    head->rest = *at == '[' ? read_default(at, head) : read_without_cpu(at, head);
    return head->rest && head->flags.size == 0 && head->task.size <= LONGEST_TASK &&
           !follows_cut_head(line, head->task, TEXT_TASK_WIDTH);
}

static bool search_head(const uint8_t *line, struct text_head *head)
{
    const uint8_t *at = line;
    bool is_exiting_in_perf = memcmp(skip_spaces(line), ":-1 ", 4) == 0;
    for (; *at != '\n' && at - line < LONGEST_PREFIX; at++)
        if (*at == '-' && !is_exiting_in_perf && read_from_dash(line, at, head) &&
            find_buffer(head)) {
            drop_text_before_task(head);
            return true;
        }
    if (read_graph(line, head))
        return true;
    for (const uint8_t *number = line + 1; number < at; number++)
        if (number[-1] == ' ' && *number != ' ' && read_perf_script(line, number, head))
            return true;
    return false;
}

/* A task's name may look like the start of a head, so the usual column is tried first. */
bool text_read_head(const uint8_t *line, struct text_head *head)
{
    head->buffer = (struct ks_bytes){line, 0};
    if (KS_LIKELY(line[TEXT_TASK_WIDTH] == '-' && line[0] == ' ') &&
        !memchr(line, '\n', TEXT_TASK_WIDTH) && read_from_dash(line, line + TEXT_TASK_WIDTH, head))
        return head->layout == TEXT_DEFAULT || find_buffer(head);
    return memcmp(line, "# ", 2) != 0 && search_head(line, head);
}

bool text_starts_with_record(struct ks_bytes text)
{
    uint8_t line[LONGEST_HEAD + 1 + TEXT_OVERREAD];
    struct text_head head;
    memset(line, '\n', sizeof line);
    memcpy(line, text.data, KS_MIN(text.size, LONGEST_HEAD));
    return text_read_head(line, &head);
}

bool text_has_wide_ticks(struct ks_bytes line)
{
    for (size_t i = 0; i < KS_MIN(line.size, LONGEST_HEAD); i++)
        if (are_wide_ticks(line.data + i))
            return true;
    return false;
}
