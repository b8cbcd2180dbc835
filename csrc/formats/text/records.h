/* Reads whole records, for the passes that take their messages apart. */
#ifndef KS_FORMATS_TEXT_RECORDS_H
#define KS_FORMATS_TEXT_RECORDS_H

#include "formats/text/document.h"
#include "formats/text/plain.h"
#include "formats/text/repeats.h"

/* Where the parts of a record are, in a line that the fast path has read. */
struct text_plain_line {
    uint32_t start; /* in the block */
    uint32_t size;
    int32_t pid;
    uint16_t code; /* of its spelling */
    uint8_t tgid;  /* these places are those of its pattern */
    uint8_t flags;
    uint8_t flags_size;
    uint8_t body;
    uint8_t spelling_size;
    uint32_t kind; /* these two are those of its key, once that is made */
    uint32_t hash;
};

/* One thread's working memory, for one text. Zeroed at first. */
struct text_scratch {
    ks_byte_vector block;
    ks_byte_vector message;
    KS_VECTOR(struct text_plain_line) plain; /* of the block, in order */
    size_t next_plain;                       /* the one after that which was asked for last */
    size_t keys_end;                         /* those from `next_plain` up to here have keys */
    struct text_repeats repeats;
    struct text_patterns patterns;
    struct text_pieces pieces;
};

/* A record with all the lines that continue it. */
struct text_entry {
    struct text_record record;
    const struct text_spelling *spelling;
    struct text_repeat_key key;
};

static inline void text_forget_plain_lines(struct text_scratch *scratch)
{
    scratch->plain.count = scratch->next_plain = scratch->keys_end = 0;
}

/* Adds the rows from `first` on, which the fast path has just read up to `end`, to the scratch's
 * plain lines. The last is left out if the line after it may continue it. */
int text_list_plain_lines(const struct text_document *document, struct text_scratch *scratch,
                          const struct ks_batch *rows, size_t first, int64_t block_offset,
                          const uint8_t *end, struct ks_error *err);

/* The place of the plain line that starts here in the block, or their count if none does. */
size_t text_find_plain_line(const struct text_scratch *scratch, size_t start);

/* Makes the key of a plain line and, if they are taken in order, those of some later ones. */
void text_make_keys(struct text_scratch *scratch, size_t index);

/* It lacks the time and the CPU, on which no field depends. */
KS_INLINE struct text_record text_plain_record(const struct text_scratch *scratch,
                                               const struct text_plain_line *line)
{
    const uint8_t *start = scratch->block.items + line->start;
    const uint8_t *dash = start + TEXT_TASK_WIDTH;
    struct ks_bytes spelling = {dash + line->body, line->spelling_size};
    struct text_head head = {
        .layout = TEXT_DEFAULT,
        .pid = line->pid,
        .tgid = line->tgid ? text_tgid_at(dash + line->tgid) : TEXT_NO_TGID,
        .task = {start, TEXT_TASK_WIDTH},
        .flags = {dash + line->flags, line->flags_size},
    };
    return (struct text_record){start, head, spelling,
                                text_between(text_end(spelling), start + line->size), 0};
}

KS_INLINE struct text_entry text_plain_entry(const struct text_document *document,
                                             struct text_scratch *scratch, size_t index)
{
    if (index < scratch->next_plain || index >= scratch->keys_end)
        text_make_keys(scratch, index);
    scratch->next_plain = index + 1;
    const struct text_plain_line *line = &scratch->plain.items[index];
    struct text_record record = text_plain_record(scratch, line);
    return (struct text_entry){
        record, &document->spellings.items[line->code], {record.message, line->kind, line->hash}};
}

/* Completes the record that `lines` has just read. */
int text_complete_entry(const struct text_document *document, struct text_scratch *scratch,
                        const struct text_lines *lines, struct text_entry *entry,
                        struct ks_error *err);

static inline void text_split_entry(const struct text_entry *entry, struct text_pieces *pieces)
{
    text_split(&entry->record, entry->spelling->known, entry->spelling->usual_form, pieces);
}

void text_clear_scratch(struct text_scratch *scratch);

#endif
