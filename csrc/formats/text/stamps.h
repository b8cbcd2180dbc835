/* Finds stamps that cannot be right. A text is in order of time, so they stand out from the lines
 * around them. */
#ifndef KS_FORMATS_TEXT_STAMPS_H
#define KS_FORMATS_TEXT_STAMPS_H

#include "base/bytes.h"

#define TEXT_NEIGHBOURS 3

/* Up to TEXT_NEIGHBOURS stamps on one side of a place, the nearest first. */
struct text_neighbours {
    int64_t ts[TEXT_NEIGHBOURS];
    size_t count;
};

/* Adds stamps that are farther away, while there is room. */
static inline void text_add_neighbours(struct text_neighbours *side, const int64_t *ts,
                                       size_t count, ptrdiff_t step)
{
    for (size_t i = 0; i < count && side->count < TEXT_NEIGHBOURS; i++)
        side->ts[side->count++] = ts[step * (ptrdiff_t)i];
}

#define TEXT_LEAST_LEAP INT64_C(1000000000)
#define TEXT_LONGEST_SILENCE (TEXT_LEAST_LEAP * 3600 * 24 * 30)

/* Unless some step from one stamp to the next is like this, none is wild. */
static inline bool text_is_leap(int64_t from, int64_t to)
{
    return (uint64_t)(to - from) + TEXT_LEAST_LEAP > TEXT_LONGEST_SILENCE + TEXT_LEAST_LEAP;
}

bool text_is_wild(int64_t ts, const struct text_neighbours *before,
                  const struct text_neighbours *after);

#endif
