#include "formats/text/index.h"

#include "base/pool.h"
#include "core/source.h"
#include "formats/text/names.h"
#include "formats/text/plain.h"

#define MAX_SPELLINGS 65535
#define MAX_BUFFERS 256

/* The lines of one buffer in one block. */
struct buffer_part {
    char *buffer;
    struct ks_block_facts facts;
    int32_t cpu_count;
};

struct block_summary {
    KS_VECTOR(struct buffer_part) parts;
    KS_VECTOR(int64_t) unparsed_lines; /* line numbers within the block */
    size_t lines;
    uint64_t overwritten;
    int32_t cpu_count;
    bool has_header;
    bool has_graph;
    bool has_wide_ticks; /* in its first unparsed line */
};

struct scratch {
    ks_byte_vector memory;
    struct ks_dictionary spellings;
    struct ks_batch plain_rows;
    struct text_patterns patterns;
};

struct indexer {
    struct ks_source *source;
    struct text_document *document;
    struct ks_monitor *monitor;
    struct block_summary *summaries;
    struct scratch *scratches[KS_MAX_THREADS];
};

static int too_many(const char *what, int limit, struct ks_error *err)
{
    return ks_fail(err, KS_ERROR_FORMAT, "the text has more than the limit of %d %s", limit, what);
}

static struct buffer_part *find_part(struct block_summary *summary, struct ks_bytes buffer,
                                     struct ks_error *err)
{
    for (size_t i = 0; i < summary->parts.count; i++)
        if (ks_bytes_equal(ks_bytes_of(summary->parts.items[i].buffer), buffer))
            return &summary->parts.items[i];
    struct buffer_part part = {.facts.times = {INT64_MAX, INT64_MIN}};
    if (summary->parts.count == MAX_BUFFERS ? too_many("buffers", MAX_BUFFERS, err)
                                            : ks_vector_push(&summary->parts, part, err))
        return NULL;
    ks_vector_last(&summary->parts)->buffer = strndup((const char *)buffer.data, buffer.size);
    if (ks_vector_last(&summary->parts)->buffer)
        return ks_vector_last(&summary->parts);
    ks_out_of_memory(err);
    return NULL;
}

KS_INLINE void add_row(struct buffer_part *part, int64_t ts, int32_t cpu)
{
    part->facts.times.first = KS_MIN(part->facts.times.first, ts);
    part->facts.times.last = KS_MAX(part->facts.times.last, ts);
    part->facts.rows++;
    part->cpu_count = KS_MAX(part->cpu_count, cpu + 1);
}

/* Counts the record that was just read, and the plain ones after it. */
static int count_records(struct block_summary *summary, struct scratch *scratch,
                         struct text_lines *lines, struct ks_error *err)
{
    const struct text_head *head = &lines->record.head;
    struct buffer_part *part = find_part(summary, head->buffer, err);
    int32_t code = part ? ks_dictionary_code(&scratch->spellings, lines->record.spelling, err) : -1;
    if (code < 0 || code >= MAX_SPELLINGS)
        return code < 0 ? -1 : too_many("events", MAX_SPELLINGS, err);
    add_row(part, head->ts, head->cpu);

    struct ks_batch *rows = &scratch->plain_rows;
    rows->count = 0;
    text_learn_plain(&scratch->patterns, &lines->record, 0);
    if (text_read_plain(lines, &scratch->patterns, 0, rows, err))
        return -1;
    struct buffer_part top = summary->parts.items[0];
    for (size_t i = 0; i < rows->count; i++)
        add_row(&top, rows->ts[i], rows->rows[i].cpu);
    summary->parts.items[0] = top;
    return 0;
}

static int count_gap(struct block_summary *summary, struct ks_bytes buffer, struct ks_error *err)
{
    struct buffer_part *part = find_part(summary, buffer, err);
    if (part)
        part->facts.gaps++;
    return part ? 0 : -1;
}

static void count_header(struct block_summary *summary, struct ks_bytes line)
{
    uint64_t cpus;
    summary->has_header = true;
    summary->has_graph |= text_find(line, TEXT("function_graph")) != NULL;
    summary->overwritten += text_overwritten(line);
    if (text_overwritten(line) > 0)
        summary->parts.items[0].facts.gaps++;
    if ((text_seek(&line, TEXT("#P:")) || text_seek(&line, TEXT("cpus="))) &&
        text_take_number(&line, 10, &cpus) && cpus <= KS_MAX_CPUS)
        summary->cpu_count = KS_MAX(summary->cpu_count, (int32_t)cpus);
}

/* Any line before the trace is a banner, unless it looks like the end of a record. */
static int count_unparsed_line(struct block_summary *summary, const struct text_lines *lines,
                               bool is_before_trace, struct ks_error *err)
{
    summary->has_graph |= text_is_stampless_graph(lines->line);
    if (is_before_trace && !summary->has_graph && !text_find(lines->line, TEXT("pid=")) &&
        !text_find(lines->line, TEXT("] ")))
        return 0;
    summary->has_wide_ticks |=
        summary->unparsed_lines.count == 0 && text_has_wide_ticks(lines->line);
    return ks_vector_push(&summary->unparsed_lines, (int64_t)lines->number, err);
}

