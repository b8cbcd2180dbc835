"""The sum of a result's rows for each of its stacks."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
import pandas as pd

from ksharkpy.algebra.flames import FlameGraph, flame_graph
from ksharkpy.tables.stacks import SEPARATOR, as_one_frame
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import printable

NO_STACK = "[no stack]"
HOW_TO_RECORD = "perf record -g, or trace-cmd record -e EVENT -R stacktrace"


class HasStacks(Protocol):
    title: str

    @property
    def known(self) -> pd.DataFrame: ...
    @property
    def caption(self) -> str: ...


def has_stacks(result: HasStacks, column: str = "stack") -> bool:
    frame = result.known
    return column in frame and bool(frame[column].notna().any())


def weights_by_stack(
    result: HasStacks, by: str | Sequence[str] = (), column: str = "stack"
) -> dict[str, int]:
    """Sum the rows by stack, with the values of the columns `by` as the outermost frames."""
    frame = result.known
    if column not in frame:
        raise ValueError(
            f"{result.title}: there are no stacks, as there is no column {column!r}. "
            "The results of off_cpu, profile and locks have stacks."
        )
    if len(frame) and frame[column].isna().all():
        raise ValueError(f"{result.title}: there are no stacks. To record them: {HOW_TO_RECORD}")
    keys = [*listed(by), column]
    measure = "weight" if "weight" in frame else "duration"
    sums = frame.groupby(keys, observed=True, dropna=False, sort=False)[measure].sum()
    parts = [sums.index.get_level_values(level) for level in range(len(keys))]
    stacks = np.where(parts[-1].isna(), NO_STACK, np.asarray(parts[-1], object)).tolist()
    for part in reversed(parts[:-1]):
        stacks = [
            as_one_frame(str(value)) + SEPARATOR + stack
            for value, stack in zip(part, stacks, strict=True)
        ]
    weights: dict[str, int] = {}
    for stack, weight in zip(map(printable, stacks), sums.tolist(), strict=True):
        weights[stack] = weights.get(stack, 0) + int(weight)
    return weights


def folded(result: HasStacks, by: str | Sequence[str], column: str) -> str:
    weights = weights_by_stack(result, by, column)
    return "".join([f"{stack} {weights[stack]}\n" for stack in sorted(weights)])


def flames_of(
    result: HasStacks,
    base: HasStacks | None,
    least_share: float,
    by: str | Sequence[str] = (),
    column: str = "stack",
) -> FlameGraph:
    before = None if base is None else weights_by_stack(base, by, column)
    if before is not None and not any(before.values()):
        raise ValueError("the base is empty, so there is nothing to compare with")
    weights = weights_by_stack(result, by, column)
    is_time = getattr(result, "weighs_time", "weight" not in result.known)
    return flame_graph(weights, before, result.caption, is_time, least_share)
