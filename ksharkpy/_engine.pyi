from collections.abc import Callable
from typing import Any, TypeAlias, TypedDict, final, type_check_only

from numpy.typing import NDArray

_Stream: TypeAlias = tuple[Source, int]
_Progress: TypeAlias = Callable[[int, int], object] | None
_Damage: TypeAlias = tuple[int, int, str]
_Content: TypeAlias = tuple[int, int, int, bool, _Damage] | None
"""As struct ks_content, or None to read the file itself."""
_Field: TypeAlias = tuple[int, int, int, int, bool, bool]
"""As struct ks_field."""
_Node: TypeAlias = tuple[int, int, int, int, _Field, bytes]
"""As struct ks_node."""
_Filter: TypeAlias = tuple[int, int, bytes, bytes, tuple[_Node, ...]]
"""The first and last time, int32 rules for CPUs and for events, and the nodes."""
_Input: TypeAlias = tuple[_Stream, int, _Filter | None, bytes]
"""A stream, its clock offset, its filter, and a uint16 for each event id (or no bytes)."""
_Column: TypeAlias = tuple[int, _Field, str]
"""An enum ks_encoding, the field, and what to call it in an error."""

api: object
kernels: str
"""Which form of the per-row loops runs: "AVX-512", "AVX2", "NEON" or "portable"."""

def usable_kernels() -> list[str]:
    """The forms that this CPU can run, the fastest first."""

@type_check_only
class StreamFacts(TypedDict):
    buffer: str
    clock: str
    unit: str
    cpu_count: int
    size: int
    unmarked_losses: int
    header_count: int
    """The header of a text promises so many records. It is 0 without such a header."""
    follows_tasks: bool
    """Whether the file says that it was recorded for some tasks, and not for all."""
    unrecorded_cpus: list[int]
    """The CPUs that the file says were online, but left out."""
    last_boot: bytes
    """The text of the buffer's `last_boot_info`, if it has one."""
    counts: bytes
    """An array of struct ks_cpu_counts."""

@type_check_only
class SourceFacts(TypedDict):
    format: str
    machine: str
    kernel: str
    big_endian: bool
    long_size: int
    id: int
    vcpus: list[tuple[int, int, int]]
    version: tuple[int, int, int]
    """The file's size and time of change."""

@final
class Memory:
    """The engine's memory behind one array."""

    def __buffer__(self, flags: int, /) -> memoryview: ...

@final
class Source:
    """An open trace file. It closes when the last reference goes."""

    def confirm(self) -> None:
        """Raise FileChangedError if the file is no longer what was opened."""

    def facts(self) -> SourceFacts: ...
    def streams(self) -> list[StreamFacts]: ...
    def events(self) -> list[tuple[int, str]]:
        """The id and "system/name" of each event that the file describes."""

    def format_text(self, index: int, /) -> tuple[bytes, int]:
        """The kernel's format text for that entry of `events()`, if any, and its offset."""

    def declared_fields(self, index: int, threads: int, /) -> list[tuple[Any, ...]]:
        """The fields that the format declares for that entry, each as a Declaration."""

    def text(self, which: int, threads: int, /) -> bytes:
        """By enum ks_text."""

    def damage(self) -> list[_Damage]:
        """The offset, size and cause of the damage that opening found."""

    def machines(self) -> list[dict[str, Any]]: ...
    def listed_names(self) -> bytes: ...
    def unread(self) -> bytes: ...
    def name_changes(self) -> bytes:
        """An array of struct ks_name_change."""

    def mappings(self) -> tuple[bytes, bytes]:
        """The members of struct ks_mappings."""

    def tgids(self, threads: int, /) -> bytes:
        """An array of struct ks_tgid."""

    def unparsed_lines(self) -> bytes:
        """An array of int64."""

def formats() -> list[str]: ...
def open(
    path: bytes,
    content: _Content,
    format: str | None,
    may_guess: bool,
    salvage: bool,
    threads: int,
    /,
) -> Source: ...
def open_columns(
    path: bytes,
    content: _Content,
    events: tuple[tuple[str, tuple[Any, ...]], ...],
    ts: bytes,
    rows: bytes,
    payloads: bytes,
    /,
) -> Source:
    """A source of given records. `events` has the name and declared fields of each id, from 0."""

