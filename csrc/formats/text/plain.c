#include "formats/text/plain_loop.h"

#include "core/kernels.h"

static void allow(struct text_head_pattern *pattern, size_t start, size_t end, uint8_t least,
                  uint8_t most)
{
    memset(pattern->least + start, least, end - start);
    memset(pattern->range + start, most - least, end - start);
}

/* False if the digits before `end` are too many. */
static bool place_number(struct text_head_pattern *pattern, size_t number, const uint8_t *head,
                         const uint8_t *end)
{
    pattern->number_ends[number] = (uint8_t)(end - head);
    ptrdiff_t digits = 0;
    while (text_is_digit(end[-1 - digits]))
        digits++;
    if (digits == 0 || digits > TEXT_PLAIN_DIGITS)
        return false;
    pattern->digit_masks[number] = UINT64_C(0x0f0f0f0f0f0f0f0f) << (64 - 8 * digits);
    return true;
}

/* `head` is from the dash to the body. */
static void learn_head(struct text_patterns *patterns, struct ks_bytes head, struct ks_bytes flags,
                       bool has_nanoseconds)
{
    const uint8_t *text = head.data;
    const uint8_t *point = memrchr(text, '.', head.size);
    size_t bracket = (size_t)(text_find(head, TEXT("[")) - text);
    size_t pid_digits = strspn((const char *)text + 1, "0123456789");
    struct text_head_pattern learnt = {.flags = (uint8_t)(flags.size ? flags.data - text : 0),
                                       .flags_size = (uint8_t)flags.size,
                                       .body = (uint8_t)head.size,
                                       .has_nanoseconds = has_nanoseconds};
    struct text_head_pattern *pattern = &learnt;
    if (!place_number(pattern, TEXT_PID, text, text + 1 + pid_digits) ||
        !place_number(pattern, TEXT_CPU, text, text_find(head, TEXT("]"))) ||
        !place_number(pattern, TEXT_SECONDS, text, point) ||
        !place_number(pattern, TEXT_MICROSECONDS, text, point + 7))
        return;
    for (size_t i = 0; i < head.size; i++) {
        pattern->least[i] = text_is_digit(text[i]) ? '0' : text[i];
        pattern->range[i] = text_is_digit(text[i]) ? 9 : 0;
    }
    const uint8_t *tgid = memchr(text, '(', bracket);
    pattern->tgid = (uint8_t)(tgid ? tgid - text : 0);
    allow(pattern, tgid ? (size_t)(tgid + 1 - text) : bracket, bracket, ' ', '9');
    allow(pattern, pattern->flags, pattern->flags + flags.size, '!', '~');
    allow(pattern, head.size, TEXT_LONGEST_PLAIN_HEAD, 0, UINT8_MAX);
    patterns->heads[pid_digits] = learnt;
}

void text_learn_plain(struct text_patterns *patterns, const struct text_record *record,
                      uint16_t code)
{
    const struct text_head *head = &record->head;
    struct ks_bytes spelling = record->spelling;
    const uint8_t *dash = record->start + TEXT_TASK_WIDTH;
    if (head->layout != TEXT_DEFAULT || (head->resolution != 1 && head->resolution != 1000) ||
        text_end(head->task) != dash || spelling.data != head->rest + 1 ||
        spelling.data - dash > TEXT_LONGEST_PLAIN_HEAD || head->rest[-2] == 's' ||
        spelling.size > TEXT_LONGEST_PLAIN_SPELLING || ks_bytes_equal(spelling, TEXT_MARKER) ||
        text_is_graph_entry(record) || record->message.data != text_end(spelling))
        return;
    learn_head(patterns, text_between(dash, spelling.data), head->flags, head->resolution == 1);
    struct text_spelling_pattern *learnt =
        &patterns->spellings[text_slot_for(spelling.data, spelling.size)];
    memcpy(learnt->text, spelling.data, spelling.size);
    learnt->length = (uint16_t)spelling.size;
    learnt->code = code;
}

KS_INLINE uint64_t read_number(const struct text_head_pattern *pattern, size_t number,
                               const uint8_t *head)
{
    uint64_t word =
        ks_load64(head + pattern->number_ends[number] - 8, false) & pattern->digit_masks[number];
    word = (word * 2561 >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    word = (word * 6553601 >> 16) & UINT64_C(0x0000ffff0000ffff);
    return word * UINT64_C(42949672960001) >> 32;
}

KS_INLINE const uint8_t *read_line(const struct text_patterns *patterns, const uint8_t *line,
                                   int64_t *ts, struct ks_row *row)
{
    const uint8_t *head = line + TEXT_TASK_WIDTH;
    const struct text_head_pattern *pattern = &patterns->heads[text_count_digits(head + 1)];
    uint8_t mismatches = text_is_digit(head[pattern->flags]);
    for (size_t i = 0; i < TEXT_LONGEST_PLAIN_HEAD; i++)
        mismatches |= (uint8_t)(head[i] - pattern->least[i]) > pattern->range[i];
    const uint8_t *body = head + pattern->body;
    if (mismatches || memchr(line, '\n', (size_t)(body - line)))
        return NULL;
    size_t length = 1 + strcspn((const char *)body, ":(>\n");
    if (length > TEXT_LONGEST_PLAIN_SPELLING)
        return NULL;
    const struct text_spelling_pattern *known = &patterns->spellings[text_slot_for(body, length)];
    uint64_t numbers[TEXT_PLAIN_NUMBERS];
    for (size_t i = 0; i < TEXT_PLAIN_NUMBERS; i++)
        numbers[i] = read_number(pattern, i, head);
    /* Only now is the line's end looked for: thousands of markers may share a line. */
    return known->length == length && memcmp(body, known->text, length) == 0 &&
                   text_store_plain(pattern, head, numbers, known->code, ts, row)
               ? rawmemchr(body, '\n')
               : NULL;
}

static int read_portably(struct text_lines *lines, const struct text_patterns *patterns,
                         int64_t offset, struct ks_batch *batch, struct ks_error *err)
{
    return text_plain_loop(read_line, lines, patterns, offset, batch, err);
}

static text_plain_reader *chosen = read_portably;

__attribute__((constructor)) static void choose_reader(void)
{
    if (!ks_must_be_portable() && text_avx2_reader())
        chosen = text_avx2_reader();
}

int text_read_plain(struct text_lines *lines, const struct text_patterns *patterns, int64_t offset,
                    struct ks_batch *batch, struct ks_error *err)
{
    return lines->last == TEXT_GAP || lines->may_be_leaf
               ? 0
               : chosen(lines, patterns, offset, batch, err);
}
