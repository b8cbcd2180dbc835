/* From the letters of a task's state back to the kernel's bits.
 *
 * Linux 4.14 moved the letters, and until libtraceevent 1.8 trace-cmd printed the older ones for
 * any kernel. Only letters elsewhere in the text can tell which are meant. */
#ifndef KS_FORMATS_TEXT_STATES_H
#define KS_FORMATS_TEXT_STATES_H

#include "core/event.h"
#include "formats/text/words.h"

/* Bits, to be united over the whole text. `has_flags` is about the line's head. */
unsigned text_state_clues(struct ks_bytes state, bool is_brief, bool has_flags);

/* False if it is neither letters nor a number. */
bool text_read_state(struct ks_bytes state, bool is_brief, unsigned clues, uint64_t *bits);

/* The kernel's letters for those bits. */
const struct ks_label *text_state_labels(unsigned clues);

/* The same, for a kernel from before 4.14 or a later one. */
const struct ks_label *text_state_labels_of(bool is_old);

#endif
