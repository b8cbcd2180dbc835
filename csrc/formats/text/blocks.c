#include "formats/text/blocks.h"

#include <inttypes.h>

#include "formats/text/wrappings.h"

#define BLOCK_SIZE (160 * KS_KIB)
#define FIRST_READ KS_KIB
#define VOTES 15
#define LARGEST_BLOCK (16 * KS_MIB)

/* The first line is cut. A gap and a leaf of a graph each need the line that follows them. A
 * wrapped text may be cut anywhere, as it is only read to find that out. */
static const uint8_t *find_first_record(struct ks_bytes text)
{
    text_take_line(&text);
    struct ks_bytes before = text_take_line(&text);
    while (memchr(text.data, '\n', text.size)) {
        struct text_head head;
        struct text_gap gap;
        const uint8_t *start = text.data;
        struct ks_bytes line = text_take_line(&text);
        if ((text_read_head(start, &head) && !text_read_gap(before, &gap) &&
             !(head.resolution && text_find(before, TEXT(");")))) ||
            text_is_wrapped(line))
            return start;
        before = line;
    }
    return NULL;
}

/* Leaves `*cut` as it is if no record starts within a block's size of `from`. */
static int find_cut(const struct text_document *document, uint64_t from, ks_byte_vector *memory,
                    uint64_t *cut, struct ks_error *err)
{
    static const size_t sizes[] = {FIRST_READ, BLOCK_SIZE};
    for (size_t i = 0; i < KS_COUNT_OF(sizes); i++) {
        struct text_lines lines;
        if (text_start_lines(document, from, KS_MIN(sizes[i], document->content->size - from),
                             memory, &lines, err))
            return -1;
        const uint8_t *record = find_first_record(lines.rest);
        if (record) {
            *cut = from + (uint64_t)(record - memory->items);
            break;
        }
    }
    return 0;
}

static int list_blocks(struct text_document *document, uint64_t size, ks_byte_vector *memory,
                       struct ks_monitor *monitor, struct ks_error *err)
{
    struct text_lines lines;
    if (text_start_lines(document, 0, KS_MIN(size, FIRST_READ), memory, &lines, err))
        return -1;
    uint64_t start = text_starts(lines.rest, TEXT_BYTE_ORDER_MARK) ? TEXT_BYTE_ORDER_MARK.size : 0;
    for (uint64_t from = BLOCK_SIZE; start < size; from += BLOCK_SIZE) {
        uint64_t cut = from < size ? start : size;
        if (ks_monitor_poll(monitor, 0, size, err) ||
            (from < size && find_cut(document, from, memory, &cut, err)))
            return -1;
        if (KS_MIN(from, size) - start > LARGEST_BLOCK)
            return ks_fail(err, KS_ERROR_FORMAT,
                           "this is not a trace: after byte %" PRIu64 " its text holds no record "
                           "for more than the limit of %zu MiB",
                           start, LARGEST_BLOCK / KS_MIB);
        struct ks_block block = {.position = document->unwrapped.image ? 0 : start,
                                 .size = (uint32_t)(cut - start),
                                 .first_offset = (int64_t)start,
                                 .cpu = KS_MIXED_CPUS};
        if (block.size && ks_vector_push(&document->blocks, block, err))
            return -1;
        start = cut;
    }
    return 0;
}

/* By most of the first records. If the first block is all banner, the second starts with one. */
static int find_unit(struct text_document *document, ks_byte_vector *memory, struct ks_error *err)
{
    int votes[TEXT_UNIT_COUNT] = {0};
    int cast = 0;
    document->unit = TEXT_SECONDS_UNIT;
    for (size_t i = 0; i < KS_MIN(document->blocks.count, 2) && cast == 0; i++) {
        const struct ks_block *block = &document->blocks.items[i];
        struct text_lines lines;
        struct text_head head;
        if (text_start_lines(document, (uint64_t)block->first_offset, block->size, memory, &lines,
                             err))
            return -1;
        for (; lines.rest.size && cast < VOTES; text_take_line(&lines.rest)) {
            if (!text_read_head(lines.rest.data, &head))
                continue;
            cast++;
            if (++votes[text_unit_of(&head)] > votes[document->unit])
                document->unit = text_unit_of(&head);
        }
    }
    return 0;
}

int text_list_blocks(struct text_document *document, bool is_cut, struct ks_monitor *monitor,
                     struct ks_error *err)
{
    const uint8_t *image = document->content->image;
    uint64_t size = document->content->size;
    while (is_cut && image && size > 0 && image[size - 1] != '\n')
        size--;
    ks_byte_vector memory = {0};
    document->blocks.count = 0;
    int status =
        list_blocks(document, size, &memory, monitor, err) ? -1 : find_unit(document, &memory, err);
    free(memory.items);
    return status;
}
