"""Two sets of runs, side by side."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.analysis.by_name import Analysis, choose
from ksharkpy.analysis.intervals import STATISTICS
from ksharkpy.batch.summaries import ROWS_SHOWN, Question, Summaries, gather
from ksharkpy.errors import Error
from ksharkpy.tables.cells import LENGTHS, cells_of
from ksharkpy.trace.file_sets import OpenOptions, Paths
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import aligned, html_table

SIDES = ("base", "new")
CHANGES = ("change", "change_low", "change_high")


def _check_alike(sides: dict[str, Summaries]) -> None:
    for name, side in sides.items():
        if not side.runs:
            raise Error(f"no {name} run could be read: {'; '.join(side.errors.values())}")
    ways: dict[tuple[str, str | None], str] = {}
    for side in sides.values():
        for file, run in zip(side.files["file"], side.runs, strict=True):
            ways.setdefault((run.title, run.origin), file)
    if len(ways) > 1:
        found = ", and ".join(
            f"{file} has {title}"
            + f" with origin {origin}" * (str(origin) not in title and bool(origin))
            for (title, origin), file in ways.items()
        )
        raise Error(
            f"the runs were measured differently: {found}. "
            "Record the same events in all, or choose one that all have with origin=."
        )


def _over_runs(side: Summaries, statistic: str) -> pd.DataFrame:
    """For each group: the number of runs, and the mean and its variance."""
    values = side.frame.astype({statistic: float}).groupby(side.by, dropna=False)[statistic]
    table = values.agg(runs="count", mean="mean", spread="var")
    if statistic in ("count", "total"):  # a run without the group had none of it
        runs, present = len(side.runs), table["runs"]
        squares = table["spread"].fillna(0) * (present - 1)
        squares += table["mean"] ** 2 * present * (runs - present) / runs
        spread = squares / (runs - 1) if runs > 1 else np.nan
        table = table.assign(mean=table["mean"] * present / runs, spread=spread, runs=runs)
    return table.assign(variance=table["spread"] / table["runs"])


def _margins(base: pd.DataFrame, new: pd.DataFrame, confidence: float) -> Any:
    """Half of Welch's interval for the difference of two means."""
    from scipy.special import stdtrit

    variance = base["variance"] + new["variance"]
    freedom = variance**2 / sum(side["variance"] ** 2 / (side["runs"] - 1) for side in (base, new))
    return stdtrit(freedom.fillna(1), (1 + confidence) / 2) * np.sqrt(variance)


class Comparison:
    """What `compare` found."""

    def __init__(
        self, base: Summaries, new: Summaries, statistic: str, confidence: float, is_time: bool
    ) -> None:
        self.base, self.new = base, new
        self.statistic, self.confidence = statistic, confidence
        self.errors = base.errors | new.errors
        """For each file that failed, and is left out: the reason."""
        self.excluded = {"base": base.excluded, "new": new.excluded}
        self.has_intervals = min(len(base.runs), len(new.runs)) > 1
        self._lengths = (*SIDES, *CHANGES) if is_time else ()
        before, after = _over_runs(base, statistic).align(_over_runs(new, statistic), axis=0)
        frame = pd.DataFrame({"base": before["mean"], "new": after["mean"]})
        margins = _margins(before, after, confidence)
        for name, side in zip(CHANGES, (0, -1, 1), strict=True):
            frame[name] = frame["new"] - frame["base"] + (side * margins if side else 0)
        for name in CHANGES:
            percent = 100 * frame[name] / frame["base"].abs()
            frame[name.replace("change", "percent")] = percent.mask(frame[name] == 0, 0)
        for name, table in zip(SIDES, (before, after), strict=True):
            frame[f"{name}_runs"] = table["runs"].fillna(0).astype(int)
        self.frame = frame.sort_values("percent", ascending=False, kind="stable").reset_index()
        """For each group: the mean over each side's runs, the change, and its interval."""

    def regressions(self, above: float) -> pd.DataFrame:
        """The groups that rose by over `above` percent and, given intervals, beyond doubt."""
        frame = self.frame
        if frame["change"].isna().all():
            raise Error("no group has samples on both sides, so nothing can be compared")
        return frame[
            (frame["percent"] > above) & ((frame["change_low"] > 0) | (not self.has_intervals))
        ]

    @property
    def caption(self) -> str:
        interval = (
            f"{self.confidence * 100:g}% intervals across runs"
            if self.has_intervals
            else "no confidence interval, as that takes two runs on each side"
        )
        return f"the change in {self.statistic}, with {interval}"

    @property
    def notes(self) -> list[str]:
        return [f"base: {self.base.caption}", f"new: {self.new.caption}"]

    def cells(self, most: int | None = None) -> list[list[str]]:
        hidden = [*CHANGES[1:], *["percent_low", "percent_high"] * (not self.has_intervals)]
        return cells_of(self.frame.drop(columns=hidden), most, self._lengths)

    def __repr__(self) -> str:
        return "\n".join(
            [self.caption, aligned(self.cells(ROWS_SHOWN)), *self.notes, *self.errors.values()]
        )

    def _repr_html_(self) -> str:
        return html_table(
            self.caption, self.cells(ROWS_SHOWN), [*self.notes, *self.errors.values()]
        )


def compare(
    base: Paths,
    new: Paths,
    analysis: str | Analysis = "wakeup_latency",
    statistic: str = "p99",
    by: str | Sequence[str] | None = None,
    confidence: float = 0.95,
    of: str = "duration",
    select: Mapping[str, Any] | None = None,
    salvage: bool = False,
    buffers: Sequence[str] | None = None,
    client: Any = None,
    progress: bool | None = None,
    **options: Any,
) -> Comparison:
    """How a statistic of each group changes from one set of runs to another. A run is a file.

    `statistic` is a column of a summary. By default tasks are grouped by name, as pids differ from
    run to run. The rest is as in `summarize`.
    """
    if statistic not in STATISTICS:
        raise ValueError(f"the statistic is one of {', '.join(STATISTICS)}, not {statistic!r}")
    if not 0 < confidence < 1:
        raise ValueError(f"the confidence lies between 0 and 1, and is not {confidence}")
    open_options = OpenOptions(select or {}, salvage, buffers)
    keys = None if by is None else listed(by)
    question = Question(choose(analysis, options), open_options, keys, of, keeps_pids=False)
    before, after = (gather(question, paths, client, progress) for paths in (base, new))
    _check_alike({"base": before, "new": after})
    return Comparison(before, after, statistic, confidence, statistic != "count" and of in LENGTHS)
