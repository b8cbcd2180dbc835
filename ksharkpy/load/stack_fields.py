"""From the field that holds a record's stack to the names of its frames."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import FRAME_RUN, STACK_HEAD, Encoding, FrameContext, MappingKind
from ksharkpy.engine.memory import wrap
from ksharkpy.engine.rows import first_rows
from ksharkpy.files.file import File
from ksharkpy.files.frame_names import KERNEL_SPACE, frame_names
from ksharkpy.files.layout import EventFormat, Field
from ksharkpy.files.mappings import NONE
from ksharkpy.load.columns import Plan, fill_columns, record_column
from ksharkpy.load.printed_stacks import ftrace_text_stacks, perf_script_stacks
from ksharkpy.printing.messages import Payloads
from ksharkpy.tables.columns import Ragged, StringColumn
from ksharkpy.tables.stacks import Frames, Stacks
from ksharkpy.timeline.rules import EventRule, Visibility
from ksharkpy.timeline.stream import OpenStream
from ksharkpy.timeline.timeline import Timeline

KERNEL_STACK = "ftrace/kernel_stack"
USER_STACK = "ftrace/user_stack"
OF_SAMPLES = "common_stack"
TS = record_column("ts", Encoding.TS)
PID = record_column("common_pid", Encoding.PID)
HEAD_WORDS = STACK_HEAD.itemsize // 8
OWN_SPACE = KERNEL_SPACE - 1
"""This stands for the address space of the record's process, until that is looked up."""
SPACE_OF_CONTEXT = np.full(len(FrameContext), NONE, np.int32)
SPACE_OF_CONTEXT[[FrameContext.KERNEL, FrameContext.USER]] = KERNEL_SPACE, OWN_SPACE


def is_sampling_event(name: str) -> bool:
    """Tell perf's own events, such as cycles, from tracepoints."""
    return name.startswith("perf/")


def stack_columns(event: EventFormat) -> tuple[Field, ...]:
    """List the columns that `named_stacks` needs. There are none if the event holds no stack."""
    printed, message = event.find(OF_SAMPLES), event.find("common_message")
    if printed and message:
        if event.find("callchain"):
            return (replace(printed, name="<stack>"),)
        # Without a call chain, perf script prints a counter's one frame in place of fields.
        return (replace(message, name="<stack>"),) if is_sampling_event(event.name) else ()
    for field in event.common_fields + event.fields:
        if field.is_lines:
            return (replace(field, name="<stack>", kind="string", is_lines=False),)
        if field.name == OF_SAMPLES or field.encoding in (Encoding.STACK, Encoding.COUNTED_STACK):
            # Read as bytes, equal stacks are stored once from the start.
            as_bytes = replace(field, name="<stack>", encoding=Encoding.BYTES, presence=None)
            if event.name != USER_STACK:
                return as_bytes, TS
            return as_bytes, TS, replace(event.find("tgid") or PID, name="<tgid>")
    return ()


