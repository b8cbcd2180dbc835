"""A row for each public call and each command. A test fails if one has none.

A row is named after its call, and ", " may add which use of it this is. Its function is timed. The
names of its parameters say what it is given, from `Given`, and making those is not timed.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ksharkpy as ks
from benchmarks import viewer
from ksharkpy import analysis, batch, export, plot
from ksharkpy.analysis.by_name import ANALYSES
from ksharkpy.util.forks import cached_property

TIMERS = "hrtimer_expire_entry", "hrtimer_expire_exit", "hrtimer"
BUDGET = "p99<1s"
FILTER = "sched_switch: prev_pid == 0 && next_comm =~ '.*1'"


class Given:
    """What the rows of one input can ask for. Results are new each time, as they keep summaries."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.out = Path()
        """This is an empty folder."""

    @property
    def trace(self) -> ks.Trace:
        """It has just been opened, so it has learnt nothing."""
        return ks.open(self.path)

    @cached_property
    def used(self) -> ks.Trace:
        """All rows share this trace."""
        return ks.open(self.path)

    @cached_property
    def matrix(self) -> ks.Table:
        return self.used.load_matrix()

    @cached_property
    def switches(self) -> ks.Table:
        return self.used["sched_switch"]

    @property
    def offset(self) -> int:
        return int(self.switches["common_offset"][-1])

    @property
    def middle(self) -> int:
        return int(self.matrix["ts"][len(self.matrix) // 2])

    @property
    def ragged(self) -> ks.Ragged:
        return ks.Ragged(self.matrix["ts"], self.matrix["ts"].searchsorted(self.switches["ts"]))

    @property
    def health(self) -> ks.Health:
        return self.used.health()

    @property
    def waits(self) -> analysis.Intervals:
        return analysis.wakeup_latency(self.used)

    @property
    def usage(self) -> analysis.Intervals:
        return analysis.cpu_usage(self.used)

    @property
    def sleeps(self) -> analysis.Intervals:
        return analysis.off_cpu(self.used)

    @property
    def samples(self) -> analysis.Profile:
        return analysis.profile(self.used, event="sched_switch")

    @cached_property
    def worst(self) -> Any:
        return self.waits.worst(1)

    @property
    def path_of_worst(self) -> analysis.CriticalPath:
        return analysis.critical_path(self.used, self.sleeps.worst(1))

    @cached_property
    def explained(self) -> analysis.Explanation:
        return analysis.explain(self.used, self.worst)

    @property
    def bins(self) -> Any:
        return self.usage.where("state == 'running'").bins("10ms", by="cpu")

    @cached_property
    def checked(self) -> batch.Check:
        return batch.check(self.path, BUDGET)

    @cached_property
    def compared(self) -> batch.Comparison:
        return batch.compare(self.path, self.path)

    @property
    def verdict(self) -> batch.Verdict:
        return self.compared.judge(above=10)


def drawn(ax: Any) -> None:
    ax.figure.canvas.draw()


def _count(parts: Any) -> int:
    return sum(map(len, parts))


def _analysis(name: str) -> Callable[[ks.Trace], Any]:
    return lambda trace: ANALYSES[name](trace).frame


CALLS: dict[str, Callable[..., Any]] = {
    "open": lambda path: ks.open(path),
    "merge": lambda trace, used: ks.merge([trace, used]).load_matrix(),
    "clock_offset": lambda trace, used: ks.clock_offset(trace, used, "work"),
    "cache_info": ks.cache_info,
    "set_cache_limit": lambda: ks.set_cache_limit(ks.cache_info().limit),
    "readable": lambda waits: ks.readable(waits.worst(1000)),
    "formats": ks.formats,
    "get_include": ks.get_include,
    "register_format": lambda: ks.register_format("wide", lambda _: {"ts": [], "event": []}),
    "sample": lambda: ks.sample(),
    "Trace.close": lambda trace: trace.close(),
    "Trace.comm": lambda trace, middle: trace.comm(1000, ts=middle),
    "Trace.decode": lambda trace, switches: trace.decode(switches, "prev_state"),
    "Trace.event_format": lambda trace: trace.event_format("sched_switch"),
    "Trace.event_id": lambda trace: trace.event_id("sched_switch"),
    "Trace.event_name": lambda trace, matrix: trace.event_name(matrix["event"][0]),
    "Trace.exclude": lambda trace: trace.exclude(cpus=0).load_matrix(),
    "Trace.health": lambda trace: repr(trace.health()),
    "Trace.info": lambda trace, switches: trace.info(switches),
    "Trace.iter_events": lambda trace: _count(trace.iter_events("sched_switch")),
    "Trace.iter_matrix": lambda trace: _count(trace.iter_matrix()),
    "Trace.load_events": lambda trace: trace.load_events(),
    "Trace.load_events, with labels": lambda trace: trace.load_events(labels=True),
    "Trace.load_matrix": lambda trace: trace.load_matrix(),
    "Trace.lost": lambda trace: trace.lost(),
    "Trace.mask": lambda trace, matrix: trace.select(events="sched_switch").mask(matrix),
    "Trace.read_event_field": lambda trace, offset: trace.read_event_field(offset, "next_pid"),
    "Trace.read_field": lambda trace, matrix: trace.read_field(matrix, "next_pid"),
    "Trace.record": lambda trace, offset: repr(trace.record(offset)),
    "Trace.select, by time": lambda trace, middle: trace.select(start=middle).load_matrix(),
    "Trace.select, by name": lambda trace: trace.select(pids="*1").load_matrix(),
    "Trace.select, by process": lambda trace: trace.select(tgids="*1").load_matrix(),
    "Trace.select, by a filter": lambda trace: trace.select(where=FILTER).load_matrix(),
    "Trace.sql": lambda trace: trace.sql("SELECT count(DISTINCT next_comm) FROM sched_switch"),
    "Trace.stack": lambda trace, switches: trace.stack(switches),
    "Trace.tasks": lambda trace: trace.tasks(),
    "Trace.to_pandas": lambda trace: trace.to_pandas(),
    "Trace.with_plugin": lambda trace: trace.with_plugin(lambda rows: rows).load_matrix(),
    "plugins.switch_to_next": lambda trace: trace.with_plugin(
        ks.plugins.switch_to_next
    ).load_matrix(),
    "EventFormat.find": lambda used: used.event_format("sched_switch").find("next_pid"),
    "Health.findings": lambda health: health.findings(),
    "Ragged.tolist": lambda ragged: ragged.tolist(),
    "Table.between": lambda matrix, middle: matrix.between(middle),
    "Table.find_time": lambda matrix, middle: matrix.find_time(middle),
    "Table.keys": lambda matrix: matrix.keys(),
    "Table.to_pandas": lambda switches: switches.to_pandas(),
    **{f"analysis.{name}": _analysis(name) for name in ANALYSES},
    "analysis.critical_path": lambda trace, worst: analysis.critical_path(trace, worst),
    "analysis.CriticalPath.plot": lambda path_of_worst: drawn(path_of_worst.plot()),
    "analysis.why": lambda trace: analysis.why(trace),
    "analysis.explain": lambda trace, worst: analysis.explain(trace, worst),
    "analysis.signal": lambda trace: (
        analysis.signal(trace, "sched_switch", "next_prio", "cpu").frame
    ),
    "analysis.pair": lambda trace: analysis.pair(trace, *TIMERS).frame,
    "analysis.profile": lambda trace: analysis.profile(trace, event="sched_switch"),
    "analysis.iter_results": lambda trace: _count(analysis.iter_results(trace, "task_states")),
    "analysis.Explanation.holders": lambda explained: explained.holders(),
    "analysis.Explanation.plot": lambda explained: drawn(explained.plot()),
    "analysis.Intervals.bins": lambda usage: usage.bins("10ms", by="cpu"),
    "analysis.Intervals.folded": lambda sleeps: sleeps.folded(),
    "analysis.Intervals.from_frame": lambda waits: analysis.Intervals.from_frame(waits.frame),
    "analysis.Intervals.intersect": lambda usage, waits: usage.intersect(waits, on="cpu"),
    "analysis.Intervals.lookup": lambda usage, switches: usage.lookup(switches, on="cpu"),
    "analysis.Intervals.overlaps": lambda waits: waits.overlaps(),
    "analysis.Intervals.plot": lambda waits: drawn(waits.plot()),
    "analysis.Intervals.subtract": lambda usage, waits: usage.subtract(waits, on="cpu"),
    "analysis.Intervals.summary": lambda waits: waits.summary(),
    "analysis.Intervals.summary, printed": lambda waits: repr(waits),
    "analysis.Intervals.union": lambda waits: waits.union(by="cpu"),
    "analysis.Intervals.where": lambda waits: waits.where("duration > 5000"),
    "analysis.Intervals.worst": lambda waits: waits.worst(),
    "analysis.Profile.folded": lambda samples: samples.folded(),
    "analysis.Profile.plot": lambda samples: drawn(samples.plot()),
    "analysis.Profile.summary": lambda samples: samples.summary(),
    "batch.check": lambda path: batch.check(path, BUDGET),
    "batch.compare": lambda path: batch.compare(path, path),
    "batch.map": lambda path: batch.map([path], lambda trace: len(trace.load_matrix())),
    "batch.read_events": lambda path: len(batch.read_events([path], "sched_switch")),
    "batch.summarize": lambda path: batch.summarize([path], "wakeup_latency"),
    "batch.Check.to_junit": lambda checked: checked.to_junit(),
    "batch.Check.to_markdown": lambda checked: checked.to_markdown(),
    "batch.Comparison.cells": lambda compared: compared.cells(),
    "batch.Comparison.judge": lambda compared: compared.judge(above=10),
    "batch.Comparison.regressions": lambda compared: compared.regressions(above=10),
    "batch.Verdict.to_junit": lambda verdict: verdict.to_junit(),
    "batch.Verdict.to_markdown": lambda verdict: verdict.to_markdown(),
    "export.csv": lambda trace, out: export.csv(trace, out),
    "export.kernelshark_session": lambda trace, out, worst: export.kernelshark_session(
        trace, out / "session.json", around=worst
    ),
    "export.parquet": lambda trace, out: export.parquet(trace, out),
    "export.perfetto": lambda trace, out, waits: export.perfetto(
        trace, out / "trace.pftrace", results=[waits], overwrite=True
    ),
    "plot.event_rates": lambda trace: drawn(plot.event_rates(trace)),
    "plot.explanation": lambda explained: drawn(plot.explanation(explained)),
    "plot.flamegraph": lambda sleeps: drawn(plot.flamegraph(sleeps)),
    "plot.latency_heatmap": lambda waits: drawn(plot.latency_heatmap(waits)),
    "plot.latency_histogram": lambda waits: drawn(plot.latency_histogram(waits)),
    "plot.over_time": lambda bins: drawn(plot.over_time(bins)),
    "plot.residency": lambda usage: drawn(plot.residency(usage)),
    "plot.task_colour": lambda: plot.task_colour(1000),
    "plot.timechart": lambda trace: drawn(plot.timechart(trace)),
    "view": lambda trace: viewer.first_picture_of(ks.view(trace)),
    "view, every task": lambda trace: viewer.first_picture_of(ks.view(trace, tasks="*")),
    "view, results": lambda used, worst, waits, usage: viewer.first_picture_of(
        ks.view(used, around=worst, results=[waits, usage])
    ),
}
"""Each analysis of `by_name.ANALYSES` has a row, which a later one replaces if it needs options."""

COMMANDS = {
    "ksharkpy check": ["check", "{path}", "--budget", BUDGET],
    "ksharkpy compare": ["compare", "{path}", "{path}"],
    "ksharkpy export": ["export", "{path}", "-o", "{out}"],
    "ksharkpy info": ["info", "{path}"],
    "ksharkpy plot": ["plot", "timechart", "{path}", "-o", "{out}/chart.png"],
    "ksharkpy report": ["report", "{path}"],
    "ksharkpy sample": ["sample"],
    "ksharkpy sql": ["sql", "SELECT max(duration) FROM wakeup_latency", "{path}"],
    "ksharkpy stats": ["stats", "wakeup_latency", "{path}"],
    "ksharkpy why": ["why", "{path}"],
}
"""The arguments of each command. Its time includes the start of Python."""
