/* What opening learns about a Perfetto trace. Threads share it, and only read it. */
#ifndef KS_FORMATS_PERFETTO_RECORDING_H
#define KS_FORMATS_PERFETTO_RECORDING_H

#include "base/map.h"
#include "core/format.h"
#include "formats/perfetto/protos.h"
#include "formats/perfetto/types.h"

#define PERFETTO_LARGEST_PACKET (256 * KS_MIB)
#define PERFETTO_MOST_MACHINES 256
#define PERFETTO_MOST_FORMS 16384
#define PERFETTO_MOST_FIELDS 255

/* Types below this mean the same in every file, and their numbers are the ids of their events. */
#define PERFETTO_FIXED_TYPES 2048
/* Every buffer of packets has so many readable bytes after its end. */
#define PERFETTO_SLACK 32
/* Rows have no place of their own in the file, so their offsets count them, in steps of this. */
#define PERFETTO_OFFSET_STEP 32
#define PERFETTO_UNKNOWN (-1)
#define PERFETTO_CLOCKS 5
#define PERFETTO_UNKNOWN_CLOCK 1

/* The task that a CPU's last switch brought in. */
struct perfetto_running {
    int64_t since;
    int32_t pid;  /* this and the next are PERFETTO_UNKNOWN where nothing says */
    int32_t comm; /* a code of the recording's `strings` */
    int32_t prio;
    bool has_prio;
    int32_t witness; /* the pid of the last plain event since then, or PERFETTO_UNKNOWN */
};

#define PERFETTO_NOBODY                                                                            \
    ((struct perfetto_running){                                                                    \
        .pid = PERFETTO_UNKNOWN, .comm = PERFETTO_UNKNOWN, .witness = PERFETTO_UNKNOWN})

/* An event of another task shows that a switch is missing. */
KS_INLINE int32_t perfetto_proved_pid(const struct perfetto_running *running)
{
    bool is_refuted = running->witness != PERFETTO_UNKNOWN && running->witness != running->pid;
    return is_refuted ? PERFETTO_UNKNOWN : running->pid;
}

/* Consecutive events of one CPU. A lane is the bundles of one CPU in one sequence of packets. */
struct perfetto_bundle {
    uint64_t position;        /* in the file, or among the unpacked bytes */
    uint64_t packet_position; /* in the file, for messages */
    int64_t first_offset;     /* that of its first row, were its block's rows not sorted */
    struct ks_range times;
    int64_t previous_end; /* the time of the lane's event before it, or 0 */
    /* When it is inspected, this is the state at its end. The ordering gives that at its start. */
    struct perfetto_running running;
    uint32_t size;
    uint32_t rows;
    uint32_t switches; /* this and the next count those in compact form */
    uint32_t wakings;
    uint32_t errors;
    uint32_t lane;
    uint32_t rank;    /* its place in the file */
    uint32_t pass;    /* how often its lane's time has started over */
    uint32_t symbols; /* the number of the table of symbols in force */
    uint32_t first_definition;
    uint32_t definition_count;
    uint32_t machine;
    int32_t cpu;
    uint8_t clock;
    bool is_unpacked;
    bool has_switch;
    bool has_predecessor; /* it says that it is not its lane's first */
    bool follows_drop;    /* of packets, which may or may not have been its lane's */
    bool follows_loss;
};

typedef KS_VECTOR(struct perfetto_bundle) perfetto_bundle_vector;

struct perfetto_slot {
    enum perfetto_value value;
    uint32_t offset; /* in a payload */
};

/* One event, with the fields of all the forms in which the file has it. */
struct perfetto_event {
    struct ks_dictionary keys; /* for each slot, a letter for its kind and then its name */
    KS_VECTOR(struct perfetto_slot) slots;
    uint32_t head_size;  /* of a payload: the common fields, and a byte of presence for each slot */
    uint32_t fixed_size; /* and with the slots */
    size_t first_tally;
};

/* One way in which an event is written: as a fixed type, by a descriptor, or with names. */
struct perfetto_form {
    uint32_t event; /* its place in the source's events */
    uint16_t id;
    bool is_generic;
    uint8_t slot_after[PERFETTO_MOST_FIELDS + 1]; /* by a field's number; 0 for none */
};

/* In one bundle, the type of this number has this form. */
struct perfetto_definition {
    uint32_t number;
    uint32_t form;
};

/* A task gets another name or priority, perhaps while it runs. */
struct perfetto_change {
    uint32_t machine;
    int32_t pid;
    uint32_t type; /* EVENT_RENAME or EVENT_SETPRIO */
    int32_t value; /* a code of the recording's `strings`, or the priority */
    int64_t ts;
};

#define PERFETTO_CHANGE_FILTER 8192

struct perfetto_recording {
    struct ks_source *source;
    struct ks_file unpacked; /* the content of all compressed packets */
    perfetto_bundle_vector bundles;
    struct ks_dictionary strings;
    bool has_release;
    bool is_old_kernel; /* from before Linux 4.14, which changed the bits of states */

    KS_VECTOR(struct perfetto_event) events; /* as in the source */
    struct ks_dictionary event_names;
    KS_VECTOR(struct perfetto_form) forms;
    struct ks_dictionary form_keys;
    uint16_t form_after[PERFETTO_FIXED_TYPES]; /* by a fixed type's number; 0 if it is not used */
    struct ks_dictionary generic_names;
    KS_VECTOR(uint32_t) generic_forms; /* for each of those */
    KS_VECTOR(struct perfetto_definition) definitions;
    size_t tally_count;
    struct perfetto_fields *_Atomic fields;

    KS_VECTOR(struct perfetto_change) changes;
    bool may_change[PERFETTO_CHANGE_FILTER]; /* by the low bits of a pid */
    ks_tgid_vector tgids;

    struct ks_dictionary symbol_names;
    struct ks_map symbols; /* from a table and an index to a code of those names */
};

static inline int perfetto_past_limit(const char *what, size_t limit, struct ks_error *err)
{
    return ks_fail(err, KS_ERROR_FORMAT, "the trace has more than the limit of %zu %s", limit,
                   what);
}

#endif
