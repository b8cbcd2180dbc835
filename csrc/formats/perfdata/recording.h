/* What is known of a perf.data. The parts of the reader share it. */
#ifndef KS_FORMATS_PERFDATA_RECORDING_H
#define KS_FORMATS_PERFDATA_RECORDING_H

#include "base/dictionary.h"
#include "core/tgids.h"
#include "formats/tracepoint/layout.h"

#define PERF_WORD ((size_t)8)
#define PERF_NEAR_IDS 4096
#define PERF_LONGEST_NAME 255

/* The parts of a sample that are read, as bits of an attr's sample_type. */
enum perf_sample_part {
    PERF_IP = 1 << 0,
    PERF_TID = 1 << 1,
    PERF_TIME = 1 << 2,
    PERF_ADDR = 1 << 3,
    PERF_READ = 1 << 4,
    PERF_CALLCHAIN = 1 << 5,
    PERF_ID = 1 << 6,
    PERF_CPU = 1 << 7,
    PERF_PERIOD = 1 << 8,
    PERF_STREAM_ID = 1 << 9,
    PERF_RAW = 1 << 10,
    PERF_IDENTIFIER = 1 << 16,
};

/* Where a record has each word, counted from one of its ends; 0 for none. */
struct perf_places {
    uint8_t id, ip, tid, time, addr, cpu, period;
    uint8_t size; /* of them all */
};

enum perf_attr_type {
    PERF_HARDWARE,
    PERF_SOFTWARE,
    PERF_TRACEPOINT
};

enum perf_software_event {
    PERF_DUMMY = 9,
    PERF_BPF_OUTPUT = 10
};

/* One event that was recorded. */
struct perf_attr {
    uint32_t type;
    uint64_t config;
    uint64_t period; /* of samples that give none */
    uint64_t sample_type;
    uint64_t read_format;
    struct perf_places in_sample;
    struct perf_places in_trailer; /* of the kernel's other records, back from their end */
    char name[PERF_LONGEST_NAME + 1];
    bool starts_on_exec;
    bool
        is_backward; /* its ring buffer is overwritten, and is saved with the newest record first */

    uint16_t event;
    bool is_described; /* its payload is the raw data, and the tracing data has the format */
    bool has_stack_field;
};

static inline bool perf_is_dummy(const struct perf_attr *attr)
{
    return attr->type == PERF_SOFTWARE && attr->config == PERF_DUMMY;
}

/* From a time on, one of perf's ids is this pid of the kernel's. */
struct perf_pid_pair {
    int64_t since;
    int32_t tid;
    int32_t pid;
};

struct perf_pids {
    KS_VECTOR(struct perf_pid_pair) pairs;
    size_t recent[1024]; /* by the low bits of an id, the place of its last pair */
    int64_t lead;        /* of the samples whose two ids differ, over those whose ids agree */
    bool is_namespace;
};

struct perf_cpu_set {
    bool is_given;
    bool has[KS_MAX_CPUS];
};

struct perf_scope {
    bool follows_tasks;
    bool names_threads;   /* there is a map of threads, or an index of ids */
    bool has_task_option; /* on the command line, where it may also be the workload's */
    bool is_on_any_cpu;   /* events go with their tasks from CPU to CPU */
    uint32_t online_count;
    struct perf_cpu_set online;
    struct perf_cpu_set mapped;
    struct perf_cpu_set indexed;
};

struct perf_deferred_chain {
    uint64_t cookie;
    size_t start; /* of its bytes among the frames */
    size_t size;
};

struct perf_deferred {
    KS_VECTOR(struct perf_deferred_chain) chains;
    ks_byte_vector frames;
};

struct perf_recording {
    struct ks_source *source;
    bool big_endian;
    uint64_t data_start;
    uint64_t data_end;
    const char *clock;
    uint32_t cpu_count;
    uint64_t final_ts; /* of the last sample, if the header says; or 0 */

    KS_VECTOR(struct perf_attr) attrs;
    struct ks_dictionary ids;
    KS_VECTOR(uint32_t) attr_of_id; /* by its code */
    /* The kernel counts ids up, so their low bits mostly find them, and far sooner. */
    struct perf_near_id {
        uint64_t id;
        size_t attr_after; /* 0 in an unused one */
    } near_ids[PERF_NEAR_IDS];
    bool has_backward_attr;

    struct perf_pids pids;
    ks_tgid_map tgids; /* by perf's own ids */
    struct perf_scope scope;
    struct perf_deferred deferred;

    bool has_tracing_data;
    ks_byte_vector texts[KS_TEXT_MODULES + 1];

    /* From the first compressed or backward record on, records are read here, and offsets go on
     * counting. */
    struct ks_file unpacked;
    uint64_t unpacked_from;
};

#endif
