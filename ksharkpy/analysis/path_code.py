"""Names the program's code in which a part of a critical path was spent."""

import re
from itertools import pairwise
from typing import Any

import pandas as pd

from ksharkpy.analysis.off_cpu import off_cpu
from ksharkpy.analysis.profiles import profile
from ksharkpy.errors import MissingEventError
from ksharkpy.load.tracer_frames import UNNAMED
from ksharkpy.tables.stacks import SEPARATOR
from ksharkpy.trace.trace import Trace, timeline_of

LEAST_SAMPLES = 3
SYSTEM_CALL_ENTRY = re.compile(r"entry_(SYS|INT80)|el0t?_(64_|32_)?sync$|ret_fast_syscall")


def _view_of(trace: Trace, parts: pd.DataFrame) -> Trace:
    """Show the parts' task, whatever the user's view hides."""
    return Trace(timeline_of(trace).unfiltered).select(pids=int(parts["pid"].iloc[0]))


def _on_machine(rows: pd.DataFrame, parts: pd.DataFrame) -> pd.DataFrame:
    if "stream" not in rows or "stream" not in parts:
        return rows
    return rows[rows["stream"] == parts["stream"].iloc[0]]


def function_that_ran(trace: Trace, parts: pd.DataFrame) -> str | None:
    """Name the function that has most of perf's samples in these parts of one task, if one has."""
    try:
        samples = _on_machine(profile(_view_of(trace, parts)).frame, parts)
    except MissingEventError:
        return None
    started, ended = (parts[side].searchsorted(samples["ts"], "right") for side in ("start", "end"))
    samples = samples[started > ended]
    weights: Any = samples.groupby("function", observed=True)["weight"].sum()
    if len(samples) < LEAST_SAMPLES or not 2 * weights.max() > samples["weight"].sum():
        return None
    return None if UNNAMED.match(weights.idxmax()) else str(weights.idxmax())


def caller_of_sleep(trace: Trace, part: pd.DataFrame) -> str | None:
    """Name the function that made the system call in which this one part was slept."""
    sleeps = _on_machine(off_cpu(_view_of(trace, part)).frame, part)
    start = part["start"].iloc[0]
    is_it = (sleeps["start"] <= start) & (start < sleeps["end"])
    for stack in sleeps["stack"][is_it].dropna():
        for caller, callee in pairwise(stack.split(SEPARATOR)):
            if SYSTEM_CALL_ENTRY.match(callee) and not UNNAMED.match(caller):
                return str(caller)
    return None
