/* What may have been put around each line of a text: a log's prefix, colour codes, or the escaped
 * end of a string in JavaScript. */
#ifndef KS_FORMATS_TEXT_WRAPPINGS_H
#define KS_FORMATS_TEXT_WRAPPINGS_H

#include "formats/text/document.h"

/* A marker may hold anything, so what most lines have decides. Zeroed at first. */
struct text_wrappings {
    uint64_t bare_records; /* not counting those that took the fast path */
    uint64_t logged_records;
    uint64_t escaped_records;
    bool has_colours;
};

/* `record` is NULL if the line is none. True if the line is wrapped. */
bool text_note_wrappings(struct text_wrappings *wrappings, struct ks_bytes line,
                         const struct text_record *record);

/* Whether a search, such as `grep --color`, has marked some words. They may be anywhere. */
bool text_has_highlights(struct ks_bytes text);

/* Whether the line has a log's prefix or a colour code. */
bool text_is_wrapped(struct ks_bytes line);

static inline void text_add_wrappings(struct text_wrappings *sum, const struct text_wrappings *more)
{
    sum->bare_records += more->bare_records;
    sum->logged_records += more->logged_records;
    sum->escaped_records += more->escaped_records;
    sum->has_colours |= more->has_colours;
}

static inline bool text_needs_unwrapping(const struct text_wrappings *wrappings)
{
    return wrappings->has_colours || wrappings->logged_records > wrappings->bare_records ||
           wrappings->escaped_records > wrappings->bare_records;
}

/* Writes the source's text without them. Each line keeps its number, and a log's other messages
 * become blank lines. */
int text_unwrap_lines(const struct ks_source *source, const struct text_wrappings *wrappings,
                      struct ks_file *text, struct ks_monitor *monitor, struct ks_error *err);

#endif
