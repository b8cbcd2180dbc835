#include "formats/tracedat/options.h"

#include "formats/tracedat/process_maps.h"

#define LONGEST_TEXT 1024
#define V7_CPU_ENTRY_SIZE 20
#define MOST_NOTES 1024

static void copy_text(struct ks_bytes option, char text[LONGEST_TEXT])
{
    snprintf(text, LONGEST_TEXT, "%.*s", (int)KS_MIN(option.size, LONGEST_TEXT),
             (const char *)option.data);
}

static uint64_t read_number_text(struct ks_bytes option)
{
    char text[LONGEST_TEXT];
    copy_text(option, text);
    return (uint64_t)strtoll(text, NULL, 0);
}

static uint64_t number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

static void read_final_time(struct dat_buffer *buffer, const char *stats)
{
    static const char label[] = "\nnow ts: ";
    const char *found = strstr(stats, label);
    if (!found)
        return;
    char *end;
    uint64_t whole = strtoull(found + strlen(label), &end, 10);
    buffer->shows_seconds = *end == '.';
    buffer->final_ticks = buffer->shows_seconds ? 0 : whole;
    buffer->final_ns = buffer->shows_seconds ? whole * 1000000000 : 0;
}

/* The kernel's per_cpu stats file, or a heading that names the buffer of those that follow. */
static int read_cpu_stats(struct dat_file *dat, struct ks_cursor *option)
{
    static const char heading[] = "\nBuffer: ";
    char text[LONGEST_TEXT];
    copy_text(option->window, text);
    if (strncmp(text, heading, strlen(heading)) == 0) {
        char *name = text + strlen(heading);
        name[KS_MIN(strcspn(name, "\n"), DAT_LONGEST_NAME)] = '\0';
        struct dat_buffer *buffer =
            dat_buffer_named(dat, name, ks_cursor_offset(option), option->err);
        if (!buffer)
            return -1;
        dat->stats_buffer = (size_t)(buffer - dat->buffers.items);
        return 0;
    }
    uint64_t cpu = number_after(text, "CPU: ");
    struct dat_buffer *buffer = &dat->buffers.items[dat->stats_buffer];
    if (strncmp(text, "CPU: ", strlen("CPU: ")) != 0 || cpu >= KS_MAX_CPUS ||
        (buffer->stats.count > 0 && (int32_t)cpu <= ks_vector_last(&buffer->stats)->cpu))
        return 0;
    read_final_time(buffer, text);
    struct dat_cpu_stats stats = {
        .cpu = (int32_t)cpu,
        .records = number_after(text, "\nentries: ") + number_after(text, "\nread events: "),
        .unread = number_after(text, "\nentries: "),
        .overwritten = number_after(text, "\noverrun: "),
        .dropped = number_after(text, "\ndropped events: "),
        .interrupted = number_after(text, "\ncommit overrun: "),
    };
    return ks_vector_push(&buffer->stats, stats, option->err);
}

static int read_cpu_table(struct dat_buffer *buffer, struct ks_cursor *option)
{
    const char *clock = ks_cursor_string(option, DAT_LONGEST_NAME);
    uint64_t page_size = ks_cursor_uint(option, 4);
    uint64_t count = ks_cursor_uint(option, 4);
    uint64_t offset = ks_cursor_offset(option);
    if (!clock || !ks_cursor_ok(option) ||
        (count > 0 && dat_check_page_size(page_size, offset, option->err)))
        return -1;
    if (count * V7_CPU_ENTRY_SIZE != ks_cursor_left(option))
        return ks_damaged(option->err, offset, "a CPU table does not match its count");
    snprintf(buffer->clock, sizeof buffer->clock, "%s", clock);
    if (count > 0)
        buffer->page_size = (uint32_t)page_size;
    for (; count > 0; count--) {
        uint64_t cpu = ks_cursor_uint(option, 4);
        struct dat_extent extent = {.cpu = (int32_t)cpu};
        extent.position = ks_cursor_uint(option, 8);
        extent.size = ks_cursor_uint(option, 8);
        if (cpu >= KS_MAX_CPUS)
            return ks_damaged(option->err, offset, "a CPU number is past the limit of %d",
                              KS_MAX_CPUS);
        if (ks_vector_push(&buffer->extents, extent, option->err))
            return -1;
    }
    return 0;
}

