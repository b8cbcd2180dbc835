#include "writers/perfetto_rows.h"

#define DEEPEST 8
#define LONGEST_TAG 8
/* The most that a step writes beside its texts and the further items of a list. */
#define STEP_ROOM (LONGEST_TAG + KS_LONGEST_VARINT)

static bool are_bounds(const int64_t *bounds, size_t count, size_t limit)
{
    for (size_t i = 0; i < count; i++)
        if (bounds[i] > bounds[i + 1])
            return false;
    return bounds[0] >= 0 && (uint64_t)bounds[count] <= limit;
}

static bool has_values(const struct ks_proto_step *step, size_t rows)
{
    if (step->action == KS_PROTO_TEXT &&
        !(step->text_bounds && are_bounds(step->text_bounds, step->text_count, step->texts.size)))
        return false;
    return step->list_bounds ? are_bounds(step->list_bounds, rows, step->number_count)
                             : step->number_count >= rows;
}

int ks_proto_prepare(const struct ks_proto_layout *layout, size_t rows, struct ks_error *err)
{
    size_t depth = 0;
    for (struct ks_proto_step *step = layout->steps; step < layout->steps + layout->count; step++) {
        step->tag_size = (uint8_t)(ks_put_varint(step->tag_bytes, step->tag) - step->tag_bytes);
        bool is_right = step->action == KS_PROTO_OPEN    ? depth++ < DEEPEST
                        : step->action == KS_PROTO_CLOSE ? depth-- > 0
                                                         : has_values(step, rows);
        if (!is_right || step->action > KS_PROTO_TEXT)
            return ks_fail(err, KS_ERROR_FORMAT, "a message's layout does not fit its columns");
    }
    return depth ? ks_fail(err, KS_ERROR_FORMAT, "a message's layout has no end") : 0;
}

KS_INLINE uint8_t *put_tag(uint8_t *place, const struct ks_proto_step *step)
{
    memcpy(place, step->tag_bytes, LONGEST_TAG);
    return place + step->tag_size;
}

/* One byte was left for the length before `start`. Few messages need more. */
KS_INLINE uint8_t *close_message(uint8_t *start, uint8_t *end)
{
    size_t size = (size_t)(end - start);
    if (KS_LIKELY(size < 0x80)) {
        start[-1] = (uint8_t)size;
        return end;
    }
    uint8_t length[KS_LONGEST_VARINT];
    size_t more = (size_t)(ks_put_varint(length, size) - length) - 1;
    memmove(start + more, start, size);
    memcpy(start - 1, length, more + 1);
    return end + more;
}

/* Gives `place` again, which may have moved, with `size` bytes after it. NULL on failure. */
KS_INLINE uint8_t *with_room(struct ks_buffer *out, uint8_t *place, size_t size,
                             struct ks_error *err)
{
    size_t used = (size_t)(place - (uint8_t *)out->data);
    if (KS_LIKELY(used + size < out->capacity))
        return place;
    out->size = used;
    return ks_buffer_reserve(out, 2 * (used + size), err) ? NULL : (uint8_t *)out->data + used;
}

/* Keeps `room` bytes free after the field. NULL on failure. */
static uint8_t *put_texts(uint8_t *place, const struct ks_proto_step *step, size_t first,
                          size_t end, size_t room, struct ks_buffer *out, struct ks_error *err)
{
    place = put_tag(place, step) + 1;
    size_t start = (size_t)(place - (uint8_t *)out->data);
    for (size_t i = first; i < end; i++) {
        uint64_t code = (uint64_t)ks_number_at(&step->numbers, i);
        if (code >= step->text_count) {
            ks_error_set(err, KS_ERROR_FORMAT, 0, "a string is not among its column's texts");
            return NULL;
        }
        size_t size = (size_t)(step->text_bounds[code + 1] - step->text_bounds[code]);
        place = with_room(out, place, size + room, err);
        if (!place)
            return NULL;
        if (i > first)
            *place++ = ',';
        memcpy(place, step->texts.data + step->text_bounds[code], size);
        place += size;
    }
    return close_message((uint8_t *)out->data + start, place);
}

KS_INLINE uint8_t *put_number(uint8_t *place, const struct ks_proto_step *step, size_t index)
{
    return ks_put_varint(put_tag(place, step), (uint64_t)ks_number_at(&step->numbers, index));
}

KS_INLINE uint8_t *put_list(uint8_t *place, const struct ks_proto_step *step, size_t row,
                            size_t room, struct ks_buffer *out, struct ks_error *err)
{
    size_t first = (size_t)step->list_bounds[row];
    size_t end = (size_t)step->list_bounds[row + 1];
    if (step->action == KS_PROTO_TEXT)
        return put_texts(place, step, first, end, room, out, err);
    place = with_room(out, place, (end - first) * STEP_ROOM + room, err);
    for (size_t i = first; place && i < end; i++)
        place = put_number(place, step, i);
    return place;
}

int ks_proto_append_row(const struct ks_proto_layout *layout, size_t row, struct ks_buffer *out,
                        struct ks_error *err)
{
    size_t room = (layout->count + 1) * STEP_ROOM;
    size_t starts[DEEPEST] = {0};
    size_t depth = 0;
    uint8_t *place = ks_buffer_extend(out, room, err);
    const struct ks_proto_step *end = layout->steps + layout->count;
    for (const struct ks_proto_step *step = layout->steps; place && step < end; step++) {
        if (step->action == KS_PROTO_OPEN) {
            place = put_tag(place, step) + 1;
            starts[depth++ % DEEPEST] = (size_t)(place - (uint8_t *)out->data);
        } else if (step->action == KS_PROTO_CLOSE) {
            place = close_message((uint8_t *)out->data + starts[--depth % DEEPEST], place);
        } else if (step->is_missing && step->is_missing[row]) {
            continue;
        } else if (step->list_bounds) {
            place = put_list(place, step, row, room, out, err);
        } else if (step->action == KS_PROTO_NUMBER) {
            place = put_number(place, step, row);
        } else {
            place = put_texts(place, step, row, row + 1, room, out, err);
        }
    }
    if (!place)
        return -1;
    out->size = (size_t)(place - (uint8_t *)out->data);
    return 0;
}
