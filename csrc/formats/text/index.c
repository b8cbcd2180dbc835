#include "formats/text/index.h"

#include <inttypes.h>

#include "base/pool.h"
#include "core/source.h"
#include "formats/text/events.h"
#include "formats/text/inspection.h"
#include "formats/text/marks.h"

/* CPUs that are offline leave holes, and the header counts only the others. */
#define CPU_MARGIN 4
#define LEAST_WILD_CPU 16
#define LEAST_WILD_CPU_WITHOUT_HEADER 512

struct indexer {
    struct ks_source *source;
    struct text_document *document;
    const struct ks_work *work;
    struct text_summary *summaries; /* by block */
    struct text_doubts *doubts;     /* by block, in the second inspection */
    struct text_inspector *inspectors[KS_MAX_THREADS];
    text_cpu_vector cpus;
    struct text_summary total; /* of the numbers and flags in all the summaries */
};

static int inspect_block(void *context, size_t index, size_t worker, struct ks_error *err)
{
    struct indexer *indexer = context;
    struct text_inspector **inspector = &indexer->inspectors[worker];
    if (!*inspector && !(*inspector = calloc(1, sizeof **inspector)))
        return ks_out_of_memory(err);
    if (worker == 0 &&
        ks_monitor_poll(indexer->work->monitor, index, indexer->document->blocks.count, err))
        return -1;
    /* Threads would share cache lines if they wrote to the array all along. */
    struct text_summary summary = {0};
    int status =
        text_inspect_block(*inspector, indexer->document, index,
                           indexer->doubts ? &indexer->doubts[index] : NULL, &summary, err);
    text_free_summary(&indexer->summaries[index]);
    indexer->summaries[index] = summary;
    return status;
}

static void add_up_summaries(struct indexer *indexer)
{
    struct text_summary *total = &indexer->total;
    const struct text_neighbours *last = NULL;
    *total = (struct text_summary){0};
    for (size_t i = 0; i < indexer->document->blocks.count; i++) {
        const struct text_summary *each = &indexer->summaries[i];
        total->counted += each->counted;
        total->overwritten += each->overwritten;
        total->cpu_count = KS_MAX(total->cpu_count, each->cpu_count);
        total->has_header |= each->has_header;
        indexer->document->has_continuations |= each->has_continuations;
        total->has_counts |= each->has_counts;
        total->has_harmed_line |= each->has_harmed_line;
        total->has_leap |= each->has_leap || (last && each->first_stamps.count &&
                                              text_is_leap(last->ts[0], each->first_stamps.ts[0]));
        total->ends_in_record = each->ends_in_record;
        text_add_wrappings(&total->wrappings, &each->wrappings);
        last = each->last_stamps.count ? &each->last_stamps : last;
    }
}

static int inspect(struct indexer *indexer, struct ks_error *err)
{
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        text_free_inspector(indexer->inspectors[i]);
        indexer->inspectors[i] = NULL;
    }
    if (ks_pool_run_once(indexer->work, indexer->document->blocks.count, inspect_block, indexer,
                         err))
        return -1;
    add_up_summaries(indexer);
    indexer->cpus.count = 0;
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        const text_cpu_vector *own = indexer->inspectors[i] ? &indexer->inspectors[i]->cpus : NULL;
        if (text_cover_cpu(&indexer->cpus, own && own->count ? (int32_t)own->count - 2 : -1, err))
            return -1;
        for (size_t k = 0; own && k < own->count; k++) {
            struct text_cpu *cpu = &indexer->cpus.items[k];
            cpu->records += own->items[k].records;
            cpu->first_offset = KS_MIN(cpu->first_offset, own->items[k].first_offset);
        }
    }
    return 0;
}

static int add_spelling(struct text_document *document, struct ks_bytes text,
                        const struct text_spelling *more, struct ks_error *err)
{
    int32_t code = ks_dictionary_code(&document->spelling_codes, text, err);
    if (code < 0 || code >= TEXT_MOST_SPELLINGS)
        return code < 0 ? -1 : text_too_many("events", TEXT_MOST_SPELLINGS, err);
    if ((size_t)code == document->spellings.count)
        return ks_vector_push(&document->spellings, *more, err);
    struct text_spelling *spelling = &document->spellings.items[code];
    for (int form = 0; form < TEXT_FORM_COUNT; form++)
        spelling->forms[form] += more->forms[form];
    spelling->loose_lines += more->loose_lines;
    return 0;
}

static int unite_spellings(struct indexer *indexer, struct ks_error *err)
{
    for (size_t i = 0; i < KS_MAX_THREADS; i++) {
        const struct text_inspector *own = indexer->inspectors[i];
        for (size_t code = 0; own && code < own->spellings.count; code++)
            if (add_spelling(indexer->document, ks_dictionary_text(&own->spelling_codes, code),
                             &own->spellings.items[code], err))
                return -1;
    }
    return 0;
}

