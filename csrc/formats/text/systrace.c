#include "formats/text/systrace.h"

#include <strings.h>

#include "base/spool.h"
#include "core/source.h"
#include "formats/text/lines.h"

#define LONGEST_TAG 256

bool text_is_html(struct ks_bytes head)
{
    static const char *const starts[] = {"<!doctype html", "<html", "<head", "<script", "<!--"};
    text_take(&head, TEXT_BYTE_ORDER_MARK);
    head = text_trim_start(head);
    for (size_t i = 0; i < KS_COUNT_OF(starts); i++)
        if (head.size >= strlen(starts[i]) &&
            strncasecmp((const char *)head.data, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static int write_newlines(struct ks_spool *spool, struct ks_bytes skipped, struct ks_error *err)
{
    while (text_seek(&skipped, TEXT("\n")))
        if (ks_spool_write(spool, TEXT("\n"), err))
            return -1;
    return 0;
}

/* Nothing escapes a "</script>" in a marker, but only the real one has more HTML after it. */
static const uint8_t *find_script_end(struct ks_bytes text)
{
    while (text_seek(&text, TEXT("</script>"))) {
        struct ks_bytes next = text_trim_start(text);
        if (next.size == 0 || (*next.data == '<' && !text_starts_with_record(next)))
            return text.data - strlen("</script>");
    }
    return NULL;
}

/* The oldest files have the text as a JavaScript string, continued from line to line. */
static int write_string(struct ks_spool *spool, struct ks_bytes *text, struct ks_error *err)
{
    for (bool goes_on = true; goes_on && text->size;) {
        struct ks_bytes line = text_take_line(text);
        goes_on = text_drop_end(&line, TEXT("\\")) || !text_drop_end(&line, TEXT("\";"));
        text_drop_end(&line, TEXT("\\n"));
        if (ks_spool_write(spool, line, err) || ks_spool_write(spool, TEXT("\n"), err))
            return -1;
    }
    return 0;
}

/* `*rest` starts after "<script". Moves it past what is written. */
static int write_script(struct ks_source *source, struct ks_spool *spool, struct ks_bytes *rest,
                        struct ks_error *err)
{
    struct ks_bytes body = {rest->data, KS_MIN(rest->size, LONGEST_TAG)};
    if (!text_seek(&body, TEXT(">")))
        return 0;
    struct ks_bytes tag = text_between(rest->data, body.data);
    bool is_string = text_seek(&body, TEXT("var linuxPerfData = \""));
    if (!is_string && !text_find(tag, TEXT("trace-data")))
        return 0;
    if (write_newlines(spool, text_between(rest->data, body.data), err))
        return -1;
    body = *rest = text_between(body.data, text_end(*rest));
    const uint8_t *end = find_script_end(body);
    if (!end) {
        ks_error_set(err, KS_ERROR_DAMAGED, source->file.size,
                     "the file is cut short (truncated): a block of data has no end");
        if (ks_source_tolerate(source, 0, err))
            return -1;
    }
    body = end ? text_between(body.data, end) : body;
    *rest = text_after(*rest, body.size);
    if (is_string && write_string(spool, &body, err))
        return -1;
    return !is_string && text_looks_like_trace(body) ? ks_spool_write(spool, body, err)
                                                     : write_newlines(spool, body, err);
}

static int write_blocks(struct ks_source *source, struct ks_spool *spool, struct ks_bytes rest,
                        struct ks_error *err)
{
    for (const uint8_t *done = rest.data; text_seek(&rest, TEXT("<script")); done = rest.data)
        if (write_newlines(spool, text_between(done, rest.data), err) ||
            write_script(source, spool, &rest, err))
            return -1;
    return 0;
}

int text_extract_systrace(struct ks_source *source, const struct ks_file *html,
                          struct ks_file *text, struct ks_error *err)
{
    /* Only a spool can be searched as memory. */
    struct ks_file copy = {0};
    struct ks_spool spool;
    if (!html->image) {
        int status =
            ks_spool_start(&spool, html, err) || ks_spool_copy(&spool, html, 0, html->size, err);
        if (ks_spool_finish(&spool, status, &copy, err))
            return -1;
        html = &copy;
    }
    int status = ks_spool_start(&spool, source->on_disk, err) ||
                 write_blocks(source, &spool, (struct ks_bytes){html->image, html->size}, err);
    ks_file_close(&copy);
    return ks_spool_finish(&spool, status, text, err);
}
