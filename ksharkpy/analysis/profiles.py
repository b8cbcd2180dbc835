"""Where the CPUs' time went, by perf's samples."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.analysis import folding
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.engine.rows import order_of, taken
from ksharkpy.errors import MissingEventError
from ksharkpy.load import task_names
from ksharkpy.load.samples import CLOCKS, PREFERRED, Samples, counter_of, load_samples
from ksharkpy.load.stack_fields import is_sampling_event
from ksharkpy.load.stream_stats import visible_losses
from ksharkpy.tables.stacks import SEPARATOR, Stacks, as_one_frame
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.arguments import listed
from ksharkpy.util.text import aligned, counted, html_table, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FUNCTIONS_SHOWN = 15
NO_SAMPLES = {
    "ts": np.int64,
    "common_cpu": np.int32,
    "common_pid": np.int32,
    "common_stream": np.int32,
    "weight": np.int64,
}


class Profile:
    """A Profile holds the samples of one event. Print it for the functions that have the most.

    >>> samples = ks.analysis.profile(ks.open(ks.sample("stacks")))
    >>> samples.event, list(samples.frame)
    ('cpu-clock', ['ts', 'cpu', 'pid', 'comm', 'tgid', 'process', 'function', 'stack', 'weight'])
    """

    def __init__(self, frame: pd.DataFrame, event: str, lost: int, notes: Sequence[str]) -> None:
        self.frame = frame
        """This has a row for each sample, in order of `ts`. `function` is where it was taken, and
        `stack` has its frames, outermost first and joined by ";". `weight` is how much of the event
        it stands for, such as cycles or nanoseconds."""
        self.event = event
        """This names the event that was sampled."""
        self.title = f"profile of {event}"
        """This says what was measured."""
        self.excluded = {"lost": lost, "edge": 0, "unpaired": 0}
        """"lost" counts the records, of any event, that the recording says it has lost."""
        self.notes = list(notes)
        """These say what else the reader should know, such as which other events were sampled."""

    def __len__(self) -> int:
        return len(self.frame)

    @property
    def known(self) -> pd.DataFrame:
        """This is `frame`, as every sample is proved."""
        return self.frame

    @property
    def weighs_time(self) -> bool:
        """This is True if the weights are nanoseconds."""
        return self.event in CLOCKS and bool((self.frame["weight"] > 1).any())

    def _weights_with_callees(self, keys: list[str]) -> "pd.Series[int]":
        """A sample counts once for each function in its stack, even one that calls itself."""
        others = [key for key in keys if key not in ("function", "stack")]
        groups = self.frame.groupby([*others, "stack"], observed=True, dropna=False)
        sums = groups["weight"].sum().reset_index()
        functions = sums["stack"].astype(object).str.split(SEPARATOR, regex=False)
        sums["function"] = functions.map(lambda each: list(set(each)), na_action="ignore")
        return sums.explode("function").groupby(keys, observed=True, dropna=False)["weight"].sum()

    def summary(self, by: str | Sequence[str] = "function") -> pd.DataFrame:
        """Give the share of each function, as `perf report --children` does.

        :param by: The columns to group by, such as ["comm", "function"].
        :return: A row for each group, with the largest `self` first. `count` and `weight` are of
            the samples that were taken in the function itself, and `self` is their share of all
            weight, from 0 to 1. `total` is the share of those that have it anywhere in their stack.
        :raises KeyError: If there is no such column.

        >>> shares = ks.analysis.profile(ks.open(ks.sample("stacks"))).summary()
        >>> shares.loc["burn_parse", ["count", "self"]].round(2).tolist()
        [118.0, 0.11]
        """
        keys = listed(by)
        groups = self.frame.groupby(keys or np.full(len(self), "all"), observed=True, dropna=False)
        table = groups.agg(count=("weight", "size"), weight=("weight", "sum"))
        totals = table["weight"]
        if "function" in keys and folding.has_stacks(self):
            totals = self._weights_with_callees(keys)
            table = table.reindex(totals.index, fill_value=0)
        whole = self.frame["weight"].sum()
        table["self"], table["total"] = table["weight"] / whole, totals / whole
        return table.sort_values(["self", "total"], ascending=False, kind="stable")

    def folded(self, *, by: str | Sequence[str] = ()) -> str:
        """Write the stacks in the format of FlameGraph, which speedscope and others read too.

        :param by: Columns, such as "comm", whose values become the outermost frames.
        :return: A line for each distinct stack, with a space and the sum of its weights.
        :raises ValueError: If no sample has a stack or an address.

        >>> samples = ks.analysis.profile(ks.open(ks.sample("stacks")))
        >>> sum(int(line.split()[-1]) for line in samples.folded().splitlines())
        1072000000
        """
        return folding.folded(self, by, "stack")

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw a flame graph. It needs the extra `plot`.

        :param ax: The Axes to draw on. The default is those of a new figure.
        :return: The Axes.

        >>> ks.analysis.profile(ks.open(ks.sample("stacks"))).plot().get_xlabel()
        'share of the whole'
        """
        from ksharkpy.draw import flame

        return flame.flames(folding.flames_of(self, None, flame.LEAST_SHARE), ax)

    @property
    def caption(self) -> str:
        """This says what was sampled, and what the recording lacks."""
        return printable("; ".join([f"{self.title}: {counted(len(self), 'sample')}", *self.notes]))

    def _cells(self) -> list[list[str]]:
        rows = self.summary()[:FUNCTIONS_SHOWN][["count", "self", "total"]].itertuples()
        return [["function", "count", "self", "total"]] + [
            [printable(str(name)), f"{count:,}", f"{own:.2%}", f"{total:.2%}"]
            for name, count, own, total in rows
        ]

    def __repr__(self) -> str:
        return f"{self.caption}\n{aligned(self._cells())}"

    def _repr_html_(self) -> str:
        return html_table(self.caption, self._cells())


