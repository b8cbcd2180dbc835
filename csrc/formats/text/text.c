#include "formats/text/text.h"

#include <stdatomic.h>

#include "core/field.h"
#include "core/source.h"
#include "formats/text/blocks.h"
#include "formats/text/index.h"
#include "formats/text/inflate.h"
#include "formats/text/marks.h"
#include "formats/text/payload.h"
#include "formats/text/plain.h"
#include "formats/text/systrace.h"
#include "formats/text/wrappings.h"

#define UNKNOWN_CLOCK "unknown"

struct scratch {
    struct text_scratch text;
    const struct ks_source *source; /* whose events these are */
};

static struct ks_bytes unpacked_head(struct ks_bytes head, uint8_t memory[KS_PROBE_SIZE])
{
    ptrdiff_t start = text_find_deflated(head);
    return start < 0 ? head
                     : (struct ks_bytes){
                           memory, text_inflate_head(text_after(head, (size_t)start), memory)};
}

static bool probe(struct ks_bytes head)
{
    uint8_t memory[KS_PROBE_SIZE];
    head = unpacked_head(head, memory);
    text_take(&head, TEXT_BYTE_ORDER_MARK);
    /* An archive, such as a tar file, has binary bytes before its first line. */
    struct ks_bytes rest = head;
    struct ks_bytes first = text_take_line(&rest);
    return !memchr(first.data, '\0', first.size) && text_looks_like_trace(head);
}

/* A banner or a viewer may be longer than the head. */
static bool guess(struct ks_bytes head)
{
    uint8_t memory[KS_PROBE_SIZE];
    head = unpacked_head(head, memory);
    return head.size > 0 && !memchr(head.data, '\0', head.size);
}

static int read_head(const struct ks_file *file, uint8_t memory[KS_PROBE_SIZE],
                     struct ks_bytes *head, struct ks_error *err)
{
    *head = (struct ks_bytes){memory, KS_MIN(KS_PROBE_SIZE, file->size)};
    return ks_file_read(file, 0, memory, head->size, err);
}

static int unwrap(struct ks_source *source, struct text_document *document,
                  struct ks_monitor *monitor, struct ks_error *err)
{
    uint8_t memory[KS_PROBE_SIZE];
    struct ks_bytes head;
    if (read_head(&source->file, memory, &head, err))
        return -1;
    ptrdiff_t start = text_find_deflated(head);
    if (start >= 0) {
        document->content = &document->unwrapped;
        if (text_inflate(source, (uint64_t)start, &document->unwrapped, monitor, err) ||
            read_head(document->content, memory, &head, err))
            return -1;
    }
    if (head.size > 1 && memchr(head.data, '\r', head.size - 1) &&
        !memchr(head.data, '\n', head.size))
        return ks_fail(err, KS_ERROR_FORMAT,
                       "its lines end in a carriage return alone; save it with newlines");
    if (!text_is_html(head))
        return 0;
    struct ks_file text;
    if (text_extract_systrace(source, document->content, &text, err))
        return -1;
    ks_file_close(&document->unwrapped);
    document->unwrapped = text;
    document->content = &document->unwrapped;
    return 0;
}

/* Damage has ended the text early, so each CPU has a gap at its end. */
static int add_final_gaps(struct ks_source *source, struct ks_error *err)
{
    for (size_t i = 0; i < source->streams.count; i++) {
        struct ks_stream *stream = &source->streams.items[i];
        size_t count = stream->blocks.count + (size_t)stream->cpu_count;
        struct ks_block_facts *index = reallocarray(stream->index, count + 1, sizeof *index);
        if (!index)
            return ks_out_of_memory(err);
        stream->index = index;
        for (int32_t cpu = 0; cpu < stream->cpu_count; cpu++) {
            index[stream->blocks.count] =
                (struct ks_block_facts){.times = {INT64_MAX, INT64_MIN}, .gaps = 1};
            if (ks_vector_push(&stream->blocks, (struct ks_block){.cpu = cpu}, err))
                return -1;
        }
    }
    return 0;
}

/* Only reading its lines shows that they are wrapped. They are then written anew, and read again.
 */
static int read_lines(struct ks_source *source, struct text_document *document, bool is_cut,
                      const struct ks_work *work, struct ks_error *err)
{
    const char *clock = source->inner_clock ? source->inner_clock : UNKNOWN_CLOCK;
    struct text_wrappings wrappings = {0};
    struct ks_file text;
    if (text_list_blocks(document, is_cut, work->monitor, err) ||
        text_build_index(source, clock, &wrappings, work, err))
        return -1;
    if (!text_needs_unwrapping(&wrappings))
        return 0;
    if (text_unwrap_lines(source, &wrappings, &text, work->monitor, err))
        return -1;
    ks_file_close(&document->unwrapped);
    document->unwrapped = text;
    document->content = &document->unwrapped;
    return text_list_blocks(document, false, work->monitor, err)
               ? -1
               : text_build_index(source, clock, NULL, work, err);
}

static int open_file(struct ks_source *source, const struct ks_work *work, struct ks_error *err)
{
    struct text_document *document = source->state = calloc(1, sizeof *document);
    if (!document)
        return ks_out_of_memory(err);
    document->content = &source->file;
    if (ks_source_allow_growth(source, err) || unwrap(source, document, work->monitor, err))
        return -1;
    bool is_cut = source->damage.count > 0;
    if (read_lines(source, document, is_cut, work, err))
        return -1;
    return is_cut ? add_final_gaps(source, err) : 0;
}

