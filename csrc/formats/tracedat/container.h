/* What the headers of a trace.dat say. The parts of the reader share it. */
#ifndef KS_FORMATS_TRACEDAT_CONTAINER_H
#define KS_FORMATS_TRACEDAT_CONTAINER_H

#include "core/source.h"
#include "formats/tracedat/clock.h"
#include "formats/tracedat/codec.h"
#include "formats/tracedat/page.h"

#define DAT_MAX_BUFFERS 4096
#define DAT_MIN_PAGE_SIZE 32
#define DAT_MAX_PAGE_SIZE (16 * KS_MIB)
#define DAT_LONGEST_NAME 255

/* Options, and the version 7 sections that they point to, share these ids. */
enum dat_id {
    DAT_ID_OPTIONS = 0, /* as an option, the end of the options */
    DAT_ID_DATE = 1,
    DAT_ID_CPUSTAT = 2,
    DAT_ID_BUFFER = 3,
    DAT_ID_TRACECLOCK = 4,
    DAT_ID_UNAME = 5,
    DAT_ID_OFFSET = 7,
    DAT_ID_CPUCOUNT = 8,
    DAT_ID_PROCMAPS = 10,
    DAT_ID_TRACEID = 11,
    DAT_ID_TIME_SHIFT = 12,
    DAT_ID_GUEST = 13,
    DAT_ID_TSC2NSEC = 14,
    DAT_ID_STRINGS = 15,
    DAT_ID_HEADER_INFO = 16,
    DAT_ID_FTRACE_EVENTS = 17,
    DAT_ID_EVENT_FORMATS = 18,
    DAT_ID_KALLSYMS = 19,
    DAT_ID_PRINTK = 20,
    DAT_ID_CMDLINES = 21,
    DAT_ID_BUFFER_TEXT = 22,
    DAT_ID_BTF = 23,
    DAT_ID_LAST_BOOT = 24,
    DAT_ID_MODULES = 25,
    DAT_ID_COUNT = 26,
};

/* Where one CPU's data lies. */
struct dat_extent {
    uint64_t position;
    uint64_t size;
    int32_t cpu;
    bool is_lost; /* the CPU had more records, but where they were is not known */
};

/* The kernel's own counts for one CPU, at the end of the recording. */
struct dat_cpu_stats {
    int32_t cpu;
    uint64_t records; /* read and unread together */
    uint64_t unread;
    uint64_t overwritten;
    uint64_t dropped;     /* as the buffer was full */
    uint64_t interrupted; /* dropped as nested writers filled the buffer */
};

struct dat_buffer {
    char name[DAT_LONGEST_NAME + 1];
    char clock[DAT_LONGEST_NAME + 1];
    char unit[DAT_LONGEST_NAME + 1];
    uint64_t final_ticks; /* the time in its statistics, if that is a whole number */
    bool shows_seconds;   /* or whether it is in seconds */
    uint64_t final_ns;    /* and then that time, to the second */
    uint64_t position;    /* of its CPU table (v6) or its section (v7); 0 until an option says */
    uint32_t table_size;  /* v6: CPUs in its table, if not as in the file's header */
    uint32_t listed_as;   /* its place among the BUFFER options, from 1 */
    uint32_t page_size;
    bool is_compressed;
    bool converts_tsc;
    char *last_boot; /* from malloc; or NULL */
    KS_VECTOR(struct dat_extent) extents;
    KS_VECTOR(struct dat_cpu_stats) stats;
};

struct dat_file {
    struct ks_source *source;
    int version;
    uint32_t page_size;
    enum dat_codec codec;
    struct dat_page_layout layout;
    struct dat_clock clock;
    char clock_name[DAT_LONGEST_NAME + 1]; /* for buffers that name none */
    bool has_clock_option;
    uint32_t cpu_count;
    uint32_t table_size;                  /* v6: the CPUs that the file's header counts */
    uint64_t top_table;                   /* v6: where the top buffer's CPU table is */
    uint64_t first_options;               /* v7: where the first section of options is */
    uint64_t options_link;                /* v7: where the header says that */
    uint64_t sections[DAT_ID_COUNT];      /* where each is, or 0; v6 has only the three texts */
    KS_VECTOR(struct dat_buffer) buffers; /* the top one first; in the end, one for each stream */
    uint64_t text_position;               /* of a latency tracer's text, or of its section; or 0 */
    uint32_t listed_buffers;
    uint32_t buffer_mentions;
    size_t stats_buffer; /* the one that CPUSTAT options now describe */
};

/* Finds the buffer of this name, or adds it. The pointer lasts until the next call. */
struct dat_buffer *dat_buffer_named(struct dat_file *dat, const char *name, uint64_t offset,
                                    struct ks_error *err);

/* Marks as lost each CPU from `first_cpu` on that had records, as far as the file tells. */
int dat_buffer_lose_cpus(const struct dat_file *dat, struct dat_buffer *buffer, int32_t first_cpu,
                         struct ks_error *err);

int dat_check_page_size(uint64_t page_size, uint64_t offset, struct ks_error *err);

/* Reads header_page and header_event. `*declared_page_size` is what the former says. */
int dat_read_header_info(struct dat_file *dat, struct ks_cursor *cursor,
                         uint32_t *declared_page_size);

/* Copies the name in brackets from the text of the kernel's trace_clock, if there is one. */
void dat_read_clock_name(struct ks_bytes text, char name[DAT_LONGEST_NAME + 1]);

/* For the three texts: kallsyms, the printk formats and the saved command lines. */
const char *dat_text_title(enum dat_id id);
uint64_t dat_read_text_size(struct ks_cursor *cursor, enum dat_id id);

static inline struct ks_cursor dat_cursor(const struct dat_file *dat, uint64_t position,
                                          const char *what, struct ks_error *err)
{
    return ks_cursor_on_file(&dat->source->file, position, dat->layout.big_endian, what, err);
}

void dat_free(struct dat_file *dat);

#endif