def swap_with_top_buffer(stream: _Stream, /) -> list[tuple[int, bytes]]:
    """What to write where in a copy of a trace.dat, to make this instance its top buffer."""

def load_matrix(
    inputs: tuple[_Input, ...], wanted: int, threads: int, progress: _Progress, /
) -> list[Memory]:
    """One Memory for each of matrix.COLUMNS; empty unless its bit is set in `wanted`."""

def load_tables(
    inputs: tuple[_Input, ...],
    planner: Callable[[int, int], tuple[int, tuple[_Column, ...]]],
    threads: int,
    progress: _Progress,
    offsets: NDArray[Any] = ...,
    streams: NDArray[Any] = ...,
    /,
) -> tuple[list[list[tuple[Memory, Memory, Memory]]], list[tuple[int, int]], list[bytes]]:
    """Fill tables with all records, or with those at some offsets (int64) and streams (int32).

    For the first record of each stream and event id, the planner names a table: -1 for none, or
    the next number with its columns. Each column comes back as its values, its ends, and the bytes
    of its strings. Second come the stream and offset of each record that salvage left out.
    Third is an array of struct ks_task_edge for each input. It is empty unless the input has a
    fifth item: the id of sched_switch and its field next_pid.
    """

def stream_stats(
    stream: _Stream, threads: int, progress: _Progress, /
) -> tuple[bytes, bytes, bytes, list[_Damage]]:
    """The members of struct ks_stream_stats."""

def blocks(stream: _Stream, /) -> bytes:
    """An array of struct ks_block, from which the benchmark's floor learns what to read."""

def has_index(stream: _Stream, /) -> bool: ...
def block_index(stream: _Stream, threads: int, progress: _Progress, /) -> bytes:
    """An array of struct ks_block_facts. It takes a pass, unless an earlier one left it."""

def keep_index(stream: _Stream, index: bytes, /) -> None:
    """Takes what `block_index` gave for the same version of the file."""

def kernel_fields(format_text: bytes, /) -> list[tuple[str, str, int, int, bool, bool]]:
    """As struct ks_kernel_field."""

def filter_rows(
    filter: tuple[Any, ...] | None,
    count: int,
    columns: tuple[NDArray[Any] | int, ...],
    payloads: bytes = ...,
    /,
) -> Memory:
    """A bool for each row, from its time, event, CPU and pid, and its share of `payloads`."""

def rank_texts(texts: tuple[str, ...], /) -> Memory: ...
def decode_texts(data: Memory | bytes, ends: Memory | NDArray[Any], /) -> list[str]: ...
def number_frames(addresses: NDArray[Any], runs: NDArray[Any], /) -> list[Memory]:
    """As ks_number_frames, with the runs viewed as int64. It gives `codes` and `distinct`."""

def number_lists(items: NDArray[Any], offsets: NDArray[Any], /) -> Memory:
    """As ks_number_lists."""

def name_markers(messages: list[str], /) -> tuple[Memory, list[str]]:
    """As text_name_markers: an int32 for each message, and the names."""

def list_marker_keys(messages: list[str], /) -> list[tuple[str, int, int, int]]:
    """Each key, the two members of its struct text_fit, and how many messages have it."""

def marker_type(possible: int, unwanted: int, /) -> str:
    """As text_marker_type."""

def read_markers(
    messages: list[str], keys: list[tuple[str, int, int]], /
) -> tuple[Memory, Memory, list[str]]:
    """The members of struct text_marker_columns, for these keys and their fits."""

def marker_heads(messages: list[str], /) -> Memory:
    """A struct text_marker_head for each."""

def read_counters(messages: list[str], /) -> tuple[Memory, list[str]]:
    """A struct text_counter for each, and the names."""

