/* The event formats that a recording carries, as trace.dat and perf.data both store them.
 * Only names and ids are read here: parsing thousands of formats would cost 20 ms. */
#ifndef KS_FORMATS_TRACEPOINT_CATALOG_H
#define KS_FORMATS_TRACEPOINT_CATALOG_H

#include "base/cursor.h"
#include "formats/tracepoint/layout.h"

/* Reads header_page and header_event. If the former is empty, `header` stays as it is. */
int ks_catalog_read_headers(struct ks_cursor *cursor, struct ks_page_header *header);

/* Adds the formats of one system to `source->events`: a count, then each with its size. */
int ks_catalog_read_system(struct ks_source *source, struct ks_cursor *cursor, const char *system);

/* The same for a count of systems, each with its name first. */
int ks_catalog_read_systems(struct ks_source *source, struct ks_cursor *cursor);

#endif
