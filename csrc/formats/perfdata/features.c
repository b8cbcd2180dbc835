#include "formats/perfdata/features.h"

#include "formats/perfdata/attrs.h"
#include "formats/perfdata/mappings.h"
#include "formats/perfdata/scope.h"
#include "formats/tracepoint/catalog.h"

static int keep_text(ks_byte_vector *text, struct ks_cursor *cursor, size_t size_size)
{
    struct ks_bytes bytes = {.size = ks_cursor_uint(cursor, size_size)};
    bytes.data = ks_cursor_take(cursor, bytes.size);
    return bytes.data ? ks_bytes_append(text, bytes, cursor->err) : -1;
}

/* It is the start of a trace.dat, up to the saved command lines, which version 0.5 lacks. */
static int read_tracing_data(struct perf_recording *perf, struct ks_cursor *cursor)
{
    static const char magic[] = "\x17\x08\x44tracing";
    struct ks_source *source = perf->source;
    cursor->what = "the tracing data";
    if (perf->has_tracing_data)
        return 0;
    perf->has_tracing_data = true;
    const char *version = ks_cursor_expect(cursor, magic, strlen(magic))
                              ? NULL
                              : ks_cursor_string(cursor, PERF_LONGEST_NAME);
    bool has_cmdlines = version && strcmp(version, "0.6") >= 0;
    ks_cursor_skip(cursor, 1); /* the byte order, which is the file's */
    struct ks_page_header page = {.commit_size = (uint32_t)ks_cursor_uint(cursor, 1)};
    ks_cursor_skip(cursor, 4);
    ks_catalog_read_headers(cursor, &page);
    source->long_size = page.commit_size == 4 ? 4 : 8;
    if (ks_catalog_read_system(source, cursor, "ftrace") ||
        ks_catalog_read_systems(source, cursor) ||
        keep_text(&perf->texts[KS_TEXT_KALLSYMS], cursor, 4) ||
        keep_text(&perf->texts[KS_TEXT_PRINTK_FORMATS], cursor, 4))
        return -1;
    return has_cmdlines ? keep_text(&perf->texts[KS_TEXT_SAVED_CMDLINES], cursor, 8) : 0;
}

/* The events stand in the order of the attrs. */
static void read_event_names(struct perf_recording *perf, struct ks_cursor *cursor)
{
    uint64_t count = ks_cursor_uint(cursor, 4);
    uint64_t attr_size = ks_cursor_uint(cursor, 4);
    for (size_t i = 0; i < KS_MIN(count, perf->attrs.count); i++) {
        ks_cursor_skip(cursor, attr_size);
        uint64_t ids = ks_cursor_uint(cursor, 4);
        perf_read_string(cursor, perf->attrs.items[i].name, sizeof perf->attrs.items[i].name);
        ks_cursor_skip(cursor, ids * PERF_WORD);
    }
}

/* Keys and values by turns. That of event_type_info has a line "name,type,config" for each attr. */
static void read_simpleperf_facts(struct perf_recording *perf, struct ks_cursor *cursor)
{
    for (const char *key; ks_cursor_left(cursor) && (key = ks_cursor_string(cursor, KS_MIB));) {
        bool is_wanted = strcmp(key, "event_type_info") == 0;
        bool tells_scope = strcmp(key, "system_wide_collection") == 0;
        const char *line = ks_cursor_string(cursor, KS_MIB);
        perf->scope.follows_tasks |= tells_scope && line && strcmp(line, "false") == 0;
        for (size_t i = 0; is_wanted && line && *line && i < perf->attrs.count; i++) {
            snprintf(perf->attrs.items[i].name, sizeof perf->attrs.items[i].name, "%.*s",
                     (int)strcspn(line, ",\n"), line);
            line += strcspn(line, "\n");
            if (*line == '\n')
                line++;
        }
    }
}

int perf_read_feature(struct perf_recording *perf, uint64_t feature, struct ks_cursor *cursor)
{
    cursor->what = "a section of the header";
    switch (feature) {
    case PERF_FEATURE_TRACING_DATA:
        return read_tracing_data(perf, cursor);
    case PERF_FEATURE_BUILD_IDS:
        return perf_read_build_ids(perf, cursor);
    case PERF_FEATURE_OS_RELEASE:
        perf_read_string(cursor, perf->source->kernel, sizeof perf->source->kernel);
        break;
    case PERF_FEATURE_ARCH:
        perf_read_string(cursor, perf->source->machine, sizeof perf->source->machine);
        break;
    case PERF_FEATURE_CPU_COUNT: {
        uint32_t count = (uint32_t)ks_cursor_uint(cursor, 4);
        perf->cpu_count = KS_MAX(perf->cpu_count, KS_MIN(count, KS_MAX_CPUS));
        perf->scope.online_count = (uint32_t)ks_cursor_uint(cursor, 4);
        break;
    }
    case PERF_FEATURE_COMMAND_LINE:
        perf_read_command_line(&perf->scope, cursor);
        break;
    case PERF_FEATURE_CPU_TOPOLOGY:
        perf_read_cpu_topology(&perf->scope, cursor);
        break;
    case PERF_FEATURE_EVENT_NAMES:
        read_event_names(perf, cursor);
        break;
    case PERF_FEATURE_SAMPLE_TIMES:
        ks_cursor_skip(cursor, 8); /* the first */
        perf->final_ts = ks_cursor_uint(cursor, 8);
        break;
    case PERF_FEATURE_FOLDER:
        /* In version 0, from `perf record --kcore`, this file has all the records. */
        if (ks_cursor_uint(cursor, 8) == 0)
            break;
        return ks_fail(
            cursor->err, KS_ERROR_FORMAT,
            "this is one file of a folder from `perf record --threads`; open the folder");
    case PERF_FEATURE_SIMPLEPERF_META:
        read_simpleperf_facts(perf, cursor);
        break;
    default:
        break;
    }
    return ks_cursor_ok(cursor) ? 0 : -1;
}
