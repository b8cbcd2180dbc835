#include "formats/text/plain.h"

#include "core/format.h"

#define SPELLING_WORDS (TEXT_LONGEST_PLAIN_SPELLING / 8)
#define LANES 16

typedef uint8_t lanes __attribute__((vector_size(LANES)));

KS_INLINE lanes load(const uint8_t *from)
{
    lanes bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/* A bit for each lane of a comparison. */
KS_INLINE uint64_t bits_of(lanes truths)
{
#ifdef __SSE2__
    return (uint16_t)__builtin_ia32_pmovmskb128((char __attribute__((vector_size(LANES))))truths);
#else
    uint64_t bits = 0;
    for (size_t half = 0; half < LANES; half += 8) {
        uint64_t tops =
            ks_load64((const uint8_t *)&truths + half, false) & UINT64_C(0x8080808080808080);
        bits |= tops * UINT64_C(0x0002040810204081) >> 56 << half;
    }
    return bits;
#endif
}

KS_INLINE uint64_t find_newlines(const uint8_t *from)
{
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < 64; i += LANES)
        bits |= bits_of((lanes)(load(from + i) == '\n')) << i;
    return bits;
}

/* At most TEXT_PLAIN_DIGITS. */
KS_INLINE size_t count_digits(const uint8_t *from)
{
    return (size_t)__builtin_ctzll(bits_of((lanes)(load(from) - '0' > 9)) | 1 << TEXT_PLAIN_DIGITS);
}

/* Of the one to eight digits before `end`. */
KS_INLINE uint64_t number_before(const uint8_t *end, size_t digits)
{
    uint64_t word = ks_load64(end - 8, false) & UINT64_C(0x0f0f0f0f0f0f0f0f) << (64 - 8 * digits);
    word = (word * 2561 >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    word = (word * 6553601 >> 16) & UINT64_C(0x0000ffff0000ffff);
    return word * UINT64_C(42949672960001) >> 32;
}

KS_INLINE size_t slot_for(const uint8_t *spelling, size_t length, uint64_t words[SPELLING_WORDS])
{
    static const uint8_t ones_then_zeros[2 * TEXT_LONGEST_PLAIN_SPELLING] = {
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
    const uint8_t *mask = ones_then_zeros + TEXT_LONGEST_PLAIN_SPELLING - length;
    uint64_t hash = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < SPELLING_WORDS; i++) {
        words[i] = ks_load64(spelling + 8 * i, false) & ks_load64(mask + 8 * i, false);
        hash += words[i] * (2 * i + 1);
    }
    return hash * UINT64_C(0x9e3779b97f4a7c15) / (UINT64_MAX / TEXT_PLAIN_SLOTS + 1);
}

static void allow(struct text_head_pattern *pattern, size_t start, size_t end, uint8_t least,
                  uint8_t most)
{
    memset(pattern->least + start, least, end - start);
    memset(pattern->range + start, most - least, end - start);
}

/* `head` is from the dash to the body. */
static void learn_head(struct text_patterns *patterns, struct ks_bytes head, struct ks_bytes flags,
                       size_t decimals)
{
    const uint8_t *text = head.data;
    size_t bracket = (size_t)(text_find(head, TEXT("[")) - text);
    size_t point = (size_t)((const uint8_t *)memrchr(text, '.', head.size) - text);
    size_t second_digits = 0;
    while (text_is_digit(text[point - second_digits - 1]))
        second_digits++;
    size_t pid_digits = count_digits(text + 1);
    size_t cpu_digits = count_digits(text + bracket + 1);
    if (KS_MAX(KS_MAX(pid_digits, cpu_digits), second_digits) >= TEXT_PLAIN_DIGITS)
        return;
    struct text_head_pattern *pattern = &patterns->heads[pid_digits];
    *pattern = (struct text_head_pattern){
        .cpu_end = (uint8_t)(bracket + 1 + cpu_digits),
        .cpu_digits = (uint8_t)cpu_digits,
        .flags = (uint8_t)(flags.size ? flags.data - text : 0),
        .point = (uint8_t)point,
        .second_digits = (uint8_t)second_digits,
        .has_nanoseconds = decimals == 9,
        .body = (uint8_t)head.size,
    };
    for (size_t i = 0; i < head.size; i++) {
        pattern->least[i] = text_is_digit(text[i]) ? '0' : text[i];
        pattern->range[i] = text_is_digit(text[i]) ? 9 : 0;
    }
    const uint8_t *tgid = memchr(text, '(', bracket);
    allow(pattern, tgid ? (size_t)(tgid + 1 - text) : bracket, bracket, ' ', '9');
    allow(pattern, pattern->flags, pattern->flags + flags.size, '!', '~');
    allow(pattern, head.size, TEXT_LONGEST_PLAIN_HEAD, 0, UINT8_MAX);
}

void text_learn_plain(struct text_patterns *patterns, const struct text_record *record,
                      uint16_t event)
{
    const struct text_head *head = &record->head;
    struct ks_bytes spelling = record->spelling;
    const uint8_t *dash = record->start + TEXT_TASK_WIDTH;
    if (head->layout != TEXT_DEFAULT || (head->resolution != 1 && head->resolution != 1000) ||
        text_end(head->task) != dash || spelling.data != head->rest + 1 ||
        spelling.data - dash > TEXT_LONGEST_PLAIN_HEAD || head->rest[-2] == 's' ||
        spelling.size > TEXT_LONGEST_PLAIN_SPELLING || ks_bytes_equal(spelling, TEXT_MARKER) ||
        ks_bytes_equal(spelling, TEXT_GRAPH_ENTRY))
        return;
    learn_head(patterns, text_between(dash, spelling.data), head->flags,
               head->resolution == 1 ? 9 : 6);
    struct text_spelling_pattern learnt = {.event = event};
    patterns->spellings[slot_for(spelling.data, spelling.size, learnt.spelling)] = learnt;
}

KS_INLINE bool find_event(const struct text_patterns *patterns, const uint8_t *body,
                          uint16_t *event)
{
    uint64_t ends = UINT64_C(1) << (TEXT_LONGEST_PLAIN_SPELLING - 1);
#pragma GCC unroll 2
    for (size_t i = 0; i < TEXT_LONGEST_PLAIN_SPELLING; i += LANES) {
        lanes bytes = load(body + i);
        ends |= bits_of((lanes)((bytes == ':') | (bytes == '(') | (bytes == '>'))) << i;
    }
    uint64_t words[SPELLING_WORDS];
    const struct text_spelling_pattern *slot =
        &patterns->spellings[slot_for(body, (size_t)__builtin_ctzll(ends) + 1, words)];
    uint64_t difference = words[0] == 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < SPELLING_WORDS; i++)
        difference |= words[i] ^ slot->spelling[i];
    *event = slot->event;
    return difference == 0;
}

