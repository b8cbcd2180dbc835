/* The parts of a sample. Every record passes through here twice, so it is inline. */
#ifndef KS_FORMATS_PERFDATA_SAMPLE_H
#define KS_FORMATS_PERFDATA_SAMPLE_H

#include "formats/perfdata/attrs.h"
#include "formats/perfdata/record.h"

struct perf_sample {
    const struct perf_attr *attr;
    int64_t ts;
    int32_t cpu;
    struct ks_bytes chain;
    struct ks_bytes raw;
};

#define PERF_PARTS_UP_TO_RAW ((2 * PERF_RAW - 1) | PERF_IDENTIFIER)

enum perf_read_format {
    PERF_READ_TIMES = 1 << 0 | 1 << 1,
    PERF_READ_FOR_EACH_VALUE = 1 << 2 | 1 << 4,
    PERF_READ_GROUP = 1 << 3,
};

KS_INLINE bool perf_cut(struct ks_bytes *rest, uint64_t size, struct ks_bytes *part)
{
    if (size > rest->size)
        return false;
    *part = (struct ks_bytes){rest->data, size};
    *rest = (struct ks_bytes){rest->data + size, rest->size - size};
    return true;
}

/* Cuts a count of `count_size` bytes, then that many items. */
KS_INLINE bool perf_cut_list(struct ks_bytes *rest, size_t count_size, size_t item_size,
                             bool big_endian, struct ks_bytes *items)
{
    if (!perf_cut(rest, count_size, items))
        return false;
    uint64_t count = ks_load(items->data, count_size, big_endian);
    return count <= rest->size && perf_cut(rest, count * item_size, items);
}

KS_INLINE bool perf_skip_counters(struct ks_bytes *rest, uint64_t format, bool big_endian)
{
    struct ks_bytes skipped;
    size_t times = PERF_WORD * (size_t)__builtin_popcountll(format & PERF_READ_TIMES);
    size_t value =
        PERF_WORD * (size_t)(1 + __builtin_popcountll(format & PERF_READ_FOR_EACH_VALUE));
    bool has_values = format & PERF_READ_GROUP
                          ? perf_cut_list(rest, PERF_WORD, value, big_endian, &skipped)
                          : perf_cut(rest, value, &skipped);
    return has_values && perf_cut(rest, times, &skipped);
}

KS_INLINE bool perf_read_lists(struct ks_bytes rest, bool big_endian, struct perf_sample *sample)
{
    uint64_t type = sample->attr->sample_type;
    sample->chain = sample->raw = (struct ks_bytes){rest.data, 0};
    if ((type & PERF_READ && !perf_skip_counters(&rest, sample->attr->read_format, big_endian)) ||
        (type & PERF_CALLCHAIN &&
         !perf_cut_list(&rest, PERF_WORD, PERF_WORD, big_endian, &sample->chain)) ||
        (type & PERF_RAW && !perf_cut_list(&rest, 4, 1, big_endian, &sample->raw)))
        return false;
    /* A size that has grown would swallow the next samples unseen. */
    return rest.size < PERF_WORD || type & ~(uint64_t)PERF_PARTS_UP_TO_RAW;
}

/* Returns NULL, or what is wrong with the sample. */
KS_INLINE const char *perf_read_sample(const struct perf_recording *perf, struct perf_record record,
                                       struct perf_sample *sample)
{
    static const char wrong_size[] = "a sample's parts do not add up to its size";
    const struct perf_attr *attr = perf->attrs.count ? perf->attrs.items : NULL;
    if (perf->attrs.count > 1) {
        if (record.size < attr->in_sample.id + PERF_WORD)
            return wrong_size;
        attr = perf_attr_with_id(perf, record.bytes + attr->in_sample.id);
    }
    if (!attr)
        return "a sample belongs to none of the recorded events";
    const struct perf_places *places = &attr->in_sample;
    size_t fixed = PERF_WORD + places->size;
    sample->attr = attr;
    if (record.size < fixed ||
        !perf_read_lists((struct ks_bytes){record.bytes + fixed, record.size - fixed},
                         perf->big_endian, sample))
        return wrong_size;
    sample->ts =
        places->time ? (int64_t)ks_load64(record.bytes + places->time, perf->big_endian) : 0;
    /* `perf record --off-cpu` stamps its totals with the last times that there are. */
    if (sample->ts < 0 && (attr->type != PERF_SOFTWARE || attr->config != PERF_BPF_OUTPUT))
        return "a sample's time is past the range of 64-bit nanoseconds";
    sample->cpu =
        places->cpu ? (int32_t)ks_load32(record.bytes + places->cpu, perf->big_endian) : -1;
    return sample->cpu >= -1 && sample->cpu < KS_MAX_CPUS ? NULL
                                                          : "a sample's CPU is past the limit";
}

/* The time and CPU at the end of one of the kernel's other records; 0 and -1 if it has none. */
struct perf_sample perf_read_trailer(const struct perf_recording *perf, struct perf_record record);

#endif
