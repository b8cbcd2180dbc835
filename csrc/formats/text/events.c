#include "formats/text/events.h"

#include "formats/text/names.h"

struct named_spelling {
    char name[TEXT_NAME_SIZE];
    struct text_spelling *spelling;
};

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const struct named_spelling *)left)->name,
                  ((const struct named_spelling *)right)->name);
}

static int add_event(struct ks_source *source, struct text_document *document,
                     const struct named_spelling *named, struct ks_error *err)
{
    struct ks_event_type event = {.id = (int32_t)source->events.count};
    if (ks_vector_push(&document->known, named->spelling->known, err) ||
        ks_vector_push(&source->events, event, err))
        return -1;
    ks_vector_last(&source->events)->name = strdup(named->name);
    return ks_vector_last(&source->events)->name ? 0 : ks_out_of_memory(err);
}

/* Ids go by name, so that they do not depend on which thread met an event first. */
int text_name_events(struct ks_source *source, struct text_document *document, struct ks_error *err)
{
    struct named_spelling *all = calloc(document->spellings.count + 1, sizeof *all);
    if (!all)
        return ks_out_of_memory(err);
    size_t count = 0;
    for (size_t code = 0; code < document->spellings.count; code++) {
        if (document->spellings.items[code].is_left_out)
            continue;
        text_name_event(ks_dictionary_text(&document->spelling_codes, code), all[count].name);
        all[count++].spelling = &document->spellings.items[code];
    }
    qsort(all, count, sizeof *all, compare_names);
    int status = 0;
    for (size_t i = 0; status == 0 && i < count; i++) {
        if (i == 0 || compare_names(&all[i - 1], &all[i]) != 0)
            status = add_event(source, document, &all[i], err);
        all[i].spelling->event = (uint16_t)(document->known.count - 1);
    }
    free(all);
    return status;
}
