/* Which tasks and CPUs perf was asked to record. */
#ifndef KS_FORMATS_PERFDATA_SCOPE_H
#define KS_FORMATS_PERFDATA_SCOPE_H

#include "base/cursor.h"
#include "formats/perfdata/recording.h"

/* Each reads the record or the section of its name. What is cut short shows in the cursor. */
void perf_read_id_index(struct perf_recording *perf, struct ks_cursor *cursor);
void perf_read_thread_map(struct perf_scope *scope, struct ks_cursor *cursor);
void perf_read_cpu_map(struct perf_scope *scope, struct ks_cursor *cursor);
void perf_read_cpu_topology(struct perf_scope *scope, struct ks_cursor *cursor);
void perf_read_command_line(struct perf_scope *scope, struct ks_cursor *cursor);

/* Gives the stream its `follows_tasks` and `unrecorded_cpus`. Call after the last record. */
int perf_report_scope(const struct perf_recording *perf, struct ks_stream *stream,
                      struct ks_error *err);

#endif
