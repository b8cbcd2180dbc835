#include "writers/line_order.h"

#define RECENT_OWNERS 1024

struct recent_owner {
    int32_t key[3];
    int32_t code_after; /* 0 in a free slot */
};

/* The code of the record's stream, CPU and pid, or -1. A CPU's task changes seldom. */
KS_INLINE int32_t owner_of(const struct ks_event_lines *event, size_t row,
                           struct recent_owner *recent, struct ks_dictionary *owners,
                           struct ks_error *err)
{
    int32_t stream = event->streams[row];
    int32_t cpu = event->cpus[row];
    int32_t pid = event->pids[row];
    struct recent_owner *slot = &recent[(2 * (uint32_t)cpu + (pid != 0)) % RECENT_OWNERS];
    if (!slot->code_after || slot->key[0] != stream || slot->key[1] != cpu || slot->key[2] != pid) {
        *slot = (struct recent_owner){{stream, cpu, pid}, 0};
        struct ks_bytes key = {(const uint8_t *)slot->key, sizeof slot->key};
        slot->code_after = ks_dictionary_code(owners, key, err) + 1;
    }
    return slot->code_after - 1;
}

int ks_order_lines(const struct ks_event_lines *events, size_t count, struct ks_line_order *order,
                   struct ks_error *err)
{
    size_t lines = 0;
    for (size_t i = 0; i < count; i++)
        lines += events[i].count;
    int64_t *ts = ks_buffer_extend(&order->ts, lines * sizeof *ts, err);
    int32_t *heads = ks_buffer_extend(&order->heads, lines * sizeof *heads, err);
    int32_t *labels = ks_buffer_extend(&order->labels, lines * sizeof *labels, err);
    int32_t *bodies = ks_buffer_extend(&order->bodies, lines * sizeof *bodies, err);
    if (!ts || !heads || !labels || !bodies)
        return -1;
    struct recent_owner recent[RECENT_OWNERS] = {0};
    size_t first_text = 0;
    for (size_t i = 0; i < count; first_text += events[i++].text_count) {
        const struct ks_event_lines event = events[i];
        for (size_t row = 0; row < event.count; row++) {
            size_t place = (size_t)event.places[row];
            if (place >= lines)
                return ks_fail(err, KS_ERROR_FORMAT, "a record has no place among the lines");
            ts[place] = event.ts[row];
            labels[place] = (int32_t)i;
            bodies[place] = (int32_t)(first_text + (size_t)event.codes[row]);
            if ((heads[place] = owner_of(&event, row, recent, &order->owners, err)) < 0)
                return -1;
        }
    }
    return 0;
}

void ks_line_order_free(struct ks_line_order *order)
{
    ks_buffer_free(&order->ts);
    ks_buffer_free(&order->heads);
    ks_buffer_free(&order->labels);
    ks_buffer_free(&order->bodies);
    ks_dictionary_free(&order->owners);
}
