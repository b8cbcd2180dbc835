#include "formats/perfdata/sample.h"

struct perf_sample perf_read_trailer(const struct perf_recording *perf, struct perf_record record)
{
    struct perf_sample sample = {.attr = perf->attrs.items, .cpu = -1};
    if (perf->attrs.count == 0 || record.size < PERF_WORD + sample.attr->in_trailer.size)
        return sample;
    const uint8_t *end = record.bytes + record.size;
    uint8_t id = sample.attr->in_trailer.id;
    /* The records that perf makes up have the id 0, and the first event's layout. */
    const struct perf_attr *own = id ? perf_attr_with_id(perf, end - id) : NULL;
    if (own && record.size >= PERF_WORD + own->in_trailer.size)
        sample.attr = own;
    const struct perf_places *places = &sample.attr->in_trailer;
    if (places->time)
        sample.ts = (int64_t)ks_load64(end - places->time, perf->big_endian);
    if (places->cpu && ks_load32(end - places->cpu, perf->big_endian) < KS_MAX_CPUS)
        sample.cpu = (int32_t)ks_load32(end - places->cpu, perf->big_endian);
    return sample;
}
