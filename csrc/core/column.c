#include "core/column.h"

/* So many records and payloads stay in the first-level cache while each column takes its turn. */
#define ROWS_AT_ONCE 192
#define ROWS_AHEAD 8

/* The commonest array by far. A copy of a known size needs no call. */
#define SYSCALL_ARGUMENTS_SIZE (6 * sizeof(uint64_t))

KS_INLINE struct ks_bytes payload_of(const struct ks_record *record)
{
    return (struct ks_bytes){record->payload, record->payload_size};
}

static size_t strings_in_row(const struct ks_table_column *column)
{
    bool has_locs =
        column->field.place >= KS_PLACE_DATA_LOC && column->encoding == KS_ENCODING_TEXT;
    return has_locs ? column->field.size / KS_LOC_SIZE : 1;
}

bool ks_column_fits(const struct ks_table_column *column, const struct ks_record *record)
{
    struct ks_field field = column->field;
    struct ks_bytes value;
    for (size_t i = 0; i < strings_in_row(column); i++, field.offset += KS_LOC_SIZE)
        if (column->encoding >= KS_ENCODING_NUMBERS &&
            !ks_field_find(&field, payload_of(record), &value))
            return false;
    return true;
}

size_t ks_column_reach(const struct ks_table_column *column)
{
    bool is_fixed =
        column->encoding == KS_ENCODING_NUMBERS || column->encoding == KS_ENCODING_BOOLS;
    return is_fixed ? (size_t)column->field.offset + column->field.size : 0;
}

size_t ks_column_width(const struct ks_table_column *column)
{
    switch (column->encoding) {
    case KS_ENCODING_TS:
    case KS_ENCODING_OFFSET:
    case KS_ENCODING_REQUEST:
        return sizeof(int64_t);
    case KS_ENCODING_NUMBERS:
    case KS_ENCODING_BOOLS:
        return column->field.size;
    default:
        return column->encoding < KS_ENCODING_NUMBERS ? sizeof(int32_t) : 0;
    }
}

KS_INLINE void copy_items(uint8_t *to, const uint8_t *from, size_t size,
                          const struct ks_field *field)
{
    if (field->big_endian == KS_HOST_IS_BIG_ENDIAN) {
        memcpy(to, from, size);
        return;
    }
    for (size_t i = 0; i < size; i++)
        to[i] = from[i ^ (field->item_size - 1)];
}

KS_INLINE void write_member(void *restrict out, struct ks_records records,
                            enum ks_encoding encoding)
{
    for (size_t i = 0; i < records.count; i++) {
        const struct ks_record *record = &records.all[records.chosen[i]];
        if (encoding == KS_ENCODING_TS)
            ((int64_t *)out)[i] = record->ts;
        else if (encoding == KS_ENCODING_OFFSET)
            ((int64_t *)out)[i] = record->row.offset;
        else if (encoding == KS_ENCODING_REQUEST)
            ((int64_t *)out)[i] = record->request;
        else if (encoding == KS_ENCODING_CPU)
            ((int32_t *)out)[i] = record->row.cpu;
        else if (encoding == KS_ENCODING_PID)
            ((int32_t *)out)[i] = record->row.pid;
        else
            ((int32_t *)out)[i] =
                encoding == KS_ENCODING_EVENT ? record->row.event : (int32_t)record->stream;
    }
}

KS_INLINE void copy_fixed(uint8_t *restrict out, struct ks_field field, size_t size,
                          struct ks_records records)
{
    for (size_t i = 0; i < records.count; i++)
        copy_items(out + i * size, records.all[records.chosen[i]].payload + field.offset, size,
                   &field);
}

static void write_numbers(uint8_t *out, const struct ks_table_column *column,
                          struct ks_records records)
{
    size_t size = column->field.size;
    if (size == sizeof(uint64_t))
        copy_fixed(out, column->field, sizeof(uint64_t), records);
    else if (size == sizeof(uint32_t))
        copy_fixed(out, column->field, sizeof(uint32_t), records);
    else if (size == SYSCALL_ARGUMENTS_SIZE)
        copy_fixed(out, column->field, SYSCALL_ARGUMENTS_SIZE, records);
    else
        copy_fixed(out, column->field, size, records);
    for (size_t i = 0; column->encoding == KS_ENCODING_BOOLS && i < records.count * size; i++)
        out[i] = out[i] != 0;
}

/* Each case gets a loop of its own from the inlining. */
static void write_column(const struct ks_table_column *column, struct ks_records records,
                         size_t first_row)
{
    uint8_t *out = (uint8_t *)column->values.data + first_row * ks_column_width(column);
    if (column->encoding >= KS_ENCODING_NUMBERS)
        write_numbers(out, column, records);
    else if (column->encoding == KS_ENCODING_TS)
        write_member(out, records, KS_ENCODING_TS);
    else if (column->encoding == KS_ENCODING_OFFSET)
        write_member(out, records, KS_ENCODING_OFFSET);
    else if (column->encoding == KS_ENCODING_CPU)
        write_member(out, records, KS_ENCODING_CPU);
    else if (column->encoding == KS_ENCODING_PID)
        write_member(out, records, KS_ENCODING_PID);
    else
        write_member(out, records, column->encoding);
}

