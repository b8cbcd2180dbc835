/* What is known of a perf.data. The parts of the reader share it. */
#ifndef KS_FORMATS_PERFDATA_RECORDING_H
#define KS_FORMATS_PERFDATA_RECORDING_H

#include "base/dictionary.h"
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

    uint16_t event;
    bool is_described; /* its payload is the raw data, and the tracing data has the format */
    bool has_chain_field;
};

struct perf_recording {
    struct ks_source *source;
    bool big_endian;
    uint64_t data_start;
    uint64_t data_end;
    const char *clock;
    uint32_t cpu_count;

    KS_VECTOR(struct perf_attr) attrs;
    struct ks_dictionary ids;
    KS_VECTOR(uint32_t) attr_of_id; /* by its code */
    /* The kernel counts ids up, so their low bits mostly find them, and far sooner. */
    struct perf_near_id {
        uint64_t id;
        size_t attr_after; /* 0 in an unused one */
    } near_ids[PERF_NEAR_IDS];

    bool has_tracing_data;
    struct ks_common_layout common;
    ks_byte_vector texts[KS_TEXT_SAVED_CMDLINES + 1];

    /* From the first compressed record on, records are read here, and offsets go on counting. */
    struct ks_file unpacked;
    uint64_t unpacked_from;
};

#endif