static int count_block(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct indexer *indexer = context;
    if (!indexer->scratches[worker] &&
        !(indexer->scratches[worker] = calloc(1, sizeof(struct scratch))))
        return ks_out_of_memory(err);
    struct scratch *scratch = indexer->scratches[worker];
    const struct ks_block *block = &indexer->document->blocks.items[index];
    struct text_lines lines;
    struct block_summary summary = {0};
    int status = (worker == 0 &&
                  ks_monitor_poll(indexer->monitor, index, indexer->document->blocks.count, err)) ||
                 text_start_lines(indexer->document, (uint64_t)block->first_offset, block->size,
                                  &scratch->memory, &lines, err) ||
                 !find_part(&summary, TEXT(""), err);
    bool is_before_trace = index == 0;
    for (enum text_line kind; !status && (kind = text_next_line(&lines)) != TEXT_END;) {
        if (kind == TEXT_RECORD)
            status = count_records(&summary, scratch, &lines, err);
        else if (kind == TEXT_GAP)
            status = count_gap(&summary, lines.gap.buffer, err);
        else if (kind == TEXT_HEADER)
            count_header(&summary, lines.line);
        else if (kind == TEXT_STRAY)
            status = count_unparsed_line(&summary, &lines, is_before_trace, err);
        is_before_trace &= kind != TEXT_RECORD && kind != TEXT_HEADER;
        summary.lines = lines.number;
    }
    indexer->summaries[index] = summary;
    return status ? -1 : 0;
}

static int compare_streams(const void *left, const void *right)
{
    return strcmp(((const struct ks_stream *)left)->buffer,
                  ((const struct ks_stream *)right)->buffer);
}

static struct ks_stream *stream_named(const struct ks_source *source, const char *name)
{
    for (size_t i = 0; i < source->streams.count; i++)
        if (strcmp(source->streams.items[i].buffer, name) == 0)
            return &source->streams.items[i];
    return NULL;
}

static int name_streams(const struct indexer *indexer, const char *clock, struct ks_error *err)
{
    struct ks_source *source = indexer->source;
    const char *unit = indexer->document->counts_ticks ? "ticks" : KS_UNIT_NS;
    for (size_t i = 0; i < indexer->document->blocks.count; i++) {
        for (size_t k = 0; k < indexer->summaries[i].parts.count; k++) {
            const char *name = indexer->summaries[i].parts.items[k].buffer;
            if (stream_named(source, name))
                continue;
            if (source->streams.count == MAX_BUFFERS)
                return too_many("buffers", MAX_BUFFERS, err);
            if (ks_vector_push(&source->streams, (struct ks_stream){0}, err) ||
                ks_stream_name(ks_vector_last(&source->streams), name, clock, unit, err))
                return -1;
        }
    }
    ks_vector_sort(&source->streams, compare_streams);
    return 0;
}

static int fill_stream(const struct indexer *indexer, struct ks_stream *stream,
                       struct ks_error *err)
{
    const struct text_document *document = indexer->document;
    struct ks_block_facts *index = stream->index = calloc(document->blocks.count, sizeof *index);
    if (!index)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < document->blocks.count; i++) {
        const struct block_summary *summary = &indexer->summaries[i];
        stream->cpu_count = KS_MAX(stream->cpu_count, summary->cpu_count);
        stream->unmarked_losses += stream->buffer[0] ? 0 : summary->overwritten;
        for (size_t k = 0; k < summary->parts.count; k++) {
            const struct buffer_part *part = &summary->parts.items[k];
            if (strcmp(part->buffer, stream->buffer) != 0)
                continue;
            index[stream->blocks.count] = part->facts;
            stream->cpu_count = KS_MAX(stream->cpu_count, part->cpu_count);
            if (ks_vector_push(&stream->blocks, document->blocks.items[i], err))
                return -1;
        }
    }
    return 0;
}

static int unite_spellings(struct indexer *indexer, struct ks_error *err)
{
    struct ks_dictionary *all = &indexer->document->spellings;
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        const struct ks_dictionary *own =
            indexer->scratches[i] ? &indexer->scratches[i]->spellings : NULL;
        for (size_t code = 0; own && code < ks_dictionary_count(own); code++)
            if (ks_dictionary_code(all, ks_dictionary_text(own, code), err) < 0)
                return -1;
    }
    return ks_dictionary_count(all) > MAX_SPELLINGS ? too_many("events", MAX_SPELLINGS, err) : 0;
}

struct spelled_event {
    char name[TEXT_NAME_SIZE];
    const struct text_known *known;
    size_t code;
};

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const struct spelled_event *)left)->name,
                  ((const struct spelled_event *)right)->name);
}

