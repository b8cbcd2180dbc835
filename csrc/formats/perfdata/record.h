/* The records of a perf.data. */
#ifndef KS_FORMATS_PERFDATA_RECORD_H
#define KS_FORMATS_PERFDATA_RECORD_H

#include "formats/perfdata/recording.h"

enum perf_record_type {
    PERF_RECORD_MMAP = 1,
    PERF_RECORD_LOST = 2,
    PERF_RECORD_COMM = 3,
    PERF_RECORD_FORK = 7,
    PERF_RECORD_SAMPLE = 9,
    PERF_RECORD_MMAP2 = 10,
    PERF_RECORD_LOST_SAMPLES = 13,
    PERF_RECORD_KERNEL_SYMBOL = 17,
    PERF_RECORD_DEFERRED_FRAMES = 22,
    PERF_RECORD_ATTR = 64,
    PERF_RECORD_TRACING_DATA = 66,
    PERF_RECORD_BUILD_ID = 67,
    PERF_RECORD_FINISHED_ROUND = 68,
    PERF_RECORD_ID_INDEX = 69,
    PERF_RECORD_AUXTRACE = 71,
    PERF_RECORD_THREAD_MAP = 73,
    PERF_RECORD_CPU_MAP = 74,
    PERF_RECORD_FEATURE = 80,
    PERF_RECORD_COMPRESSED = 81,
    PERF_RECORD_COMPRESSED_PADDED = 83,
    SIMPLEPERF_RECORDS = 32768,
    SIMPLEPERF_RECORD_SPLIT = 32772,
    SIMPLEPERF_RECORD_SPLIT_END = 32773,
    SIMPLEPERF_RECORD_IDS = 32774,
    SIMPLEPERF_RECORD_TRACING_DATA = 32777,
};

struct perf_record {
    uint32_t type;
    uint16_t misc;
    uint32_t size;
    const uint8_t *bytes; /* from its header on */
};

/* Reads the one word of a header. False if that cannot be one. */
KS_INLINE bool perf_read_record(const uint8_t *bytes, bool big_endian, struct perf_record *record)
{
    uint32_t type = ks_load32(bytes, big_endian);
    uint16_t misc = ks_load16(bytes + 4, big_endian);
    uint32_t size = ks_load16(bytes + 6, big_endian);
    size |= type > SIMPLEPERF_RECORDS ? (uint32_t)misc << 16 : 0;
    *record = (struct perf_record){type, misc, size, bytes};
    /* The kernel, perf and simpleperf each count from a start of their own. These leave room. */
    bool is_known = type - 1 < 32 || type - PERF_RECORD_ATTR < 32 || type - SIMPLEPERF_RECORDS < 32;
    return is_known && (type == PERF_RECORD_FINISHED_ROUND ? size == PERF_WORD : size >= PERF_WORD);
}

/* Where the CPU was. Higher numbers stand for a hypervisor and for guests. */
enum perf_mode {
    PERF_MODE_UNKNOWN,
    PERF_MODE_KERNEL,
    PERF_MODE_USER,
};

static inline unsigned perf_mode_of(struct perf_record record)
{
    return record.misc & 7U;
}

static inline bool perf_is_from_kernel(struct perf_record record)
{
    return record.type < PERF_RECORD_ATTR;
}

static inline bool perf_is_compressed(struct perf_record record)
{
    return record.type == PERF_RECORD_COMPRESSED || record.type == PERF_RECORD_COMPRESSED_PADDED;
}

/* The word at `index`, counted from the header, or 0 if the record is too short for it. */
static inline uint64_t perf_word(struct perf_record record, size_t index, bool big_endian)
{
    bool fits = (index + 1) * PERF_WORD <= record.size;
    return fits ? ks_load64(record.bytes + index * PERF_WORD, big_endian) : 0;
}

#endif
