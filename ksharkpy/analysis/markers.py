"""The spans that programs write to trace_marker, as Android's and Perfetto's libraries do."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.analysis import driver_markers
from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.proof import Pairs, Scope, prove, spans_in_view
from ksharkpy.analysis.runner import Measurement, analysis, load
from ksharkpy.analysis.span_tracker import Pairer, pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.engine.rows import order_by, order_of
from ksharkpy.engine.trackers import EventColumns
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.evidence.pieces import Piece
from ksharkpy.load.processes import UNKNOWN, may_be_namespaced
from ksharkpy.tables.columns import StringColumn, masked, stable_numbers
from ksharkpy.tables.table import Table, stack
from ksharkpy.trace.trace import Trace

PRINT = "ftrace/print"
NEEDS = {
    PRINT: FieldSpec(others=("buf",)),
    **dict.fromkeys(driver_markers.EVENTS, driver_markers.FIELDS),
}
TGID, COOKIE = r"\|\s*(?P<tgid>\d{0,9})\|", r"\|(?P<cookie>-?\d{1,19})"
FORMS = {
    "B": rf"{TGID}(?P<name>.*)",
    "E": r"(\|.*)?",
    "S": rf"{TGID}(?P<name>.*){COOKIE}",
    "F": rf"{TGID}(?P<name>.*){COOKIE}",
    "G": rf"{TGID}(?P<track>[^|]*)\|(?P<name>.*){COOKIE}",
    # Android 13 repeats the span's name here, and later versions leave it out.
    "H": rf"{TGID}(?P<track>[^|]*)(\|.*)?{COOKIE}",
    "I": rf"{TGID}(?P<name>.*)",
    "N": rf"{TGID}(?P<track>[^|]*)\|(?P<name>.*)",
}
"""What follows each letter."""
PATTERNS = {letter: re.compile(form, re.DOTALL) for letter, form in FORMS.items()}
INSTANTS = "IN"


def _parse(texts: Any) -> Table:
    """Give the parts of each distinct text, and last those of a missing one."""
    rows = []
    for text in [*texts, ""]:
        found = PATTERNS[text[0]].fullmatch(text.rstrip("\r\n"), 1) if text else None
        parts = found.groupdict() if found else {}
        cookie = (int(parts.get("cookie", 0)) + 2**63) % 2**64 - 2**63
        named = parts.get("name", ""), parts.get("track", "")
        rows.append((ord(text[0] if found else " "), int(parts.get("tgid") or -1), cookie, *named))
    letters, tgids, cookies, names, tracks = zip(*rows, strict=True)
    name, track = (StringColumn.of(np.arange(len(rows)), each) for each in (names, tracks))
    return Table(
        {"letter": letters, "tgid": tgids, "name": name, "track": track, "cookie": cookies}
    )


def _is_any(parsed: Table, letters: str) -> NDArray[np.bool_]:
    return np.isin(parsed["letter"], [*letters.encode()])


def with_texts(records: Table) -> Table:
    """Give the records of one of the events in NEEDS, with each marker's text as `buf`."""
    return driver_markers.as_written(records) if "trace_begin" in records else records


def _records_in(piece: Piece) -> Table:
    tables = [with_texts(piece.tables[event]) for event in NEEDS if event in piece.tables]
    if len(tables) == 1:
        return tables[0]
    records = stack([each for each in tables if "buf" in each])
    return records[order_by(records["ts"], records["common_offset"])]


def _markers_in(piece: Piece, begins: str, ends: str) -> tuple[Table, Table, Table]:
    """Give what the distinct texts say, and the records with these letters, with their `text`."""
    records = _records_in(piece)
    texts = records.raw_columns.get("buf")
    if not isinstance(texts, StringColumn):
        texts = StringColumn.of(np.zeros(len(records), np.int32), [""])
    is_wanted = np.isin(texts.values.astype("U1"), [*begins, *ends])
    parsed = _parse(texts.values[is_wanted])
    records["text"] = np.append(np.where(is_wanted, is_wanted.cumsum() - 1, -1), -1)[texts.codes]
    is_begin, is_end = (_is_any(parsed, letters)[records["text"]] for letters in (begins, ends))
    return parsed, records[is_begin], records[is_end]


