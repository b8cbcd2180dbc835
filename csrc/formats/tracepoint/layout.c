#include "formats/tracepoint/layout.h"

#include <event-parse.h>
#include <pthread.h>

#include "formats/tracepoint/sanitize.h"

#define MAX_HEADER_PAGE_SIZE (64 * KS_KIB)
#define MOST_FORMATS_TRIED 16

/* libtraceevent's parser keeps its state in globals, whatever the handle. */
static pthread_mutex_t parser_lock = PTHREAD_MUTEX_INITIALIZER;

static void lock_parser(void)
{
    pthread_mutex_lock(&parser_lock);
}

static void unlock_parser(void)
{
    pthread_mutex_unlock(&parser_lock);
}

__attribute__((constructor)) static void prepare_parser(void)
{
    pthread_atfork(lock_parser, unlock_parser, unlock_parser);
    tep_set_loglevel(TEP_LOG_NONE);
}

int ks_layout_page_header(struct ks_bytes text, uint64_t offset, struct ks_page_header *header,
                          struct ks_error *err)
{
    if (text.size > MAX_HEADER_PAGE_SIZE)
        return ks_damaged(err, offset, "header_page is too large");
    char *sanitized = ks_sanitize_header_page(text);
    struct tep_handle *tep = sanitized ? tep_alloc() : NULL;
    if (tep) {
        lock_parser();
        tep_parse_header_page(tep, sanitized, strlen(sanitized) + 1, sizeof(uint64_t));
        unlock_parser();
    }
    free(sanitized);
    if (!tep)
        return ks_out_of_memory(err);
    int stamp_size = tep_get_header_timestamp_size(tep);
    header->commit_size = (uint32_t)tep_get_header_page_size(tep);
    header->page_size = (uint32_t)tep_get_sub_buffer_size(tep);
    tep_free(tep);
    if (stamp_size != 8 || (header->commit_size != 4 && header->commit_size != 8))
        return ks_damaged(err, offset, "header_page does not describe a ring-buffer page");
    return 0;
}

/* The event belongs to `tep`, and is NULL if the text is no format. */
static int parse_fields(struct tep_handle *tep, const char *format_text, struct tep_event **event,
                        struct ks_error *err)
{
    char *text = tep ? ks_sanitize_format(format_text) : NULL;
    if (!text)
        return ks_out_of_memory(err);
    lock_parser();
    enum tep_errno outcome = tep_parse_format(tep, event, text, strlen(text), "events");
    unlock_parser();
    free(text);
    *event = outcome == TEP_ERRNO__SUCCESS ? *event : NULL;
    return outcome == TEP_ERRNO__MEM_ALLOC_FAILED ? ks_out_of_memory(err) : 0;
}

static bool is_near_start(const struct tep_format_field *field)
{
    return field && field->offset >= 0 && field->offset <= KS_MAX_COMMON_SIZE - 4;
}

static bool read_common(struct tep_event *event, struct ks_common_layout *layout)
{
    const struct tep_format_field *type = tep_find_common_field(event, "common_type");
    const struct tep_format_field *pid = tep_find_common_field(event, "common_pid");
    if (!is_near_start(type) || !is_near_start(pid) || pid->size != 4 ||
        (type->size != 1 && type->size != 2))
        return false;
    *layout = (struct ks_common_layout){
        .type_offset = (uint32_t)type->offset,
        .type_size = (uint32_t)type->size,
        .pid_offset = (uint32_t)pid->offset,
        .size = (uint32_t)KS_MAX(type->offset + type->size, pid->offset + pid->size),
    };
    return true;
}

/* One changed digit would spoil every pid, so a layout counts once two formats give it. */
static int find_agreement(const struct ks_source *source, struct tep_handle *tep,
                          struct ks_common_layout *layout, struct ks_error *err)
{
    struct ks_common_layout seen[MOST_FORMATS_TRIED];
    size_t seen_count = 0;
    for (size_t i = 0; i < KS_MIN(source->events.count, MOST_FORMATS_TRIED); i++) {
        struct tep_event *event = NULL;
        if (parse_fields(tep, source->events.items[i].format_text, &event, err))
            return -1;
        if (!event || !read_common(event, layout))
            continue;
        for (size_t earlier = 0; earlier < seen_count; earlier++)
            if (memcmp(&seen[earlier], layout, sizeof *layout) == 0)
                return 0;
        seen[seen_count++] = *layout;
    }
    if (seen_count == 1)
        return 0;
    return ks_damaged(err, source->events.items[0].format_offset,
                      "the event formats do not agree on common_type and common_pid");
}

int ks_layout_common(const struct ks_source *source, struct ks_common_layout *layout,
                     struct ks_error *err)
{
    *layout = (struct ks_common_layout){0};
    if (source->events.count == 0)
        return 0;
    struct tep_handle *tep = tep_alloc();
    int status = find_agreement(source, tep, layout, err);
    tep_free(tep);
    return status;
}

static int visit_list(const struct tep_format_field *field, bool is_common, ks_field_visitor *visit,
                      void *context)
{
    for (; field; field = field->next) {
        struct ks_kernel_field declared = {
            field->name ? field->name : "",     field->type, field->offset, field->size,
            field->flags & TEP_FIELD_IS_SIGNED, is_common};
        if (visit(context, &declared))
            return -1;
    }
    return 0;
}

int ks_layout_fields(const char *format_text, ks_field_visitor *visit, void *context,
                     struct ks_error *err)
{
    struct tep_handle *tep = tep_alloc();
    struct tep_event *event = NULL;
    bool fails = parse_fields(tep, format_text, &event, err) ||
                 (event && (visit_list(event->format.common_fields, true, visit, context) ||
                            visit_list(event->format.fields, false, visit, context)));
    tep_free(tep);
    return fails ? -1 : 0;
}
