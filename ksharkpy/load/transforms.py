"""What happens to the matrix after the engine: plugins, and the selections that follow them."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import MatrixColumn
from ksharkpy.files.catalog import ID_COUNT, Catalog, translation
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.program import shown_rows
from ksharkpy.timeline.rules import Visibility
from ksharkpy.timeline.timeline import PluginTransform, RuleTransform, Timeline

BATCH_ROWS = 1 << 20
MATRIX_COLUMNS = tuple(each.name.lower() for each in MatrixColumn if each != MatrixColumn.COUNT)
REWRITABLE = ("event", "pid")


def by_stream(timeline: Timeline, rows: Table) -> Iterator[tuple[int, Any]]:
    """Each stream's id, and an index that picks its rows."""
    if len(timeline.streams) == 1:
        yield 0, slice(None)
        return
    order = np.argsort(rows["stream"].astype(np.uint16), kind="stable")
    ends = np.cumsum(np.bincount(rows["stream"], minlength=len(timeline.streams)))
    yield from enumerate(np.split(order, ends[:-1]))


def shown_by(rules: Mapping[int, Visibility], timeline: Timeline, rows: Table) -> NDArray[np.bool_]:
    """Which rows of a matrix pass the rules of their stream."""
    shown = np.ones(len(rows), bool)
    for stream_id, chosen in by_stream(timeline, rows):
        if stream_id in rules:
            offset = timeline.stream(stream_id).clock_offset
            shown[chosen] = shown_rows(rules[stream_id], timeline.catalog, rows[chosen], offset)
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


def _apply(plugin: PluginTransform, timeline: Timeline, rows: Table) -> Table:
    if len(plugin.stream_ids) == len(timeline.streams):
        return _apply_in_batches(plugin, timeline, rows)
    is_chosen = np.isin(rows["stream"] - plugin.first_id, plugin.stream_ids)
    places = np.concatenate([np.flatnonzero(~is_chosen), np.flatnonzero(is_chosen)])
    both = stack([rows[~is_chosen], _apply_in_batches(plugin, timeline, rows[is_chosen])])
    return both[np.argsort(places, kind="stable")]


def _apply_in_batches(plugin: PluginTransform, timeline: Timeline, rows: Table) -> Table:
    starts = range(0, max(len(rows), 1), BATCH_ROWS)
    return stack([_call(plugin, timeline, rows[start : start + BATCH_ROWS]) for start in starts])


def _call(plugin: PluginTransform, timeline: Timeline, rows: Table) -> Table:
    origin = plugin.origin
    batch = Table(rows.raw_columns)
    batch["event"] = _translated(rows["event"], timeline.catalog, origin.catalog)
    batch["ts"] = rows["ts"] - (
        timeline.streams[plugin.first_id].clock_offset - origin.streams[0].clock_offset
    )
    if len(origin.streams) > 1:
        batch["stream"] = rows["stream"] - plugin.first_id
    else:
        batch.raw_columns.pop("stream", None)
    fixed = {
        name: _read_only(batch[name])
        for name in MATRIX_COLUMNS
        if name in batch and name not in REWRITABLE
    }
    batch.raw_columns.update(fixed)

    result = _checked(plugin, plugin.function(batch), fixed)
    changed = {
        name: result.raw_columns[name] for name in result.columns if name not in MATRIX_COLUMNS
    }
    changed["pid"] = result["pid"].astype(np.int32, copy=False)
    changed["event"] = _translated(
        result["event"].astype(np.int32, copy=False), origin.catalog, timeline.catalog
    )
    return Table({**rows.raw_columns, **changed})


def _checked(plugin: PluginTransform, result: object, fixed: dict[str, NDArray[Any]]) -> Table:
    if not isinstance(result, Table | Mapping):
        raise TypeError(f"{plugin.function} must return a Table, not {type(result).__name__}")
    table = result if isinstance(result, Table) else Table(result)
    for name, values in fixed.items():
        if name not in table or not (table[name] is values or np.array_equal(table[name], values)):
            raise ValueError(
                f"{plugin.function} changed the rows or their {name!r}; "
                "it may rewrite 'pid' and 'event', and add columns"
            )
    for name in REWRITABLE:
        if name not in table or (len(table) and table[name].dtype.kind not in "iu"):
            raise ValueError(f"{plugin.function} must leave integers in {name!r}")
    return table


def _run(timeline: Timeline, rows: Table, labels: NDArray[Any] | None) -> tuple[Table, Any]:
    for transform in timeline.transforms:
        if isinstance(transform, PluginTransform):
            rows = _apply(transform, timeline, rows)
        else:
            shown = shown_by(transform.streams, timeline, rows)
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


def hides_rows(timeline: Timeline) -> bool:
    return any(isinstance(transform, RuleTransform) for transform in timeline.transforms)
