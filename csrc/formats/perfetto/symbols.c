#include "formats/perfetto/symbols.h"

#include <inttypes.h>

/* No index is as high, and no kernel has code here. */
#define FIRST_ADDRESS (UINT64_C(1) << 56)

enum {
    INTERNED_KERNEL_SYMBOL = 26,
    SYMBOL_INDEX = 1,
    SYMBOL_NAME = 2,
};

int perfetto_add_symbols(struct perfetto_recording *recording, uint32_t table,
                         struct ks_bytes interned, struct ks_error *err)
{
    for (struct ks_proto_field field; ks_proto_next(&interned, &field);) {
        struct ks_proto_field parts[SYMBOL_NAME + 1];
        if (field.tag != KS_BYTES_TAG(INTERNED_KERNEL_SYMBOL))
            continue;
        if (!ks_proto_read_fields(field.bytes, parts, KS_COUNT_OF(parts)))
            return ks_damaged(err, 0, "a kernel symbol is corrupt");
        if (parts[SYMBOL_NAME].bytes.size == 0)
            continue;
        int32_t code = ks_dictionary_code(&recording->symbol_names, parts[SYMBOL_NAME].bytes, err);
        int64_t index = (int64_t)parts[SYMBOL_INDEX].value;
        int32_t *known =
            code < 0 ? NULL : ks_map_item(&recording->symbols, table, index, sizeof *known, err);
        if (!known)
            return -1;
        *known = code;
    }
    return interned.size ? ks_damaged(err, 0, "interned data is corrupt") : 0;
}

uint64_t perfetto_symbol_address(const struct perfetto_recording *recording, uint32_t table,
                                 uint64_t index)
{
    const int32_t *code = ks_map_find(&recording->symbols, table, (int64_t)index, sizeof *code);
    return code ? FIRST_ADDRESS + (uint64_t)*code : index;
}

int perfetto_write_kallsyms(const struct perfetto_recording *recording, ks_byte_vector *text,
                            struct ks_error *err)
{
    for (size_t code = 0; code < ks_dictionary_count(&recording->symbol_names); code++) {
        char head[32];
        struct ks_bytes name = ks_dictionary_text(&recording->symbol_names, code);
        snprintf(head, sizeof head, "%016" PRIx64 " t ", FIRST_ADDRESS + code);
        if (ks_bytes_append(text, ks_bytes_of(head), err))
            return -1;
        /* A name must stay one word, and Arm's that start with $ would be passed over. */
        for (size_t i = 0; i < name.size; i++) {
            bool is_plain = name.data[i] > ' ' && (i > 0 || name.data[i] != '$');
            if (ks_vector_push(text, is_plain ? name.data[i] : (uint8_t)'_', err))
                return -1;
        }
        if (ks_vector_push(text, '\n', err))
            return -1;
    }
    return 0;
}
