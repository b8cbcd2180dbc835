"""What a later question costs on an open trace, as a share of the first."""

import os
from pathlib import Path
from typing import Any

from benchmarks.jobs import Timed, ksharkpy
from benchmarks.measure import Result, measure

ANALYSES = (
    *("wakeup_latency", "task_states", "cpu_usage", "runqueue_depth"),
    *("interrupts", "syscalls", "cpu_idle"),
)
EXPLAINED = 10
LONGEST_PATH = 10**9


def explains(path: str) -> Timed:
    ks = ksharkpy()
    trace = ks.open(path)
    first, *others = ks.analysis.wakeup_latency(trace).worst(1 + EXPLAINED).itertuples()
    ks.analysis.explain(trace, first)
    return lambda: [ks.analysis.explain(trace, row) for row in others]


def path_of_sleep(path: str, which: str) -> Timed:
    """The "first" critical path of an open trace, or "another". Each is of a long sleep."""
    ks = ksharkpy()
    sleeps = ks.analysis.off_cpu(ks.open(path)).frame
    first, other = sleeps[sleeps["duration"] < LONGEST_PATH].nlargest(2, "duration").itertuples()
    trace = ks.open(path)
    if which != "first":
        ks.analysis.critical_path(trace, first)
    return lambda: ks.analysis.critical_path(trace, other)


def after_waits(path: str, name: str) -> Timed:
    ks = ksharkpy()
    trace, analyse = ks.open(path), getattr(ks.analysis, name)
    ks.analysis.wakeup_latency(trace)
    return lambda: analyse(trace).frame


def on_view(path: str, name: str, view: str) -> Timed:
    """The view is of the middle 1% of the time, of the three busiest tasks, or of two CPUs."""
    ks = ksharkpy()
    other = ks.open(path)
    runs = ks.analysis.cpu_usage(other).frame
    first, last = int(runs["start"].min()), int(runs["end"].max())
    busiest = runs[runs["pid"] > 0].groupby("pid")["duration"].sum().nlargest(3).index.tolist()
    other.close()
    middle = (first + last) // 2
    choices: dict[str, dict[str, Any]] = {
        "window": {"start": middle, "end": middle + (last - first) // 100},
        "tasks": {"pids": busiest},
        "CPUs": {"cpus": [0, 1]},
    }
    trace, analyse = ks.open(path), getattr(ks.analysis, name)
    analyse(trace)
    return lambda: analyse(trace.select(**choices[view])).frame


def chart(path: str, which: str) -> Timed:
    """All of a timechart but Matplotlib: the "first", or "another" around the worst wait."""
    os.environ["MPLBACKEND"] = "agg"
    ks = ksharkpy()
    from ksharkpy.plot import charts

    charts.draw_lanes = lambda _, lanes, *rest: lanes  # type: ignore[assignment]
    if which == "first":
        return lambda: ks.plot.timechart(ks.open(path))
    trace = ks.open(path)
    ks.plot.timechart(trace)
    worst = ks.analysis.wakeup_latency(ks.open(path)).worst(1)
    return lambda: ks.plot.timechart(trace, around=worst)


def _print_share(label: str, result: Result, first: Result) -> None:
    share = result.best / first.best
    print(f"  {label:48}{result.best * 1e3:7.1f} ms{share:7.2f} of the first", flush=True)


def later(path: Path, runs: int) -> None:
    print(f"\n{path.name}: later questions")
    firsts = {name: measure(runs, "our_analysis", path, name) for name in ANALYSES}
    explained = measure(runs, "later.explains", path)
    _print_share(f"{EXPLAINED} more of explain", explained, firsts["wakeup_latency"])
    for name in ("cpu_usage", "task_states", "runqueue_depth"):
        found = measure(runs, "later.after_waits", path, name)
        _print_share(f"{name} after wakeup_latency", found, firsts[name])
    for name, first in firsts.items():
        _print_share(f"{name}, the first call", first, first)
        for view in ("window", "tasks", "CPUs"):
            _print_share(
                f"  again, on some {view}", measure(runs, "later.on_view", path, name, view), first
            )
    first = measure(runs, "later.path_of_sleep", path, "first")
    _print_share("critical_path", first, first)
    _print_share("  another", measure(runs, "later.path_of_sleep", path, "another"), first)
    first = measure(runs, "later.chart", path, "first")
    _print_share("a timechart, without Matplotlib", first, first)
    _print_share("  another", measure(runs, "later.chart", path, "another"), first)
