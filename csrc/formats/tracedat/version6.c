#include "formats/tracedat/version6.h"

#include "formats/tracedat/options.h"
#include "formats/tracepoint/catalog.h"

#define LONGEST_CLOCK_LIST 4096
#define USUAL_PAGE_SIZE 4096

/* Some versions of trace-cmd wrote junk here, and it reads that as no clock. */
static void read_clock(struct dat_buffer *buffer, struct ks_cursor *cursor)
{
    struct ks_bytes text = {.size = ks_cursor_uint(cursor, 8)};
    if (text.size > LONGEST_CLOCK_LIST)
        return;
    text.data = ks_cursor_take(cursor, text.size);
    if (text.data)
        dat_read_clock_name(text, buffer->clock);
}

static int read_cpu_table(struct dat_file *dat, struct dat_buffer *buffer, uint32_t count,
                          struct ks_cursor *cursor)
{
    cursor->what = "a CPU table";
    if (ks_cursor_expect(cursor, "flyrecord", DAT_LABEL_SIZE))
        return -1;
    for (uint32_t cpu = 0; cpu < count; cpu++) {
        struct dat_extent extent = {.cpu = (int32_t)cpu};
        extent.position = ks_cursor_uint(cursor, 8);
        extent.size = ks_cursor_uint(cursor, 8);
        if (!ks_cursor_ok(cursor) ||
            (extent.size > 0 && ks_vector_push(&buffer->extents, extent, cursor->err)))
            return -1;
    }
    if (dat->has_clock_option)
        read_clock(buffer, cursor);
    return ks_cursor_ok(cursor) ? 0 : -1;
}

static int read_instance_tables(struct dat_file *dat, uint32_t cpu_count, struct ks_cursor *cursor)
{
    uint64_t table_bytes = 0;
    for (size_t i = 1; i < dat->buffers.count; i++) {
        struct dat_buffer *buffer = &dat->buffers.items[i];
        if (!buffer->position)
            continue;
        cursor->position = buffer->position;
        int status = read_cpu_table(dat, buffer,
                                    buffer->table_size ? buffer->table_size : cpu_count, cursor);
        table_bytes += cursor->position - buffer->position;
        if (table_bytes > cursor->end)
            return ks_damaged(cursor->err, buffer->position, "the buffers' CPU tables overlap");
        if (status == 0)
            continue;
        buffer->extents.count = 0;
        if (ks_source_tolerate(dat->source, 0, cursor->err) ||
            dat_buffer_lose_cpus(dat, buffer, 0, cursor->err))
            return -1;
    }
    return 0;
}

static bool take_label(struct ks_cursor *cursor, const char *label)
{
    const uint8_t *found = ks_cursor_take(cursor, DAT_LABEL_SIZE);
    if (!found || memcmp(found, label, strlen(label)) == 0)
        return found;
    cursor->position -= DAT_LABEL_SIZE;
    return false;
}

static int read_descriptions(struct dat_file *dat, struct ks_cursor *cursor)
{
    uint32_t sub_buffer_size;
    if (dat_read_header_info(dat, cursor, &sub_buffer_size))
        return -1;
    /* Version 6 has no place for a sub-buffer that is larger than the machine's page. */
    if (sub_buffer_size > KS_MAX(dat->page_size, USUAL_PAGE_SIZE) &&
        sub_buffer_size <= DAT_MAX_PAGE_SIZE && (sub_buffer_size & (sub_buffer_size - 1)) == 0)
        dat->buffers.items[0].page_size = dat->page_size = sub_buffer_size;

    cursor->what = "the event formats";
    if (ks_catalog_read_system(dat->source, cursor, "ftrace") ||
        ks_catalog_read_systems(dat->source, cursor) ||
        ks_layout_common(dat->source, &dat->layout.common, cursor->err))
        return -1;
    for (enum dat_id id = DAT_ID_KALLSYMS; id <= DAT_ID_CMDLINES; id++) {
        cursor->what = dat_text_title(id);
        dat->sections[id] = cursor->position;
        ks_cursor_skip(cursor, dat_read_text_size(cursor, id));
    }
    return ks_cursor_ok(cursor) ? 0 : -1;
}

int dat_read_version6(struct dat_file *dat, struct ks_cursor *cursor)
{
    if (read_descriptions(dat, cursor))
        return -1;
    cursor->what = "the options";
    uint64_t offset = ks_cursor_offset(cursor);
    uint32_t cpu_count = (uint32_t)ks_cursor_uint(cursor, 4);
    if (cpu_count > KS_MAX_CPUS)
        return ks_damaged(cursor->err, offset, "the CPU count is past the limit of %d",
                          KS_MAX_CPUS);
    dat->cpu_count = dat->table_size = cpu_count;
    dat->buffers.items[0].position = offset;
    if (take_label(cursor, "options") && dat_read_options(dat, cursor))
        return -1;
    if (take_label(cursor, "latency")) {
        dat->text_position = cursor->position;
        return 0;
    }
    dat->top_table = cursor->position;
    if (read_cpu_table(dat, &dat->buffers.items[0], cpu_count, cursor))
        return -1;
    if (dat->buffers.items[0].clock[0])
        memcpy(dat->clock_name, dat->buffers.items[0].clock, sizeof dat->clock_name);
    return read_instance_tables(dat, cpu_count, cursor);
}
