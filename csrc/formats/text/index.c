#include "formats/text/index.h"

#include "base/pool.h"
#include "core/source.h"
#include "formats/text/names.h"
#include "formats/text/plain.h"

#define MAX_SPELLINGS 65535
#define MAX_BUFFERS 256

/* The lines of one buffer in one block. */
struct share {
    char *buffer;
    struct ks_block_facts facts;
    int32_t cpu_count;
};

struct tally {
    KS_VECTOR(struct share) shares;
    KS_VECTOR(int64_t) strays; /* line numbers within the block */
    size_t lines;
    uint64_t overwritten;
    int32_t cpu_count;
    bool has_header;
    bool has_graph;
    bool has_wide_ticks; /* in its first stray */
};

struct clerk {
    ks_byte_vector memory;
    struct ks_dictionary spellings;
    struct ks_batch plain_rows;
    struct text_patterns patterns;
};

struct census {
    struct ks_source *source;
    struct text_document *document;
    struct ks_monitor *monitor;
    struct tally *tallies;
    struct clerk *clerks[KS_MAX_THREADS];
};

static int too_many(const char *what, int limit, struct ks_error *err)
{
    return ks_fail(err, KS_ERROR_FORMAT, "the text has more than the limit of %d %s", limit, what);
}

static struct share *find_share(struct tally *tally, struct ks_bytes buffer, struct ks_error *err)
{
    for (size_t i = 0; i < tally->shares.count; i++)
        if (ks_bytes_equal(ks_bytes_of(tally->shares.items[i].buffer), buffer))
            return &tally->shares.items[i];
    struct share share = {.facts.times = {INT64_MAX, INT64_MIN}};
    if (tally->shares.count == MAX_BUFFERS ? too_many("buffers", MAX_BUFFERS, err)
                                           : ks_vector_push(&tally->shares, share, err))
        return NULL;
    ks_vector_last(&tally->shares)->buffer = strndup((const char *)buffer.data, buffer.size);
    if (ks_vector_last(&tally->shares)->buffer)
        return ks_vector_last(&tally->shares);
    ks_out_of_memory(err);
    return NULL;
}

KS_INLINE void add_row(struct share *share, int64_t ts, int32_t cpu)
{
    share->facts.times.first = KS_MIN(share->facts.times.first, ts);
    share->facts.times.last = KS_MAX(share->facts.times.last, ts);
    share->facts.rows++;
    share->cpu_count = KS_MAX(share->cpu_count, cpu + 1);
}

/* Counts the record that was just read, and the plain ones after it. */
static int count_records(struct tally *tally, struct clerk *clerk, struct text_lines *lines,
                         struct ks_error *err)
{
    const struct text_head *head = &lines->record.head;
    struct share *share = find_share(tally, head->buffer, err);
    int32_t code = share ? ks_dictionary_code(&clerk->spellings, lines->record.spelling, err) : -1;
    if (code < 0 || code >= MAX_SPELLINGS)
        return code < 0 ? -1 : too_many("events", MAX_SPELLINGS, err);
    add_row(share, head->ts, head->cpu);

    struct ks_batch *rows = &clerk->plain_rows;
    rows->count = 0;
    text_learn_plain(&clerk->patterns, &lines->record, 0);
    if (text_read_plain(lines, &clerk->patterns, 0, rows, err))
        return -1;
    struct share top = tally->shares.items[0];
    for (size_t i = 0; i < rows->count; i++)
        add_row(&top, rows->ts[i], rows->rows[i].cpu);
    tally->shares.items[0] = top;
    return 0;
}

static int count_gap(struct tally *tally, struct ks_bytes buffer, struct ks_error *err)
{
    struct share *share = find_share(tally, buffer, err);
    if (share)
        share->facts.gaps++;
    return share ? 0 : -1;
}