static void close_file(void *state)
{
    struct text_document *document = state;
    ks_file_close(&document->unwrapped);
    free(document->blocks.items);
    ks_dictionary_free(&document->spelling_codes);
    free(document->spellings.items);
    free(document->marks.items);
    free(document->switches.items);
    free((void *)document->known.items);
    text_free_schema(document->schema);
    free(document);
}

static int decode_plain(const struct text_document *document, struct text_scratch *scratch,
                        const struct ks_block *block, struct text_lines *lines,
                        struct ks_batch *batch, struct ks_error *err)
{
    size_t first = batch->count;
    int64_t offset = block->first_offset + (lines->rest.data - scratch->block.items);
    if (text_read_plain(lines, &scratch->patterns, offset, batch, err))
        return -1;
    /* No payload is asked for until the fields are known. */
    if (document->schema && text_list_plain_lines(document, scratch, batch, first,
                                                  block->first_offset, lines->rest.data, err))
        return -1;
    for (size_t i = first; i < batch->count; i++)
        batch->rows[i].event = document->spellings.items[batch->rows[i].event].event;
    return 0;
}

static int decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err)
{
    const struct text_document *document = source->state;
    if (!*scratch && !(*scratch = calloc(1, sizeof(struct scratch))))
        return ks_out_of_memory(err);
    struct scratch *own = *scratch;
    struct text_patterns *patterns = &own->text.patterns;
    if (own->source != source) {
        memset(patterns, 0, sizeof *patterns);
        text_free_repeats(&own->text.repeats);
    }
    own->source = source;
    text_forget_plain_lines(&own->text);
    ks_byte_vector *memory = &own->text.block;
    struct ks_bytes buffer = ks_bytes_of(source->streams.items[stream].buffer);
    struct text_lines lines;
    if (text_start_lines(document, (uint64_t)block->first_offset, block->size, memory, &lines, err))
        return -1;
    for (enum text_line kind; (kind = text_next_line(&lines)) != TEXT_END;) {
        const struct text_head *head = &lines.record.head;
        if (kind != TEXT_RECORD || !ks_bytes_equal(head->buffer, buffer))
            continue;
        const struct text_spelling *spelling =
            text_find_spelling(document, lines.record.spelling, err);
        if (!spelling)
            return -1;
        struct ks_row row = {spelling->event, (int16_t)head->cpu, head->pid,
                             block->first_offset + (lines.record.start - memory->items)};
        if (ks_batch_add_row(batch, text_time_of(head, row.offset), row, err))
            return -1;
        text_learn_plain(patterns, &lines.record, text_code_of(document, spelling));
        if (buffer.size == 0 && decode_plain(document, &own->text, block, &lines, batch, err))
            return -1;
    }
    return text_apply_marks(document, stream, block, batch, err);
}

static void free_scratch(void *scratch)
{
    text_clear_scratch(&((struct scratch *)scratch)->text);
    free(scratch);
}

static const ks_field_declarations *learn_fields(const struct ks_source *source,
                                                 const struct ks_work *work, struct ks_error *err)
{
    struct text_document *document = source->state;
    struct text_schema *none = NULL;
    if (document->schema)
        return document->schema->declarations.items;
    struct text_schema *schema = text_learn_schema(document, work, err);
    bool is_learnt = schema && text_lay_out(document, schema, err) == 0 &&
                     ks_source_confirm(source, 0, err) == 0;
    if (!is_learnt || !atomic_compare_exchange_strong(&document->schema, &none, schema))
        text_free_schema(schema);
    return is_learnt ? document->schema->declarations.items : NULL;
}

static int make_payload(const struct ks_source *source, const struct ks_block *block, void *scratch,
                        const struct ks_row *row, ks_byte_vector *out, struct ks_error *err)
{
    return text_append_payload(source->state, &((struct scratch *)scratch)->text, block, row, out,
                               err);
}

static int read_text(const struct ks_source *source, enum ks_text which, ks_byte_vector *text,
                     struct ks_error *err)
{
    const struct text_schema *schema = ((const struct text_document *)source->state)->schema;
    for (size_t i = 0; which == KS_TEXT_SAVED_CMDLINES && i < schema->tasks.count; i++) {
        const struct text_task *task = &schema->tasks.items[i];
        char line[sizeof task->name + 16];
        snprintf(line, sizeof line, "%d %.*s\n", task->pid, task->name_size,
                 (const char *)task->name);
        if (ks_bytes_append(text, ks_bytes_of(line), err))
            return -1;
    }
    return 0;
}

static int read_tgids(const struct ks_source *source, ks_tgid_vector *tgids, struct ks_error *err)
{
    const struct text_schema *schema = ((const struct text_document *)source->state)->schema;
    for (size_t i = 0; i < ks_tgid_count(&schema->tgids); i++)
        if (ks_vector_push(tgids, ks_tgid_at(&schema->tgids, i), err))
            return -1;
    return 0;
}

const struct ks_format ks_text_format = {
    .name = "ftrace-text",
    .probe = probe,
    .guess = guess,
    .open = open_file,
    .close = close_file,
    .decode = decode,
    .free_scratch = free_scratch,
    .make_payload = make_payload,
    .learn_fields = learn_fields,
    .read_text = read_text,
    .read_tgids = read_tgids,
};
