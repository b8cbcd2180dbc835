#include "formats/tracedat/container.h"

#include <inttypes.h>

#include "formats/tracepoint/catalog.h"

struct dat_buffer *dat_buffer_named(struct dat_file *dat, const char *name, uint64_t offset,
                                    struct ks_error *err)
{
    /* A real file names each buffer twice. Counting bounds the time that these searches take. */
    bool is_excessive = ++dat->buffer_mentions > 4 * DAT_MAX_BUFFERS;
    for (size_t i = 0; !is_excessive && i < dat->buffers.count; i++)
        if (strcmp(dat->buffers.items[i].name, name) == 0)
            return &dat->buffers.items[i];
    if (is_excessive || dat->buffers.count == DAT_MAX_BUFFERS) {
        ks_error_set(err, KS_ERROR_DAMAGED, offset, "there are more than %d buffers",
                     DAT_MAX_BUFFERS);
        return NULL;
    }
    struct dat_buffer buffer = {.page_size = dat->page_size};
    snprintf(buffer.name, sizeof buffer.name, "%s", name);
    return ks_vector_push(&dat->buffers, buffer, err) ? NULL : ks_vector_last(&dat->buffers);
}

int dat_buffer_lose_cpus(const struct dat_file *dat, struct dat_buffer *buffer, int32_t first_cpu,
                         struct ks_error *err)
{
    bool has_stats = buffer->stats.count > 0;
    /* Without counts, any CPU may have had records. The product is bounded for hostile files. */
    size_t count = has_stats ? buffer->stats.count
                             : KS_MIN(dat->cpu_count, 16 * KS_MAX_CPUS / dat->buffers.count);
    for (size_t i = 0; i < count; i++) {
        struct dat_extent lost = {.cpu = has_stats ? buffer->stats.items[i].cpu : (int32_t)i,
                                  .is_lost = true};
        if (lost.cpu >= first_cpu && (!has_stats || buffer->stats.items[i].records > 0) &&
            ks_vector_push(&buffer->extents, lost, err))
            return -1;
    }
    return 0;
}

int dat_check_page_size(uint64_t page_size, uint64_t offset, struct ks_error *err)
{
    if (page_size >= DAT_MIN_PAGE_SIZE && page_size <= DAT_MAX_PAGE_SIZE &&
        (page_size & (page_size - 1)) == 0)
        return 0;
    return ks_damaged(err, offset, "the page size, %" PRIu64 ", is not a power of two up to 16 MiB",
                      page_size);
}

int dat_read_header_info(struct dat_file *dat, struct ks_cursor *cursor,
                         uint32_t *declared_page_size)
{
    struct ks_page_header header = {0};
    if (ks_catalog_read_headers(cursor, &header))
        return -1;
    if (header.commit_size == 0)
        return ks_fail(cursor->err, KS_ERROR_FORMAT,
                       "header_page is empty: this is the first ring-buffer layout, of 2009, "
                       "which ksharkpy does not read");
    dat->layout.commit_size = header.commit_size;
    *declared_page_size = header.page_size;
    return 0;
}

void dat_read_clock_name(struct ks_bytes text, char name[DAT_LONGEST_NAME + 1])
{
    const uint8_t *open = memchr(text.data, '[', text.size);
    const uint8_t *close = open ? memchr(open, ']', text.size - (size_t)(open - text.data)) : NULL;
    if (close && close - open > 1)
        snprintf(name, DAT_LONGEST_NAME + 1, "%.*s", (int)(close - open - 1),
                 (const char *)open + 1);
}

const char *dat_text_title(enum dat_id id)
{
    static const char *const titles[] = {"the kernel's symbols", "the printk formats",
                                         "the saved command lines"};
    return titles[id - DAT_ID_KALLSYMS];
}

uint64_t dat_read_text_size(struct ks_cursor *cursor, enum dat_id id)
{
    return ks_cursor_uint(cursor, id == DAT_ID_CMDLINES ? 8 : 4);
}

void dat_free(struct dat_file *dat)
{
    for (size_t i = 0; i < dat->buffers.count; i++) {
        free(dat->buffers.items[i].extents.items);
        free(dat->buffers.items[i].stats.items);
        free(dat->buffers.items[i].last_boot);
    }
    free(dat->buffers.items);
    dat_clock_free(&dat->clock);
    free(dat);
}
