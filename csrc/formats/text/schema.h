/* The fields of a text's events, and where a payload holds each. */
#ifndef KS_FORMATS_TEXT_SCHEMA_H
#define KS_FORMATS_TEXT_SCHEMA_H

#include "core/tgids.h"
#include "formats/text/document.h"
#include "formats/text/fields.h"
#include "formats/text/values.h"

struct text_field {
    struct text_fit fit;
    uint64_t records;     /* that have it */
    uint64_t unreadable;  /* those among them that should give a number, but do not */
    uint64_t first_place; /* among the pieces of the text */
    uint32_t offset;      /* of its value; the byte before that says whether it is there */
    enum text_column column;
};

struct text_event {
    uint64_t records;
    uint64_t records_with_flags;
    uint64_t records_with_tgid;
    bool is_from_perf;
    bool shows_message;
    bool has_too_many_fields;
    struct ks_dictionary names;          /* of the fields that are not known ones */
    KS_VECTOR(struct text_field) fields; /* the known ones, then those by their codes */
    uint32_t fixed_size;
};

struct text_task {
    int64_t offset; /* of the record that gave the name */
    int32_t pid;
    uint8_t name_size;
    uint8_t name[51];
};

/* Zeroed at first. */
struct text_schema {
    KS_VECTOR(struct text_event) events;
    unsigned state_clues;
    ks_tgid_map tgids;
    struct ks_dictionary pids;
    KS_VECTOR(struct text_task) tasks;             /* by their codes */
    KS_VECTOR(ks_field_declarations) declarations; /* by event id */
};

#define TEXT_KEY_SIZE (TEXT_LONGEST_KEY + 16)

/* A piece's name, with "_2" and so on if it is repeated. */
struct ks_bytes text_key_of(const struct text_piece *piece, char key[TEXT_KEY_SIZE]);

/* Reads every record, on all threads. NULL on failure. */
struct text_schema *text_learn_schema(const struct text_document *document,
                                      const struct ks_work *work, struct ks_error *err);

/* Accepts NULL. */
void text_free_schema(struct text_schema *schema);

#endif
