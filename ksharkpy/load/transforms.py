"""What happens to the matrix after the engine: plugins, and the selections that follow them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.catalog import ID_COUNT, Catalog, translation
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.rules import Visibility
from ksharkpy.timeline.timeline import Timeline

if TYPE_CHECKING:
    from ksharkpy.trace.trace import Trace

BATCH_ROWS = 1 << 20
MATRIX_COLUMNS = ("event", "cpu", "pid", "offset", "ts", "stream")
REWRITABLE = ("event", "pid")


class Batch(Table):
    """The rows that a plugin is given."""

    def __init__(self, rows: Table, trace: "Trace") -> None:
        super().__init__(rows.raw_columns)
        self.trace = trace
        """The trace that the plugin was added to, to read fields and ids from."""


Plugin: TypeAlias = Callable[[Batch], Table | Mapping[str, Any]]


def by_stream(timeline: Timeline, rows: Table) -> Iterator[tuple[int, Any]]:
    """Each stream's id, and an index that picks its rows."""
    if len(timeline.streams) == 1:
        yield 0, slice(None)
        return
    order = np.argsort(rows["stream"].astype(np.uint16), kind="stable")
    ends = np.cumsum(np.bincount(rows["stream"], minlength=len(timeline.streams)))
    yield from enumerate(np.split(order, ends[:-1]))


@dataclass(frozen=True, eq=False)
class RuleTransform:
    streams: dict[int, Visibility]

    def moved(self, first_id: int) -> "RuleTransform":
        return RuleTransform({first_id + i: each for i, each in self.streams.items()})

    def mask(self, timeline: Timeline, rows: Table) -> NDArray[np.bool_]:
        shown = np.ones(len(rows), bool)
        for stream_id, chosen in by_stream(timeline, rows):
            if stream_id in self.streams:
                offset = timeline.stream(stream_id).clock_offset
                shown[chosen] = self.streams[stream_id].mask(rows[chosen], offset, timeline.catalog)
        return shown


def _translated(ids: NDArray[Any], source: Catalog, target: Catalog) -> NDArray[Any]:
    table = translation(source, target)
    if not table:
        return ids
    return np.where(
        ids.astype(np.uint32) < ID_COUNT, np.frombuffer(table, np.uint16)[ids % ID_COUNT], ids
    )


def _read_only(values: NDArray[Any]) -> NDArray[Any]:
    view = values.view()
    view.flags.writeable = False
    return view


@dataclass(frozen=True, eq=False)
class PluginTransform:
    """A plugin always sees the ids and times of the trace it was added to, even after a merge."""

    function: Plugin
    origin: "Trace"
    stream_ids: tuple[int, ...]
    """In the origin."""
    first_id: int = 0
    """Of the origin's streams, in the present trace."""

    def moved(self, first_id: int) -> "PluginTransform":
        return replace(self, first_id=self.first_id + first_id)

    def apply(self, timeline: Timeline, rows: Table) -> Table:
        if len(self.stream_ids) == len(timeline.streams):
            return self._apply_in_batches(timeline, rows)
        is_chosen = np.isin(rows["stream"] - self.first_id, self.stream_ids)
        places = np.concatenate([np.flatnonzero(~is_chosen), np.flatnonzero(is_chosen)])
        both = stack([rows[~is_chosen], self._apply_in_batches(timeline, rows[is_chosen])])
        return both[np.argsort(places, kind="stable")]

    def _apply_in_batches(self, timeline: Timeline, rows: Table) -> Table:
        starts = range(0, max(len(rows), 1), BATCH_ROWS)
        return stack([self._call(timeline, rows[start : start + BATCH_ROWS]) for start in starts])

    def _call(self, timeline: Timeline, rows: Table) -> Table:
        origin = self.origin.timeline
        batch = Batch(rows, self.origin)
        batch["event"] = _translated(rows["event"], timeline.catalog, origin.catalog)
        batch["ts"] = rows["ts"] - (
            timeline.streams[self.first_id].clock_offset - origin.streams[0].clock_offset
        )
        if len(origin.streams) > 1:
            batch["stream"] = rows["stream"] - self.first_id
        else:
            batch.raw_columns.pop("stream", None)
        fixed = {
            name: _read_only(batch[name])
            for name in MATRIX_COLUMNS
            if name in batch and name not in REWRITABLE
        }
        batch.raw_columns.update(fixed)

        result = self._checked(self.function(batch), fixed)
        changed = {
            name: result.raw_columns[name] for name in result.columns if name not in MATRIX_COLUMNS
        }
        changed["pid"] = result["pid"].astype(np.int32, copy=False)
        changed["event"] = _translated(
            result["event"].astype(np.int32, copy=False), origin.catalog, timeline.catalog
        )
        return Table({**rows.raw_columns, **changed})

    def _checked(self, result: object, fixed: dict[str, NDArray[Any]]) -> Table:
        plugin = f"plugin {getattr(self.function, '__name__', self.function)}"
        if not isinstance(result, Table | Mapping):
            raise TypeError(f"{plugin} must return a Table, not {type(result).__name__}")
        table = result if isinstance(result, Table) else Table(result)
        for name, values in fixed.items():
            if name not in table or not (
                table[name] is values or np.array_equal(table[name], values)
            ):
                raise ValueError(
                    f"{plugin} changed the rows or their {name!r}; "
                    "it may rewrite 'pid' and 'event', and add columns"
                )
        for name in REWRITABLE:
            if name not in table or (len(table) and table[name].dtype.kind not in "iu"):
                raise ValueError(f"{plugin} must leave integers in {name!r}")
        return table


Transform: TypeAlias = RuleTransform | PluginTransform


def _run(timeline: Timeline, rows: Table, labels: NDArray[Any] | None) -> tuple[Table, Any]:
    for transform in timeline.transforms:
        if isinstance(transform, PluginTransform):
            rows = transform.apply(timeline, rows)
        else:
            shown = transform.mask(timeline, rows)
            rows, labels = rows[shown], None if labels is None else labels[shown]
    return rows, labels


def run(timeline: Timeline, matrix: Table) -> Table:
    return _run(timeline, matrix, None)[0]


def surviving(timeline: Timeline, rows: Table, labels: NDArray[Any]) -> NDArray[Any]:
    """The labels of those rows that the transforms do not hide. `rows` has the matrix's columns."""
    if not hides_rows(timeline):
        return labels
    names = [name for name in MATRIX_COLUMNS if name != "stream" or len(timeline.streams) > 1]
    order = np.argsort(rows["ts"], kind="stable")
    kept: NDArray[Any] = _run(timeline, rows[names][order], labels[order])[1]
    return kept


def whole_visibility(timeline: Timeline, stream_id: int) -> Visibility:
    """A stream's own rules and those that follow its plugins, for work that runs no plugin."""
    later = (
        rule
        for transform in timeline.transforms
        if isinstance(transform, RuleTransform) and stream_id in transform.streams
        for rule in transform.streams[stream_id].rules
    )
    return timeline.streams[stream_id].visibility.also(*later)


def hides_rows(timeline: Timeline) -> bool:
    return any(isinstance(transform, RuleTransform) for transform in timeline.transforms)
