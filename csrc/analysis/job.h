/* What every machine takes and gives: plain columns, from any format. */
#ifndef KS_ANALYSIS_JOB_H
#define KS_ANALYSIS_JOB_H

#include "analysis/feed.h"
#include "analysis/gaps.h"
#include "base/buffer.h"
#include "base/work.h"

#define KS_MAX_RESULTS 4
#define KS_MAX_RESULT_COLUMNS 12

/* As Exclusion in ksharkpy/analysis/intervals.py. */
enum ks_exclusion { KS_INCLUDED, KS_EXCLUDED_LOST, KS_EXCLUDED_EDGE, KS_EXCLUDED_UNPAIRED };

/* A table of int64 columns. Only those whose bit is set in `wanted` are stored. */
struct ks_result {
    unsigned wanted;
    size_t rows;
    struct ks_buffer columns[KS_MAX_RESULT_COLUMNS];
};

struct ks_job {
    const struct ks_feed *feeds;
    size_t feed_count;
    struct ks_gaps gaps;
    struct ks_span recording;
    unsigned options; /* the machine's own */
    struct ks_monitor *monitor;
    struct ks_result results[KS_MAX_RESULTS];
};

typedef int ks_machine(struct ks_job *job, struct ks_error *err);

typedef int ks_step(void *machine, const struct ks_event *event, struct ks_error *err);

/* Gives `step` the rows of all feeds, by time, then by offset, then by feed. It is inline so that
 * each machine's step is too. */
KS_INLINE int ks_job_play(const struct ks_job *job, ks_step *step, void *machine, struct ks_error *err)
{
    struct ks_player player;
    struct ks_event event;
    int status = ks_player_start(&player, job->feeds, job->feed_count, err);
    for (uint16_t count = 0; status == 0 && ks_player_next(&player, &event); count++)
        status = count == 0 && ks_monitor_poll(job->monitor, 0, 1, err) ? -1 : step(machine, &event, err);
    free(player.heap);
    return status;
}

/* Adds rows that the caller is to set. */
KS_INLINE int ks_result_extend(struct ks_result *result, size_t rows, struct ks_error *err)
{
    for (unsigned left = result->wanted; left; left &= left - 1)
        if (!ks_buffer_extend(&result->columns[__builtin_ctz(left)], rows * sizeof(int64_t), err))
            return -1;
    result->rows += rows;
    return 0;
}

KS_INLINE void ks_result_set(struct ks_result *result, size_t row, const int64_t *values)
{
    for (unsigned left = result->wanted; left; left &= left - 1)
        ((int64_t *)result->columns[__builtin_ctz(left)].data)[row] = values[__builtin_ctz(left)];
}

KS_INLINE int ks_result_add(struct ks_result *result, const int64_t values[KS_MAX_RESULT_COLUMNS],
                            struct ks_error *err)
{
    if (ks_result_extend(result, 1, err))
        return -1;
    ks_result_set(result, result->rows - 1, values);
    return 0;
}

#define KS_ROW(...) ((const int64_t[KS_MAX_RESULT_COLUMNS]){__VA_ARGS__})

#endif
