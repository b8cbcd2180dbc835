"""What a gate knows of each group in one run: its statistics, and how much may be missing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis.statistics import Statistic, percent_of
from ksharkpy.batch.missing import missing_records
from ksharkpy.batch.samples import Kind, Samples
from ksharkpy.load.stream_stats import visible_gaps
from ksharkpy.timeline.rules import TaskRule
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.health import Health

MOST_EXCLUDED = 5.0
"""By default, a gate bears the loss of this percentage, unless the statistic is in the tail."""
LOSSES = ("excluded", "unpaired", "in_gaps", "lost_records")
"""These figures say how much may be missing without any bound."""
STALL_FACTOR = 100
"""A stall matters to a percentile if it is so many times as long as the span that was expected."""


def at_most(statistic: Statistic) -> str:
    """Name the column in which the spans that have only an upper bound count at that bound."""
    return f"{statistic} at most"


def _gap_percents(timeline: Timeline) -> dict[int, float]:
    """For each CPU that has gaps, find how much of the shown time they take."""
    percents: dict[Any, float] = {}
    for stream in timeline.streams:
        gaps = visible_gaps(stream)
        if len(gaps) and (span := stream.span()):
            first, last = (
                max(span[0], stream.visibility.first),
                min(span[1], stream.visibility.last),
            )
            lengths = gaps["ts"].clip(first, last) - gaps["since"].clip(first, last)
            for cpu, length in pd.Series(lengths).groupby(gaps["cpu"]).sum().to_dict().items():
                percent = min(100 * length / max(last - first, 1), 100)
                percents[cpu] = max(percent, percents.get(cpu, 0))
    return percents


def _on_own_cpus(
    percents: dict[int, float], timeline: Timeline, cpus: "pd.Series[Any]", numbers: Any, count: int
) -> Any:
    """For each group, find the largest of the percentages that its CPUs have lost.

    It is NaN for a group that used none of those CPUs.
    """
    found = np.full(count, np.nan)
    chooses_tasks = any(stream.visibility.rules_of(TaskRule) for stream in timeline.streams)
    for cpu, percent in percents.items():
        users = numbers[(cpus == cpu).to_numpy()]
        if len(users) == 0 and not chooses_tasks:  # all that happened there may be lost
            users = np.arange(count)
        found[users] = np.fmax(found[users], percent)
    return found


def _missing_percents(samples: Samples, missing: int, counts: Any) -> Any:
    """Give so many missing spans as a percentage. Where all time is shared out, time counts."""
    if missing <= 0:
        return 0.0
    if samples.divided_by and samples.unknown_time:
        return 100 * samples.unknown_time / samples.time
    return 100 * missing / (missing + counts)


def _losses(samples: Samples, counts: Any, in_gaps: Any) -> dict[str, Any]:
    """For each group, find how much of it may be missing without any bound."""
    lost, unpaired = samples.excluded["lost"], samples.excluded["unpaired"]
    bounded = (samples.uncertain["bound"] == "at most").sum()
    missing, has_gaps = lost + unpaired - bounded, ~np.isnan(in_gaps)
    if not (lost or samples.notes or has_gaps.any()):
        # A complete recording has some unpaired events too. Each thread that makes system calls
        # starts by returning from a fork, and ends in a call that never returns.
        missing -= 2 * len(samples.pids)
        return {"excluded": 0.0, "unpaired": _missing_percents(samples, missing, counts.sum())}
    # Nothing says whose the lost spans were, so each group on a CPU with gaps may own them all.
    owners = np.where(has_gaps | ~has_gaps.any(), counts, counts.sum())
    return {"excluded": _missing_percents(samples, missing, owners), "unpaired": 0.0}


def stall(row: dict[Any, Any], column: str, statistic: Statistic) -> float:
    """Give the length in that column if it is more of the run than lies above the percentile, or 0.

    A task gives no samples while it is stalled, so a percentile takes all that time for one.
    """
    percent = percent_of(statistic)
    if percent is None or percent == 100:
        return 0
    return row[column] if 100 * row[column] > (100 - percent) * row["covered"] else 0


def figures_of(
    samples: Samples, timeline: Timeline, health: Health, judged: Sequence[Statistic]
) -> pd.DataFrame:
    """Give a row for each group, with each statistic and its `at_most`.

    Spans that lasted at least so long count at that length. Unknown time never counts, and idle
    time only in a group that has nothing else, which `is_idle` marks. `samples` counts what
    counted. `bounded` and `excluded` are the percentages of the group that have only an upper
    bound and that have none, and `in_gaps` is that of its CPU's time. In a complete recording,
    `unpaired` takes the place of `excluded`. `lost_records` is the percentage of the records that
    are missing. `longest` and `longest_open` are lengths of spans, `covered` is that of the whole
    result, and `busy` is a task's total where all time is shared out.
    """
    kinds, numbers, count = samples.kinds, samples.numbers, len(samples.groups)
    is_known, is_bounded = kinds != Kind.UNKNOWN, kinds == Kind.AT_MOST
    has_work = np.bincount(numbers[is_known & (kinds != Kind.IDLE)], minlength=count) > 0
    counts = is_known & ~((kinds == Kind.IDLE) & has_work[numbers])
    names = list({"count", "total", "max", *judged})

    def measured(is_chosen: NDArray[np.bool_]) -> pd.DataFrame:
        table = samples.table(is_chosen, names)[names].astype(float).reindex(range(count))
        return table.fillna({"count": 0, "total": 0})

    least = measured(counts & ~is_bounded)
    most = measured(counts) if is_bounded.any() else least
    figures = pd.DataFrame({"samples": least["count"].astype(int), "is_idle": ~has_work})
    for name in judged:
        figures[name], figures[at_most(name)] = least[name], np.fmax(least[name], most[name])
    users, cpus = samples.cpus_of_groups()
    in_gaps = _on_own_cpus(_gap_percents(timeline), timeline, cpus, users, count)
    everything = most["count"].to_numpy()
    figures["bounded"] = 100 * (everything - least["count"]) / np.maximum(everything, 1)
    figures = figures.assign(**_losses(samples, everything, in_gaps))
    figures["in_gaps"] = np.nan_to_num(in_gaps)
    by_cpu, unplaced = missing_records(timeline, health)
    figures["lost_records"] = np.fmax(_on_own_cpus(by_cpu, timeline, cpus, users, count), unplaced)
    figures = figures.assign(longest=0.0, longest_open=0.0, busy=0.0)
    if samples.of == "duration":
        figures["longest"] = least["max"].fillna(0)
        figures["longest_open"] = measured(kinds == Kind.AT_LEAST)["max"].fillna(0)
        if samples.divided_by is not None and "comm" in samples.keys:
            figures["busy"] = least["total"]
    figures["covered"] = samples.time_covered
    return figures[np.bincount(numbers[is_known], minlength=count) > 0]


@dataclass(frozen=True)
class Tolerance:
    """How few samples, and how much loss, a gate bears."""

    min_samples: int
    max_excluded: float | None

    def __post_init__(self) -> None:
        if self.min_samples < 1:
            raise ValueError(f"min_samples must be at least 1, not {self.min_samples}")
        if self.max_excluded is not None and not 0 <= self.max_excluded <= 100:
            raise ValueError(f"max_excluded is a percentage, and is not {self.max_excluded}")

    def upper(self, statistic: Statistic) -> str:
        """Name the column with the most that the statistic may be, but for an allowed loss."""
        return at_most(statistic) if self.max_excluded is None else statistic

    def too_few(self, row: dict[Any, Any]) -> str | None:
        """Say so, with the remedy, if a group has too few samples in a run."""
        if row["samples"] >= self.min_samples:
            return None
        if row["samples"] == 0 and row["bounded"]:
            return f"{row['file']} proves none of its spans. Record all tasks and CPUs."
        return (
            f"{row['file']} has only {row['samples']:,} of the {self.min_samples:,} samples that "
            "are needed. Record for longer, or lower --min-samples."
        )

    def too_lossy(self, row: dict[Any, Any], statistic: Statistic) -> str | None:
        """Say so, with the remedy, if enough of a group is missing to hide its statistic."""
        excluded, most, most_overall = row["excluded"], self.max_excluded, self.max_excluded
        if most is None or most_overall is None:
            percent = 100 if statistic == "max" else percent_of(statistic) or 0
            most, most_overall = min(MOST_EXCLUDED, 100 - percent), MOST_EXCLUDED
        else:
            excluded += row["bounded"] * (100 - excluded) / 100
        if excluded > most:
            loss = f"up to {excluded:.3g}% of it is excluded, and {most:g}% is the most"
        elif row["in_gaps"] > most_overall:
            loss = (
                f"{row['in_gaps']:.3g}% of a CPU's time is lost, and {most_overall:g}% is the most"
            )
        elif row["lost_records"] > most_overall:
            loss = (
                f"{row['lost_records']:.3g}% of the records are missing, "
                f"and {most_overall:g}% is the most"
            )
        elif row["unpaired"] > most_overall:
            return (
                f"in {row['file']}, {row['unpaired']:.3g}% of the result is unpaired. Record the "
                "events of both ends, or raise --max-excluded."
            )
        else:
            return None
        return (
            f"in {row['file']}, {loss} that is allowed. Record all tasks and CPUs with a larger "
            "buffer (trace-cmd record -b), or raise --max-excluded."
        )


def unproved(row: dict[Any, Any]) -> str:
    """Say, with the remedy, that the spans with only an upper bound would change the answer."""
    return (
        f"in {row['file']}, the answer depends on spans that have only an upper bound. Record all "
        "tasks and CPUs with a larger buffer (trace-cmd record -b), or set --max-excluded."
    )