def _words(payloads: Payloads, size: int, big_endian: bool) -> Ragged:
    """Read each distinct field as a list of addresses."""
    offsets = np.concatenate([[0], payloads.ends])
    data = payloads.data
    if (offsets % size).any():
        lengths = np.diff(offsets)
        places = np.arange(len(data)) - np.repeat(offsets[:-1], lengths)
        data = data[places < np.repeat(lengths - lengths % size, lengths)]
        offsets = np.concatenate([[0], np.cumsum(lengths - lengths % size)])
    words = data.view(f"{'>' if big_endian else '<'}u{size}")
    return Ragged(words.astype(np.uint64, copy=False), offsets // size)


def _ftrace_runs(words: Ragged, field: Field, space: int) -> NDArray[Any]:
    """A stack ends at an address of all zeros or all ones, or else starts with its count."""
    runs = np.zeros((len(words), 1), FRAME_RUN)
    starts, lengths = words.offsets[:-1], words.lengths
    if field.encoding == Encoding.COUNTED_STACK:
        counts = np.append(words.values, np.uint64(0))[starts].clip(max=len(words.values))
        starts, lengths = starts + 1, np.minimum(counts.astype(np.int64), (lengths - 1).clip(0))
    else:
        all_ones = 2 ** (8 * field.access.item_size) - 1
        ends = np.flatnonzero(np.append((words.values == 0) | (words.values == all_ones), True))
        lengths = np.minimum(lengths, ends[ends.searchsorted(starts)] - starts)
    runs["start"][:, 0], runs["count"][:, 0], runs["space"] = starts, lengths, space
    return runs


def _sample_runs(words: Ragged, heads: NDArray[Any]) -> NDArray[Any]:
    """A sample has its own address, and then the kernel's, a guest's and the user's frames."""
    runs = np.empty((len(words), 4), FRAME_RUN)
    kernel, user = heads["kernel_frames"], heads["user_frames"]
    chain = words.offsets[:-1] + HEAD_WORDS + 1
    parts = [
        (chain - 1, heads["context"] != FrameContext.NONE, SPACE_OF_CONTEXT[heads["context"]]),
        (chain, kernel, KERNEL_SPACE),
        (chain + kernel, words.offsets[1:] - chain - kernel - user, NONE),
        (words.offsets[1:] - user, user, OWN_SPACE),
    ]
    for column, part in enumerate(parts):
        runs["start"][:, column], runs["count"][:, column], runs["space"][:, column] = part
    return runs


def _last_execs(file: File) -> dict[int, int]:
    """Find when each process last changed its program, as far as the file's events tell."""
    rule = Visibility().also(EventRule(frozenset({"sched/sched_process_exec"}), True))
    timeline = Timeline(tuple(OpenStream(file, index, 0, rule) for index in file.own_streams))
    found = fill_columns(timeline, lambda file, event_id: Plan(None, (PID, TS))).values()
    return {pid: ts for each in found for pid, ts in zip(*each.values(), strict=True)}


def _spaces(file: File, tgids: NDArray[Any], ts: NDArray[Any]) -> NDArray[np.int32]:
    spaces = file.mappings.spaces_at(tgids, ts)
    if any(each.kind == MappingKind.SNAPSHOT for each in file.mappings.changes[:1]):
        # A snapshot shows only the last program that its process ran.
        mapped = {each.tgid for each in file.mappings.changes}
        for tgid, last_exec in _last_execs(file).items():
            if tgid in mapped:
                spaces = np.where((tgids == tgid) & (ts <= last_exec), NONE, spaces)
    return spaces


def _named(
    file: File, words: Ragged, runs: NDArray[Any], codes: NDArray[Any], spaces: NDArray[Any] | None
) -> Stacks:
    """Name each row, which has the frames of `runs[codes[i]]`, and `spaces[i]` as its own space."""
    import pandas as pd

    if spaces is not None:
        own = np.empty(len(runs), np.int32)
        own[codes] = spaces
        if not np.array_equal(own[codes], spaces):  # a stack recurs after a change of mappings
            space_count = len(file.mappings.changes) - NONE
            codes, pairs = pd.factorize(codes * np.int64(space_count) + (spaces - NONE))
            runs, own = runs[pairs // space_count], (pairs % space_count + NONE).astype(np.int32)
        np.copyto(runs["space"], own[:, None], where=runs["space"] == OWN_SPACE)

    found = _engine.number_frames(words.values, runs.ravel().view(np.int64))
    distinct = wrap(found[1], np.int64).reshape(-1, 2)
    names = frame_names(file, distinct[:, 1], distinct[:, 0].astype(np.uint64))
    offsets = np.concatenate([[0], np.cumsum(runs["count"].sum(axis=1, dtype=np.int64))])
    frames = Ragged(names.codes[wrap(found[0], np.int32)], offsets)
    numbers = wrap(_engine.number_lists(frames.values, offsets), np.int32)
    firsts = frames[first_rows(numbers)]
    flat, ends = names.values[firsts.values].tolist(), firsts.offsets.tolist()
    return Stacks.of(numbers, (tuple(flat[start:end]) for start, end in pairwise(ends)))[codes]


def _without_repeated_address(frames: Frames) -> Frames:
    """A sample's own address comes first, and its call chain mostly starts with that again."""
    return frames[1:] if frames[1:2] == frames[:1] else frames


def named_stacks(file: File, event_id: int, columns: dict[str, Any], clock_offset: Any) -> Stacks:
    """Name the frames in an event's `stack_columns`, whose times include `clock_offset`."""
    event = file.event_format(event_id)
    stacks = columns["<stack>"]
    if isinstance(stacks, StringColumn):
        if event.find(OF_SAMPLES):
            return perf_script_stacks(file, stacks)
        return ftrace_text_stacks(file, stacks, event.name == USER_STACK)
    big_endian = file.facts["big_endian"]
    if event.find(OF_SAMPLES):
        words = _words(stacks, 8, big_endian)
        layout = STACK_HEAD.newbyteorder(">" if big_endian else "<")
        places = words.offsets[:-1, None] + np.arange(HEAD_WORDS)
        heads = stacks.data.view(np.uint64)[places].view(layout)[:, 0]
        runs, spaces = _sample_runs(words, heads), None
        if file.mappings.changes:
            tgids = heads["tgid"].astype(np.int32)[stacks.codes]
            spaces = _spaces(file, tgids, columns["ts"] - clock_offset)
        return _named(file, words, runs, stacks.codes, spaces).changed(_without_repeated_address)
    field = next(
        each for each in event.fields if each.encoding in (Encoding.STACK, Encoding.COUNTED_STACK)
    )
    words = _words(stacks, field.access.item_size, big_endian)
    if event.name != USER_STACK:
        return _named(file, words, _ftrace_runs(words, field, KERNEL_SPACE), stacks.codes, None)
    spaces = _spaces(file, columns["<tgid>"], columns["ts"] - clock_offset)
    return _named(file, words, _ftrace_runs(words, field, OWN_SPACE), stacks.codes, spaces)
