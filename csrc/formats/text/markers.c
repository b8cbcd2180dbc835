#include "formats/text/markers.h"

#include "formats/text/schema.h"

#define LONGEST_NAME 255

/* Working memory. Zeroed at first. */
struct scratch {
    ks_byte_vector message;
    struct text_pieces pieces;
};

static bool is_in_name(uint8_t c)
{
    return text_is_letter(c) || text_is_digit(c) || c == '.' || c == '-';
}

/* Leaves the pairs in `message`. False if it is neither "name: key=..." nor "key=...". */
static bool take_name(struct ks_bytes *message, struct ks_bytes *name)
{
    *message = text_trim(*message);
    *name = (struct ks_bytes){message->data, 0};
    if (text_key_length(*message))
        return true;
    while (name->size < KS_MIN(message->size, LONGEST_NAME) && is_in_name(name->data[name->size]))
        name->size++;
    *message = text_after(*message, name->size);
    if (name->size == 0 || !text_is_letter(*name->data) || !text_take(message, TEXT(":")))
        return false;
    *message = text_trim(*message);
    return text_key_length(*message) > 0;
}

int text_name_markers(const text_message_vector *messages, struct ks_dictionary *names,
                      struct ks_buffer *codes, struct ks_error *err)
{
    for (size_t i = 0; i < messages->count; i++) {
        struct ks_bytes message = messages->items[i];
        struct ks_bytes name;
        int32_t code = -1;
        if (take_name(&message, &name) && (code = ks_dictionary_code(names, name, err)) < 0)
            return -1;
        if (ks_buffer_append(codes, &code, sizeof code, err))
            return -1;
    }
    return 0;
}

/* Takes a message's pairs apart, into `scratch->pieces`. */
static int split_marker(struct ks_bytes message, struct scratch *scratch, struct ks_error *err)
{
    static const char *const no_forms[] = {NULL};
    static const struct text_known unknown = {.forms = no_forms};
    struct ks_bytes name;
    if (!take_name(&message, &name))
        message.size = 0;
    /* As in a text, the bytes before and after a message can be read. */
    if (ks_vector_reserve(&scratch->message, message.size + 2 + TEXT_OVERREAD, err))
        return -1;
    uint8_t *copy = memset(scratch->message.items, '\n', message.size + 2 + TEXT_OVERREAD);
    struct text_record record = {
        .head = {.layout = TEXT_DEFAULT, .flags = TEXT("")},
        .spelling = TEXT_UNNAMED,
        .message = {memcpy(copy + 1, message.data, message.size), message.size},
    };
    text_split(&record, &unknown, TEXT_NO_FORM, &scratch->pieces);
    return 0;
}

static int add_key(struct text_marker_keys *keys, const struct text_piece *piece,
                   const struct text_known *known, struct ks_error *err)
{
    char key[TEXT_KEY_SIZE];
    struct text_marker_key more = {.messages = 1};
    text_fit_of(piece, known, &more.fit);
    int32_t code = ks_dictionary_code(&keys->names, text_key_of(piece, key), err);
    if (code < 0)
        return -1;
    if ((size_t)code == keys->facts.count)
        return ks_vector_push(&keys->facts, more, err);
    keys->facts.items[code].fit = text_fit_both(keys->facts.items[code].fit, more.fit);
    keys->facts.items[code].messages++;
    return 0;
}

int text_list_marker_keys(const text_message_vector *messages, struct text_marker_keys *keys,
                          struct ks_error *err)
{
    struct scratch scratch = {0};
    const struct text_pieces *pieces = &scratch.pieces;
    int status = 0;
    for (size_t i = 0; !status && i < messages->count && keys->facts.count <= TEXT_MOST_FIELDS;
         i++) {
        status = split_marker(messages->items[i], &scratch, err);
        for (size_t j = 0; !status && j < pieces->count; j++)
            status = add_key(keys, &pieces->items[j], pieces->known, err);
    }
    free(scratch.message.items);
    return status;
}

void text_free_marker_keys(struct text_marker_keys *keys)
{
    ks_dictionary_free(&keys->names);
    free(keys->facts.items);
}

/* Pairs give no narrower numbers than these, and a stack stays the text that it is. */
static enum text_column column_for(struct text_fit fit)
{
    enum text_column column = text_best_column(fit);
    return column >= TEXT_COLUMN_S64 && column <= TEXT_COLUMN_BOOL ? column : TEXT_COLUMN_TEXT;
}

const char *text_marker_type(struct text_fit fit)
{
    static const char *const types[] = {
        [TEXT_COLUMN_S64] = "int64",       [TEXT_COLUMN_U64] = "uint64",
        [TEXT_COLUMN_ADDRESS] = "pointer", [TEXT_COLUMN_FLOAT] = "float64",
        [TEXT_COLUMN_BOOL] = "bool",       [TEXT_COLUMN_TEXT] = "string",
    };
    return types[column_for(fit)];
}

static int store_piece(const struct text_piece *piece, const struct text_known *known,
                       enum text_column column, size_t place, struct text_marker_columns *columns,
                       struct ks_error *err)
{
    int64_t *value = (int64_t *)columns->values.data + place;
    ((uint8_t *)columns->is_present.data)[place] = true;
    if (column != TEXT_COLUMN_TEXT) {
        text_store_value(piece, known, column, 0, (uint8_t *)value);
        return 0;
    }
    *value = ks_dictionary_code(&columns->strings, piece->value, err);
    return *value < 0 ? -1 : 0;
}

static int add_zeros(struct ks_buffer *buffer, size_t size, struct ks_error *err)
{
    void *place = ks_buffer_extend(buffer, size, err);
    if (place)
        memset(place, 0, size);
    return place ? 0 : -1;
}

int text_read_markers(const text_message_vector *messages, const struct text_marker_keys *keys,
                      struct text_marker_columns *columns, struct ks_error *err)
{
    size_t cells = messages->count * keys->facts.count;
    if (add_zeros(&columns->values, cells * sizeof(int64_t), err) ||
        add_zeros(&columns->is_present, cells, err))
        return -1;
    struct scratch scratch = {0};
    const struct text_pieces *pieces = &scratch.pieces;
    int status = 0;
    for (size_t i = 0; !status && i < messages->count; i++) {
        status = split_marker(messages->items[i], &scratch, err);
        for (size_t j = 0; !status && j < pieces->count; j++) {
            char key[TEXT_KEY_SIZE];
            int32_t code = ks_dictionary_find(&keys->names, text_key_of(&pieces->items[j], key));
            if (code >= 0)
                status = store_piece(&pieces->items[j], pieces->known,
                                     column_for(keys->facts.items[code].fit),
                                     (size_t)code * messages->count + i, columns, err);
        }
    }
    free(scratch.message.items);
    return status;
}

struct text_marker_head text_read_marker_head(struct ks_bytes message)
{
    struct text_marker_head none = {0};
    if (message.size < 3 || message.data[1] != '|')
        return none;
    uint64_t tgid;
    struct ks_bytes rest = text_trim(text_after(message, 2));
    if (!text_take_number(&rest, 10, &tgid) || tgid > INT32_MAX || (rest.size && *rest.data != '|'))
        return none;
    return (struct text_marker_head){message.data[0], (int32_t)tgid};
}