def _find_markers(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    name_numbers: dict[str, int] = {}

    def by_thread(own: Table, _: Table) -> tuple[Any, Any]:
        # Each buffer has its own writers, whose spans need not nest in those of another.
        return own["common_pid"], own.raw_columns.get("common_stream", 0)

    def by_cookie(column: str, own: Table, parsed: Table) -> tuple[Any, Any]:
        parts = parsed[own["text"]]
        names = stable_numbers(parts.raw_columns[column], name_numbers)
        if "common_stream" in own:
            names = names * len(machine.timeline.streams) + own["common_stream"]
        return parts["tgid"] << 32 | names, parts["cookie"]

    def pairs(
        begin: str, end: str, context: Callable[[Table, Table], Any], options: int = 0
    ) -> Pairs:
        def inputs(piece: Piece, pairer: Pairer) -> list[EventColumns]:
            parsed, begins, ends = _markers_in(piece, begin, end)
            values = pairer.begin(parsed[begins["text"]])
            return [
                span_events(SpanRole.BEGIN, begins, context(begins, parsed), 0, values),
                span_events(SpanRole.END, ends, context(ends, parsed)),
            ]

        columns = ("first_value", "self_time", "depth")
        return partial(pair_up, machine, [*NEEDS], inputs, columns, options)

    # An instant is its own end.
    nested = pairs("B" + INSTANTS, "E" + INSTANTS, by_thread, SpanOption.NEST | SpanOption.BY_TASK)
    on_tracks = pairs("G", "H", partial(by_cookie, "track"), SpanOption.NEST)
    for every in zip(
        prove(machine, nested, Scope.TASK_UNNAMED_ENDS),
        prove(machine, pairs("S", "F", partial(by_cookie, "name")), Scope.ANYWHERE),
        prove(machine, on_tracks, Scope.ANYWHERE),
        strict=True,
    ):
        spans = stack([_described(machine, each.spans, each.begun) for each in every])
        excluded = stack([_described(machine, each.excluded, each.begun) for each in every])
        yield spans[order_of(spans["start"])], excluded


def find_markers(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    """For each piece, give the spans and those that are left out, as `prove` does."""
    return machine.kept_parts("markers", partial(_find_markers, machine))


def processes_of(machine: MachineEvents, spans: Table, begun: Table) -> dict[str, Any]:
    """A thread's span is of the writer's process. Any other is of the process that it states."""
    tasks, stated = machine.tasks(), begun["tgid"]
    writers, others = (tasks.rows_at(pids, spans["start"]) for pids in (spans["pid"], stated))
    is_writers = _is_any(begun, "BI") | (stated < 0) | (stated == tasks.tgids[writers])
    is_writers &= tasks.tgids[writers] != UNKNOWN
    # A namespace's number may well be that of another process outside it.
    is_others = ~_is_any(begun, "BI") & (stated == tasks.tgids[others])
    is_others &= ~may_be_namespaced(spans["pid"], stated, np.True_)
    rows = np.select([is_writers, is_others], [writers, others], -1)
    tgids = np.where(is_writers, tasks.tgids[writers], stated).astype(np.int32)
    return {"tgid": np.ma.masked_less(tgids, 0), "process": tasks.processes[rows]}


def _described(machine: MachineEvents, spans: Table, begun: Table) -> Table:
    begun = stack([begun, _parse([])])[spans["first_value"]]
    is_async = _is_any(begun, "SG")
    kinds = np.select([is_async, _is_any(begun, INSTANTS)], [1, 2])
    own = {
        "name": begun.raw_columns["name"],
        "kind": StringColumn.of(kinds, ["sync", "async", "instant"]),
        "track": masked(begun.raw_columns["track"], ~_is_any(begun, "GN")),
        "cookie": np.ma.array(begun["cookie"], mask=~is_async),
        **processes_of(machine, spans, begun),
    }
    described = replaced(spans, own)
    described["depth"] = np.where(_is_any(begun, "N"), 0, spans["depth"])
    return described


@analysis
def marker_spans(trace: Trace) -> Measurement:
    """Measure the spans that programs mark by writing to trace_marker.

    A synchronous span lasts from "B|tgid|name" to "E", and nests in the others of its thread and
    buffer. An asynchronous one lasts from "S|tgid|name|cookie" to the "F" with the same values,
    or from "G|tgid|track|name|cookie" to the "H" of its track and cookie. "I|tgid|name" and
    "N|tgid|track|name" are instants, which have no length. Android's drivers mark spans with
    `systrace/0` and `tracing_mark_write` events, which count too.

    :param trace: A trace with `ftrace/print` records, or those of such a driver.
    :return: One row for each span, with `name`, `kind` ("sync", "async" or "instant"), `track`,
        `cookie`, `depth` and `self_time`, which leaves out the spans within it.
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
