"""The spans that programs write to trace_marker, as Android's and Perfetto's libraries do."""

import re
from typing import Any

import numpy as np

from ksharkpy.analysis.apply_view import Measured
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.proof import Scope, prove, spans_in_view
from ksharkpy.analysis.runner import collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.columns import StringColumn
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
        found = MARKER.fullmatch(text.rstrip("\r\n"))
        letter = found and (found["letter"] or found["end"] or found["async"])
        tgid = found and (found["tgid"] or found["async_tgid"])
        name = found and (found["name"] or found["async_name"])
        cookie = (int((found and found["cookie"]) or 0) + 2**63) % 2**64 - 2**63
        rows.append((ord(letter or " "), int(tgid or -1), name or "", cookie))
    letters, tgids, names, cookies = zip(*rows, strict=True)
    name = StringColumn.of(np.arange(len(names)), names)
    return Table(
        {"letter": letters, "tgid": tgids, "name": name, "name_code": name.codes, "cookie": cookies}
    )


def find_markers(machine: MachineEvents) -> tuple[Table, Table]:
    """The spans, and those that are left out, as `prove` gives them."""
    records = machine.tables[PRINT]
    texts = records.raw_columns.get("buf")
    if not isinstance(texts, StringColumn):
        texts = StringColumn.of(np.zeros(len(records), np.int32), [""])
    parsed = _parse(texts.values)
    records = Table({**records.raw_columns, "text": texts.codes})
    by_letter = {letter: records[parsed["letter"][texts.codes] == ord(letter)] for letter in "BESF"}

    def by_thread(role: SpanRole, own: Table) -> Any:
        # Each buffer has its own writers, whose spans need not nest in those of another.
        buffers: Any = own.raw_columns.get("common_stream", 0)
        context = own["common_pid"], buffers
        return span_events(role, own, context, 0, own["text"])

    def by_cookie(role: SpanRole, own: Table) -> Any:
        parts = parsed[own["text"]]
        names = parts["name_code"].astype(np.int64)
        if "common_stream" in own:
            names = names * len(machine.timeline.streams) + own["common_stream"]
        context = parts["tgid"] << 32 | names, parts["cookie"]
        return span_events(role, own, context, 0, own["text"])

    columns = ("first_value", "self_time", "depth")
    nested = [by_thread(SpanRole.BEGIN, by_letter["B"]), by_thread(SpanRole.END, by_letter["E"])]
    free = [by_cookie(SpanRole.BEGIN, by_letter["S"]), by_cookie(SpanRole.END, by_letter["F"])]
    results = (
        prove(
            machine,
            *pair_up(machine, nested, columns, SpanOption.NEST | SpanOption.BY_TASK),
            Scope.TASK_UNNAMED_ENDS,
        ),
        prove(machine, *pair_up(machine, free, columns), Scope.ANYWHERE),
    )
    spans, excluded = map(stack, zip(*results, strict=True))
    spans = spans[np.argsort(spans["start"], kind="stable")]
    return _described(spans, parsed), _described(excluded, parsed)


def _described(spans: Table, parsed: Table) -> Table:
    begun = parsed[spans["first_value"]]
    is_async = begun["letter"] == ord("S")
    own = {
        "name": begun.raw_columns["name"],
        "kind": StringColumn.of(is_async, ["sync", "async"]),
        "tgid": begun["tgid"],
        "cookie": np.ma.array(begun["cookie"], mask=~is_async),
    }
    return replaced(spans, own)


def marker_spans(trace: Trace) -> Intervals:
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

    def measure(machine: MachineEvents) -> Measured:
        return spans_in_view(machine, *find_markers(machine))

    options = "-e ftrace:print, while a program writes to trace_marker"
    return collect(trace, load(trace, NEEDS, "marker", options), measure, "marker spans", ["name"])
