"""Analyses by name, for batches and the command."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, Literal, TypeAlias

from ksharkpy.analysis.block import block_io
from ksharkpy.analysis.calls import syscalls
from ksharkpy.analysis.causes import explanation_of
from ksharkpy.analysis.contention import locks
from ksharkpy.analysis.explanation import Explanation
from ksharkpy.analysis.function_graph import functions
from ksharkpy.analysis.guests import kvm_exits
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.irq import interrupts
from ksharkpy.analysis.markers import marker_spans
from ksharkpy.analysis.off_cpu import off_cpu
from ksharkpy.analysis.pairs import pair
from ksharkpy.analysis.path_result import CriticalPath
from ksharkpy.analysis.paths import critical_path
from ksharkpy.analysis.power import cpu_frequency, cpu_idle
from ksharkpy.analysis.profiles import profile, profile_as_intervals
from ksharkpy.analysis.runner import parts_of
from ksharkpy.analysis.scheduling import (
    Origin,
    cpu_usage,
    runqueue_depth,
    task_states,
    wakeup_latency,
)
from ksharkpy.analysis.signals import counters, signal
from ksharkpy.analysis.timerlat_tracer import timerlat
from ksharkpy.analysis.timers import timer_latency
from ksharkpy.analysis.work_items import workqueues
from ksharkpy.errors import MissingEventError
from ksharkpy.load.parts import PART_ROWS, checked_rows, part_rows
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import suggest

Analysis: TypeAlias = Callable[..., Intervals]
AnalysisName: TypeAlias = Literal[
    "block_io",
    "counters",
    "cpu_frequency",
    "cpu_idle",
    "cpu_usage",
    "critical_path",
    "explain",
    "functions",
    "interrupts",
    "kvm_exits",
    "locks",
    "marker_spans",
    "off_cpu",
    "pair",
    "profile",
    "runqueue_depth",
    "signal",
    "syscalls",
    "task_states",
    "timer_latency",
    "timerlat",
    "wakeup_latency",
    "workqueues",
]


def _explain_worst(
    trace: Trace, origin: Origin | None = None, latency: str = "wakeup_latency"
) -> Explanation:
    waits = parts_of(choose(latency, {"origin": origin} if origin else {}), trace, part_rows())
    worst = [found for part in waits if len(found := part.worst(1))]
    if not worst:
        raise MissingEventError(f"{timeline_of(trace).label}: there is no whole wait to explain.")
    return explanation_of(trace, max(worst, key=lambda row: row["duration"].iloc[0]))


def _paths_of_all(trace: Trace, spans: str = "marker_spans") -> CriticalPath:
    """Give the paths of another analysis's rows. Of spans that nest, the outermost are enough."""
    rows = choose(spans, {})(trace).known
    if "self_time" in rows and "depth" in rows:
        rows = rows[rows["depth"] == 0]
    return critical_path(trace, rows)


ANALYSES: dict[str, Analysis] = {
    "block_io": block_io,
    "counters": counters,
    "cpu_frequency": cpu_frequency,
    "cpu_idle": cpu_idle,
    "cpu_usage": cpu_usage,
    "critical_path": _paths_of_all,
    "explain": _explain_worst,
    "functions": functions,
    "interrupts": interrupts,
    "kvm_exits": kvm_exits,
    "locks": locks,
    "marker_spans": marker_spans,
    "off_cpu": off_cpu,
    "pair": pair,
    "profile": profile_as_intervals,
    "runqueue_depth": runqueue_depth,
    "signal": signal,
    "syscalls": syscalls,
    "task_states": task_states,
    "timer_latency": timer_latency,
    "timerlat": timerlat,
    "wakeup_latency": wakeup_latency,
    "workqueues": workqueues,
}
"""An analysis that is listed here can be named in the command, in batches and in the gate."""


def choose(wanted: str | Analysis, options: Mapping[str, Any]) -> Callable[[Trace], Intervals]:
    """By name, "explain" is that of the worst row of the analysis `latency`."""
    function = ANALYSES.get(wanted.replace("-", "_")) if isinstance(wanted, str) else wanted
    if function is profile:  # type: ignore[comparison-overlap]
        function = profile_as_intervals
    if function is None:
        near = suggest(str(wanted), ANALYSES) or f" There are {', '.join(ANALYSES)}."
        raise ValueError(f"there is no analysis {wanted!r}.{near}")
    try:
        inspect.signature(function).bind(None, **options)
    except TypeError as error:
        raise ValueError(f"the options do not suit {wanted}: {error}") from None
    return partial(function, **options)


def measured_column(analyse: Callable[[Trace], Intervals], of: str) -> str:
    """Where a `duration` is the default, a sample's `weight` or a signal's `value` stands in."""
    instead: dict[Any, str] = {profile_as_intervals: "weight", signal: "value", counters: "value"}
    return instead.get(getattr(analyse, "func", None), of) if of == "duration" else of


def iter_results(
    trace: Trace, analysis: AnalysisName | Analysis, *, rows: int = PART_ROWS, **options: Any
) -> Iterator[Intervals]:
    """Run an analysis in parts, in memory that grows with the tasks but not with the file.

    :param trace: The trace, or a view of it.
    :param analysis: An analysis, or its name. Any other function from a Trace to Intervals runs
        whole, and gives one part.
    :param rows: About so many records are read for each part.
    :param options: Further arguments for the analysis.
    :return: An iterator of Intervals. Together they have the rows of the whole result, each once,
        and their `excluded` add up. A span comes in the part in which it is found to have ended,
        so the rows are in order of `start` only within a part. A part may be empty.
    :raises ValueError: If there is no such analysis, the options do not suit it, or `rows` is less
        than 1. The analysis's own errors come too.

    >>> parts = ks.analysis.iter_results(trace, "wakeup_latency", rows=5000)
    >>> sum(len(part) for part in parts)
    3480
    """
    timeline_of(trace)
    return parts_of(choose(analysis, options), trace, checked_rows(rows))
