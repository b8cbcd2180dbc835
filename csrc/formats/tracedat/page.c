#include "formats/tracedat/page.h"

#define STAMP_SIZE 8
#define COMMIT_LOST_EVENTS (UINT32_C(1) << 31)
#define COMMIT_LOST_COUNT (UINT32_C(1) << 30)
#define DELTA_BITS 27
#define TYPE_BITS 5
#define ABSOLUTE_BITS 59
#define WORD ((size_t)4)

enum record_type {
    TYPE_LONG_DATA = 0,
    TYPE_LONGEST_SHORT_DATA = 28,
    TYPE_DISCARDED = 29,
    TYPE_EXTEND = 30,
    TYPE_ABSOLUTE = 31,
};

/* The common header of every kernel since 2009. */
static const struct ks_common_layout usual_header = {0, 2, 4, 8};

struct walk {
    const uint8_t *record;
    const uint8_t *end;
    uint64_t time;
    uint64_t address_to_offset;
    size_t row;
    int64_t lost_before; /* 0, a count, or KS_UNKNOWN_COUNT */
};

/* Where a walk's rows go, and how to read them. Inlining turns much of it into constants. */
struct target {
    int64_t *ts;
    struct ks_row *rows;
    struct ks_common_layout common;
    int16_t cpu;
    bool big_endian;
    bool is_native; /* the usual header, in this machine's byte order */
};

static bool start_walk(const struct dat_page_layout *layout, struct dat_page page,
                       struct walk *walk)
{
    const uint8_t *bytes = page.bytes.data;
    size_t header_size = STAMP_SIZE + layout->commit_size;
    uint64_t commit = ks_load(bytes + STAMP_SIZE, layout->commit_size, layout->big_endian);
    size_t length = (uint32_t)commit & ~(COMMIT_LOST_EVENTS | COMMIT_LOST_COUNT);
    bool has_count = (commit & COMMIT_LOST_EVENTS) && (commit & COMMIT_LOST_COUNT);
    /* The kernel sets bit 31 with an int, which may extend its sign. */
    bool is_clean = commit >> 32 == 0 || (int64_t)commit == (int32_t)commit;
    if (!is_clean || header_size + length + (has_count ? layout->commit_size : 0) > page.bytes.size)
        return false;
    *walk = (struct walk){
        .record = bytes + header_size,
        .end = bytes + header_size + length,
        .time = ks_load64(bytes, layout->big_endian),
        .address_to_offset = (uint64_t)page.offset - (uintptr_t)bytes,
    };
    if (commit & COMMIT_LOST_EVENTS) {
        int64_t count =
            has_count ? (int64_t)ks_load(walk->end, layout->commit_size, layout->big_endian) : 0;
        walk->lost_before = count > 0 ? count : KS_UNKNOWN_COUNT;
    }
    return true;
}

bool dat_page_start(const struct dat_page_layout *layout, struct ks_bytes bytes, uint64_t *stamp)
{
    struct walk walk;
    if (!start_walk(layout, (struct dat_page){.bytes = bytes}, &walk))
        return false;
    *stamp = walk.time;
    return walk.record < walk.end;
}

static size_t most_rows(const struct walk *walk)
{
    return (size_t)(walk->end - walk->record) / (2 * WORD) + 1;
}

KS_INLINE void add_row(struct walk *walk, const uint8_t *payload, const struct target *to)
{
    struct ks_row *row = &to->rows[walk->row];
    if (to->is_native) {
        /* The row starts as the record does, with the CPU in place of the flags. */
        memcpy(row, payload, offsetof(struct ks_row, offset));
    } else {
        row->event = (uint16_t)ks_load(payload + to->common.type_offset, to->common.type_size,
                                       to->big_endian);
        row->pid = (int32_t)ks_load32(payload + to->common.pid_offset, to->big_endian);
    }
    row->cpu = to->cpu;
    row->offset = (int64_t)((uintptr_t)walk->record + walk->address_to_offset);
    to->ts[walk->row++] = (int64_t)walk->time;
}

/* Takes any record but short data. On false the walk stays at the damaged record. */
KS_INLINE bool take_rare_record(struct walk *walk, uint32_t type, uint64_t delta,
                                const struct target *to)
{
    uint64_t word = ks_load32(walk->record + WORD, to->big_endian);
    size_t room = (size_t)(walk->end - walk->record);
    size_t size = type >= TYPE_EXTEND ? 2 * WORD : WORD + ks_round_up(word, WORD);
    if (type == TYPE_DISCARDED && delta == 0)
        size = room;
    else if (size > room || size < 2 * WORD)
        return false;

    uint64_t earlier = walk->time;
    if (type == TYPE_EXTEND)
        walk->time += (word << DELTA_BITS) + delta;
    else if (type == TYPE_ABSOLUTE)
        walk->time = (walk->time >> ABSOLUTE_BITS << ABSOLUTE_BITS) | (word << DELTA_BITS) | delta;
    else
        walk->time += delta;
    if (to->is_native && ks_are_years_apart(walk->time, earlier))
        return false; /* this is for the slow path, after which stamps are checked */

    if (type < TYPE_DISCARDED) {
        if (type != TYPE_LONG_DATA || word < WORD + to->common.size)
            return false; /* too short for the common header */
        add_row(walk, walk->record + 2 * WORD, to);
    }
    walk->record += size;
    return true;
}