static struct dat_buffer *read_buffer(struct dat_file *dat, struct ks_cursor *option)
{
    uint64_t offset = ks_cursor_offset(option);
    uint64_t position = ks_cursor_uint(option, 8);
    const char *name = ks_cursor_string(option, DAT_LONGEST_NAME);
    struct dat_buffer *buffer = name ? dat_buffer_named(dat, name, offset, option->err) : NULL;
    if (!buffer)
        return NULL;
    if (buffer->position || position == 0) {
        ks_error_set(option->err, KS_ERROR_DAMAGED, offset,
                     "buffer '%s' is listed twice, or has no place in the file", name);
        return NULL;
    }
    if (dat->version == 7 && read_cpu_table(buffer, option)) {
        buffer->extents.count = 0;
        return NULL;
    }
    buffer->position = position;
    buffer->listed_as = ++dat->listed_buffers;
    return buffer;
}

/* The buffer's name, a colon, and the text of its last_boot_info. */
static int read_last_boot(struct dat_file *dat, struct ks_cursor *option)
{
    const char *text = (const char *)option->window.data;
    const char *colon = memchr(text, ':', KS_MIN(option->window.size, DAT_LONGEST_NAME + 1));
    if (!colon)
        return 0;
    size_t name_size = (size_t)(colon - text);
    char name[DAT_LONGEST_NAME + 1];
    snprintf(name, sizeof name, "%.*s", (int)name_size, text);
    struct dat_buffer *buffer = dat_buffer_named(dat, name, ks_cursor_offset(option), option->err);
    if (!buffer)
        return -1;
    free(buffer->last_boot);
    buffer->last_boot = strndup(colon + 1, option->window.size - name_size - 1);
    return buffer->last_boot ? 0 : ks_out_of_memory(option->err);
}

/* Vendors have stored their own data under these ids, so a malformed one is skipped. If it was a
 * real correction the times are off, so the health report lists it. */
static int read_correction(struct dat_file *dat, enum dat_id id, struct ks_cursor *option)
{
    option->what =
        id == DAT_ID_TSC2NSEC ? "the skipped TSC2NSEC option" : "the skipped TIME_SHIFT option";
    if ((id == DAT_ID_TSC2NSEC ? dat_clock_read_tsc(&dat->clock, option)
                               : dat_clock_read_time_shift(&dat->clock, option)) == 0)
        return 0;
    if (dat->source->damage.count >= MOST_NOTES)
        return -1;
    return ks_damage_absorb(&dat->source->damage, option->end, option->err);
}

static int read_cpu_count(struct dat_file *dat, struct dat_buffer *listed, struct ks_cursor *option)
{
    if (option->end != 4)
        return 0;
    uint32_t count = (uint32_t)ks_cursor_uint(option, 4);
    if (count > KS_MAX_CPUS)
        return ks_damaged(option->err, ks_cursor_offset(option),
                          "the CPU count is past the limit of %d", KS_MAX_CPUS);
    /* Version 6 has no other way to say that a buffer has a table of another length. */
    if (listed && dat->version == 6)
        listed->table_size = count;
    else
        dat->cpu_count = KS_MAX(dat->cpu_count, count);
    return 0;
}

/* A name, the guest's trace id and a count, then each CPU with its host thread. */
static int read_guest(struct ks_source *source, struct ks_cursor *option)
{
    size_t name_size = strnlen((const char *)option->window.data, option->window.size) + 1;
    if (name_size + 12 > option->end)
        return 0;
    ks_cursor_skip(option, name_size);
    struct ks_vcpu vcpu = {.guest_id = ks_cursor_uint(option, 8)};
    uint64_t count = ks_cursor_uint(option, 4);
    if (count * 8 != ks_cursor_left(option))
        return 0;
    for (; count > 0; count--) {
        vcpu.cpu = (int32_t)ks_cursor_uint(option, 4);
        vcpu.host_pid = (int32_t)ks_cursor_uint(option, 4);
        if (ks_vector_push(&source->vcpus, vcpu, option->err))
            return -1;
    }
    return 0;
}

