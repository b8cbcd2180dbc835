#include "core/column.h"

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

static int misfit(struct ks_error *err)
{
    err->code = KS_ERROR_DAMAGED;
    return -1;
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

static int append_wide(struct ks_buffer *values, struct ks_records records, size_t member,
                       struct ks_error *err)
{
    int64_t *out = ks_buffer_extend(values, records.count * sizeof *out, err);
    for (size_t i = 0; out && i < records.count; i++)
        memcpy(&out[i], (const uint8_t *)&records.all[records.chosen[i]] + member, sizeof *out);
    return out ? 0 : -1;
}

KS_INLINE int append_narrow(struct ks_buffer *values, struct ks_records records,
                            enum ks_encoding encoding, struct ks_error *err)
{
    int32_t *out = ks_buffer_extend(values, records.count * sizeof *out, err);
    for (size_t i = 0; out && i < records.count; i++) {
        const struct ks_record *record = &records.all[records.chosen[i]];
        out[i] = encoding == KS_ENCODING_CPU     ? record->row.cpu
                 : encoding == KS_ENCODING_PID   ? record->row.pid
                 : encoding == KS_ENCODING_EVENT ? record->row.event
                                                 : (int32_t)record->stream;
    }
    return out ? 0 : -1;
}

KS_INLINE int copy_fixed(uint8_t *restrict out, struct ks_field field, size_t size,
                         struct ks_records records, struct ks_error *err)
{
    for (size_t i = 0; i < records.count; i++) {
        const struct ks_record *record = &records.all[records.chosen[i]];
        if (field.offset + size > record->payload_size)
            return misfit(err);
        copy_items(out + i * size, record->payload + field.offset, size, &field);
    }
    return 0;
}

static int append_numbers(struct ks_table_column *column, struct ks_records records,
                          struct ks_error *err)
{
    /* A damaged format may claim any size, so no memory is taken before one record fits. */
    if (!ks_column_fits(column, &records.all[records.chosen[0]]))
        return misfit(err);
    size_t size = column->field.size;
    uint8_t *out = ks_buffer_extend(&column->values, records.count * size, err);
    if (!out)
        return -1;
    if (size == sizeof(uint64_t))
        return copy_fixed(out, column->field, sizeof(uint64_t), records, err);
    if (size == sizeof(uint32_t))
        return copy_fixed(out, column->field, sizeof(uint32_t), records, err);
    if (copy_fixed(out, column->field, size, records, err))
        return -1;
    for (size_t i = 0; column->encoding == KS_ENCODING_BOOLS && i < records.count * size; i++)
        out[i] = out[i] != 0;
    return 0;
}

static int append_codes(struct ks_table_column *column, struct ks_records records,
                        struct ks_error *err)
{
    if (!ks_column_fits(column, &records.all[records.chosen[0]]))
        return misfit(err);
    size_t per_row = strings_in_row(column);
    int32_t *out = ks_buffer_extend(&column->values, records.count * per_row * sizeof *out, err);
    if (!out)
        return -1;
    for (size_t i = 0; i < records.count; i++) {
        struct ks_field field = column->field;
        for (size_t k = 0; k < per_row; k++, field.offset += KS_LOC_SIZE) {
            struct ks_bytes text;
            if (!ks_field_find(&field, payload_of(&records.all[records.chosen[i]]), &text))
                return misfit(err);
            *out = ks_dictionary_code(
                &column->dictionary,
                column->encoding == KS_ENCODING_TEXT ? ks_bytes_to_nul(text) : text, err);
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

static int append_lists(struct ks_table_column *column, struct ks_records records,
                        struct ks_error *err)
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
            return misfit(err);
        list.size -= list.size % field->item_size;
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
                     struct ks_error *err)
{
    if (records.count == 0)
        return 0;
    struct ks_buffer *values = &column->values;
    switch (column->encoding) {
    case KS_ENCODING_TS:
        return append_wide(values, records, offsetof(struct ks_record, ts), err);
    case KS_ENCODING_OFFSET:
        return append_wide(values, records, offsetof(struct ks_record, row.offset), err);
    case KS_ENCODING_REQUEST:
        return append_wide(values, records, offsetof(struct ks_record, request), err);
    case KS_ENCODING_CPU:
        return append_narrow(values, records, KS_ENCODING_CPU, err);
    case KS_ENCODING_PID:
        return append_narrow(values, records, KS_ENCODING_PID, err);
    case KS_ENCODING_STREAM:
    case KS_ENCODING_EVENT:
        return append_narrow(values, records, column->encoding, err);
    case KS_ENCODING_NUMBERS:
    case KS_ENCODING_BOOLS:
        return append_numbers(column, records, err);
    case KS_ENCODING_TEXT:
    case KS_ENCODING_BYTES:
        return append_codes(column, records, err);
    default:
        return append_lists(column, records, err);
    }
}

void ks_column_clear(struct ks_table_column *column)
{
    ks_buffer_free(&column->values);
    ks_buffer_free(&column->ends);
    ks_dictionary_free(&column->dictionary);
}
