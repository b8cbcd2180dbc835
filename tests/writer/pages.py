"""Ring-buffer pages, filled as the kernel fills them."""

from dataclasses import dataclass, field

DELTA_LIMIT = 1 << 27
ABSOLUTE_LIMIT = 1 << 59
LONGEST_SHORT_PAYLOAD = 112
DISCARDED, EXTEND, ABSOLUTE = 29, 30, 31


@dataclass(frozen=True)
class Record:
    ts: int
    event: int = 1
    pid: int = 100
    fields: bytes = b""
    flags: int = 0
    absolute: bool = False
    """Put an absolute stamp before it, as a backward step always does."""


@dataclass(frozen=True)
class Discarded:
    """A record that a filter dropped in place. Its delta still counts."""

    delta: int
    size: int = 16


@dataclass(frozen=True)
class NewPage:
    """Starts a page, which stays empty if another follows. `lost` is a count, or -1."""

    lost: int | None = None
    ts: int | None = None
    pad_previous: bool = False


@dataclass
class Page:
    ts: int | None
    lost: int | None = None
    data: bytearray = field(default_factory=bytearray)
    placed: list[tuple[int, Record]] = field(default_factory=list)
    """Each record, with the position of its header in the page."""

    def to_bytes(self, kernel):
        commit, count = len(self.data), b""
        if self.lost is not None:
            commit |= -1 << 31
            if self.lost >= 0:
                commit |= 1 << 30
                count = kernel.pack_long(self.lost)
        head = kernel.pack("Q", self.ts or 0) + kernel.pack_long(commit)
        # The kernel leaves old records after the data, so zeros would hide a reader's overrun.
        return (head + self.data + count).ljust(kernel.page_size, b"\x22")


def record_header(kernel, kind, delta):
    return kernel.pack("I", kind | delta << 5 if kernel.order == "<" else kind << 27 | delta)


def _time_record(kernel, kind, value):
    return record_header(kernel, kind, value % DELTA_LIMIT) + kernel.pack("I", value >> 27)


def _encode(kernel, record, now):
    """The time record that must come first, if any, and the record itself."""
    lead, delta = b"", record.ts - now
    if record.absolute or delta < 0:
        lead, delta = _time_record(kernel, ABSOLUTE, record.ts % ABSOLUTE_LIMIT), 0
    elif delta >= DELTA_LIMIT:
        lead, delta = _time_record(kernel, EXTEND, delta), 0
    payload = kernel.common_header(record.event, record.pid, record.flags) + record.fields
    payload += bytes(-len(payload) % 4)
    if len(payload) <= LONGEST_SHORT_PAYLOAD:
        return lead, record_header(kernel, len(payload) // 4, delta) + payload
    return lead, record_header(kernel, 0, delta) + kernel.pack("I", len(payload) + 4) + payload


def paginate(kernel, items):
    """The pages of one CPU."""
    pages = []
    room = kernel.page_size - kernel.page_header_size - kernel.long_size
    now = 0
    for item in items:
        if isinstance(item, NewPage):
            if item.pad_previous:
                pages[-1].data += record_header(kernel, DISCARDED, 0) + kernel.pack("I", 4)
            pages.append(Page(item.ts, item.lost))
            now = now if item.ts is None else item.ts
        elif isinstance(item, Discarded):
            head = record_header(kernel, DISCARDED, item.delta) + kernel.pack("I", item.size - 4)
            pages[-1].data += head.ljust(item.size, b"\x01")
            now += item.delta
        else:
            if not pages or (pages[-1].data and item.ts >> 59 != now >> 59):
                pages.append(Page(None))
            if pages[-1].ts is None:
                pages[-1].ts = now = item.ts
            lead, body = _encode(kernel, item, now)
            if len(pages[-1].data) + len(lead) + len(body) > room:
                pages.append(Page(item.ts))
                lead, body = _encode(kernel, item, item.ts)
            page = pages[-1]
            page.placed.append((kernel.page_header_size + len(page.data) + len(lead), item))
            page.data += lead + body
            now = item.ts
    return pages
