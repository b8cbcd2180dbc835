"""Turns the columns of a format that is written in Python into records for the engine."""

import os
import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import MAX_CPUS, ROW, FieldKind, FieldRole, Place
from ksharkpy.errors import FormatError
from ksharkpy.files.catalog import ID_COUNT
from ksharkpy.files.content import Content
from ksharkpy.files.layout import LARGEST_FIELD

RANGES = {"ts": (-(2**63), 2**63 - 1), "cpu": (-1, MAX_CPUS - 1), "pid": (-(2**31), 2**31 - 1)}
HEADER = {
    "common_type": "u2",
    "common_flags": "u1",
    "common_preempt_count": "u1",
    "common_pid": "i4",
    "common_latency_flags": "S5",
}
NO_LATENCY_FLAGS = b"....."
KINDS = {
    "b": FieldKind.BOOL,
    "i": FieldKind.INTEGER,
    "u": FieldKind.INTEGER,
    "f": FieldKind.FLOAT,
    "S": FieldKind.STRING,
}


def _declaration(payload: np.dtype[Any], name: str) -> tuple[Any, ...]:
    """The members of a Declaration that have no default, which are all that the engine takes."""
    assert payload.fields
    dtype, offset = payload.fields[name][:2]
    role = FieldRole.OWN
    if name in HEADER:
        role = FieldRole.LATENCY_FLAGS if name == "common_latency_flags" else FieldRole.COMMON
    place = Place.FIXED
    if dtype.itemsize == 0:
        # An array without items becomes a list that starts at the payload's end.
        place, offset = Place.TAIL, payload.itemsize
    item, count = dtype.base, dtype.shape[0] if dtype.shape else 0
    return name, KINDS[item.kind], role, place, offset, item.itemsize, count, item.kind == "i"


def _field_values(name: str, values: NDArray[Any]) -> NDArray[Any]:
    if not re.fullmatch(r"(?!common_)[A-Za-z_]\w*", name, re.ASCII):
        raise ValueError(f"the field name {name!r} is not a C identifier, or starts with common_")
    if values.dtype.kind in "OUT":
        values = np.array([str(value).encode(errors="backslashreplace") for value in values], "S")
    is_number = values.dtype.kind in "biu" or values.dtype in (np.float32, np.float64)
    if not (is_number and values.ndim <= 2) and not (values.dtype.kind == "S" and values.ndim == 1):
        raise ValueError(f"the field {name!r} holds neither numbers nor strings")
    if values[:1].nbytes > LARGEST_FIELD:
        raise ValueError(f"the field {name!r} is larger than the limit of 16 MiB")
    return values


def _integers(name: str, given: Any, count: int) -> NDArray[np.int64]:
    values = np.full(count, -1) if given is None else np.asarray(given)
    low, high = RANGES[name]
    if count and (
        values.dtype.kind not in "iu" or int(values.min()) < low or int(values.max()) > high
    ):
        raise ValueError(f"{name!r} must hold integers from {low} to {high}")
    return values.astype(np.int64)


def _pack(
    format_name: str, columns: dict[str, Any]
) -> tuple[tuple[tuple[str, tuple[Any, ...]], ...], bytes, bytes, bytes]:
    if "ts" not in columns or "event" not in columns:
        raise ValueError("the columns 'ts' and 'event' are required")
    count = len(columns["ts"])
    if any(len(values) != count for values in columns.values()):
        raise ValueError("the columns differ in length")
    ts, cpu, pid = (_integers(name, columns.pop(name, None), count) for name in RANGES)
    names, ids = np.unique(np.asarray(columns.pop("event"), str), return_inverse=True)
    if len(names) > ID_COUNT:
        raise ValueError(f"there are more than {ID_COUNT} kinds of event")
    fields = {name: _field_values(name, np.asarray(values)) for name, values in columns.items()}

    layout = [(name, each.dtype.newbyteorder("="), each.shape[1:]) for name, each in fields.items()]
    payloads = np.zeros(count, [*HEADER.items(), *layout])
    header = {"common_type": ids, "common_pid": pid, "common_latency_flags": NO_LATENCY_FLAGS}
    for name, values in (header | fields).items():
        payloads[name] = values
    rows = np.zeros(count, ROW)
    order = np.argsort(cpu, kind="stable")
    rows["event"], rows["cpu"], rows["pid"] = ids[order], cpu[order], pid[order]
    rows["offset"] = np.arange(count)

    # A field belongs to the events that have it unmasked.
    masks = {name: np.ma.getmaskarray(columns[name]) for name in fields}
    owners = {
        name: set(ids[~mask.all(axis=tuple(range(1, mask.ndim)))].tolist())
        for name, mask in masks.items()
    }
    declared = {name: _declaration(payloads.dtype, name) for name in [*HEADER, *fields]}
    events = tuple(
        (
            name if "/" in name else f"{format_name}/{name}",
            tuple(declared[f] for f in declared if f in HEADER or event_id in owners[f]),
        )
        for event_id, name in enumerate(names.tolist())
    )
    return events, ts[order].tobytes(), rows.tobytes(), payloads[order].tobytes()


def open_columns(content: Content, format_name: str, columns: Mapping[str, Any]) -> _engine.Source:
    path = content.path
    try:
        packed = _pack(format_name, dict(columns))
    except ValueError as error:
        raise FormatError(f"{path}: format {format_name!r} gave bad columns: {error}") from error
    return _engine.open_columns(os.fsencode(path), content.for_engine(), *packed)
