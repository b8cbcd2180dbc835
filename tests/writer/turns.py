"""Large traces, written with NumPy: each CPU repeats one turn of records, with other values."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from tests.writer.kernel import Event
from tests.writer.perfdata import FINISHED_ROUND, SAMPLE, USUAL, Attr, Part, PerfData

PAGE_HEADER = 16
EVENTS_WERE_LOST = 1 << 31
TURNS_IN_ROUND = 2000


@dataclass
class Step:
    """One record of each turn. A value is the same in all turns, or an array with one for each."""

    event: Event
    ts: Any
    pid: Any
    values: dict[str, Any] = field(default_factory=dict)
    """By field. Those that are left out are 0."""
    flags: int = 0
    id: Any = None
    """The ids of events with the same fields, to write in the place of `event`."""


def numbered(form, numbers):
    return np.array([form % number for number in range(numbers.max() + 1)])[numbers]


def _payload_type(event):
    fields = [("common", [("type", "<u2"), ("flags", "u1"), ("preempt", "u1"), ("pid", "<i4")])]
    for declaration, code in event.fields:
        name, count = re.findall(r"(\w+)(?:\[\d*\])?$", declaration)[0], code[:-1]
        kind = f"S{count}" if code[-1] == "s" else (f"<{code[-1]}", (int(count),) if count else ())
        fields.append((name, kind))
    return np.dtype(fields)


def _fill(payloads, step):
    common = payloads["common"]
    common["type"] = step.event.id if step.id is None else step.id
    common["flags"], common["pid"] = step.flags, step.pid
    for name, value in step.values.items():
        payloads[name] = value


def _turns(steps, head, multiple):
    """Lay the records end to end, each with a `head`, and padded to a `multiple` of bytes."""
    records = []
    for number, step in enumerate(steps):
        fields = [*head, ("payload", _payload_type(step.event))]
        padding = ("padding", "u1", (-np.dtype(fields).itemsize % multiple,))
        records.append((str(number), [*fields, padding]))
    turns = np.zeros(len(steps[0].ts), records)
    for number, step in enumerate(steps):
        _fill(turns[str(number)]["payload"], step)
    return turns


def pages_of(steps, cpus=1, page_size=4096, has_gaps=False):
    """Give each CPU's pages, as `Buffer` takes them. The CPUs take the turns in rotation.

    No payload is over 112 bytes, and no record over 134 ms after the last. With `has_gaps`,
    events were lost before each turn.
    """
    turns = _turns(steps, [("header", "<u4")], 4)
    in_page = 1 if has_gaps else (page_size - PAGE_HEADER) // turns.itemsize
    before = np.roll(steps[-1].ts, cpus)
    starts_page = np.arange(len(turns)) // cpus % in_page == 0
    before[starts_page] = steps[0].ts[starts_page]
    for number, step in enumerate(steps):
        records = turns[str(number)]
        records["header"] = (step.ts - before) << 5 | records.itemsize // 4 - 1
        before = step.ts

    rows, found = turns.view(np.uint8).reshape(len(turns), -1), {}
    for cpu in range(cpus):
        own = rows[cpu::cpus]
        firsts = np.arange(0, len(own), in_page)
        pages = np.zeros((len(firsts), page_size), np.uint8)
        for place in range(in_page):
            chosen, start = own[place::in_page], PAGE_HEADER + place * turns.itemsize
            pages[: len(chosen), start : start + turns.itemsize] = chosen
        sizes = np.diff(firsts, append=len(own)) * turns.itemsize
        pages.view("<u8")[:, 0] = steps[0].ts[cpu::cpus][firsts]
        pages.view("<u8")[:, 1] = sizes | EVENTS_WERE_LOST * has_gaps
        found[cpu] = pages.tobytes()
    return found


def write_perf_turns(path, steps, events, cpus, chains):
    """Write the turns as perf.data. `chains` has a stack for each turn, which its samples share."""
    perf = PerfData([Attr(each, USUAL | Part.CALLCHAIN | Part.RAW) for each in events])
    perf.cpu_count = cpus
    head = [
        *(("kind", "<u4"), ("misc", "<u2"), ("size", "<u2"), ("id", "<u8"), ("ip", "<u8")),
        *(("tgid", "<i4"), ("pid", "<i4"), ("ts", "<u8"), ("cpu", "<u8"), ("period", "<u8")),
        *(("depth", "<u8"), ("chain", "<u8", chains.shape[1:]), ("raw_size", "<u4")),
    ]
    attr_ids = np.zeros(1 << 16, np.int64)
    attr_ids[[each.id for each in events]] = 10 + np.arange(len(events))
    turns = _turns(steps, head, 8)
    for number, step in enumerate(steps):
        samples = turns[str(number)]
        values = {"kind": SAMPLE, "misc": 1, "size": samples.itemsize, "period": 1}
        values |= {"id": attr_ids[samples["payload"]["common"]["type"]], "ip": chains[:, 0]}
        values |= {"tgid": step.pid, "pid": step.pid, "ts": step.ts}
        values |= {"cpu": np.arange(len(turns)) % cpus, "depth": chains.shape[1], "chain": chains}
        values["raw_size"] = samples.itemsize - np.dtype(head).itemsize
        for name, value in values.items():
            samples[name] = value
    records = []
    for start in range(0, len(turns), TURNS_IN_ROUND):
        own = turns[start : start + TURNS_IN_ROUND]
        records += [own[cpu::cpus].tobytes() for cpu in range(cpus)]
        records.append(perf.record(FINISHED_ROUND, b""))
    return perf.write(path, records)
