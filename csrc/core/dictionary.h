/* Gives each distinct string a small number, and stores it once. */
#ifndef KS_CORE_DICTIONARY_H
#define KS_CORE_DICTIONARY_H

#include "base/buffer.h"

/* A zeroed dictionary is empty. */
struct ks_dictionary {
    struct ks_buffer bytes; /* the strings, in order of their codes */
    struct ks_buffer ends;  /* an int64 for each: where in `bytes` it ends */
    struct ks_dictionary_slot *slots;
    size_t slot_count;
};

/* The string's code, or -1 on failure. */
int32_t ks_dictionary_code(struct ks_dictionary *dictionary, struct ks_bytes text,
                           struct ks_error *err);

void ks_dictionary_free(struct ks_dictionary *dictionary);

#endif
