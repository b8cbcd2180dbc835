#include "analysis/events.h"

int ks_event_merger_start(struct ks_event_merger *merger, const struct ks_event_columns *kinds,
                          size_t count, struct ks_error *err)
{
    *merger = (struct ks_event_merger){.heap = calloc(count + 1, sizeof *merger->heap)};
    if (!merger->heap)
        return ks_out_of_memory(err);
    for (const struct ks_event_columns *columns = kinds; columns < kinds + count; columns++)
        if (columns->count > 0)
            merger->heap[merger->count++] = (struct ks_event){columns, 0, columns->ts[0]};
    for (size_t at = merger->count; at > 0; at--)
        ks_event_merger_place(merger, at - 1, merger->heap[at - 1]);
    return 0;
}
