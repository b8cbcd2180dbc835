/* Where things are in a page and in a record, as the recording itself says.
 * It is the only use of libtraceevent in the caller's process. */
#ifndef KS_FORMATS_TRACEPOINT_LAYOUT_H
#define KS_FORMATS_TRACEPOINT_LAYOUT_H

#include "core/format.h"

/* No common field that the engine reads ends beyond this. */
#define KS_MAX_COMMON_SIZE 64

struct ks_page_header {
    uint32_t commit_size; /* the kernel's long: 4 or 8 */
    uint32_t page_size;   /* as declared here; the container's word counts for more */
};

/* The header that every record starts with. */
struct ks_common_layout {
    uint32_t type_offset;
    uint32_t type_size; /* 1 or 2 */
    uint32_t pid_offset;
    uint32_t size; /* the least that holds both */
};

/* Parses the kernel's header_page text, which stands at `offset`. */
int ks_layout_page_header(struct ks_bytes text, uint64_t offset, struct ks_page_header *header,
                          struct ks_error *err);

/* Finds the common header from the source's event formats. With none, its size is 0. */
int ks_layout_common(const struct ks_source *source, struct ks_common_layout *layout,
                     struct ks_error *err);

/* A field as its event's format declares it. The strings last as long as the visit. */
struct ks_kernel_field {
    const char *name;
    const char *type; /* with any brackets: "char[16]", "__data_loc u32[]" */
    int offset;
    int size;
    bool is_signed;
    bool is_common;
};

typedef int ks_field_visitor(void *context, const struct ks_kernel_field *field);

/* Visits the fields of a format text as far as it can be parsed. Stops at a visit that fails. */
int ks_layout_fields(const char *format_text, ks_field_visitor *visit, void *context,
                     struct ks_error *err);

#endif
