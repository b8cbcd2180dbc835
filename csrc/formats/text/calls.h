/* Takes apart the messages that print a call: of a system call, a function, or a function graph.
 * Each adds the pieces, and gives the form that the message has. */
#ifndef KS_FORMATS_TEXT_CALLS_H
#define KS_FORMATS_TEXT_CALLS_H

#include "formats/text/body.h"
#include "formats/text/forms.h"

/* `fd: 3, name: 0x7ffe3ce41670 "/tmp/a")`. Only the kernel prints the closing bracket. */
int text_split_syscall(struct ks_bytes message, bool has_bracket, struct text_pieces *pieces);

/* "vfs_read(file=0x10) <-ksys_read" */
int text_split_function(struct ks_bytes message, struct text_pieces *pieces);

int text_split_graph_line(const struct text_record *record, struct text_pieces *pieces);

#endif
