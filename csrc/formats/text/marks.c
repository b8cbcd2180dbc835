#include "formats/text/marks.h"

static int compare_marks(const void *left, const void *right)
{
    const struct text_mark *a = left;
    const struct text_mark *b = right;
    if (a->offset != b->offset)
        return KS_COMPARE(a->offset, b->offset);
    return a->kind != b->kind ? KS_COMPARE(b->kind, a->kind) : KS_COMPARE(a->cpu, b->cpu);
}

static int compare_switches(const void *left, const void *right)
{
    const struct text_switch *a = left;
    const struct text_switch *b = right;
    return a->cpu != b->cpu ? KS_COMPARE(a->cpu, b->cpu) : KS_COMPARE(a->offset, b->offset);
}

void text_order_marks(struct text_document *document)
{
    ks_vector_sort(&document->marks, compare_marks);
    ks_vector_sort(&document->switches, compare_switches);
}

/* The place of the first item that is not below `key`. */
static size_t first_from(const void *items, size_t count, size_t size, const void *key,
                         int (*compare)(const void *, const void *))
{
    size_t low = 0;
    while (low < count) {
        size_t middle = (low + count) / 2;
        if (compare((const uint8_t *)items + middle * size, key) < 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* Of the marks at one offset, TEXT_NO_ROW comes first. */
static size_t first_mark(const struct text_document *document, int64_t offset)
{
    struct text_mark key = {.kind = TEXT_NO_ROW, .cpu = INT32_MIN, .offset = offset};
    return first_from(document->marks.items, document->marks.count, sizeof key, &key,
                      compare_marks);
}

bool text_is_left_out(const struct text_document *document, int64_t offset)
{
    size_t at = first_mark(document, offset);
    return at < document->marks.count && document->marks.items[at].offset == offset &&
           document->marks.items[at].kind == TEXT_NO_ROW;
}

static int32_t pid_by_switches(const text_switch_vector *switches, const struct ks_row *row)
{
    struct text_switch key = {.cpu = row->cpu, .offset = row->offset};
    size_t next = first_from(switches->items, switches->count, sizeof key, &key, compare_switches);
    if (next > 0 && switches->items[next - 1].cpu == row->cpu)
        return switches->items[next - 1].next_pid;
    if (next < switches->count && switches->items[next].cpu == row->cpu)
        return switches->items[next].previous_pid;
    return -1;
}

int text_apply_marks(const struct text_document *document, size_t stream,
                     const struct ks_block *block, struct ks_batch *batch, struct ks_error *err)
{
    for (size_t i = 0; document->switches.count && i < batch->count; i++)
        if (batch->rows[i].pid < 0)
            batch->rows[i].pid = pid_by_switches(&document->switches, &batch->rows[i]);

    size_t first = first_mark(document, block->first_offset);
    size_t end = first_mark(document, block->first_offset + block->size);
    if (first == end)
        return 0;
    size_t count = batch->count;
    size_t next = 0;
    batch->count = 0;
    for (size_t i = first; i <= end; i++) {
        const struct text_mark *mark = i < end ? &document->marks.items[i] : NULL;
        for (; next < count && (!mark || batch->rows[next].offset < mark->offset); next++) {
            batch->ts[batch->count] = batch->ts[next];
            batch->rows[batch->count++] = batch->rows[next];
        }
        if (!mark || mark->stream != stream)
            continue;
        if (mark->kind == TEXT_NO_ROW)
            next += next < count && batch->rows[next].offset == mark->offset ? 1 : 0;
        else if (ks_batch_add_gap(batch, mark->cpu, mark->count, mark->kind == TEXT_DAMAGE, err))
            return -1;
    }
    return 0;
}
