#include "formats/tracedat/process_maps.h"

#include <limits.h>

#include "core/field.h"

int dat_read_process_map(struct ks_mappings *mappings, struct ks_bytes text, struct ks_error *err)
{
    struct ks_mapping change = {.kind = KS_MAPPING_SNAPSHOT};
    text = ks_bytes_to_nul(text);
    for (size_t at = 0, size; at < text.size; at += size + 1) {
        const uint8_t *newline = memchr(text.data + at, '\n', text.size - at);
        size = newline ? (size_t)(newline - text.data) - at : text.size - at;
        char line[PATH_MAX];
        if (size >= sizeof line)
            continue;
        memcpy(line, text.data + at, size);
        line[size] = '\0';
        char *rest;
        change.start = strtoull(line, &rest, 16);
        uint64_t end = strtoull(rest, &rest, 16);
        change.size = end - change.start;
        if (at == 0)
            change.tgid = (int32_t)change.start;
        else if (*rest == ' ' && end > change.start &&
                 ks_add_mapping(mappings, change, ks_bytes_of(rest + 1), (struct ks_bytes){0}, err))
            return -1;
    }
    return 0;
}
