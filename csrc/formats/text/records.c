#include "formats/text/records.h"

#define KEYS_AT_ONCE 32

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

int text_complete_entry(const struct text_document *document, struct text_scratch *scratch,
                        const struct text_lines *lines, struct text_entry *entry,
                        struct ks_error *err)
{
    struct text_record *record = &entry->record;
    if (!(entry->spelling = text_find_spelling(document, lines->record.spelling, err)))
        return -1;
    *record = document->has_continuations ? text_whole_record(lines) : lines->record;
    if (record->message.size > lines->record.message.size) {
        entry->key = (struct text_repeat_key){0};
        return drop_carriage_returns(&record->message, &scratch->message, err);
    }
    entry->key = text_repeat_key_of(record, text_code_of(document, entry->spelling));
    return 0;
}

int text_list_plain_lines(const struct text_document *document, struct text_scratch *scratch,
                          const struct ks_batch *rows, size_t first, int64_t block_offset,
                          const uint8_t *end, struct ks_error *err)
{
    size_t count = rows->count - first;
    if (count == 0)
        return 0;
    if (ks_vector_reserve(&scratch->plain, scratch->plain.count + count, err))
        return -1;
    const uint8_t *block = scratch->block.items;
    struct text_plain_line *out = scratch->plain.items + scratch->plain.count;
    for (const struct ks_row *row = rows->rows + first, *last = row + count - 1; row <= last;
         row++) {
        const uint8_t *line = block + (row->offset - block_offset);
        const uint8_t *stop = (row < last ? line + (row[1].offset - row->offset) : end) - 1;
        while (stop[-1] == '\r')
            stop--;
        const struct text_head_pattern *pattern = text_pattern_of(&scratch->patterns, line);
        *out++ = (struct text_plain_line){
            .start = (uint32_t)(line - block),
            .size = (uint32_t)(stop - line),
            .pid = row->pid,
            .code = row->event,
            .tgid = pattern->tgid,
            .flags = pattern->flags,
            .flags_size = pattern->flags_size,
            .body = pattern->body,
            .spelling_size =
                (uint8_t)ks_dictionary_text(&document->spelling_codes, row->event).size,
        };
    }
    scratch->plain.count += count - (document->has_continuations ? 1 : 0);
    return 0;
}

size_t text_find_plain_line(const struct text_scratch *scratch, size_t start)
{
    const struct text_plain_line *lines = scratch->plain.items;
    size_t count = scratch->plain.count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (lines[middle].start < start)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && lines[low].start == start ? low : count;
}

/* Looking a key up waits twice for memory, so the waits of many lines are made to overlap. */
void text_make_keys(struct text_scratch *scratch, size_t index)
{
    const struct text_repeats *repeats = &scratch->repeats;
    size_t count = index == scratch->next_plain ? KEYS_AT_ONCE : 1;
    scratch->keys_end = KS_MIN(index + count, scratch->plain.count);
    struct text_plain_line *first = scratch->plain.items + index;
    struct text_plain_line *end = scratch->plain.items + scratch->keys_end;
    for (struct text_plain_line *line = first; line < end; line++) {
        struct text_record record = text_plain_record(scratch, line);
        struct text_repeat_key key = text_repeat_key_of(&record, line->code);
        line->kind = key.kind;
        line->hash = key.hash;
        if (repeats->slots)
            __builtin_prefetch(text_repeat_slot(repeats, key.hash));
    }
    for (const struct text_plain_line *line = first; repeats->slots && line < end; line++) {
        const struct text_repeat_slot *slot = text_repeat_slot(repeats, line->hash);
        const uint8_t *entry =
            repeats->entries.items + (slot->hash == line->hash ? slot->start : 0);
        __builtin_prefetch(entry);
        __builtin_prefetch(entry + 64);
        __builtin_prefetch(entry + 128);
    }
}

void text_clear_scratch(struct text_scratch *scratch)
{
    free(scratch->block.items);
    free(scratch->message.items);
    free(scratch->plain.items);
    text_free_repeats(&scratch->repeats);
}
