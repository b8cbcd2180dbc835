#include "core/detect.h"

#include "core/registry.h"

#define MOST_CONTAINERS 4

/* Wrappings that people use for traces, and that are not taken off. */
static const struct {
    size_t offset;
    const char *magic;
    const char *kind;
} other_wrappings[] = {
    {257, "ustar", "a tar archive"},
    {0, "7z\xbc\xaf\x27\x1c", "a 7z archive"},
    {0, "Rar!\x1a\x07", "a RAR archive"},
    {0, "\x04\x22\x4d\x18", "compressed with LZ4"},
};

static int refuse_unknown(struct ks_bytes head, struct ks_error *err)
{
    for (size_t i = 0; i < KS_COUNT_OF(other_wrappings); i++) {
        size_t offset = other_wrappings[i].offset;
        struct ks_bytes magic = ks_bytes_of(other_wrappings[i].magic);
        if (head.size >= offset + magic.size &&
            memcmp(head.data + offset, magic.data, magic.size) == 0)
            return ks_fail(err, KS_ERROR_FORMAT, "this is %s, not a trace; unpack it first",
                           other_wrappings[i].kind);
    }
    if (head.size >= 4 && ks_load32(head.data, head.data[0] == 0) == 0xfeff)
        return ks_fail(err, KS_ERROR_FORMAT, "this is text in UTF-32; save it as UTF-8");
    return ks_fail(err, KS_ERROR_FORMAT, "this is not a trace in any format that ksharkpy reads");
}

static const struct ks_format *format_claiming(struct ks_bytes head, bool may_guess)
{
    const struct ks_format *format;
    for (size_t i = 0; (format = ks_format_at(i)); i++)
        if (format->probe && format->probe(head))
            return format;
    for (size_t i = 0; may_guess && (format = ks_format_at(i)); i++)
        if (format->guess && format->guess(head))
            return format;
    return NULL;
}

/* A format that was asked for gets the file, unless that is plainly a container around it. */
static int choose_format(struct ks_source *source, const struct ks_format *wanted, bool may_guess,
                         struct ks_error *err)
{
    uint8_t start[KS_PROBE_SIZE];
    struct ks_bytes head = {start, KS_MIN(sizeof start, source->file.size)};
    if (ks_file_read(&source->file, 0, start, head.size, err))
        return -1;
    if (!wanted) {
        source->format = format_claiming(head, may_guess);
        return source->format ? 0 : refuse_unknown(head, err);
    }
    source->format = wanted;
    if (wanted->probe && !wanted->probe(head)) {
        const struct ks_format *other = format_claiming(head, false);
        if (other && other->is_container)
            source->format = other;
    }
    return 0;
}

/* What the container said about the recording and its damage stays. */
static void enter_container(struct ks_source *source)
{
    ks_source_close_format(source);
    if (source->on_disk == &source->file) {
        source->outermost = source->file;
        source->on_disk = &source->outermost;
    } else {
        ks_file_close(&source->file);
    }
    source->file = source->inner_file;
    source->inner_file = (struct ks_file){0};
    source->inner_format = NULL;
}

int ks_detect_and_open(struct ks_source *source, struct ks_opening opening,
                       const struct ks_work *work, struct ks_error *err)
{
    const struct ks_format *wanted = opening.format;
    for (int depth = 0; depth <= MOST_CONTAINERS; depth++) {
        if (choose_format(source, wanted, opening.may_guess, err) ||
            ks_source_confirm(source, source->format->open(source, work, err), err))
            return -1;
        if (source->format == wanted)
            wanted = NULL;
        if (!ks_source_has_inner_file(source)) {
            if (wanted)
                return ks_fail(err, KS_ERROR_FORMAT,
                               "this %s holds binary records of its own, not %s",
                               source->format->name, wanted->name);
            return 0;
        }
        if (!wanted && source->inner_format)
            wanted = ks_format_named(source->inner_format);
        enter_container(source);
    }
    return ks_fail(err, KS_ERROR_FORMAT, "the trace is inside more than the limit of %d containers",
                   MOST_CONTAINERS);
}