void ks_columns_write(const struct ks_table_column *columns, size_t count,
                      struct ks_records records, size_t first_row)
{
    size_t reach = 1;
    for (size_t i = 0; i < count; i++)
        reach = KS_MAX(reach, ks_column_reach(&columns[i]));
    for (size_t done = 0; done < records.count; done += ROWS_AT_ONCE) {
        struct ks_records some = {records.all, records.chosen + done,
                                  KS_MIN(records.count - done, ROWS_AT_ONCE)};
        for (size_t i = 0; i < some.count; i++) {
            const struct ks_record *record = &some.all[some.chosen[i]];
            __builtin_prefetch(record->payload);
            __builtin_prefetch(record->payload + reach - 1);
        }
        for (size_t i = 0; i < count; i++)
            if (ks_column_width(&columns[i]))
                write_column(&columns[i], some, first_row + done);
    }
}

static int refuse(const struct ks_record *record, const struct ks_record **truncated)
{
    *truncated = record;
    return -1;
}

/* Whole markers may all differ, but they have few heads, and so few strings are made. */
static struct ks_bytes marker_head(struct ks_bytes text)
{
    if (text.size < 2 || text.data[1] != '|')
        return (struct ks_bytes){text.data, 0};
    const uint8_t *bar = memchr(text.data + 2, '|', text.size - 2);
    return (struct ks_bytes){text.data, bar ? (size_t)(bar - text.data) : text.size};
}

KS_INLINE bool find_text(const struct ks_table_column *column, const struct ks_field *field,
                         const struct ks_record *record, struct ks_bytes *text)
{
    if (!ks_field_find(field, payload_of(record), text))
        return false;
    if (column->encoding == KS_ENCODING_TEXT)
        *text = ks_bytes_to_nul(*text);
    else if (column->encoding == KS_ENCODING_MARKER_HEAD)
        *text = marker_head(ks_bytes_to_nul(*text));
    return true;
}

static int append_codes(struct ks_table_column *column, struct ks_records records,
                        const struct ks_record **truncated, struct ks_error *err)
{
    /* A damaged format may claim any size, so no memory is taken before one record fits. */
    if (!ks_column_fits(column, &records.all[records.chosen[0]]))
        return refuse(&records.all[records.chosen[0]], truncated);
    size_t per_row = strings_in_row(column);
    int32_t *out = ks_buffer_extend(&column->values, records.count * per_row * sizeof *out, err);
    if (!out)
        return -1;
    for (size_t i = 0; i < records.count; i++) {
        __builtin_prefetch(
            records.all[records.chosen[KS_MIN(i + ROWS_AHEAD, records.count - 1)]].payload +
            column->field.offset);
        const struct ks_record *coming =
            &records.all[records.chosen[KS_MIN(i + ROWS_AHEAD / 2, records.count - 1)]];
        bool is_large = ks_dictionary_is_large(&column->dictionary);
        struct ks_field field = column->field;
        for (size_t k = 0; k < per_row; k++, field.offset += KS_LOC_SIZE) {
            struct ks_bytes text;
            if (is_large && find_text(column, &field, coming, &text))
                ks_dictionary_prefetch(&column->dictionary, text);
            if (!find_text(column, &field, &records.all[records.chosen[i]], &text))
                return refuse(&records.all[records.chosen[i]], truncated);
            *out = ks_dictionary_code(&column->dictionary, text, err);
            if (*out++ < 0)
                return -1;
        }
    }
    return 0;
}

static size_t stack_size(struct ks_bytes stack, size_t item_size)
{
    uint64_t all_ones = UINT64_MAX >> (64 - 8 * item_size);
    size_t size = 0;
    for (; size < stack.size; size += item_size) {
        uint64_t address = ks_load(stack.data + size, item_size, KS_HOST_IS_BIG_ENDIAN);
        if (address == 0 || address == all_ones)
            break;
    }
    return size;
}

/* The items that follow the first, which counts them. */
static struct ks_bytes after_count(struct ks_bytes list, const struct ks_field *field)
{
    if (list.size == 0)
        return list;
    uint64_t count = ks_load(list.data, field->item_size, field->big_endian);
    size_t room = list.size / field->item_size - 1;
    return (struct ks_bytes){list.data + field->item_size, KS_MIN(count, room) * field->item_size};
}

static int append_lists(struct ks_table_column *column, struct ks_records records,
                        const struct ks_record **truncated, struct ks_error *err)
{
    const struct ks_field *field = &column->field;
    if (column->ends.size == 0 &&
        ks_buffer_append(&column->ends, &(int64_t){0}, sizeof(int64_t), err))
        return -1;
    int64_t *ends = ks_buffer_extend(&column->ends, records.count * sizeof *ends, err);
    if (!ends)
        return -1;
    for (size_t i = 0; i < records.count; i++) {
        struct ks_bytes list;
        if (!ks_field_find(field, payload_of(&records.all[records.chosen[i]]), &list))
            return refuse(&records.all[records.chosen[i]], truncated);
        list.size -= list.size % field->item_size;
        if (column->encoding == KS_ENCODING_COUNTED_STACK)
            list = after_count(list, field);
        if (column->encoding == KS_ENCODING_STACK)
            list.size = stack_size(list, field->item_size);
        uint8_t *out = ks_buffer_extend(&column->values, list.size, err);
        if (!out)
            return -1;
        copy_items(out, list.data, list.size, field);
        ends[i] = (int64_t)(column->values.size / field->item_size);
    }
    return 0;
}

int ks_column_append(struct ks_table_column *column, struct ks_records records,
                     const struct ks_record **truncated, struct ks_error *err)
{
    if (ks_column_has_codes(column))
        return append_codes(column, records, truncated, err);
    return append_lists(column, records, truncated, err);
}

void ks_column_clear(struct ks_table_column *column)
{
    ks_buffer_free(&column->values);
    ks_buffer_free(&column->ends);
    ks_dictionary_free(&column->dictionary);
}
