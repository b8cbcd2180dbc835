/* The kernel's ring-buffer pages. */
#ifndef KS_FORMATS_TRACEDAT_PAGE_H
#define KS_FORMATS_TRACEDAT_PAGE_H

#include "formats/tracepoint/layout.h"

/* The walk checks a page once, at its end, and may read this far beyond it before then. */
#define DAT_PAGE_OVERREAD 128

#define DAT_PAGES_AT_ONCE 2

struct dat_page_layout {
    bool big_endian;
    uint32_t commit_size;
    struct ks_common_layout common;
};

struct dat_page {
    struct ks_bytes bytes; /* with DAT_PAGE_OVERREAD readable bytes after them */
    int64_t offset;        /* what a record at its first byte would have */
    int32_t cpu;
};

/* Adds the page's records, with the ring buffer's own stamps, and its mark of lost events.
 * A damaged page adds nothing, and the error's offset is the place in the page. */
int dat_page_decode(const struct dat_page_layout *layout, struct dat_page page,
                    struct ks_batch *batch, struct ks_error *err);

/* The fast path: adds `first` and the pages of its size that follow it, DAT_PAGES_AT_ONCE in all.
 * If anything about them is out of the ordinary, it adds nothing and returns false. */
bool dat_page_decode_several(const struct dat_page_layout *layout, struct dat_page first,
                             struct ks_batch *batch);

/* Gives the stamp of the page that `bytes` start with. False if the page is empty. */
bool dat_page_start(const struct dat_page_layout *layout, struct ks_bytes bytes, uint64_t *stamp);

/* The payload of a record that a decode has given as a row. */
static inline struct ks_bytes dat_record_payload(const uint8_t *record, bool big_endian)
{
    uint32_t header = ks_load32(record, big_endian);
    size_t words = big_endian ? header >> 27 : header & 31;
    if (words > 0)
        return (struct ks_bytes){record + 4, 4 * words};
    return (struct ks_bytes){record + 8, ks_round_up(ks_load32(record + 4, big_endian), 4) - 4};
}

#endif
