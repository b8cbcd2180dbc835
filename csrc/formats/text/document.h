/* What is known of an open text. The parts of the reader share it. */
#ifndef KS_FORMATS_TEXT_DOCUMENT_H
#define KS_FORMATS_TEXT_DOCUMENT_H

#include "base/dictionary.h"
#include "core/format.h"
#include "formats/text/lines.h"

struct text_schema;

struct text_document {
    struct ks_file unwrapped; /* the text, if the file is not just that */
    const struct ks_file *content;
    KS_VECTOR(struct ks_block) blocks; /* all of them, whichever buffers their lines are of */
    bool counts_ticks;

    struct ks_dictionary spellings;
    KS_VECTOR(uint16_t) event_of_spelling;
    KS_VECTOR(const struct text_known *) known; /* by event id, which is its place in the source */
    struct text_schema *_Atomic schema;
};

/* Reads some of the text into `memory`, and starts `lines` on it. */
static inline int text_start_lines(const struct text_document *document, uint64_t position,
                                   size_t size, ks_byte_vector *memory, struct text_lines *lines,
                                   struct ks_error *err)
{
    if (ks_vector_reserve(memory, size + 1 + TEXT_OVERREAD, err) ||
        ks_file_read(document->content, position, memory->items, size, err))
        return -1;
    memset(memory->items + size, '\n', 1 + TEXT_OVERREAD);
    memory->items[size + TEXT_OVERREAD] = '\0';
    memory->count = size;
    *lines =
        (struct text_lines){.rest = {memory->items, size}, .counts_ticks = document->counts_ticks};
    return 0;
}

/* Opening has seen every line, so a spelling that is new was written since. */
static inline int text_find_event(const struct text_document *document, struct ks_bytes spelling,
                                  uint16_t *event, struct ks_error *err)
{
    int32_t code = ks_dictionary_find(&document->spellings, spelling);
    if (code < 0)
        return ks_fail(err, KS_ERROR_CHANGED, "the file changed after it was opened");
    *event = document->event_of_spelling.items[code];
    return 0;
}

#endif
