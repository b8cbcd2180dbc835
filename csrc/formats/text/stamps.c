#include "formats/text/stamps.h"

/* A wild stamp is at least so many times as far from its neighbours as they are from each other. */
#define LEAST_RATIO 100

/* The middle one, so that a second wild stamp nearby does not hide the first. */
static int64_t typical(const struct text_neighbours *side)
{
    const int64_t *ts = side->ts;
    if (side->count < TEXT_NEIGHBOURS)
        return ts[0];
    return KS_MAX(KS_MIN(ts[0], ts[1]), KS_MIN(KS_MAX(ts[0], ts[1]), ts[2]));
}

static bool is_far(int64_t distance, int64_t least, int64_t spacing)
{
    return distance > least && distance / LEAST_RATIO > spacing;
}

bool text_is_wild(int64_t ts, const struct text_neighbours *before,
                  const struct text_neighbours *after)
{
    if (before->count + after->count < 2)
        return false;
    const struct text_neighbours *only = before->count ? before : after;
    bool is_between = before->count && after->count;
    int64_t one = is_between ? typical(before) : only->ts[0];
    int64_t other = is_between ? typical(after) : only->ts[only->count - 1];
    int64_t low = KS_MIN(one, other);
    int64_t high = KS_MAX(one, other);
    /* The first record may be much older than the rest, and the last much newer. */
    return is_far(low - ts, before->count ? TEXT_LEAST_LEAP : TEXT_LONGEST_SILENCE, high - low) ||
           is_far(ts - high, after->count ? TEXT_LEAST_LEAP : TEXT_LONGEST_SILENCE, high - low);
}
