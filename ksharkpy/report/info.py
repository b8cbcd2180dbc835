"""The text that `trace-cmd report -N` prints for records."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import Encoding, FieldRole
from ksharkpy.errors import DamagedTraceError
from ksharkpy.files.file import File
from ksharkpy.files.layout import Field
from ksharkpy.load.columns import Plan, Requests, fill_columns, record_column
from ksharkpy.load.lookup import REQUEST, plain_value, read_fields
from ksharkpy.printing.labels import labeller
from ksharkpy.printing.messages import Payloads, print_payloads
from ksharkpy.printing.texts import Texts
from ksharkpy.tables.columns import Column, StringColumn, assemble
from ksharkpy.timeline.timeline import Timeline

PAYLOAD = Field("payload", "string", np.dtype(object), encoding=Encoding.BYTES)
OFFSET = record_column("offset", Encoding.OFFSET)
STREAM = record_column("stream", Encoding.STREAM)


class PrintedEvent(NamedTuple):
    """The records of one event of one file. Each has a code into the `texts`."""

    name: str
    places: NDArray[np.int64]
    """Where each record stands among the requests or, without any, in the order of time."""
    codes: NDArray[np.int32]
    texts: Texts
    columns: dict[str, Any]


def _shown(value: Any) -> str:
    return str(value.tolist() if isinstance(value, np.ndarray) else value)


def _raw_texts(plan: Plan, name: str, column: Any) -> list[str]:
    """Show one field of some records. A symbol's number is made up, so that shows as its name."""
    assert isinstance(plan.key, tuple)
    file, event_id = plan.key
    field = next((each for each in plan.columns if each.name == name), None)
    values = [plain_value(column, row) for row in range(len(column))]
    if field and field.type == "symbol" and (label := labeller(file, event_id, field)):
        values = [value and label(value) for value in values]
    return ["?" if value is None else _shown(value).removesuffix("\n") for value in values]


def _raw_fields(timeline: Timeline, requests: Requests) -> dict[int, str]:
    """`name=value` for each request whose fields can be read."""
    try:
        parts = read_fields(timeline, requests, lambda event: event.fields, True)
    except DamagedTraceError:
        return {}
    texts: dict[int, str] = {}
    for plan, places, columns in parts:
        pairs = [
            [f"{name}={text}" for text in _raw_texts(plan, name, column)]
            for name, column in columns.items()
        ]
        texts |= zip(places.tolist(), map(" ".join, zip(*pairs, strict=True)), strict=False)
    return texts


def _fall_back(timeline: Timeline, requests: Requests, payloads: Payloads, texts: Texts) -> Texts:
    """Put raw fields, or else bytes, where printing failed. `requests` are those of `payloads`."""
    failed = texts.failed[payloads.codes]
    codes, firsts = np.unique(payloads.codes[failed], return_index=True)
    raw = _raw_fields(
        timeline, Requests(requests.offsets[failed][firsts], requests.streams[failed][firsts])
    )
    decoded = texts.decoded()
    for place, code in enumerate(codes.tolist()):
        decoded[code] = raw.get(place, f"bytes={payloads.distinct(code).hex()}")
    return Texts.of(decoded)


def _saved_text(file: File, event_id: int, wants_flags: bool) -> Field | None:
    """The field in which a format without the kernel's format texts keeps what was printed."""
    role = FieldRole.LATENCY_FLAGS if wants_flags else FieldRole.PRINTED_TEXT
    if file.format_text(event_id):
        return None
    common = file.event_format(event_id).common_fields
    return next((field for field in common if field.role == role), None)


def load_printable(
    timeline: Timeline,
    requests: Requests | None,
    more_columns: tuple[Field, ...] = (),
    wants_flags: bool = False,
) -> dict[Plan, dict[str, Any]]:
    """Load what `print_event` needs of the visible records, or of those among `requests`."""

    def plan(file: File, event_id: int) -> Plan:
        saved = _saved_text(file, event_id, wants_flags)
        columns = (REQUEST, OFFSET, STREAM, *more_columns, saved or PAYLOAD)
        return Plan(None, columns, (file, event_id))

    return fill_columns(timeline, plan, requests)


def print_event(
    timeline: Timeline, plan: Plan, columns: dict[str, Any], wants_flags: bool = False
) -> PrintedEvent:
    assert plan.owner
    file, event_id = plan.owner
    places, payloads = columns.pop(REQUEST.name), columns.pop(plan.columns[-1].name)
    if isinstance(payloads, StringColumn):
        texts = Texts.of(payloads.values)
    else:
        texts = print_payloads(file, event_id, payloads, wants_flags)
    if not wants_flags and texts.failed.any():
        own = Requests(columns["offset"], columns["stream"])
        texts = _fall_back(timeline, own, payloads, texts)
    return PrintedEvent(file.catalog.any_name(event_id), places, payloads.codes, texts, columns)


def printed(timeline: Timeline, requests: Requests, wants_flags: bool = False) -> Column:
    """Each record's text, or its latency flags."""
    parts: list[tuple[Column, NDArray[Any]]] = [
        (StringColumn.of(np.empty(0, np.int32), []), np.empty(0, np.int64))
    ]
    for plan, columns in load_printable(timeline.unfiltered, requests, (), wants_flags).items():
        event = print_event(timeline, plan, columns, wants_flags)
        texts = [text or "" for text in event.texts.decoded()]
        parts.append((StringColumn.of(event.codes, texts), event.places))
    return assemble(parts, len(requests.offsets))


def unprinted_offsets(timeline: Timeline) -> list[int]:
    """The records that have a print format, with which libtraceevent crashes or fails."""

    def plan(file: File, event_id: int) -> Plan | None:
        if b"\nprint fmt:" not in file.format_text(event_id):
            return None
        return Plan(None, (OFFSET, PAYLOAD), (file, event_id))

    failed: list[int] = []
    for each, columns in fill_columns(timeline, plan, progress=False).items():
        assert each.owner
        offsets, payloads = columns.values()
        is_failure = print_payloads(*each.owner, payloads).failed
        failed += offsets[is_failure[payloads.codes]].tolist()
    return sorted(failed)