static void count_header(struct tally *tally, struct ks_bytes line)
{
    uint64_t cpus;
    tally->has_header = true;
    tally->has_graph |= text_find(line, TEXT("function_graph")) != NULL;
    tally->overwritten += text_overwritten(line);
    tally->shares.items[0].facts.gaps += text_overwritten(line) > 0;
    if ((text_seek(&line, TEXT("#P:")) || text_seek(&line, TEXT("cpus="))) &&
        text_take_number(&line, 10, &cpus) && cpus <= KS_MAX_CPUS)
        tally->cpu_count = KS_MAX(tally->cpu_count, (int32_t)cpus);
}

/* Any line before the trace is a banner, unless it looks like the end of a record. */
static int count_stray(struct tally *tally, const struct text_lines *lines, bool is_before_trace,
                       struct ks_error *err)
{
    tally->has_graph |= text_is_stampless_graph(lines->line);
    if (is_before_trace && !tally->has_graph && !text_find(lines->line, TEXT("pid=")) &&
        !text_find(lines->line, TEXT("] ")))
        return 0;
    tally->has_wide_ticks |= tally->strays.count == 0 && text_has_wide_ticks(lines->line);
    return ks_vector_push(&tally->strays, (int64_t)lines->number, err);
}

static int count_block(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct census *census = context;
    if (!census->clerks[worker] && !(census->clerks[worker] = calloc(1, sizeof(struct clerk))))
        return ks_out_of_memory(err);
    struct clerk *clerk = census->clerks[worker];
    const struct ks_block *block = &census->document->blocks.items[index];
    struct text_lines lines;
    struct tally tally = {0};
    int status = (worker == 0 &&
                  ks_monitor_poll(census->monitor, index, census->document->blocks.count, err)) ||
                 text_start_lines(census->document, (uint64_t)block->first_offset, block->size,
                                  &clerk->memory, &lines, err) ||
                 !find_share(&tally, TEXT(""), err);
    bool is_before_trace = index == 0;
    for (enum text_line kind; !status && (kind = text_next_line(&lines)) != TEXT_END;) {
        if (kind == TEXT_RECORD)
            status = count_records(&tally, clerk, &lines, err);
        else if (kind == TEXT_GAP)
            status = count_gap(&tally, lines.gap.buffer, err);
        else if (kind == TEXT_HEADER)
            count_header(&tally, lines.line);
        else if (kind == TEXT_STRAY)
            status = count_stray(&tally, &lines, is_before_trace, err);
        is_before_trace &= kind != TEXT_RECORD && kind != TEXT_HEADER;
        tally.lines = lines.number;
    }
    census->tallies[index] = tally;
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

static int name_streams(const struct census *census, const char *clock, struct ks_error *err)
{
    struct ks_source *source = census->source;
    const char *unit = census->document->counts_ticks ? "ticks" : KS_UNIT_NS;
    for (size_t i = 0; i < census->document->blocks.count; i++) {
        for (size_t k = 0; k < census->tallies[i].shares.count; k++) {
            const char *name = census->tallies[i].shares.items[k].buffer;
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

static int fill_stream(const struct census *census, struct ks_stream *stream, struct ks_error *err)
{
    const struct text_document *document = census->document;
    struct ks_block_facts *index = stream->index = calloc(document->blocks.count, sizeof *index);
    if (!index)
        return ks_out_of_memory(err);
    for (size_t i = 0; i < document->blocks.count; i++) {
        const struct tally *tally = &census->tallies[i];
        stream->cpu_count = KS_MAX(stream->cpu_count, tally->cpu_count);
        stream->unmarked_losses += stream->buffer[0] ? 0 : tally->overwritten;
        for (size_t k = 0; k < tally->shares.count; k++) {
            const struct share *share = &tally->shares.items[k];
            if (strcmp(share->buffer, stream->buffer) != 0)
                continue;
            index[stream->blocks.count] = share->facts;
            stream->cpu_count = KS_MAX(stream->cpu_count, share->cpu_count);
            if (ks_vector_push(&stream->blocks, document->blocks.items[i], err))
                return -1;
        }
    }
    return 0;
}

static int unite_spellings(struct census *census, struct ks_error *err)
{
    struct ks_dictionary *all = &census->document->spellings;
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        const struct ks_dictionary *own = census->clerks[i] ? &census->clerks[i]->spellings : NULL;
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

static int add_event(struct census *census, const struct spelled_event *spelled,
                     struct ks_error *err)
{
    struct ks_source *source = census->source;
    struct ks_event_type event = {.id = (int32_t)source->events.count};
    if (ks_vector_push(&census->document->known, spelled->known, err) ||
        ks_vector_push(&source->events, event, err))
        return -1;
    ks_vector_last(&source->events)->name = strdup(spelled->name);
    return ks_vector_last(&source->events)->name ? 0 : ks_out_of_memory(err);
}

/* Ids go by name, so that they do not depend on which thread met an event first. */
static int name_events(struct census *census, struct ks_error *err)
{
    struct text_document *document = census->document;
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
            status = add_event(census, &all[i], err);
        document->event_of_spelling.items[all[i].code] = (uint16_t)(document->known.count - 1);
    }
    free(all);
    return status;
}

static int list_strays(const struct census *census, struct ks_error *err)
{
    int64_t lines_before = 0;
    for (size_t i = 0; i < census->document->blocks.count; i++) {
        const struct tally *tally = &census->tallies[i];
        for (size_t k = 0; k < tally->strays.count; k++)
            if (ks_vector_push(&census->source->unparsed_lines,
                               lines_before + tally->strays.items[k], err))
                return -1;
        lines_before += (int64_t)tally->lines;
    }
    return 0;
}

/* Without records there is one block at most. */
static int check_empty(const struct census *census, struct ks_error *err)
{
    const struct tally *tally = census->tallies;
    if (tally->has_graph && tally->strays.count)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "this function_graph text has no time stamps; record it with the trace "
                       "options funcgraph-abstime and funcgraph-proc");
    if (tally->has_header && tally->has_wide_ticks)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "from line %lld on, the flags run into the time stamps, and cannot be told "
                       "from them; open the trace.dat, or print it without -l and -R",
                       (long long)tally->strays.items[0]);
    if (!tally->has_header)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "this is not a trace: the text has no records and no ftrace header");
    if (tally->strays.count)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "no line has a task, a CPU and a time stamp, from line %lld on; record with "
                       "the trace options context-info, noverbose, noraw, nohex and nobin",
                       (long long)tally->strays.items[0]);
    return 0;
}