static int32_t first_wild_cpu(const struct indexer *indexer)
{
    int32_t count = indexer->total.cpu_count;
    int32_t least = count ? LEAST_WILD_CPU : LEAST_WILD_CPU_WITHOUT_HEADER;
    for (size_t i = 0; i < indexer->cpus.count; i++)
        if (indexer->cpus.items[i].records > 1)
            count = KS_MAX(count, (int32_t)i);
    return KS_MAX(least, CPU_MARGIN * count);
}

static int inspect_again(struct indexer *indexer, struct ks_error *err)
{
    size_t count = indexer->document->blocks.count;
    struct text_doubts *doubts = indexer->doubts = calloc(count + 1, sizeof *doubts);
    if (!doubts)
        return ks_out_of_memory(err);
    int32_t wild_cpus = first_wild_cpu(indexer);
    for (size_t i = 0; i < count; i++) {
        doubts[i].cpus = &indexer->cpus;
        doubts[i].wild_cpus = wild_cpus;
        if (i > 0)
            doubts[i].before = indexer->summaries[i - 1].last_stamps;
        if (i + 1 < count)
            doubts[i].after = indexer->summaries[i + 1].first_stamps;
    }
    if (inspect(indexer, err))
        return -1;
    for (size_t code = 0; code < indexer->document->spellings.count; code++) {
        bool has_records = false;
        for (size_t i = 0; i < KS_MAX_THREADS && !has_records; i++)
            has_records =
                indexer->inspectors[i] && indexer->inspectors[i]->spellings.items[code].forms[0];
        indexer->document->spellings.items[code].is_left_out = !has_records;
    }
    return 0;
}

