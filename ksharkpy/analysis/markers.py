"""The spans that programs write to trace_marker, as Android's and Perfetto's libraries do."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.proof import Pairs, Scope, prove, spans_in_view
from ksharkpy.analysis.runner import Measurement, analysis, load
from ksharkpy.analysis.span_tracker import Pairer, pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.engine.rows import order_of
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.tables.columns import StringColumn, stable_numbers
from ksharkpy.tables.table import Table, stack
from ksharkpy.trace.trace import Trace

PRINT = "ftrace/print"
NEEDS = {PRINT: FieldSpec(others=("buf",))}
MARKER = re.compile(
    r"(?P<letter>B)\|\s*(?P<tgid>\d{0,9})\|(?P<name>.*)"
    r"|(?P<end>E)(\|.*)?"
    r"|(?P<async>[SF])\|\s*(?P<async_tgid>\d{0,9})\|(?P<async_name>.*)\|(?P<cookie>-?\d{1,19})",
    re.DOTALL,
)


def _parse(texts: Any) -> Table:
    """For each distinct text, and last for a missing one: its letter, tgid, name and cookie."""
    rows = []
    for text in [*texts, ""]:
        found = MARKER.fullmatch(text.rstrip("\r\n")) if text else None
        letter = found and (found["letter"] or found["end"] or found["async"])
        tgid = found and (found["tgid"] or found["async_tgid"])
        name = found and (found["name"] or found["async_name"])
        cookie = (int((found and found["cookie"]) or 0) + 2**63) % 2**64 - 2**63
        rows.append((ord(letter or " "), int(tgid or -1), name or "", cookie))
    letters, tgids, names, cookies = zip(*rows, strict=True)
    name = StringColumn.of(np.arange(len(names)), names)
    return Table({"letter": letters, "tgid": tgids, "name": name, "cookie": cookies})


def _markers_in(piece: Piece, letters: str) -> tuple[Table, list[Table]]:
    """Give what the distinct texts say, and the records of each letter, with their `text`."""
    records = piece.tables[PRINT]
    texts = records.raw_columns.get("buf")
    if not isinstance(texts, StringColumn):
        texts = StringColumn.of(np.zeros(len(records), np.int32), [""])
    parsed = _parse(text if text[:1] in letters else "" for text in texts.values)
    records["text"] = texts.codes
    return parsed, [records[parsed["letter"][texts.codes] == ord(letter)] for letter in letters]


def _find_markers(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    name_numbers: dict[str, int] = {}

    def by_thread(own: Table, _: Table) -> tuple[Any, Any]:
        # Each buffer has its own writers, whose spans need not nest in those of another.
        return own["common_pid"], own.raw_columns.get("common_stream", 0)

    def by_cookie(own: Table, parsed: Table) -> tuple[Any, Any]:
        parts = parsed[own["text"]]
        names = stable_numbers(parts.raw_columns["name"], name_numbers)
        if "common_stream" in own:
            names = names * len(machine.timeline.streams) + own["common_stream"]
        return parts["tgid"] << 32 | names, parts["cookie"]

    def pairs(letters: str, context: Callable[[Table, Table], Any], options: int) -> Pairs:
        def inputs(piece: Piece, pairer: Pairer) -> list[EventColumns]:
            parsed, (begins, ends) = _markers_in(piece, letters)
            values = pairer.begin(parsed[begins["text"]])
            return [
                span_events(SpanRole.BEGIN, begins, context(begins, parsed), 0, values),
                span_events(SpanRole.END, ends, context(ends, parsed)),
            ]

        columns = ("first_value", "self_time", "depth")
        return partial(pair_up, machine, [PRINT], inputs, columns, options)

    nested = pairs("BE", by_thread, SpanOption.NEST | SpanOption.BY_TASK)
    for both in zip(
        prove(machine, nested, Scope.TASK_UNNAMED_ENDS),
        prove(machine, pairs("SF", by_cookie, 0), Scope.ANYWHERE),
        strict=True,
    ):
        spans = stack([_described(each.spans, each.begun) for each in both])
        excluded = stack([_described(each.excluded, each.begun) for each in both])
        yield spans[order_of(spans["start"])], excluded


def find_markers(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    """For each piece, give the spans and those that are left out, as `prove` does."""
    return machine.kept_parts("markers", partial(_find_markers, machine))


def _described(spans: Table, begun: Table) -> Table:
    begun = stack([begun, _parse([])])[spans["first_value"]]
    is_async = begun["letter"] == ord("S")
    own = {
        "name": begun.raw_columns["name"],
        "kind": StringColumn.of(is_async, ["sync", "async"]),
        "tgid": begun["tgid"],
        "cookie": np.ma.array(begun["cookie"], mask=~is_async),
    }
    return replaced(spans, own)


@analysis
def marker_spans(trace: Trace) -> Measurement:
    """Measure the spans that programs mark by writing to trace_marker.

    A synchronous span lasts from "B|tgid|name" to "E", and nests in the others of its thread and
    buffer. An asynchronous one lasts from "S|tgid|name|cookie" to the "F" with the same values.

    :param trace: A trace with `ftrace/print` records.
    :return: One row for each span, with `name`, `kind` ("sync" or "async"), `tgid`, `cookie`,
        `depth` and `self_time`, which leaves out the spans within it.
    :raises MissingEventError: If the trace has no markers.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> import pathlib, tempfile
    >>> path = pathlib.Path(tempfile.mkdtemp(), "markers.txt")
    >>> _ = path.write_text(
    ...     "app-7 [000] 1.000100: tracing_mark_write: B|7|draw\\n"
    ...     "app-7 [000] 1.000350: tracing_mark_write: E|7\\n"
    ... )
    >>> ks.analysis.marker_spans(ks.open(path)).frame[["name", "duration"]].values.tolist()
    [['draw', 250000]]
    """

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        return (spans_in_view(machine, *found) for found in find_markers(machine))

    options = "-e ftrace:print, while a program writes to trace_marker"
    return Measurement(
        trace, load(trace, NEEDS, "marker", options), measure, "marker spans", ["name"]
    )