static int conclude(struct census *census, const char *clock, struct ks_error *err)
{
    if (unite_spellings(census, err) || name_events(census, err) ||
        (census->source->events.count == 0 && check_empty(census, err)) ||
        name_streams(census, clock, err))
        return -1;
    for (size_t i = 0; i < census->source->streams.count; i++)
        if (fill_stream(census, &census->source->streams.items[i], err))
            return -1;
    return list_strays(census, err);
}

static void free_census(struct census *census)
{
    for (size_t i = 0; census->tallies && i < census->document->blocks.count; i++) {
        struct tally *tally = &census->tallies[i];
        for (size_t k = 0; k < tally->shares.count; k++)
            free(tally->shares.items[k].buffer);
        free(tally->shares.items);
        free(tally->strays.items);
    }
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        struct clerk *clerk = census->clerks[i];
        if (!clerk)
            continue;
        free(clerk->memory.items);
        ks_dictionary_free(&clerk->spellings);
        ks_batch_free(&clerk->plain_rows);
        free(clerk);
    }
    free(census->tallies);
}

int text_take_census(struct ks_source *source, const char *clock, const struct ks_work *work,
                     struct ks_error *err)
{
    struct census census = {.source = source, .document = source->state, .monitor = work->monitor};
    size_t count = census.document->blocks.count;
    census.tallies = calloc(count + 1, sizeof *census.tallies);
    int status = census.tallies ? ks_pool_run_once(work, count, count_block, &census, err)
                                : ks_out_of_memory(err);
    status = status ? status : conclude(&census, clock, err);
    free_census(&census);
    return status;
}