def _counters(parts: list[Samples]) -> list[str]:
    """List the counters that have samples, with the best for a profile first."""
    counters = sorted({counter_of(part.event) for part in parts if len(part.rows)})
    return sorted(counters, key=lambda each: (*PREFERRED, each).index(each))


def _samples(timeline: Timeline, event: str | None) -> tuple[str, list[Samples], list[str]]:
    """Give the chosen event's name and samples, and the names of the other sampled events."""
    if event is not None:
        name = timeline.catalog.full_name(event, timeline.label)
        return name.partition("/")[2], load_samples(timeline, [name]), []
    events = list(filter(is_sampling_event, timeline.catalog.ids))
    parts = load_samples(timeline, events) if events else []
    counters = _counters(parts)
    if events and not counters and timeline.is_view:
        counters = _counters(load_samples(timeline.unfiltered, events))[:1]
    if not counters:
        raise MissingEventError(
            f"{timeline.label}: there are no samples of a clock or a counter. To record them: "
            "perf record -g -a. To count the stacks of another event, pass it as the option event."
        )
    return counters[0], [p for p in parts if counter_of(p.event) == counters[0]], counters[1:]


def _is_during(spans: pd.DataFrame, ts: NDArray[np.int64]) -> NDArray[np.bool_]:
    starts, ends = (np.sort(spans[name].to_numpy(np.int64)) for name in ("start", "end"))
    return starts.searchsorted(ts, "right") > ends.searchsorted(ts, "right")


def _losses(timeline: Timeline) -> tuple[int, list[str]]:
    counts = visible_losses(timeline)["count"]
    unmarked = sum(stream.facts["unmarked_losses"] for stream in timeline.streams)
    lost = int(np.maximum(counts, 1).sum()) + unmarked
    least = "at least " if (counts < 0).any() else ""
    return lost, [f"the recording has lost {least}{counted(lost, 'record')}"] if lost else []


def profile(trace: Trace, *, event: str | None = None, during: Intervals | None = None) -> Profile:
    """Gather perf's samples, with the function and the stack of each.

    :param trace: A recording of `perf record`, or the text of `perf script`. A view limits the
        samples to its tasks, CPUs and times.
    :param event: The event whose records are the samples. It may be a tracepoint, also in a
        trace.dat with stacks. The default is cycles or a clock, or else another of perf's counters.
    :param during: Keep only the samples that were taken during these spans, on any CPU.
    :return: A Profile.
    :raises MissingEventError: If there are no samples, or there is no such event.

    >>> recording = ks.open(ks.sample("stacks"))
    >>> ks.analysis.profile(recording.select(pids="parse-w*")).summary().index[:2].tolist()
    ['burn_parse', 'burn_hash']
    """
    if during is not None and not isinstance(during, Intervals):
        raise TypeError(f"during= takes Intervals, not {type(during).__name__}")
    timeline = timeline_of(trace)
    name, parts, others = _samples(timeline, event)
    empty = Table({column: np.empty(0, dtype) for column, dtype in NO_SAMPLES.items()})
    rows = stack([part.rows[list(NO_SAMPLES)] for part in parts] or [empty])
    stacks = Stacks.end_to_end([part.stacks for part in parts])
    if len(parts) > 1 or during is not None:
        chosen = order_of(rows["ts"])
        if during is not None:
            chosen = chosen[_is_during(during.known, rows["ts"][chosen])]
        rows, stacks = taken(rows, chosen), stacks[chosen]
    columns: dict[str, Any] = {each.removeprefix("common_"): rows[each] for each in NO_SAMPLES}
    columns |= task_names.task_columns(timeline, Table(columns))
    columns["function"] = stacks.described(lambda frames: as_one_frame(frames[0]))
    columns["stack"] = stacks.joined()
    names = ["ts", "cpu", "pid", "comm", "tgid", "process", "function", "stack", "weight"]
    if len(timeline.machines()) > 1:
        names.insert(6, "stream")
    lost, notes = _losses(timeline)
    if others:
        notes.append(f"also sampled: {', '.join(others)}")
    if during is not None:
        notes.append(f"only during: {during.title}")
    return Profile(Table(columns)[names].to_pandas(), name, lost, notes)


def profile_as_intervals(trace: Trace, event: str | None = None) -> Intervals:
    """Give the samples as spans of no length, for batches and the gate, which sum `weight`."""
    found = profile(trace, event=event)
    ts = found.frame["ts"]
    frame = pd.concat([pd.DataFrame({"start": ts, "end": ts, "duration": 0}), found.frame], axis=1)
    return Intervals(frame, found.excluded, found.title, ["function"], notes=found.notes)
