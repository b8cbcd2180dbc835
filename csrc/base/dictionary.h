/* Gives each distinct string a small number, and stores it once. */
#ifndef KS_BASE_DICTIONARY_H
#define KS_BASE_DICTIONARY_H

#include "base/buffer.h"

/* A zeroed dictionary is empty. */
struct ks_dictionary {
    struct ks_buffer bytes; /* the strings, in order of their codes */
    struct ks_buffer ends;  /* an int64 for each: where in `bytes` it ends */
    struct ks_buffer slots;
    size_t slot_count;
};

/* The string's code, or -1 on failure. */
int32_t ks_dictionary_code(struct ks_dictionary *dictionary, struct ks_bytes text,
                           struct ks_error *err);

/* The code that the string has, or -1. Threads may call it at once. */
int32_t ks_dictionary_find(const struct ks_dictionary *dictionary, struct ks_bytes text);

/* Whether its slots have outgrown the cache, so that ks_dictionary_prefetch pays. */
static inline bool ks_dictionary_is_large(const struct ks_dictionary *dictionary)
{
    return dictionary->slots.size >= KS_MIB / 4;
}

/* For a string whose code will soon be asked for. The dictionary is not empty. */
void ks_dictionary_prefetch(const struct ks_dictionary *dictionary, struct ks_bytes text);

static inline size_t ks_dictionary_count(const struct ks_dictionary *dictionary)
{
    return dictionary->ends.size / sizeof(int64_t);
}

static inline struct ks_bytes ks_dictionary_text(const struct ks_dictionary *dictionary,
                                                 size_t code)
{
    const int64_t *ends = dictionary->ends.data;
    int64_t start = code ? ends[code - 1] : 0;
    return (struct ks_bytes){(const uint8_t *)dictionary->bytes.data + start,
                             (size_t)(ends[code] - start)};
}

void ks_dictionary_free(struct ks_dictionary *dictionary);

#endif