static int add_event(struct indexer *indexer, const struct spelled_event *spelled,
                     struct ks_error *err)
{
    struct ks_source *source = indexer->source;
    struct ks_event_type event = {.id = (int32_t)source->events.count};
    if (ks_vector_push(&indexer->document->known, spelled->known, err) ||
        ks_vector_push(&source->events, event, err))
        return -1;
    ks_vector_last(&source->events)->name = strdup(spelled->name);
    return ks_vector_last(&source->events)->name ? 0 : ks_out_of_memory(err);
}

/* Ids go by name, so that they do not depend on which thread met an event first. */
static int name_events(struct indexer *indexer, struct ks_error *err)
{
    struct text_document *document = indexer->document;
    size_t count = ks_dictionary_count(&document->spellings);
    struct spelled_event *all = calloc(count + 1, sizeof *all);
    if (!all)
        return ks_out_of_memory(err);
    for (size_t code = 0; code < count; code++) {
        all[code].known =
            text_name_event(ks_dictionary_text(&document->spellings, code), all[code].name);
        all[code].code = code;
    }
    qsort(all, count, sizeof *all, compare_names);
    int status = ks_vector_reserve(&document->event_of_spelling, count, err);
    for (size_t i = 0; status == 0 && i < count; i++) {
        if (i == 0 || compare_names(&all[i - 1], &all[i]) != 0)
            status = add_event(indexer, &all[i], err);
        document->event_of_spelling.items[all[i].code] = (uint16_t)(document->known.count - 1);
    }
    free(all);
    return status;
}

static int list_unparsed_lines(const struct indexer *indexer, struct ks_error *err)
{
    int64_t lines_before = 0;
    for (size_t i = 0; i < indexer->document->blocks.count; i++) {
        const struct block_summary *summary = &indexer->summaries[i];
        for (size_t k = 0; k < summary->unparsed_lines.count; k++)
            if (ks_vector_push(&indexer->source->unparsed_lines,
                               lines_before + summary->unparsed_lines.items[k], err))
                return -1;
        lines_before += (int64_t)summary->lines;
    }
    return 0;
}

/* Without records there is one block at most. */
static int check_empty(const struct indexer *indexer, struct ks_error *err)
{
    const struct block_summary *summary = indexer->summaries;
    if (summary->has_graph && summary->unparsed_lines.count)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "this function_graph text has no time stamps; record it with the trace "
                       "options funcgraph-abstime and funcgraph-proc");
    if (summary->has_header && summary->has_wide_ticks)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "from line %lld on, the flags run into the time stamps, and cannot be told "
                       "from them; open the trace.dat, or print it without -l and -R",
                       (long long)summary->unparsed_lines.items[0]);
    if (!summary->has_header)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "this is not a trace: the text has no records and no ftrace header");
    if (summary->unparsed_lines.count)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "no line has a task, a CPU and a time stamp, from line %lld on; record with "
                       "the trace options context-info, noverbose, noraw, nohex and nobin",
                       (long long)summary->unparsed_lines.items[0]);
    return 0;
}

static int conclude(struct indexer *indexer, const char *clock, struct ks_error *err)
{
    if (unite_spellings(indexer, err) || name_events(indexer, err) ||
        (indexer->source->events.count == 0 && check_empty(indexer, err)) ||
        name_streams(indexer, clock, err))
        return -1;
    for (size_t i = 0; i < indexer->source->streams.count; i++)
        if (fill_stream(indexer, &indexer->source->streams.items[i], err))
            return -1;
    return list_unparsed_lines(indexer, err);
}

static void free_indexer(struct indexer *indexer)
{
    for (size_t i = 0; indexer->summaries && i < indexer->document->blocks.count; i++) {
        struct block_summary *summary = &indexer->summaries[i];
        for (size_t k = 0; k < summary->parts.count; k++)
            free(summary->parts.items[k].buffer);
        free(summary->parts.items);
        free(summary->unparsed_lines.items);
    }
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        struct scratch *scratch = indexer->scratches[i];
        if (!scratch)
            continue;
        free(scratch->memory.items);
        ks_dictionary_free(&scratch->spellings);
        ks_batch_free(&scratch->plain_rows);
        free(scratch);
    }
    free(indexer->summaries);
}

int text_build_index(struct ks_source *source, const char *clock, const struct ks_work *work,
                     struct ks_error *err)
{
    struct indexer indexer = {
        .source = source, .document = source->state, .monitor = work->monitor};
    size_t count = indexer.document->blocks.count;
    indexer.summaries = calloc(count + 1, sizeof *indexer.summaries);
    int status = indexer.summaries ? ks_pool_run_once(work, count, count_block, &indexer, err)
                                   : ks_out_of_memory(err);
    status = status ? status : conclude(&indexer, clock, err);
    free_indexer(&indexer);
    return status;
}
