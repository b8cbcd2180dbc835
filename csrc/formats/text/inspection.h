/* Reads every line of one block, and says what the block holds.
 *
 * Opening inspects each block once. If that raises doubts about some lines, it inspects them again
 * with what the whole text has shown, and then leaves the damaged ones out. */
#ifndef KS_FORMATS_TEXT_INSPECTION_H
#define KS_FORMATS_TEXT_INSPECTION_H

#include "formats/text/fitting.h"
#include "formats/text/plain.h"
#include "formats/text/stamps.h"
#include "formats/text/wrappings.h"

#define TEXT_MOST_SPELLINGS 65535
#define TEXT_MOST_BUFFERS 256

/* The lines of one buffer in one block. */
struct text_part {
    char *buffer;
    struct ks_block_facts facts;
    int32_t cpu_count;
};

struct text_summary {
    KS_VECTOR(struct text_part) parts; /* the top buffer's is the first */
    text_mark_vector marks;            /* with places among the parts for their streams */
    text_switch_vector switches;
    KS_VECTOR(int64_t) unparsed_lines; /* line numbers within the block */
    size_t lines;
    struct text_neighbours first_stamps;
    struct text_neighbours last_stamps;
    struct text_wrappings wrappings;

    /* What its header says. */
    uint64_t counted;
    uint64_t overwritten;
    int32_t cpu_count;
    bool has_header;
    bool has_counts;

    bool has_continuations;
    bool has_leap;
    bool has_harmed_line; /* one that is no record, but looks like a part of one */
    bool has_wide_ticks;  /* in its first unparsed line */
    bool ends_in_record;  /* without a newline */
};

struct text_cpu {
    uint64_t records;
    int64_t first_offset;
};

/* By CPU, from -1 on. */
typedef KS_VECTOR(struct text_cpu) text_cpu_vector;

/* What the first inspection has shown, for the second. The document then has its spellings. */
struct text_doubts {
    const text_cpu_vector *cpus;
    int32_t wild_cpus; /* from here on, a CPU with a single line is a mistake */
    struct text_neighbours before;
    struct text_neighbours after;
};

/* One thread's working memory and sums, for one inspection. Zeroed at first. */
struct text_inspector {
    struct ks_dictionary spelling_codes;
    text_spelling_vector spellings;
    text_cpu_vector cpus;

    ks_byte_vector memory;
    struct ks_batch rows;
    struct text_patterns patterns;
    struct text_fitter fitter;
};

/* `doubts` is NULL in the first inspection. `summary` is zeroed at first. */
int text_inspect_block(struct text_inspector *inspector, const struct text_document *document,
                       size_t block, const struct text_doubts *doubts, struct text_summary *summary,
                       struct ks_error *err);

static inline int text_too_many(const char *what, int limit, struct ks_error *err)
{
    return ks_fail(err, KS_ERROR_FORMAT, "the text has more than the limit of %d %s", limit, what);
}

/* Makes room for a CPU, whose place is one above its number. */
int text_cover_cpu(text_cpu_vector *cpus, int32_t cpu, struct ks_error *err);

/* Leaves it zeroed. */
void text_free_summary(struct text_summary *summary);

/* Accepts NULL. */
void text_free_inspector(struct text_inspector *inspector);

#endif
