/* Makes the source's events from the spellings that the text has. */
#ifndef KS_FORMATS_TEXT_EVENTS_H
#define KS_FORMATS_TEXT_EVENTS_H

#include "formats/text/document.h"

/* Spellings whose lines were all left out get no event. */
int text_name_events(struct ks_source *source, struct text_document *document,
                     struct ks_error *err);

#endif
