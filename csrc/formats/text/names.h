/* From the way a line spells its event to the name that a binary file would give it. */
#ifndef KS_FORMATS_TEXT_NAMES_H
#define KS_FORMATS_TEXT_NAMES_H

#include "formats/text/known.h"

#define TEXT_NAME_SIZE 320
#define TEXT_OTHER_SYSTEM "text"

/* The system of one of the kernel's own events, or else `otherwise`. */
struct ks_bytes text_system_of(const char *event, const char *otherwise);

/* Writes "system/name", and returns what is known of the event. */
const struct text_known *text_name_event(struct ks_bytes spelling, char name[TEXT_NAME_SIZE]);

#endif
