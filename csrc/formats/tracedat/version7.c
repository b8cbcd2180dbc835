#include "formats/tracedat/version7.h"

#include "formats/tracedat/options.h"
#include "formats/tracedat/recover.h"
#include "formats/tracepoint/catalog.h"

#define MAX_SECTIONS (4 * DAT_MAX_BUFFERS)
#define HIGHEST_LIKELY_ID 255

int dat_walk_option_chain(const struct dat_file *dat, dat_options_reader *read, void *context,
                          struct ks_error *err)
{
    KS_VECTOR(uint64_t) visited = {0};
    uint64_t position = dat->first_options;
    uint64_t bytes_read = 0;
    int status = 0;
    while (position && status == 0) {
        bool loops = false;
        for (size_t i = 0; i < visited.count; i++)
            loops |= visited.items[i] == position;
        if (loops || visited.count == MAX_SECTIONS || bytes_read > KS_MAX_SECTION_SIZE) {
            status = ks_damaged(err, position, "the chain of options loops, or has no end");
            break;
        }
        if (ks_vector_push(&visited, position, err)) {
            status = -1;
            break;
        }
        struct ks_cursor cursor =
            dat_section_open(dat, position, DAT_ID_OPTIONS, "the options", err);
        bytes_read += ks_cursor_left(&cursor);
        if (read(context, &cursor) == 0) {
            ks_cursor_skip(&cursor, 4);
            position = ks_cursor_uint(&cursor, 8);
        }
        status = ks_cursor_close(&cursor);
    }
    free(visited.items);
    return status;
}

static int read_options(void *dat, struct ks_cursor *cursor)
{
    return dat_read_options(dat, cursor);
}

static int read_header_info(struct dat_file *dat, struct ks_error *err)
{
    struct ks_cursor cursor = dat_section_open(dat, dat->sections[DAT_ID_HEADER_INFO],
                                               DAT_ID_HEADER_INFO, "the page layout", err);
    uint32_t declared_page_size;
    dat_read_header_info(dat, &cursor, &declared_page_size);
    return ks_cursor_close(&cursor);
}

static int read_event_formats(struct dat_file *dat, enum dat_id id, struct ks_error *err)
{
    if (!dat->sections[id])
        return 0;
    struct ks_cursor cursor =
        dat_section_open(dat, dat->sections[id], id, "the event formats", err);
    if (id == DAT_ID_FTRACE_EVENTS)
        ks_catalog_read_system(dat->source, &cursor, "ftrace");
    else
        ks_catalog_read_systems(dat->source, &cursor);
    return ks_cursor_close(&cursor) ? ks_source_tolerate(dat->source, 0, err) : 0;
}

static int read_buffer_flags(struct dat_file *dat, struct ks_cursor *cursor)
{
    cursor->what = "a buffer's records";
    for (size_t i = 0; i < dat->buffers.count; i++) {
        struct dat_buffer *buffer = &dat->buffers.items[i];
        struct dat_section section;
        buffer->is_compressed = dat->codec != DAT_CODEC_NONE;
        if (!buffer->position)
            continue;
        cursor->position = buffer->position;
        if (dat_section_expect(cursor, DAT_ID_BUFFER, &section) == 0)
            buffer->is_compressed = section.flags & DAT_SECTION_COMPRESSED;
        else if (ks_source_tolerate(dat->source, DAT_SECTION_HEADER_SIZE, cursor->err))
            return -1;
    }
    return 0;
}

static bool is_listed(const struct dat_file *dat, const struct dat_section *section)
{
    for (size_t i = 0; i < dat->buffers.count; i++)
        if (dat->buffers.items[i].position == section->position)
            return true;
    return false;
}

/* Newer versions of trace-cmd add sections, and count their ids up. */
static bool is_plausible(const struct dat_section *section)
{
    bool has_likely_id = section->id == DAT_ID_OPTIONS ||
                         (section->id >= DAT_ID_STRINGS && section->id <= HIGHEST_LIKELY_ID);
    return section->flags <= DAT_SECTION_COMPRESSED &&
           (section->id == DAT_ID_BUFFER || (has_likely_id && section->size > 0));
}

/* While the strings are still to come, any header that fits the file is taken for a section's. */
static bool is_section(const struct dat_section *section, const struct ks_cursor *cursor,
                       bool awaits_strings)
{
    return is_plausible(section) ||
           (awaits_strings && section->description != 0 && section->size <= ks_cursor_left(cursor));
}

