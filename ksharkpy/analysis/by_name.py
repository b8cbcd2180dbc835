"""Analyses by name, for batches and the command."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

from ksharkpy import analysis
from ksharkpy.analysis.explanation import Explanation, explain
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.scheduling import wakeup_latency
from ksharkpy.errors import MissingEventError
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import suggest

Analysis: TypeAlias = Callable[..., Intervals]


def _explain_worst(trace: Trace, origin: str | None = None) -> Explanation:
    worst = wakeup_latency(trace, origin).worst(1)
    if len(worst) == 0:
        raise MissingEventError(f"{timeline_of(trace).label}: there is no whole wait to explain.")
    return explain(trace, worst)


ANALYSES: dict[str, Analysis] = {
    name: getattr(analysis, name) for name in analysis.__all__ if name.islower()
} | {"explain": _explain_worst}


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
