/* The interface between the engine and a trace format.
 *
 * A format describes a file as streams of blocks, and decodes one block at a time. The engine
 * does the rest: threads, order, columns and losses. */
#ifndef KS_CORE_FORMAT_H
#define KS_CORE_FORMAT_H

#include "base/file.h"
#include "base/work.h"
#include "core/batch.h"
#include "core/event.h"
#include "core/mapping.h"

#define KS_MAX_CPUS 32768
#define KS_PROBE_SIZE 4096
#define KS_MIXED_CPUS (-2)

/* The unit of a stream whose stamps are nanoseconds. Streams of one unit may be interleaved. */
#define KS_UNIT_NS "ns"

/* A little over a year of nanoseconds. One stamp that is this far from its neighbours is damage. */
#define KS_WILD_JUMP (UINT64_C(1) << 55)

static inline bool ks_are_years_apart(uint64_t a, uint64_t b)
{
    return KS_MAX(a, b) - KS_MIN(a, b) > KS_WILD_JUMP;
}

/* A piece of a stream that any thread can decode alone. */
struct ks_block {
    uint64_t position;    /* in the file; for the format's own use */
    uint32_t stored_size; /* in the file; for the format's own use */
    uint32_t size;        /* bytes to decode; 0 stands for records that a damaged file has lost */
    int64_t first_offset; /* its records' offsets rise from here, and stay below the next block's */
    int32_t cpu;          /* of all its records; -1 if they have none; or KS_MIXED_CPUS */
};

/* What only decoding a block can tell. */
struct ks_block_facts {
    struct ks_range times;
    int64_t rows;
    int64_t gaps;
};

typedef KS_VECTOR(int32_t) ks_cpu_vector;

/* The kernel's own counts of one CPU's events, as the recorder saved them. */
struct ks_cpu_counts {
    int64_t cpu;
    int64_t unread;
    int64_t read;
    int64_t overwritten;
    int64_t dropped; /* as the buffer was full, and was not to be overwritten */
};

/* Strings are from malloc, and the engine frees them. */
struct ks_stream {
    char *buffer;
    char *clock;
    char *unit;
    char *last_boot; /* the kernel's last_boot_info, if the buffer outlasts restarts; or NULL */
    int32_t cpu_count;
    uint64_t unmarked_losses; /* events that the kernel counted as dropped, but left no gap for */
    uint64_t header_count;    /* the records that a text's header promises, or 0 */
    bool follows_tasks;       /* it was recorded for some tasks, and not for all */
    ks_cpu_vector unrecorded_cpus; /* those that were online, but left out */
    KS_VECTOR(struct ks_cpu_counts) counts;
    /* By CPU, then in the order of the buffer. Stamps may run backwards, at a cost in time. */
    KS_VECTOR(struct ks_block) blocks;
    /* If offsets are places in the file, and any stretch of a block that is cut at multiples of
     * this size is a block too: that size. Otherwise 0. */
    uint32_t split_size;
    /* For blocks of mixed CPUs: rows of one time go by CPU, and not as they stand in the file. */
    bool ties_go_by_cpu;
    /* For each block, from malloc. A format may give it; otherwise the first full pass does. */
    struct ks_block_facts *_Atomic index;

    /* The engine's own. */
    KS_VECTOR(int64_t) block_offsets; /* rising */
    size_t *block_at_offset;
};

/* Long texts that are read only when they are needed. */
enum ks_text {
    KS_TEXT_KALLSYMS,
    KS_TEXT_PRINTK_FORMATS,
    KS_TEXT_SAVED_CMDLINES,
    KS_TEXT_MODULES, /* asked for only if a stream has a `last_boot` */
};

/* A host thread that runs one of a guest's CPUs. */
struct ks_vcpu {
    uint64_t guest_id;
    int32_t cpu;
    int32_t host_pid;
};

#define KS_TASK_NAME_SIZE 112
#define KS_NO_PARENT (-1)

/* From `ts` on, a task has this name or, unless `parent` is KS_NO_PARENT, the one that its parent
 * has then. A negative pid stands for a task whose own is not known. */
struct ks_name_change {
    int64_t ts;
    int32_t pid;
    int32_t parent;
    char name[KS_TASK_NAME_SIZE];
};

/* The file states that a task is of a process, at these two times and perhaps between them. */
struct ks_tgid {
    int64_t first;
    int64_t last;
    int32_t pid;
    int32_t tgid;
    int32_t is_saved; /* it was looked up afterwards, and so holds for the pid's last task */
    uint32_t machine; /* the id of a ks_machine, or 0 */
};

typedef KS_VECTOR(struct ks_tgid) ks_tgid_vector;

/* One of the machines in a file that may have several. Streams of one id are of one machine. */
struct ks_machine {
    uint32_t id;
    char machine[32]; /* these two are as in ks_source */
    char kernel[65];
};

enum ks_name_kind {
    KS_NAME_OF_THREAD,
    KS_NAME_OF_PROCESS, /* the first word of its command line */
};

