/* The interface between the engine and a trace format.
 *
 * A format describes a file as streams of blocks, and decodes one block at a time. The engine
 * does the rest: threads, order, columns and losses. */
#ifndef KS_CORE_FORMAT_H
#define KS_CORE_FORMAT_H

#include "base/file.h"
#include "base/work.h"
#include "core/batch.h"

#define KS_MAX_CPUS 32768
#define KS_PROBE_SIZE 4096
#define KS_MIXED_CPUS (-2)

/* The unit of a stream whose stamps are nanoseconds. Streams of one unit may be interleaved. */
#define KS_UNIT_NS "ns"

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

/* Strings are from malloc, and the engine frees them. */
struct ks_stream {
    char *buffer;
    char *clock;
    char *unit;
    int32_t cpu_count;
    uint64_t unmarked_losses; /* events that the kernel counted as dropped, but left no gap for */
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

struct ks_event_type {
    int32_t id;
    char *name;       /* "system/name" */
    char *definition; /* the kernel's format text */
    uint64_t offset;  /* of the definition in the file, for messages */
};

/* Long texts that are read only when they are needed. */
enum ks_text {
    KS_TEXT_KALLSYMS,
    KS_TEXT_PRINTK_FORMATS,
    KS_TEXT_SAVED_CMDLINES,
};

/* A host thread that runs one of a guest's CPUs. */
struct ks_vcpu {
    uint64_t guest_id;
    int32_t cpu;
    int32_t host_pid;
};

#define KS_TASK_NAME_SIZE 112

/* From `ts` on, a task has this name or, if `parent` is not -1, the one that its parent has then.
 */
struct ks_name_change {
    int64_t ts;
    int32_t pid;
    int32_t parent;
    char name[KS_TASK_NAME_SIZE];
};

/* An open file. The engine sets the first three members, and a format's `open` the rest. Nothing
 * changes it afterwards, so threads share it freely. */
struct ks_source {
    const struct ks_format *format;
    struct ks_file file;
    bool salvage; /* skip what is damaged and list it, in place of failing */

    KS_VECTOR(struct ks_stream) streams;
    KS_VECTOR(struct ks_event_type) events;
    ks_damage_vector damage;
    bool big_endian;    /* of the payloads */
    uint32_t long_size; /* the kernel's */
    uint64_t id;        /* by which a host names this recording of its guest; or 0 */
    char machine[32];   /* as `uname -m` names it; or empty */
    KS_VECTOR(struct ks_vcpu) vcpus;
    KS_VECTOR(struct ks_name_change) name_changes;
    KS_VECTOR(int64_t) unparsed_lines; /* of a text, from 1 */
    void *state;
};

struct ks_format {
    const char *name;

    /* Whether a file that starts with `head` (up to KS_PROBE_SIZE bytes) is of this format.
     * NULL for a format that is only ever chosen by name. */
    bool (*probe)(struct ks_bytes head);

    int (*open)(struct ks_source *source, const struct ks_work *work, struct ks_error *err);

    /* Frees `source->state`. Called after a failed `open` too, unless the state is NULL. */
    void (*close)(void *state);

    /* Adds the block's records to an empty batch. `*scratch` is the thread's own, and NULL at
     * first; what is left there goes to `free_scratch`. */
    int (*decode)(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err);
    void (*free_scratch)(void *scratch);

    /* The bytes that the event's definition describes, for a row of the block that was decoded
     * last with this scratch. They are never NULL, and are part of one allocation. */
    struct ks_bytes (*payload)(const struct ks_source *source, const struct ks_block *block,
                               const void *scratch, const struct ks_row *row);

    /* Optional. Fills `text`, which stays empty if the file has none. */
    int (*read_text)(const struct ks_source *source, enum ks_text which, ks_byte_vector *text,
                     struct ks_error *err);

    /* In place of `payload`, where the file does not hold those bytes: appends them to `out`. */
    int (*make_payload)(const struct ks_source *source, const struct ks_block *block, void *scratch,
                        const struct ks_row *row, ks_byte_vector *out, struct ks_error *err);

    /* Optional, where it takes a pass over the file to learn the fields: gives each event's
     * definition, or NULL on failure. The engine calls it before it asks for a definition, a text
     * or a payload, and from any thread, so it must keep its answer. */
    char *const *(*define)(const struct ks_source *source, const struct ks_work *work,
                           struct ks_error *err);

    /* Optional. Like `probe`, but asked only about a file that no format has claimed. */
    bool (*guess)(struct ks_bytes head);
};

#endif