static int read_text_place(struct dat_file *dat, struct ks_cursor *option)
{
    dat->text_position = ks_cursor_uint(option, 8);
    ks_cursor_string(option, DAT_LONGEST_NAME);
    const char *clock = ks_cursor_string(option, DAT_LONGEST_NAME);
    if (clock)
        snprintf(dat->clock_name, sizeof dat->clock_name, "%s", clock);
    return clock ? 0 : -1;
}

/* The text is the system, the host, the release and the machine. */
static void read_machine(struct ks_source *source, struct ks_bytes uname)
{
    const uint8_t *space = memrchr(uname.data, ' ', uname.size);
    if (space)
        snprintf(source->machine, sizeof source->machine, "%.*s",
                 (int)(uname.data + uname.size - space - 1), (const char *)space + 1);
    const uint8_t *before = space ? memrchr(uname.data, ' ', (size_t)(space - uname.data)) : NULL;
    if (before)
        snprintf(source->kernel, sizeof source->kernel, "%.*s", (int)(space - before - 1),
                 (const char *)before + 1);
}

/* `*listed` is the buffer that the option before this one described, if it did. */
static int read_option(struct dat_file *dat, enum dat_id id, struct ks_cursor *option,
                       struct dat_buffer **listed)
{
    struct dat_buffer *previous = *listed;
    *listed = NULL;
    switch (id) {
    case DAT_ID_DATE:
        dat->clock.offset += 1000 * read_number_text(option->window);
        return 0;
    case DAT_ID_OFFSET:
        dat->clock.offset += read_number_text(option->window);
        return 0;
    case DAT_ID_CPUSTAT:
        return read_cpu_stats(dat, option);
    case DAT_ID_BUFFER:
        *listed = read_buffer(dat, option);
        return *listed ? 0 : -1;
    case DAT_ID_TRACECLOCK:
        dat->has_clock_option = true;
        dat_read_clock_name(option->window, dat->clock_name);
        return 0;
    case DAT_ID_UNAME:
        read_machine(dat->source, option->window);
        return 0;
    case DAT_ID_CPUCOUNT:
        return read_cpu_count(dat, previous, option);
    case DAT_ID_TIME_SHIFT:
    case DAT_ID_TSC2NSEC:
        return read_correction(dat, id, option);
    case DAT_ID_TRACEID:
        dat->source->id = option->end == 8 ? ks_cursor_uint(option, 8) : dat->source->id;
        return 0;
    case DAT_ID_GUEST:
        return read_guest(dat->source, option);
    case DAT_ID_PROCMAPS:
        return dat_read_process_map(&dat->source->mappings, option->window, option->err);
    case DAT_ID_LAST_BOOT:
        return read_last_boot(dat, option);
    case DAT_ID_BUFFER_TEXT:
        return dat->version == 7 ? read_text_place(dat, option) : 0;
    default:
        if (dat->version == 7 && id >= DAT_ID_HEADER_INFO && id < DAT_ID_COUNT && option->end == 8)
            dat->sections[id] = ks_cursor_uint(option, 8);
        return 0;
    }
}

bool dat_take_option(struct ks_cursor *cursor, enum dat_id *id, struct ks_bytes *data)
{
    *id = (enum dat_id)ks_cursor_uint(cursor, 2);
    if (*id == DAT_ID_OPTIONS)
        return false;
    data->size = ks_cursor_uint(cursor, 4);
    data->data = ks_cursor_take(cursor, data->size);
    return data->data != NULL;
}

int dat_read_options(struct dat_file *dat, struct ks_cursor *cursor)
{
    struct dat_buffer *listed = NULL;
    for (;;) {
        uint64_t offset = ks_cursor_offset(cursor);
        enum dat_id id;
        struct ks_bytes data;
        if (!dat_take_option(cursor, &id, &data))
            return ks_cursor_ok(cursor) ? 0 : -1;
        struct ks_cursor option =
            ks_cursor_on_bytes(data, offset, cursor->big_endian, "an option", cursor->err);
        if (read_option(dat, id, &option, &listed))
            return -1;
    }
}
