"""The text that `trace-cmd report -N` prints for records."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.errors import DamagedTraceError
from ksharkpy.files.file import File
from ksharkpy.files.layout import Encoding, Field
from ksharkpy.load.columns import Plan, Requests, fill_columns
from ksharkpy.load.lookup import REQUEST, plain_value, read_fields
from ksharkpy.printing.messages import Payloads, print_payloads
from ksharkpy.tables.columns import Column, StringColumn, assemble
from ksharkpy.timeline.timeline import Timeline

PAYLOAD = Field("payload", "string", np.dtype(object), encoding=Encoding.BYTES)


def _shown(value: Any) -> str:
    return str(value.tolist() if isinstance(value, np.ndarray) else value)


def _raw_fields(timeline: Timeline, requests: Requests) -> dict[int, str]:
    """`name=value` for each request whose fields can be read."""
    try:
        parts = read_fields(timeline, requests, lambda event: event.fields)
    except DamagedTraceError:
        return {}
    return {
        place: " ".join(
            f"{name}={_shown(plain_value(column, row))}" for name, column in columns.items()
        )
        for _, places, columns in parts
        for row, place in enumerate(places.tolist())
    }


def _fall_back(
    timeline: Timeline, requests: Requests, payloads: Payloads, texts: list[Any], is_failure: bool
) -> None:
    """Put raw fields, or else bytes, in place of each None. `requests` are those of `payloads`."""
    failed = np.array([text is None for text in texts])[payloads.codes]
    for offset, stream_id in (
        zip(requests.offsets[failed].tolist(), requests.streams[failed].tolist(), strict=True)
        if is_failure
        else ()
    ):
        stream = timeline.streams[stream_id]
        stream.file.unprinted.add((stream.index, offset))
    codes, firsts = np.unique(payloads.codes[failed], return_index=True)
    raw = _raw_fields(
        timeline, Requests(requests.offsets[failed][firsts], requests.streams[failed][firsts])
    )
    for place, code in enumerate(codes.tolist()):
        texts[code] = raw.get(place, f"bytes={payloads.distinct(code).hex()}")


def _saved_text(file: File, event_id: int, wants_flags: bool) -> Field | None:
    """A trace that is text keeps what was printed."""
    name = "common_latency_flags" if wants_flags else "common_message"
    is_declared = f"ks_span_text {name};".encode() in file.definition(event_id)
    return file.event_format(event_id).find(name) if is_declared else None


def printed(timeline: Timeline, requests: Requests, wants_flags: bool = False) -> Column:
    """Each record's text, or its latency flags."""

    def plan(file: File, event_id: int) -> Plan:
        saved = _saved_text(file, event_id, wants_flags)
        return Plan(None, (REQUEST, saved or PAYLOAD), (file, event_id))

    parts: list[tuple[Column, NDArray[Any]]] = [
        (StringColumn.of(np.empty(0, np.int32), []), np.empty(0, np.int64))
    ]
    for each, columns in fill_columns(timeline.unfiltered, plan, requests).items():
        assert each.owner
        file, event_id = each.owner
        places, payloads = columns.values()
        if isinstance(payloads, StringColumn):
            parts.append((payloads, places))
            continue
        texts = print_payloads(file, event_id, payloads, wants_flags)
        if None in texts and not wants_flags:
            own = Requests(requests.offsets[places], requests.streams[places])
            _fall_back(timeline, own, payloads, texts, b"\nprint fmt:" in file.definition(event_id))
        parts.append((StringColumn.of(payloads.codes, [text or "" for text in texts]), places))
    return assemble(parts, len(requests.offsets))
