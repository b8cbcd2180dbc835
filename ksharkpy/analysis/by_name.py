"""Analyses by name, for batches and the command."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal, TypeAlias

from ksharkpy.analysis.block import block_io
from ksharkpy.analysis.calls import syscalls
from ksharkpy.analysis.causes import explain
from ksharkpy.analysis.explanation import Explanation
from ksharkpy.analysis.function_graph import functions
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.irq import interrupts
from ksharkpy.analysis.markers import marker_spans
from ksharkpy.analysis.pairs import pair
from ksharkpy.analysis.power import cpu_frequency, cpu_idle
from ksharkpy.analysis.scheduling import (
    Origin,
    cpu_usage,
    runqueue_depth,
    task_states,
    wakeup_latency,
)
from ksharkpy.errors import MissingEventError
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import suggest

Analysis: TypeAlias = Callable[..., Intervals]
AnalysisName: TypeAlias = Literal[
    "block_io",
    "cpu_frequency",
    "cpu_idle",
    "cpu_usage",
    "explain",
    "functions",
    "interrupts",
    "marker_spans",
    "pair",
    "runqueue_depth",
    "syscalls",
    "task_states",
    "wakeup_latency",
]


def _explain_worst(trace: Trace, origin: Origin | None = None) -> Explanation:
    worst = wakeup_latency(trace, origin).worst(1)
    if len(worst) == 0:
        raise MissingEventError(f"{timeline_of(trace).label}: there is no whole wait to explain.")
    return explain(trace, worst)


ANALYSES: dict[str, Analysis] = {
    "block_io": block_io,
    "cpu_frequency": cpu_frequency,
    "cpu_idle": cpu_idle,
    "cpu_usage": cpu_usage,
    "explain": _explain_worst,
    "functions": functions,
    "interrupts": interrupts,
    "marker_spans": marker_spans,
    "pair": pair,
    "runqueue_depth": runqueue_depth,
    "syscalls": syscalls,
    "task_states": task_states,
    "wakeup_latency": wakeup_latency,
}
"""An analysis that is listed here can be named in the command, in batches and in the gate."""


def choose(wanted: str | Analysis, options: Mapping[str, Any]) -> Callable[[Trace], Intervals]:
    """By name, "explain" is that of the worst wake-up latency."""
    function = ANALYSES.get(wanted.replace("-", "_")) if isinstance(wanted, str) else wanted
    if function is None:
        near = suggest(str(wanted), ANALYSES) or f" There are {', '.join(ANALYSES)}."
        raise ValueError(f"there is no analysis {wanted!r}.{near}")
    try:
        inspect.signature(function).bind(None, **options)
    except TypeError as error:
        raise ValueError(f"the options do not suit {wanted}: {error}") from None
    return partial(function, **options)