def match_regex(pattern: bytes, texts: list[str], /) -> list[bool]:
    """Search each text as a filter would. ValueError if the pattern is malformed."""

@final
class Tracker:
    """csrc/analysis/tracker.h describes it."""

    def push(self, kinds: tuple[tuple[Any, ...], ...], /) -> None:
        """Each of `kinds` has the members of a struct ks_event_columns."""

    def finish(self) -> None: ...
    def drain(self) -> list[list[Memory]]:
        """The columns of each result. Those that were not wanted are empty."""

def tracker_kinds() -> list[str]: ...
def tracker_layouts(kind: str, /) -> list[tuple[str, list[tuple[str, int]]]]:
    """The name of each result, with the name and width of each of its columns."""

def create_tracker(
    kind: str,
    gaps: bytes,
    recording: tuple[int, int],
    options: int,
    wanted: tuple[int, ...],
    has_second_thread: bool,
    /,
) -> Tracker: ...
def look_up_names(
    names: tuple[NDArray[Any], ...], pids: NDArray[Any], ts: NDArray[Any], unknown: int, /
) -> Memory:
    """As ks_look_up_names."""

def bin_spans(spans: tuple[NDArray[Any], ...], edges: NDArray[Any], /) -> Memory:
    """As ks_bin_spans, with an empty bin for the last edge."""

def order_by_time(times: NDArray[Any], /) -> Memory:
    """As ks_order_by_time."""

def walk_paths(stretches: NDArray[Any], spans: NDArray[Any], /) -> bytes | None:
    """As ks_walk_paths, with each array of structs as int64. None for too many parts."""

def find_gaps(
    gaps: NDArray[Any], keys: NDArray[Any], starts: NDArray[Any], ends: NDArray[Any], /
) -> Memory:
    """For each span, the int64 that ks_gaps_cut finds, or the largest one."""

def intersect_spans(
    key_count: int, first: tuple[NDArray[Any], ...], second: tuple[NDArray[Any], ...], /
) -> list[Memory]:
    """As ks_intersect_spans. Spans are keys, starts and ends. It gives the columns of ks_pieces."""

def unite_spans(key_count: int, spans: tuple[NDArray[Any], ...], /) -> list[Memory]:
    """As ks_unite_spans."""

def count_open_spans(
    key_count: int, spans: tuple[NDArray[Any], ...], by_end: tuple[NDArray[Any], ...], /
) -> list[Memory]:
    """As ks_count_open_spans."""

def find_open_spans(
    key_count: int, spans: tuple[NDArray[Any], ...], moments: tuple[NDArray[Any], ...], /
) -> list[Memory]:
    """As ks_find_open_spans."""

def total_spans(
    key_count: int,
    spans: tuple[NDArray[Any], ...],
    values: NDArray[Any] | None,
    bins: tuple[int, int, int],
    /,
) -> list[Memory]:
    """As ks_total_spans. The values are doubles, viewed as int64. It gives the times and sums."""

def write_perfetto(
    descriptor: int, offset: int, tables: tuple[Any, ...], packet_fields: bytes, threads: int, /
) -> int:
    """As ks_write_perfetto. Each table is its steps, ranks, cpus, description and starts_bundle."""

def perfetto_type(event: str, /) -> tuple[int, list[tuple[str, int, int]]] | None:
    """Give an event's number in Perfetto, and each field's name, number and PerfettoValue."""

def choose_lanes(starts: Any, ends: Any, /) -> Memory:
    """As ks_choose_lanes."""

def write_csv(columns: tuple[tuple[Any, ...], ...], rows: int, /) -> Memory:
    """As ks_write_csv. Each column is its numbers, which rows are missing, texts and bounds."""

def write_lines(parts: tuple[Any, ...], ts: NDArray[Any], has_seconds: bool, /) -> Memory:
    """As ks_write_lines. Each part is its codes, texts and bounds."""

def order_lines(events: tuple[Any, ...], /) -> tuple[Memory, Memory, Memory, Memory, Memory]:
    """As ks_order_lines. Each event has the members of struct ks_event_lines, but its count."""
