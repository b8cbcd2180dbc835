"""The trace.dat container, versions 6 and 7, laid out as trace-cmd writes it."""

import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import zstandard

from tests.writer import options as opt
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import paginate

COMPRESSORS = {"zstd": zstandard.compress, "zlib": zlib.compress}
DEFAULT_EVENTS = (Event("first", 1), Event("second", 2), Event("third", 3))
HEADER_EVENT = b"# compressed entry header\n\ttype_len    :    5 bits\n"


class Row(NamedTuple):
    """A record as it was written. Sorting rows gives the order that the matrix must have."""

    ts: int
    stream: int
    cpu: int
    offset: int
    event: int
    pid: int


class Unit(NamedTuple):
    """Bytes that are decoded together: a plain page, or a chunk with its sizes."""

    position: int
    size: int
    rows: list[Row]


@dataclass
class Buffer:
    cpus: dict[int, list | bytes]
    """What each CPU recorded: items for `paginate`, or finished pages."""
    name: str = ""
    clock: str = "local"
    page_size: int | None = None


@dataclass
class Written:
    path: Path
    units: list[Unit] = field(default_factory=list)
    marks: dict[str, int] = field(default_factory=dict)
    """File positions of the parts that tests damage."""

    @property
    def rows(self):
        return sorted(row for unit in self.units for row in unit.rows)

    def patch(self, position, data):
        with self.path.open("r+b") as file:
            file.seek(position)
            file.write(data)


@dataclass
class TraceDat:
    buffers: list[Buffer]
    kernel: Kernel = field(default_factory=Kernel)
    version: int = 7
    compression: str = "none"
    events: tuple[Event, ...] = DEFAULT_EVENTS
    options: tuple[tuple[int, bytes], ...] = ()
    cpu_count: int | None = None
    pages_in_chunk: int = 10
    has_stats: bool = True
    kallsyms: bytes = b""
    printk: bytes = b""
    cmdlines: bytes = b""
    header_page: str | None = None
    sections: dict[int, bytes] = field(default_factory=dict)
    """More sections of version 7, by id."""

    def write(self, path):
        writer = _Version6(self, path) if self.version == 6 else _Version7(self, path)
        writer.write()
        Path(path).write_bytes(writer.out)
        return writer.written


def write_trace(path, cpus, **settings):
    """Write a file whose only buffer is the top one."""
    return TraceDat([Buffer(cpus)], **settings).write(path)


def descriptions(trace):
    """The content of sections 16 to 21."""
    kernel = trace.kernel

    def sized(code, data):
        return kernel.pack(code, len(data)) + data

    systems = {"ftrace": []}
    for event in trace.events:
        text = kernel.format_text(event).encode(errors="surrogateescape")
        systems.setdefault(event.system, []).append(sized("Q", text))
    listed = {name: kernel.pack("I", len(all_)) + b"".join(all_) for name, all_ in systems.items()}
    page = kernel.header_page() if trace.header_page is None else trace.header_page
    return [
        b"header_page\0%bheader_event\0%b" % (sized("Q", page.encode()), sized("Q", HEADER_EVENT)),
        listed.pop("ftrace"),
        kernel.pack("I", len(listed))
        + b"".join(name.encode() + b"\0" + data for name, data in listed.items()),
        sized("I", trace.kallsyms),
        sized("I", trace.printk),
        sized("Q", trace.cmdlines),
    ]