/* `head` starts at the dash after the task. Gives the body, or NULL. */
KS_INLINE const uint8_t *read_head(const struct text_patterns *patterns, const uint8_t *head,
                                   int64_t *ts, struct ks_row *row)
{
    size_t pid_digits = count_digits(head + 1);
    const struct text_head_pattern *pattern = &patterns->heads[pid_digits];
    lanes misfits = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < TEXT_LONGEST_PLAIN_HEAD; i += LANES)
        misfits |= (lanes)(load(head + i) - load(pattern->least + i) > load(pattern->range + i));
    if (bits_of(misfits) || text_is_digit(head[pattern->flags]))
        return NULL;
    const uint8_t *point = head + pattern->point;
    uint64_t cpu = number_before(head + pattern->cpu_end, pattern->cpu_digits);
    uint64_t seconds = number_before(point, pattern->second_digits);
    *ts = (int64_t)((seconds * 1000000 + number_before(point + 7, 6)) * 1000);
    if (pattern->has_nanoseconds)
        *ts += (int64_t)number_before(point + 10, 3);
    row->pid = (int32_t)number_before(head + 1 + pid_digits, pid_digits);
    row->cpu = (int16_t)cpu;
    return cpu < KS_MAX_CPUS ? head + pattern->body : NULL;
}

KS_INLINE const uint8_t *find_newline(const uint8_t *line)
{
    uint64_t near = find_newlines(line);
    uint64_t far = find_newlines(line + 64);
    if (!(near | far))
        return rawmemchr(line + 128, '\n');
    /* Lengths vary from line to line, so a branch here would often be guessed wrong. */
    size_t is_far = near == 0;
    return line + 64 * is_far + __builtin_ctzll(near | (far & -(uint64_t)is_far));
}

int text_read_plain(struct text_lines *lines, const struct text_patterns *patterns, int64_t offset,
                    struct ks_batch *batch, struct ks_error *err)
{
    const uint8_t *line = lines->rest.data;
    const uint8_t *end = text_end(lines->rest);
    const uint8_t *last = NULL;
    if (lines->last == TEXT_GAP || lines->may_be_leaf)
        return 0;
    size_t count_before = batch->count;
    while (line[TEXT_TASK_WIDTH] == '-' && line[0] == ' ') {
        int64_t ts;
        struct ks_row row = {.offset = offset + (line - lines->rest.data)};
        const uint8_t *newline = find_newline(line);
        const uint8_t *body = read_head(patterns, line + TEXT_TASK_WIDTH, &ts, &row);
        if (!body || newline < body || newline >= end || !find_event(patterns, body, &row.event))
            break;
        if (ks_batch_add_row(batch, ts, row, err))
            return -1;
        last = line;
        line = newline + 1;
    }
    if (last)
        text_skip_records(lines, batch->count - count_before, last, line);
    return 0;
}
