/* The sections of version 7. */
#ifndef KS_FORMATS_TRACEDAT_SECTION_H
#define KS_FORMATS_TRACEDAT_SECTION_H

#include "formats/tracedat/container.h"

#define DAT_SECTION_HEADER_SIZE 16

struct dat_section {
    uint64_t position; /* of its header */
    uint64_t size;     /* without the header; as claimed, so it may reach past the file's end */
    uint32_t description;
    uint16_t id;
    uint16_t flags;
};

#define DAT_SECTION_COMPRESSED 1

/* Reads the header at the cursor. */
int dat_section_read_header(struct ks_cursor *cursor, struct dat_section *section);

/* The same, for a section that must be of this id. */
int dat_section_expect(struct ks_cursor *cursor, enum dat_id id, struct dat_section *section);

/* Gives a cursor on the section's content, unpacked. A failure shows in the cursor. */
struct ks_cursor dat_section_open(const struct dat_file *dat, uint64_t position, enum dat_id id,
                                  const char *what, struct ks_error *err);

#endif
