#include "formats/tracedat/swap.h"

#include "formats/tracedat/options.h"
#include "formats/tracedat/version6.h"
#include "formats/tracedat/version7.h"

#define POSITION_SIZE 8

static int copy_table(const struct dat_file *dat, uint64_t from, uint64_t to, struct dat_edit *edit,
                      struct ks_error *err)
{
    struct ks_cursor cursor = dat_cursor(dat, from + DAT_LABEL_SIZE, "a CPU table", err);
    struct ks_bytes table = {.size = (size_t)dat->table_size * DAT_CPU_ENTRY_SIZE};
    table.data = ks_cursor_take(&cursor, table.size);
    if (table.data)
        ks_bytes_append(&edit->bytes, table, err);
    edit->position = to + DAT_LABEL_SIZE;
    return ks_cursor_close(&cursor);
}

static int append_uint(ks_byte_vector *out, uint64_t value, size_t size, bool big_endian,
                       struct ks_error *err)
{
    uint8_t word[sizeof value];
    ks_store64(word, value, big_endian);
    return ks_bytes_append(
        out, (struct ks_bytes){big_endian ? word + sizeof word - size : word, size}, err);
}

struct renamer {
    const char *instance;
    bool big_endian;
    ks_byte_vector options;
};

/* The option's data is in three parts, so that a name in its middle can change. */
static int append_option(struct renamer *renamer, enum dat_id id, const struct ks_bytes parts[3],
                         struct ks_error *err)
{
    ks_byte_vector *out = &renamer->options;
    if (append_uint(out, id, 2, renamer->big_endian, err) ||
        append_uint(out, parts[0].size + parts[1].size + parts[2].size, 4, renamer->big_endian,
                    err))
        return -1;
    for (size_t i = 0; i < 3; i++)
        if (parts[i].size > 0 && ks_bytes_append(out, parts[i], err))
            return -1;
    return 0;
}

/* A BUFFER option has a position, the buffer's name with a NUL, and then its CPU table. */
static int copy_options(void *context, struct ks_cursor *cursor)
{
    struct renamer *renamer = context;
    struct ks_bytes instance = ks_bytes_of(renamer->instance);
    enum dat_id id;
    struct ks_bytes data;
    while (dat_take_option(cursor, &id, &data)) {
        struct ks_bytes parts[3] = {data};
        if (id == DAT_ID_BUFFER && data.size > POSITION_SIZE) {
            struct ks_bytes rest = {data.data + POSITION_SIZE, data.size - POSITION_SIZE};
            struct ks_bytes name = ks_bytes_to_nul(rest);
            parts[0].size = POSITION_SIZE;
            if (name.size == 0)
                parts[1] = instance;
            else if (!ks_bytes_equal(name, instance))
                parts[1] = name;
            parts[2] = (struct ks_bytes){rest.data + name.size, rest.size - name.size};
        }
        if (append_option(renamer, id, parts, cursor->err))
            return -1;
    }
    return ks_cursor_ok(cursor) ? 0 : -1;
}

/* One new section of options, at the file's end, replaces the chain of them. */
static int swap_names(const struct dat_file *dat, const char *instance,
                      struct dat_edit edits[DAT_SWAP_EDITS], struct ks_error *err)
{
    static const uint8_t no_next_section[POSITION_SIZE];
    const struct ks_bytes end_mark[3] = {{no_next_section, POSITION_SIZE}};
    bool big_endian = dat->layout.big_endian;
    struct renamer renamer = {.instance = instance, .big_endian = big_endian};
    ks_byte_vector *section = &edits[0].bytes;
    edits[0].position = dat->source->file.size;
    edits[1].position = dat->options_link;
    /* The section's header starts with its id, flags and description, which are all 0. */
    bool fails =
        dat_walk_option_chain(dat, copy_options, &renamer, err) ||
        append_option(&renamer, DAT_ID_OPTIONS, end_mark, err) ||
        append_uint(section, 0, 8, big_endian, err) ||
        append_uint(section, renamer.options.count, 8, big_endian, err) ||
        ks_bytes_append(section, (struct ks_bytes){renamer.options.items, renamer.options.count},
                        err) ||
        append_uint(&edits[1].bytes, edits[0].position, POSITION_SIZE, big_endian, err);
    free(renamer.options.items);
    return fails ? -1 : 0;
}

int dat_swap_with_top_buffer(const struct ks_source *source, size_t stream,
                             struct dat_edit edits[DAT_SWAP_EDITS], struct ks_error *err)
{
    const struct dat_file *dat = source->state;
    const struct dat_buffer *instance = &dat->buffers.items[stream];
    if (dat->version == 7)
        return swap_names(dat, instance->name, edits, err);
    /* In version 6 the top buffer has no name, so the two trade their CPU tables. */
    if (copy_table(dat, dat->top_table, instance->position, &edits[0], err))
        return -1;
    return copy_table(dat, instance->position, dat->top_table, &edits[1], err);
}