/* A section of records that no option lists. trace-cmd fills in its size last, so a size of 0
 * with no section after it means that the recorder was killed. */
static int adopt_records(struct dat_file *dat, struct dat_section section, struct ks_cursor *cursor)
{
    struct dat_section next;
    if (section.size == 0 && ks_cursor_left(cursor) >= DAT_SECTION_HEADER_SIZE) {
        if (dat_section_read_header(cursor, &next))
            return -1;
        cursor->position = next.position;
        if (!is_plausible(&next))
            section.size = UINT64_MAX;
    }
    ks_error_set(cursor->err, KS_ERROR_DAMAGED, section.position,
                 "the CPU table of these records is missing, so their CPUs can only be inferred");
    if (ks_source_tolerate(dat->source, 0, cursor->err))
        return -1;
    return dat_recover_buffer(dat, &section, cursor->err);
}

/* Walks the sections as they lie, for what the chain of options cannot show: records that it does
 * not list, and a cut in the strings, which come last. Nothing requires sections to touch, so the
 * walk ends quietly where there is none. */
static int check_sections(struct dat_file *dat, struct ks_cursor *cursor)
{
    bool needs_strings = false;
    bool has_strings = false;
    cursor->what = "the last section";
    for (size_t count = 0; count < MAX_SECTIONS; count++) {
        if (ks_cursor_left(cursor) < DAT_SECTION_HEADER_SIZE) {
            if (needs_strings && !has_strings)
                ks_cursor_skip(cursor, DAT_SECTION_HEADER_SIZE);
            break;
        }
        struct dat_section section;
        if (dat_section_read_header(cursor, &section) ||
            !is_section(&section, cursor, !has_strings))
            break;
        needs_strings |= section.description != 0;
        has_strings |= section.id == DAT_ID_STRINGS;
        if (section.id == DAT_ID_BUFFER && !is_listed(dat, &section) &&
            adopt_records(dat, section, cursor))
            return -1;
        ks_cursor_skip(cursor, section.size);
    }
    return ks_cursor_ok(cursor) ? 0 : ks_source_tolerate(dat->source, 0, cursor->err);
}

/* The kernel's counts name every buffer, so they tell which ones a broken file has lost. */
static int lose_unlisted_buffers(struct dat_file *dat, struct ks_error *err)
{
    for (size_t i = 0; i < dat->buffers.count; i++) {
        struct dat_buffer *buffer = &dat->buffers.items[i];
        if (buffer->position || (i == 0 && dat->listed_buffers > 0))
            continue;
        buffer->listed_as = DAT_MAX_BUFFERS + (uint32_t)i;
        if (dat_buffer_lose_cpus(dat, buffer, 0, err))
            return -1;
    }
    return 0;
}

int dat_read_version7(struct dat_file *dat, struct ks_cursor *cursor)
{
    struct ks_error *err = cursor->err;
    const char *codec = ks_cursor_string(cursor, DAT_LONGEST_NAME);
    if (!codec || dat_codec_named(codec, &dat->codec, err))
        return -1;
    ks_cursor_string(cursor, DAT_LONGEST_NAME); /* the compressor's version */
    dat->options_link = cursor->position;
    dat->first_options = ks_cursor_uint(cursor, 8);
    uint64_t first_section = cursor->position;
    if (!ks_cursor_ok(cursor))
        return -1;

    bool is_broken = dat_walk_option_chain(dat, read_options, dat, err);
    if (!is_broken && dat->text_position)
        return 0;
    if (!is_broken && (dat->listed_buffers == 0 || !dat->sections[DAT_ID_HEADER_INFO]))
        is_broken = ks_damaged(err, KS_MIN(dat->first_options, cursor->end),
                               "the options lack the page layout or the buffers: the recording "
                               "is unfinished or corrupt");
    if (is_broken &&
        (!dat->sections[DAT_ID_HEADER_INFO] || ks_source_tolerate(dat->source, 0, err)))
        return -1;
    if (read_header_info(dat, err) || read_event_formats(dat, DAT_ID_FTRACE_EVENTS, err) ||
        read_event_formats(dat, DAT_ID_EVENT_FORMATS, err) || read_buffer_flags(dat, cursor) ||
        ks_layout_common(dat->source, &dat->layout.common, err))
        return -1;
    cursor->position = first_section;
    if (check_sections(dat, cursor))
        return -1;
    return is_broken ? lose_unlisted_buffers(dat, err) : 0;
}