/* A name that the recorder found when it listed the tasks, at `ts`. */
struct ks_listed_name {
    int64_t ts;
    uint32_t machine;
    int32_t pid;
    int64_t kind; /* an enum ks_name_kind */
    char name[KS_TASK_NAME_SIZE];
};

/* Parts of a file that hold something other than the kernel's events. */
struct ks_unread {
    char kind[56];
    int64_t count;
};

/* An open file. Nothing changes it after a format's `open`, so threads share it freely. The engine
 * allocates it, so a member that is added at its end needs no new build of any format. */
struct ks_source {
    /* What the engine gives to `open`. */
    struct ks_file file;           /* the bytes to read */
    const struct ks_file *on_disk; /* the user's file: `file` itself, or its outermost container */
    bool salvage;                  /* skip what is damaged and list it, in place of failing */

    /* What `open` fills in. The engine frees the vectors and strings, after a failure too. */
    KS_VECTOR(struct ks_stream) streams;
    KS_VECTOR(struct ks_event_type) events;
    bool big_endian;    /* of the payloads */
    uint32_t long_size; /* the kernel's */
    void *state;        /* the format's own */

    /* What it adds where the file tells. */
    uint64_t id;      /* by which a host names this recording of its guest; or 0 */
    char machine[32]; /* as `uname -m` names it; or empty */
    char kernel[65];  /* the release, as `uname -r` names it; or empty */
    KS_VECTOR(struct ks_vcpu) vcpus;
    KS_VECTOR(struct ks_name_change) name_changes;
    KS_VECTOR(int64_t) unparsed_lines; /* of a text, from 1 */
    ks_damage_vector damage;

    /* What a container's `open` fills in, in place of streams. The engine then closes that format,
     * drops its events, and opens `inner_file` as `file`. */
    struct ks_file inner_file; /* a spool */
    const char *inner_format;  /* its name; or NULL, to probe the content */
    char *inner_clock;         /* from malloc, for content that names no clock; or NULL */

    /* The engine's own. */
    const struct ks_format *format;
    struct ks_file outermost; /* once `file` is no longer the user's */
    ks_byte_vector ends;      /* of a file that may grow: its first and last bytes at opening */

    /* What `open` adds where the file tells which programs lay at which addresses. */
    struct ks_mappings mappings;

    /* What it adds where the file tells. */
    KS_VECTOR(struct ks_machine) machines; /* for each stream, or for none */
    KS_VECTOR(struct ks_listed_name) listed_names;
    KS_VECTOR(struct ks_unread) unread;
};

/* A format leaves the members that it does not need as zero. New ones go at the end: a format that
 * was built without them still loads, as ks_api_register passes the struct's size. */
struct ks_format {
    const char *name;

    /* Recognising a file. */

    /* Whether a file that starts with `head` (up to KS_PROBE_SIZE bytes) is of this format.
     * NULL for a format that is only ever chosen by name. */
    bool (*probe)(struct ks_bytes head);

    /* Optional. Like `probe`, but asked only about a file that no format has claimed. */
    bool (*guess)(struct ks_bytes head);

    /* Whether `open` may give an inner file. If so, it is also tried on the files that it claims
     * when the user has named a format whose own probe rejects them. */
    bool is_container;

    /* Opening and closing. */

    int (*open)(struct ks_source *source, const struct ks_work *work, struct ks_error *err);

    /* Frees `source->state`. Called after a failed `open` too, unless the state is NULL. */
    void (*close)(void *state);

    /* Reading records. */

    /* Adds the block's records to an empty batch. `*scratch` is the thread's own, and NULL at
     * first; what is left there goes to `free_scratch`. */
    int (*decode)(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err);
    void (*free_scratch)(void *scratch);

    /* A payload is the bytes that hold the fields of a row, of the block that was decoded last with
     * this scratch. A format has one of these two, so that no payload is copied needlessly.
     *
     * `find_payload` points to bytes that exist already. They are never NULL, and those of a block
     * are part of one allocation. `make_payload` builds them, and appends them to `out`. */
    struct ks_bytes (*find_payload)(const struct ks_source *source, const struct ks_block *block,
                                    const void *scratch, const struct ks_row *row);
    int (*make_payload)(const struct ks_source *source, const struct ks_block *block, void *scratch,
                        const struct ks_row *row, ks_byte_vector *out, struct ks_error *err);

    /* Descriptions that are read only when they are needed. All are optional. */

    /* Where it takes a pass over the file to learn the fields: gives a list for each of
     * `source->events`, or NULL on failure. The engine calls it before it asks for a field, a text
     * or a payload, and from any thread, so it must keep its answer. */
    const ks_field_declarations *(*learn_fields)(const struct ks_source *source,
                                                 const struct ks_work *work, struct ks_error *err);

    /* Fills `text`, which stays empty if the file has none. */
    int (*read_text)(const struct ks_source *source, enum ks_text which, ks_byte_vector *text,
                     struct ks_error *err);

    /* Fills `tgids` with what the file says outside the fields of its events. */
    int (*read_tgids)(const struct ks_source *source, ks_tgid_vector *tgids, struct ks_error *err);
};

static inline bool ks_source_has_inner_file(const struct ks_source *source)
{
    return source->inner_file.image != NULL;
}

#endif
