/* What every machine takes and gives: plain columns, from any format. */
#ifndef KS_ANALYSIS_JOB_H
#define KS_ANALYSIS_JOB_H

#include "analysis/feed.h"
#include "analysis/gaps.h"
#include "analysis/result.h"
#include "base/work.h"

#define KS_MAX_RESULTS 4

/* As Exclusion in ksharkpy/analysis/intervals.py. */
enum ks_exclusion {
    KS_INCLUDED,
    KS_EXCLUDED_LOST,
    KS_EXCLUDED_EDGE,
    KS_EXCLUDED_UNPAIRED
};

struct ks_job {
    const struct ks_feed *feeds;
    size_t feed_count;
    struct ks_gaps gaps;
    struct ks_range recording;
    unsigned options; /* the machine's own */
    struct ks_monitor *monitor;
    struct ks_result results[KS_MAX_RESULTS];
};

typedef int ks_machine(struct ks_job *job, struct ks_error *err);

typedef int ks_step(void *machine, const struct ks_event *event, struct ks_error *err);

/* Gives `step` the rows of all feeds, by time, then by offset, then by feed. It is inline so that
 * each machine's step is too. */
KS_INLINE int ks_job_play(const struct ks_job *job, ks_step *step, void *machine,
                          struct ks_error *err)
{
    struct ks_player player;
    struct ks_event event;
    int status = ks_player_start(&player, job->feeds, job->feed_count, err);
    for (uint16_t count = 0; status == 0 && ks_player_next(&player, &event); count++)
        status = count == 0 && ks_monitor_poll(job->monitor, 0, 1, err)
                     ? -1
                     : step(machine, &event, err);
    free(player.heap);
    return status;
}

#endif
