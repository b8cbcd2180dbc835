"""From the field that holds a record's stack to the names of its frames."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import STACK_HEAD, Encoding, FrameContext, MappingKind
from ksharkpy.engine.memory import wrap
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
            tgid = event.find("tgid") if event.name == USER_STACK else None
            return as_bytes, TS, replace(tgid or PID, name="<tgid>")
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


def _places_in_rows(lists: Ragged) -> NDArray[np.int64]:
    return np.arange(len(lists.values)) - np.repeat(lists.offsets[:-1], lists.lengths)


def _kept(lists: Ragged, is_kept: NDArray[np.bool_]) -> Ragged:
    return Ragged(lists.values[is_kept], np.concatenate([[0], np.cumsum(is_kept)])[lists.offsets])


def _ftrace_frames(words: Ragged, field: Field) -> Ragged:
    """A stack ends at an address of all zeros or all ones, or else starts with its count."""
    if field.encoding == Encoding.COUNTED_STACK:
        counts = np.append(words.values, np.uint64(0))[words.offsets[:-1]]
        places = _places_in_rows(words)
        return _kept(words, (places > 0) & (places <= np.repeat(counts, words.lengths)))
    all_ones = 2 ** (8 * field.access.item_size) - 1
    ends = np.concatenate([[0], np.cumsum((words.values == 0) | (words.values == all_ones))])
    return _kept(words, ends[1:] == np.repeat(ends[words.offsets[:-1]], words.lengths))


def _sample_frames(
    payloads: Payloads, big_endian: bool
) -> tuple[Ragged, NDArray[Any], NDArray[Any]]:
    """Give each distinct field's frames, their contexts, and its process."""
    words = _words(payloads, 8, big_endian)
    layout = STACK_HEAD.newbyteorder(">" if big_endian else "<")
    starts = words.offsets[:-1]
    whole = payloads.data.view(np.uint64)
    heads = whole[starts[:, None] + np.arange(HEAD_WORDS)].view(layout)[:, 0]
    foreign = words.lengths - HEAD_WORDS - 1 - heads["kernel_frames"] - heads["user_frames"]
    runs = [
        (FrameContext.NONE, HEAD_WORDS),
        (heads["context"], 1),
        (FrameContext.KERNEL, heads["kernel_frames"]),
        (FrameContext.FOREIGN, foreign),
        (FrameContext.USER, heads["user_frames"]),
    ]
    kinds = np.empty((len(heads), len(runs)), np.int8)
    counts = np.empty(kinds.shape, np.intp)
    for column, (kind, count) in enumerate(runs):
        kinds[:, column], counts[:, column] = kind, count
    contexts = np.repeat(kinds.ravel(), counts.ravel())
    is_frame = contexts != FrameContext.NONE
    lengths = words.lengths - HEAD_WORDS - (heads["context"] == FrameContext.NONE)
    frames = Ragged(words.values[is_frame], np.concatenate([[0], np.cumsum(lengths)]))
    return frames, contexts[is_frame], heads["tgid"].astype(np.int32)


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


def first_rows(codes: NDArray[Any]) -> NDArray[np.intp]:
    """Find the first row of each code, among codes that were given out in order of first use."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))


def _named(
    file: File, frames: Ragged, contexts: NDArray[Any], codes: NDArray[Any], spaces: NDArray[Any]
) -> Stacks:
    """Name each row, which is the list `codes[i]` of `frames` in the address space `spaces[i]`."""
    import pandas as pd

    space_count = len(file.mappings.changes) - KERNEL_SPACE
    rows, pairs = pd.factorize(codes * np.int64(space_count) + (spaces - KERNEL_SPACE))
    lists, own_spaces = np.divmod(pairs, space_count)
    if not np.array_equal(lists, np.arange(len(frames))):
        contexts = Ragged(contexts, frames.offsets)[lists].values
        frames = frames[lists]

    # An address is named once for each space that it occurs in.
    address_codes, addresses = pd.factorize(frames.values)
    keys = np.repeat(own_spaces, frames.lengths)
    keys[contexts == FrameContext.KERNEL] = 0
    keys[contexts == FrameContext.FOREIGN] = NONE - KERNEL_SPACE
    address_codes *= space_count
    keys += address_codes
    frame_codes, distinct = pd.factorize(keys)
    places, their_spaces = np.divmod(distinct, space_count)
    names = StringColumn.of(
        frame_codes, frame_names(file, their_spaces + KERNEL_SPACE, addresses[places])
    )

    numbers = wrap(_engine.number_lists(names.codes, frames.offsets), np.int32)
    firsts = Ragged(names.codes, frames.offsets)[first_rows(numbers)]
    flat, ends = names.values[firsts.values].tolist(), firsts.offsets.tolist()
    stacks = [tuple(flat[start:end]) for start, end in pairwise(ends)]
    return Stacks.of(numbers[rows], stacks)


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
    ts = columns["ts"] - clock_offset
    if event.find(OF_SAMPLES):
        frames, contexts, tgids = _sample_frames(stacks, big_endian)
        spaces = _spaces(file, tgids[stacks.codes], ts)
        named = _named(file, frames, contexts, stacks.codes, spaces)
        return named.changed(_without_repeated_address)
    field = next(
        each for each in event.fields if each.encoding in (Encoding.STACK, Encoding.COUNTED_STACK)
    )
    frames = _ftrace_frames(_words(stacks, field.access.item_size, big_endian), field)
    if event.name == USER_STACK:
        context, spaces = FrameContext.USER, _spaces(file, columns["<tgid>"], ts)
    else:
        context, spaces = FrameContext.KERNEL, np.full(len(ts), NONE, np.int32)
    return _named(file, frames, np.full(len(frames.values), context), stacks.codes, spaces)
