#include "formats/tracepoint/catalog.h"

#define MAX_FORMAT_SIZE KS_MIB
#define MAX_FORMATS 131072
#define LONGEST_NAME 1024
#define MAX_EVENT_ID 65535

int ks_catalog_read_headers(struct ks_cursor *cursor, struct ks_page_header *header)
{
    if (ks_cursor_expect(cursor, "header_page", sizeof "header_page"))
        return -1;
    uint64_t offset = ks_cursor_offset(cursor);
    struct ks_bytes text = {.size = ks_cursor_uint(cursor, 8)};
    text.data = ks_cursor_take(cursor, text.size);
    if (!text.data || (text.size && ks_layout_page_header(text, offset, header, cursor->err)) ||
        ks_cursor_expect(cursor, "header_event", sizeof "header_event"))
        return -1;
    ks_cursor_skip(cursor, ks_cursor_uint(cursor, 8));
    return ks_cursor_ok(cursor) ? 0 : -1;
}

/* A format starts "name: NAME\nID: NUMBER\n". */
static bool read_heading(const char *text, struct ks_bytes *name, int32_t *id)
{
    static const char name_label[] = "name: ";
    static const char id_label[] = "\nID: ";
    if (strncmp(text, name_label, strlen(name_label)) != 0)
        return false;
    text += strlen(name_label);
    *name = (struct ks_bytes){(const uint8_t *)text, strcspn(text, "\n")};
    text += name->size;
    if (name->size == 0 || name->size > LONGEST_NAME ||
        strncmp(text, id_label, strlen(id_label)) != 0)
        return false;
    text += strlen(id_label);
    char *end;
    unsigned long number = strtoul(text, &end, 10);
    *id = (int32_t)number;
    return end != text && *end == '\n' && number <= MAX_EVENT_ID;
}

/* Takes over `format_text`. */
static int add_event(struct ks_source *source, const char *system, char *format_text,
                     uint64_t offset, struct ks_error *err)
{
    struct ks_event_type event = {.format_text = format_text, .format_offset = offset};
    struct ks_bytes name;
    if (!read_heading(format_text, &name, &event.id)) {
        /* Old kernels wrote "FORMAT TOO BIG" here. The event's records still load, unnamed. */
        size_t size = strlen(format_text);
        free(format_text);
        ks_error_set(err, KS_ERROR_DAMAGED, offset,
                     "an event format of system %s has no name or id", system);
        return ks_damage_absorb(&source->damage, size, err);
    }
    if (asprintf(&event.name, "%s/%.*s", system, (int)name.size, (const char *)name.data) < 0) {
        free(format_text);
        return ks_out_of_memory(err);
    }
    if (ks_vector_push(&source->events, event, err) == 0)
        return 0;
    free(event.name);
    free(format_text);
    return -1;
}

static int read_event(struct ks_source *source, struct ks_cursor *cursor, const char *system)
{
    uint64_t offset = ks_cursor_offset(cursor);
    uint64_t size = ks_cursor_uint(cursor, 8);
    if (size > MAX_FORMAT_SIZE)
        return ks_damaged(cursor->err, offset, "an event format is larger than the limit of 1 MiB");
    if (source->events.count + source->damage.count >= MAX_FORMATS)
        return ks_damaged(cursor->err, offset, "there are more than %d event formats", MAX_FORMATS);
    const uint8_t *text = ks_cursor_take(cursor, size);
    if (!text)
        return -1;
    char *format_text = strndup((const char *)text, size);
    if (!format_text)
        return ks_out_of_memory(cursor->err);
    return add_event(source, system, format_text, offset, cursor->err);
}

int ks_catalog_read_system(struct ks_source *source, struct ks_cursor *cursor, const char *system)
{
    for (uint64_t left = ks_cursor_uint(cursor, 4); left > 0; left--)
        if (read_event(source, cursor, system))
            return -1;
    return ks_cursor_ok(cursor) ? 0 : -1;
}

int ks_catalog_read_systems(struct ks_source *source, struct ks_cursor *cursor)
{
    uint64_t count = ks_cursor_uint(cursor, 4);
    if (count > MAX_FORMATS)
        return ks_damaged(cursor->err, ks_cursor_offset(cursor),
                          "there are more than %d event systems", MAX_FORMATS);
    for (; count > 0; count--) {
        char system[LONGEST_NAME + 1];
        const char *name = ks_cursor_string(cursor, LONGEST_NAME);
        if (!name)
            return -1;
        memcpy(system, name, strlen(name) + 1);
        if (ks_catalog_read_system(source, cursor, system))
            return -1;
    }
    return ks_cursor_ok(cursor) ? 0 : -1;
}