class _Writer:
    def __init__(self, trace, path):
        self.trace = trace
        self.pack = trace.kernel.pack
        self.written = Written(Path(path))
        highest = max((cpu for buffer in trace.buffers for cpu in buffer.cpus), default=0)
        self.cpu_count = trace.cpu_count or highest + 1
        self.out = bytearray(b"\x17\x08\x44tracing%d\0" % trace.version)
        self.out += self.pack("BBI", trace.kernel.order == ">", 8, trace.kernel.page_size)

    def mark(self, name):
        self.written.marks[name] = len(self.out)

    def fill_in(self, position, data):
        self.out[position : position + len(data)] = data

    def sized(self, code, data):
        return self.pack(code, len(data)) + data

    def common_options(self):
        listed = [opt.text(opt.TRACECLOCK, f"[{self.trace.buffers[0].clock}] other\n")]
        for buffer in self.trace.buffers if self.trace.has_stats else ():
            if buffer.name:
                listed.append(opt.text(opt.CPUSTAT, f"\nBuffer: {buffer.name}\n\n"))
            for cpu in range(self.cpu_count):
                items = buffer.cpus.get(cpu, [])
                count = 1 if isinstance(items, bytes) else sum(hasattr(i, "pid") for i in items)
                listed.append(opt.cpu_stats(cpu, count))
        return [*listed, *self.trace.options]

    def encode_options(self, listed):
        return b"".join(self.pack("H", key) + self.sized("I", data) for key, data in listed)

    def packed(self, data):
        stored = COMPRESSORS[self.trace.compression](data)
        return self.pack("II", len(stored), len(data)) + stored

    def write_cpu(self, stream, cpu, first_offset):
        """Returns its position, its size in the CPU table, and its unpacked size."""
        buffer = self.trace.buffers[stream]
        size = buffer.page_size or self.trace.kernel.page_size
        kernel = replace(self.trace.kernel, page_size=size)
        items = buffer.cpus.get(cpu, [])
        pages = [] if isinstance(items, bytes) else paginate(kernel, items)
        data = items if isinstance(items, bytes) else b"".join(p.to_bytes(kernel) for p in pages)
        if not data:
            return len(self.out), 0, 0
        self.out += bytes(-len(self.out) % size)
        position = len(self.out)
        is_plain = self.trace.compression == "none"
        step = 1 if is_plain else self.trace.pages_in_chunk
        starts = range(0, len(data) // size, step)
        self.out += b"" if is_plain else self.pack("I", len(starts))
        base = position if is_plain else first_offset
        for first in starts:
            unit = data[first * size : (first + step) * size]
            unit = unit if is_plain else self.packed(unit)
            rows = [
                Row(
                    _signed(record.ts),
                    stream,
                    cpu,
                    base + number * size + at,
                    record.event,
                    record.pid,
                )
                for number, page in enumerate(pages[first : first + step], first)
                for at, record in page.placed
            ]
            self.written.units.append(Unit(len(self.out), len(unit), rows))
            self.out += unit
        return position, len(self.out) - position - (0 if is_plain else 4), len(data)


def _signed(ts):
    return ts - (ts >> 63 << 64)


class _Version6(_Writer):
    def write(self):
        self.out += b"".join(descriptions(self.trace))
        self.mark("cpu count")
        self.out += self.pack("I", self.cpu_count) + b"options  \0"
        self.out += self.encode_options(self.common_options())
        links = [None]
        for buffer in self.trace.buffers[1:]:
            links.append(len(self.out) + 6)
            self.out += self.encode_options([(opt.BUFFER, bytes(8) + buffer.name.encode() + b"\0")])
        self.out += bytes(2)
        for stream, link in enumerate(links):
            if link:
                self.fill_in(link, self.pack("Q", len(self.out)))
            self.out += b"flyrecord\0"
            self.mark(f"cpu table {stream}")
            table = len(self.out)
            self.out += bytes(16 * self.cpu_count)
            self.out += self.sized("Q", f"[{self.trace.buffers[stream].clock}]".encode())
            for cpu in range(self.cpu_count):
                self.fill_in(table + 16 * cpu, self.pack("QQ", *self.write_cpu(stream, cpu, 0)[:2]))


class _Version7(_Writer):
    def section(self, section_id, data, may_pack=True):
        position = len(self.out)
        packs = may_pack and self.trace.compression != "none"
        data = self.packed(data) if packs else data
        self.out += self.pack("HHIQ", section_id, packs, 1, len(data)) + data
        return position

    def option_section(self, listed):
        self.fill_in(self.link, self.pack("Q", len(self.out)))
        self.section(0, self.encode_options([*listed, (0, bytes(8))]), may_pack=False)
        self.link = len(self.out) - 8

    def write(self):
        self.out += self.trace.compression.encode() + b"\0001.0\0"
        self.link = len(self.out)
        self.out += bytes(8)
        places = [
            (key, self.pack("Q", self.section(key, data)))
            for key, data in [
                *enumerate(descriptions(self.trace), 16),
                *self.trace.sections.items(),
            ]
        ]
        self.mark("options")
        count = (opt.CPUCOUNT, self.pack("I", self.cpu_count))
        self.option_section([*places, *self.common_options(), count])
        top_end = self.write_buffer(0, self.trace.kernel.page_size)
        for stream in range(1, len(self.trace.buffers)):
            self.write_buffer(stream, top_end)
        self.written.marks["last link"] = self.link
        self.section(15, b"\0section\0")

    def write_buffer(self, stream, offset):
        buffer = self.trace.buffers[stream]
        page_size = buffer.page_size or self.trace.kernel.page_size
        start = len(self.out)
        self.mark(f"records {stream}")
        self.out += self.pack("HHIQ", opt.BUFFER, self.trace.compression != "none", 1, 0)
        table = []
        for cpu in sorted(buffer.cpus):
            position, size, unpacked = self.write_cpu(stream, cpu, offset)
            if size:
                table.append(self.pack("IQQ", cpu, position, size))
                offset = -(-(offset + unpacked) // page_size) * page_size
        self.fill_in(start + 8, self.pack("Q", len(self.out) - start - 16))
        head = self.pack("Q", start) + f"{buffer.name}\0{buffer.clock}\0".encode()
        head += self.pack("II", page_size, len(table))
        self.mark(f"buffer option {stream}")
        self.written.marks[f"cpu table {stream}"] = len(self.out) + 16 + 6 + len(head)
        self.option_section([(opt.BUFFER, head + b"".join(table))])
        return offset
