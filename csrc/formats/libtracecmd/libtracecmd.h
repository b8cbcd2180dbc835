/* The reference reader: every record, time and gap is libtracecmd's.
 *
 * The library's public interface hides clocks and format texts, and it reads some cut files as if
 * whole. So another format reads and checks the headers first. */
#ifndef KS_FORMATS_LIBTRACECMD_LIBTRACECMD_H
#define KS_FORMATS_LIBTRACECMD_LIBTRACECMD_H

#include "core/format.h"

extern const struct ks_format ks_libtracecmd_format;

/* Call once, before any file is opened. */
void ks_libtracecmd_use_headers_of(const struct ks_format *tracedat);

#endif
