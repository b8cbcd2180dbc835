#include "formats/perfetto/types.h"

#include "formats/perfetto/type_table.h"

const struct perfetto_type *perfetto_type_numbered(uint32_t number)
{
    for (size_t i = 0; i < KS_COUNT_OF(types); i++)
        if (types[i].number == number)
            return &types[i];
    return NULL;
}

const struct perfetto_type *perfetto_type_named(const char *name)
{
    for (size_t i = 0; i < KS_COUNT_OF(types); i++)
        if (strcmp(types[i].name, name) == 0)
            return &types[i];
    return NULL;
}

const char *perfetto_packet_name(uint32_t number)
{
    return number < KS_COUNT_OF(packet_names) ? packet_names[number] : NULL;
}
