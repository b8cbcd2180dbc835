"""The spans that programs write to trace_marker, as Android's and Perfetto's libraries do."""

import re
from typing import Any

import numpy as np

from ksharkpy.analysis.apply_view import samples_in_view
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.runner import Measured, collect, load
from ksharkpy.analysis.span_tracker import pair_up, replaced, span_events, task_events
from ksharkpy.engine.constants import SpanOption, SpanRole
from ksharkpy.evidence.machine_events import FieldSpec, MachineEvents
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
    """The spans, and those that are left out."""
    records = machine.tables[PRINT]
    texts = records.raw_columns.get("buf")
    if not isinstance(texts, StringColumn):
        texts = StringColumn.of(np.zeros(len(records), np.int32), [""])
    parsed = _parse(texts.values)
    records = Table({**records.raw_columns, "text": texts.codes})
    by_letter = {letter: records[parsed["letter"][texts.codes] == ord(letter)] for letter in "BESF"}

    def by_cookie(role: SpanRole, own: Table) -> Any:
        parts = parsed[own["text"]]
        context = parts["tgid"] << 32 | parts["name_code"], parts["cookie"]
        return span_events(role, own, context, 0, own["text"])

    columns = ("first_value", "self_time", "depth")
    nested = [
        task_events(SpanRole.BEGIN, by_letter["B"], 0, by_letter["B"]["text"]),
        task_events(SpanRole.END, by_letter["E"]),
    ]
    free = [by_cookie(SpanRole.BEGIN, by_letter["S"]), by_cookie(SpanRole.END, by_letter["F"])]
    results = (
        pair_up(machine, nested, columns, SpanOption.NEST | SpanOption.BY_TASK),
        pair_up(machine, free, columns),
    )
    spans, excluded = map(stack, zip(*results, strict=True))
    spans = spans[np.argsort(spans["start"], kind="stable")]
    begun = parsed[spans["first_value"]]
    is_async = begun["letter"] == ord("S")
    own = {
        "name": begun.raw_columns["name"],
        "kind": StringColumn.of(is_async, ["sync", "async"]),
        "tgid": begun["tgid"],
        "cookie": np.ma.array(begun["cookie"], mask=~is_async),
    }
    return replaced(spans, own), excluded


def marker_spans(trace: Trace) -> Intervals:
    """From "B|tgid|name" to "E" on each thread, and from "S|tgid|name|cookie" to its "F"."""

    def measure(machine: MachineEvents) -> Measured:
        return samples_in_view(machine, *find_markers(machine))

    options = "-e ftrace:print, while a program writes to trace_marker"
    return collect(trace, load(trace, NEEDS, "marker", options), measure, "marker spans", ["name"])
