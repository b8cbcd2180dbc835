#include "formats/tracedat/tracedat.h"

#include "formats/tracedat/blocks.h"
#include "formats/tracedat/decode.h"
#include "formats/tracedat/latency.h"
#include "formats/tracedat/section.h"
#include "formats/tracedat/units.h"
#include "formats/tracedat/version6.h"
#include "formats/tracedat/version7.h"

static const char magic[] = "\x17\x08\x44tracing";
#define MAGIC_SIZE (sizeof magic - 1)
#define SHORTEST_MAGIC 3

/* A file that is cut inside the magic is still a trace.dat, and deserves that error. */
static bool probe(struct ks_bytes head)
{
    return head.size >= SHORTEST_MAGIC &&
           memcmp(head.data, magic, KS_MIN(head.size, MAGIC_SIZE)) == 0;
}

static int read_headers(struct dat_file *dat, struct ks_cursor *cursor)
{
    struct ks_error *err = cursor->err;
    struct ks_bytes head = {.size = KS_MIN(MAGIC_SIZE, cursor->end)};
    head.data = ks_cursor_take(cursor, head.size);
    if (head.data && !probe(head))
        return ks_fail(err, KS_ERROR_FORMAT, "this is not a trace.dat file");
    const char *version = ks_cursor_string(cursor, DAT_LONGEST_NAME);
    if (!version)
        return -1;
    if (strcmp(version, "6") != 0 && strcmp(version, "7") != 0)
        return ks_fail(err, KS_ERROR_FORMAT,
                       "unknown trace.dat version '%.32s'; ksharkpy reads versions 6 and 7",
                       version);
    dat->version = version[0] - '0';

    uint64_t offset = cursor->position;
    uint64_t byte_order = ks_cursor_uint(cursor, 1);
    if (byte_order > 1)
        return ks_damaged(err, offset, "the byte order is neither little nor big");
    cursor->big_endian = dat->layout.big_endian = byte_order;
    ks_cursor_skip(cursor, 1); /* the long of the program that wrote the file, not the kernel's */
    dat->page_size = (uint32_t)ks_cursor_uint(cursor, 4);
    if (!ks_cursor_ok(cursor) || dat_check_page_size(dat->page_size, offset + 2, err) ||
        !dat_buffer_named(dat, "", 0, err))
        return -1;
    return dat->version == 6 ? dat_read_version6(dat, cursor) : dat_read_version7(dat, cursor);
}

static int compare_listing(const void *left, const void *right)
{
    const struct dat_buffer *a = left;
    const struct dat_buffer *b = right;
    return KS_COMPARE(a->listed_as, b->listed_as);
}

/* Leaves the top buffer, then the instances as the options list them. Those that only the
 * kernel's counts name were left out on purpose, as by `trace-cmd split`. */
static void order_buffers(struct dat_file *dat)
{
    size_t kept = 1;
    for (size_t i = 1; i < dat->buffers.count; i++) {
        if (dat->buffers.items[i].listed_as) {
            dat->buffers.items[kept++] = dat->buffers.items[i];
        } else {
            free(dat->buffers.items[i].stats.items);
            free(dat->buffers.items[i].last_boot);
        }
    }
    dat->buffers.count = kept;
    dat->buffers.items[0].listed_as = 0;
    ks_vector_sort(&dat->buffers, compare_listing);
}

static int add_stream(struct dat_file *dat, const struct dat_buffer *buffer, struct ks_error *err)
{
    if (ks_vector_push(&dat->source->streams, (struct ks_stream){0}, err))
        return -1;
    struct ks_stream *stream = ks_vector_last(&dat->source->streams);
    stream->split_size = buffer->is_compressed ? 0 : buffer->page_size;
    stream->cpu_count = (int32_t)(buffer->table_size ? buffer->table_size : dat->cpu_count);
    for (size_t i = 0; i < buffer->stats.count; i++) {
        const struct dat_cpu_stats *stats = &buffer->stats.items[i];
        struct ks_cpu_counts counts = {stats->cpu, (int64_t)stats->unread,
                                       (int64_t)(stats->records - stats->unread),
                                       (int64_t)stats->overwritten, (int64_t)stats->dropped};
        stream->unmarked_losses += stats->dropped + stats->interrupted;
        if (ks_vector_push(&stream->counts, counts, err))
            return -1;
    }
    if (buffer->last_boot && !(stream->last_boot = strdup(buffer->last_boot)))
        return ks_out_of_memory(err);
    return ks_stream_name(stream, buffer->name, buffer->clock, buffer->unit, err);
}

static int open_file(struct ks_source *source, const struct ks_work *work, struct ks_error *err)
{
    struct dat_file *dat = malloc(sizeof *dat);
    if (!dat)
        return ks_out_of_memory(err);
    *dat = (struct dat_file){.source = source, .clock_name = "local"};
    source->state = dat;
    struct ks_cursor cursor = dat_cursor(dat, 0, "its header", err);
    read_headers(dat, &cursor);
    if (ks_cursor_close(&cursor))
        return -1;
    if (dat->text_position)
        return dat_extract_text(dat, err);

    source->big_endian = dat->layout.big_endian;
    source->long_size = dat->layout.commit_size;
    order_buffers(dat);
    dat_settle_units(dat);
    for (size_t i = 0; i < dat->buffers.count; i++)
        if (add_stream(dat, &dat->buffers.items[i], err))
            return -1;
    return dat_list_blocks(dat, work, err);
}

static int read_text(const struct ks_source *source, enum ks_text which, ks_byte_vector *text,
                     struct ks_error *err)
{
    const struct dat_file *dat = source->state;
    enum dat_id id =
        which == KS_TEXT_MODULES ? DAT_ID_MODULES : (enum dat_id)(DAT_ID_KALLSYMS + which);
    if (!dat->sections[id])
        return 0;
    const char *what = id == DAT_ID_MODULES ? "the list of modules" : dat_text_title(id);
    struct ks_cursor cursor = dat->version == 6
                                  ? dat_cursor(dat, dat->sections[id], what, err)
                                  : dat_section_open(dat, dat->sections[id], id, what, err);
    struct ks_bytes bytes = {.size = id == DAT_ID_MODULES ? ks_cursor_left(&cursor)
                                                          : dat_read_text_size(&cursor, id)};
    bytes.data = ks_cursor_take(&cursor, bytes.size);
    if (bytes.data)
        ks_bytes_append(text, bytes, err);
    return ks_cursor_close(&cursor);
}

static void close_file(void *state)
{
    dat_free(state);
}

const struct ks_format ks_tracedat_format = {
    .name = "trace.dat",
    .probe = probe,
    .is_container = true,
    .open = open_file,
    .close = close_file,
    .decode = dat_decode,
    .free_scratch = dat_free_scratch,
    .find_payload = dat_payload,
    .read_text = read_text,
};
