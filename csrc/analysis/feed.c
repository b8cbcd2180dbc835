#include "analysis/feed.h"

int ks_player_start(struct ks_player *player, const struct ks_feed *feeds, size_t count,
                    struct ks_error *err)
{
    *player = (struct ks_player){.heap = calloc(count + 1, sizeof *player->heap)};
    if (!player->heap)
        return ks_out_of_memory(err);
    for (const struct ks_feed *feed = feeds; feed < feeds + count; feed++)
        if (feed->count > 0)
            player->heap[player->count++] = (struct ks_event){feed, 0, feed->ts[0]};
    for (size_t at = player->count; at > 0; at--)
        ks_player_place(player, at - 1, player->heap[at - 1]);
    return 0;
}