/* Short data is not checked against the page's end: that shows as `record > end` afterwards. */
KS_INLINE bool take_record(struct walk *walk, const struct target *to)
{
    uint32_t header = ks_load32(walk->record, to->big_endian);
    uint32_t type = to->big_endian ? header >> DELTA_BITS : header & ((1U << TYPE_BITS) - 1);
    uint32_t delta = to->big_endian ? header & ((1U << DELTA_BITS) - 1) : header >> TYPE_BITS;
    uint32_t shortest_type = (to->common.size + WORD - 1) / WORD;
    if (!KS_LIKELY(type - shortest_type <= TYPE_LONGEST_SHORT_DATA - shortest_type))
        return take_rare_record(walk, type, delta, to);
    walk->time += delta;
    add_row(walk, walk->record + WORD, to);
    walk->record += WORD + type * WORD;
    return true;
}

KS_INLINE bool finish_walk(struct walk *walk, const struct target *to)
{
    while (walk->record < walk->end)
        if (!take_record(walk, to))
            return false;
    return walk->record == walk->end;
}

int dat_page_decode(const struct dat_page_layout *layout, struct dat_page page,
                    struct ks_batch *batch, struct ks_error *err)
{
    struct walk walk;
    if (!start_walk(layout, page, &walk))
        return ks_damaged(err, 0, "a page claims more data than it can hold");
    if (walk.record < walk.end && layout->common.size == 0)
        return ks_damaged(err, 0, "there are records, but no event formats to read them by");
    if (ks_batch_reserve(batch, most_rows(&walk), err))
        return -1;
    walk.row = batch->count;
    struct target to = {batch->ts,         batch->rows,        layout->common,
                        (int16_t)page.cpu, layout->big_endian, false};
    if (!finish_walk(&walk, &to)) {
        int64_t offset = walk.record < walk.end ? page.offset + (walk.record - page.bytes.data)
                                                : to.rows[walk.row - 1].offset;
        return ks_damaged(err, (uint64_t)(offset - page.offset),
                          "a record has a length that does not fit its page");
    }
    if (walk.lost_before && ks_batch_add_gap(batch, page.cpu, walk.lost_before, false, err))
        return -1;
    batch->count = walk.row;
    return 0;
}

/* Finding a record takes the length of the one before it, and that wait is most of a walk's time.
 * Walking pages side by side fills it. */
KS_INLINE bool walk_together(struct walk walks[DAT_PAGES_AT_ONCE], const struct target *to)
{
    for (;;) {
#pragma GCC unroll 4
        for (size_t i = 0; i < DAT_PAGES_AT_ONCE; i++) {
            if (walks[i].record >= walks[i].end)
                return true;
            if (!take_record(&walks[i], to))
                return false;
        }
    }
}

bool dat_page_decode_several(const struct dat_page_layout *layout, struct dat_page first,
                             struct ks_batch *batch)
{
    if (layout->big_endian != KS_HOST_IS_BIG_ENDIAN ||
        memcmp(&layout->common, &usual_header, sizeof usual_header) != 0)
        return false;
    struct walk walks[DAT_PAGES_AT_ONCE];
    size_t first_rows[DAT_PAGES_AT_ONCE];
    size_t room = 0;
    struct dat_page page = first;
#pragma GCC unroll 4
    for (size_t i = 0; i < DAT_PAGES_AT_ONCE; i++) {
        struct walk walk;
        if (!start_walk(layout, page, &walk) || walk.lost_before)
            return false;
        walk.row = first_rows[i] = batch->count + room;
        room += most_rows(&walk);
        walks[i] = walk;
        page.bytes.data += page.bytes.size;
        page.offset += (int64_t)page.bytes.size;
    }
    struct ks_error ignored;
    if (ks_batch_reserve(batch, room, &ignored))
        return false;
    const struct target to = {batch->ts,          batch->rows,           usual_header,
                              (int16_t)first.cpu, KS_HOST_IS_BIG_ENDIAN, true};
    if (!walk_together(walks, &to))
        return false;
    size_t count = batch->count;
#pragma GCC unroll 4
    for (size_t i = 0; i < DAT_PAGES_AT_ONCE; i++) {
        if (!finish_walk(&walks[i], &to))
            return false;
        size_t rows = walks[i].row - first_rows[i];
        if (i > 0) {
            memmove(to.ts + count, to.ts + first_rows[i], rows * sizeof *to.ts);
            memmove(to.rows + count, to.rows + first_rows[i], rows * sizeof *to.rows);
        }
        count += rows;
    }
    batch->count = count;
    return true;
}
