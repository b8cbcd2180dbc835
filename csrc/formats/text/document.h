/* What is known of an open text. The parts of the reader share it. */
#ifndef KS_FORMATS_TEXT_DOCUMENT_H
#define KS_FORMATS_TEXT_DOCUMENT_H

#include "base/dictionary.h"
#include "core/format.h"
#include "formats/text/forms.h"
#include "formats/text/lines.h"

struct text_schema;

/* One way in which lines name an event, and what the text as a whole shows about those lines. */
struct text_spelling {
    const struct text_known *known;
    uint64_t forms[TEXT_FORM_COUNT]; /* how many lines have each */
    uint64_t loose_lines;            /* those that have a form only if a string holds " key=" */
    int usual_form;
    uint32_t doubted_forms; /* as bits: lines of these forms may be damaged */
    uint16_t event;
    bool is_unnamed;
    bool has_no_forms; /* its pairs may be any */
    bool fits_always;  /* any message is sound */
    bool is_left_out;  /* all its lines are damaged */
};

/* What a block's records cannot say when it is decoded alone. */
struct text_mark {
    enum text_mark_kind {
        TEXT_LOSS,   /* the kernel lost records before this place */
        TEXT_DAMAGE, /* a line here was a record, but cannot be read */
        TEXT_NO_ROW, /* the record at this place is left out */
    } kind;
    int32_t cpu;
    size_t stream;
    int64_t offset;
    int64_t count;
};

/* A function graph without a column of tasks says where they change. */
struct text_switch {
    int32_t cpu;
    int32_t previous_pid;
    int32_t next_pid;
    int64_t offset;
};

typedef KS_VECTOR(struct text_spelling) text_spelling_vector;
typedef KS_VECTOR(struct text_mark) text_mark_vector;
typedef KS_VECTOR(struct text_switch) text_switch_vector;

struct text_document {
    struct ks_file unwrapped; /* the text, if the file is not just that */
    const struct ks_file *content;
    KS_VECTOR(struct ks_block) blocks; /* all of them, whichever buffers their lines are of */
    enum text_unit unit;
    bool has_continuations; /* some record takes more than a line */

    struct ks_dictionary spelling_codes;
    text_spelling_vector spellings;             /* by their codes */
    KS_VECTOR(const struct text_known *) known; /* by event id, which is its place in the source */
    text_mark_vector marks;                     /* by offset */
    text_switch_vector switches;                /* by CPU, and then by offset */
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
    *lines = (struct text_lines){.rest = {memory->items, size}, .unit = document->unit};
    return 0;
}

/* Opening has seen every line, so a spelling that is new was written since. */
static inline const struct text_spelling *text_find_spelling(const struct text_document *document,
                                                             struct ks_bytes spelling,
                                                             struct ks_error *err)
{
    int32_t code = ks_dictionary_find(&document->spelling_codes, spelling);
    if (code >= 0)
        return &document->spellings.items[code];
    ks_error_set(err, KS_ERROR_CHANGED, 0, "the file changed after it was opened");
    return NULL;
}

static inline uint16_t text_code_of(const struct text_document *document,
                                    const struct text_spelling *spelling)
{
    return (uint16_t)(spelling - document->spellings.items);
}

#endif