static int leave_out_damaged_lines(struct indexer *indexer, struct ks_error *err)
{
    bool has_doubts = text_weigh_forms(&indexer->document->spellings);
    bool may_have_wild_cpu = (int32_t)indexer->cpus.count - 2 >= first_wild_cpu(indexer);
    if (has_doubts || may_have_wild_cpu || indexer->total.has_leap ||
        indexer->total.has_harmed_line)
        return inspect_again(indexer, err);
    return 0;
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
    const char *unit = indexer->document->unit == TEXT_SECONDS_UNIT ? KS_UNIT_NS : "ticks";
    clock = indexer->document->unit == TEXT_NO_UNIT ? "none" : clock;
    for (size_t i = 0; i < indexer->document->blocks.count; i++) {
        for (size_t k = 0; k < indexer->summaries[i].parts.count; k++) {
            const char *name = indexer->summaries[i].parts.items[k].buffer;
            if (stream_named(source, name))
                continue;
            if (source->streams.count == TEXT_MOST_BUFFERS)
                return text_too_many("buffers", TEXT_MOST_BUFFERS, err);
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
    stream->cpu_count = indexer->total.cpu_count;
    stream->unmarked_losses = stream->buffer[0] ? 0 : indexer->total.overwritten;
    stream->header_count = stream->buffer[0] ? 0 : indexer->total.counted;
    for (size_t i = 0; i < document->blocks.count; i++) {
        const struct text_summary *summary = &indexer->summaries[i];
        for (size_t k = 0; k < summary->parts.count; k++) {
            const struct text_part *part = &summary->parts.items[k];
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

static size_t block_at(const struct text_document *document, int64_t offset)
{
    size_t low = 0;
    for (size_t high = document->blocks.count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (document->blocks.items[middle].first_offset <= offset)
            low = middle;
        else
            high = middle;
    }
    return low;
}

/* Once a buffer has overflowed, each CPU's records may start late. The kernel says so for most
 * CPUs, but not for the one that comes first, and not at all without the option `annotate`. */
static int mark_late_starts(struct indexer *indexer, struct ks_error *err)
{
    text_cpu_vector *cpus = &indexer->cpus;
    for (size_t i = 0; i < indexer->document->blocks.count; i++) {
        const text_mark_vector *marks = &indexer->summaries[i].marks;
        for (size_t k = 0; k < marks->count; k++) {
            size_t cpu = (size_t)marks->items[k].cpu + 1;
            if (marks->items[k].kind == TEXT_LOSS && cpu < cpus->count &&
                marks->items[k].offset < cpus->items[cpu].first_offset)
                cpus->items[cpu].first_offset = INT64_MAX;
        }
    }
    for (size_t i = 0; i < cpus->count; i++) {
        struct text_mark mark = {TEXT_LOSS, (int32_t)i - 1, 0, cpus->items[i].first_offset,
                                 KS_UNKNOWN_COUNT};
        if (mark.offset == INT64_MAX)
            continue;
        struct text_summary *summary =
            &indexer->summaries[block_at(indexer->document, mark.offset)];
        summary->parts.items[0].facts.gaps++;
        if (ks_vector_push(&summary->marks, mark, err))
            return -1;
    }
    return 0;
}

static int collect_marks(const struct indexer *indexer, struct ks_error *err)
{
    struct text_document *document = indexer->document;
    const struct ks_source *source = indexer->source;
    for (size_t i = 0; i < document->blocks.count; i++) {
        const struct text_summary *summary = &indexer->summaries[i];
        for (size_t k = 0; k < summary->marks.count; k++) {
            struct text_mark mark = summary->marks.items[k];
            mark.stream = (size_t)(stream_named(source, summary->parts.items[mark.stream].buffer) -
                                   source->streams.items);
            if (ks_vector_push(&document->marks, mark, err))
                return -1;
        }
        for (size_t k = 0; k < summary->switches.count; k++)
            if (ks_vector_push(&document->switches, summary->switches.items[k], err))
                return -1;
    }
    text_order_marks(document);
    return 0;
}

static int list_unparsed_lines(const struct indexer *indexer, struct ks_error *err)
{
    int64_t lines_before = 0;
    for (size_t i = 0; i < indexer->document->blocks.count; i++) {
        const struct text_summary *summary = &indexer->summaries[i];
        for (size_t k = 0; k < summary->unparsed_lines.count; k++)
            if (ks_vector_push(&indexer->source->unparsed_lines,
                               lines_before + summary->unparsed_lines.items[k], err))
                return -1;
        lines_before += (int64_t)summary->lines;
    }
    return 0;
}

static int check_empty(const struct indexer *indexer, struct ks_error *err)
{
    const struct ks_source *source = indexer->source;
    long long first = source->unparsed_lines.count ? source->unparsed_lines.items[0] : 0;
    if (indexer->total.has_header && indexer->summaries[0].has_wide_ticks)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "from line %lld on, the flags run into the time stamps, and cannot be told "
                       "from them; open the trace.dat, or print it without -l and -R",
                       first);
    if (!indexer->total.has_header)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "this is not a trace: the text has no records and no ftrace header. "
                       "A record's line needs a task and a time stamp");
    if (first)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "no line has a task, a CPU and a time stamp, from line %lld on; record with "
                       "the trace options context-info, funcgraph-cpu, noverbose, noraw, nohex and "
                       "nobin",
                       first);
    return 0;
}

/* These leave every record that was read as it is, so they are listed even without salvage. */
static int list_shortfalls(const struct indexer *indexer, struct ks_error *err)
{
    struct ks_source *source = indexer->source;
    const struct text_summary *total = &indexer->total;
    uint64_t end = indexer->document->content->size;
    uint64_t records = 0;
    for (size_t i = 0; i < indexer->cpus.count; i++)
        records += indexer->cpus.items[i].records;
    bool is_contained =
        indexer->document->content != &source->file || (source->inner_clock && !total->has_counts);
    if (records + source->unparsed_lines.count < total->counted)
        ks_error_set(err, KS_ERROR_DAMAGED, end,
                     "the header counts %" PRIu64 " records, but the text holds only %" PRIu64
                     "; it was cut short or filtered",
                     total->counted, records);
    else if (records == 0 && is_contained)
        ks_error_set(err, KS_ERROR_DAMAGED, 0, "no record was found in what the file holds");
    if (err->code == KS_ERROR_DAMAGED && ks_damage_absorb(&source->damage, 0, err))
        return -1;
    if (!total->ends_in_record)
        return 0;
    ks_error_set(err, KS_ERROR_DAMAGED, end, "the last line has no end, so it may be cut short");
    return ks_damage_absorb(&source->damage, 0, err);
}

static int conclude(struct indexer *indexer, const char *clock, struct ks_error *err)
{
    struct ks_source *source = indexer->source;
    if (unite_spellings(indexer, err) || leave_out_damaged_lines(indexer, err) ||
        list_unparsed_lines(indexer, err) || text_name_events(source, indexer->document, err) ||
        (indexer->document->spellings.count == 0 && check_empty(indexer, err)) ||
        (indexer->total.overwritten && mark_late_starts(indexer, err)) ||
        name_streams(indexer, clock, err) || collect_marks(indexer, err))
        return -1;
    for (size_t i = 0; i < source->streams.count; i++)
        if (fill_stream(indexer, &source->streams.items[i], err))
            return -1;
    return list_shortfalls(indexer, err);
}

static void free_indexer(struct indexer *indexer)
{
    for (size_t i = 0; indexer->summaries && i < indexer->document->blocks.count; i++)
        text_free_summary(&indexer->summaries[i]);
    for (size_t i = 0; i < KS_MAX_THREADS; i++)
        text_free_inspector(indexer->inspectors[i]);
    free(indexer->summaries);
    free(indexer->doubts);
    free(indexer->cpus.items);
}

int text_build_index(struct ks_source *source, const char *clock, struct text_wrappings *wrappings,
                     const struct ks_work *work, struct ks_error *err)
{
    struct indexer indexer = {.source = source, .document = source->state, .work = work};
    indexer.summaries = calloc(indexer.document->blocks.count + 1, sizeof *indexer.summaries);
    int status = indexer.summaries ? inspect(&indexer, err) : ks_out_of_memory(err);
    if (wrappings)
        *wrappings = indexer.total.wrappings;
    if (status == 0 && !(wrappings && text_needs_unwrapping(wrappings)))
        status = conclude(&indexer, clock, err);
    free_indexer(&indexer);
    return status;
}
