"""perf.data, in file and pipe mode, as perf and simpleperf write it."""

from dataclasses import dataclass, field
from enum import IntFlag
from pathlib import Path

import numpy as np
import zstandard

from tests.writer.kernel import Event, Kernel
from tests.writer.tracedat import Buffer, TraceDat, descriptions

SOFTWARE, TRACEPOINT = 1, 2
LOST, COMM, FORK, SAMPLE, LOST_SAMPLES = 2, 3, 7, 9, 13
ATTR, TRACING_DATA, FINISHED_ROUND, AUXTRACE, COMPRESSED = 64, 66, 68, 71, 81
DEFERRED_FRAMES, ID_INDEX, THREAD_MAP, CPU_MAP = 22, 69, 73, 74
ENABLE_ON_EXEC, SAMPLE_ID_ALL, WRITE_BACKWARD = 12, 18, 27
GROUP_WITH_IDS_AND_TIMES = 0b1111


class Part(IntFlag):
    IP, TID, TIME, ADDR, READ, CALLCHAIN, ID, CPU, PERIOD, STREAM_ID, RAW = (
        1 << n for n in range(11)
    )
    WEIGHT, IDENTIFIER = 1 << 14, 1 << 16


USUAL = Part.IDENTIFIER | Part.IP | Part.TID | Part.TIME | Part.CPU | Part.PERIOD


@dataclass(frozen=True)
class Attr:
    """A tracepoint if it has an event, and otherwise the software counter `config`."""

    event: Event | None = None
    parts: Part = USUAL | Part.RAW
    config: int = 0
    flags: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sample:
    ts: int
    cpu: int = 0
    pid: int = 100
    attr: int = 0
    fields: bytes = b""
    ip: int = 0x1000
    period: int = 1
    chain: tuple[int, ...] = ()
    tid: int | None = None
    """What perf calls the task, where that is not `pid`."""
    tgid: int = 1
    mode: int = 1
    """The CPU was in the kernel (1), in a program (2), or in a guest's kernel (4)."""


@dataclass
class PerfData:
    attrs: list[Attr]
    kernel: Kernel = field(default_factory=Kernel)
    attr_size: int = 128
    cpu_count: int = 4
    is_pipe: bool = False
    packed_size: int = 0
    """If not 0, records are compressed, in pieces of this many bytes."""
    features: dict[int, bytes] = field(default_factory=dict)

    def record(self, kind, body, misc=0):
        return self.kernel.pack("IHH", kind, misc, 8 + len(body)) + body

    def sample(self, sample):
        attr, pack = self.attrs[sample.attr], self.kernel.pack
        raw = self.kernel.common_header(attr.event.id, sample.pid) if attr.event else b""
        raw += sample.fields + bytes(-(len(raw) + len(sample.fields) + 4) % 8)
        parts = {
            Part.IDENTIFIER: pack("Q", 10 + sample.attr),
            Part.IP: pack("Q", sample.ip),
            Part.TID: pack("ii", sample.tgid, sample.pid if sample.tid is None else sample.tid),
            Part.TIME: pack("Q", sample.ts),
            Part.ADDR: pack("Q", 0xADD),
            Part.ID: pack("Q", 10 + sample.attr),
            Part.STREAM_ID: pack("Q", 99),
            Part.CPU: pack("II", sample.cpu, 0),
            Part.PERIOD: pack("Q", sample.period),
            Part.READ: pack("5Q", 1, 7, 7, 7, 10 + sample.attr),
            Part.CALLCHAIN: pack(f"{1 + len(sample.chain)}Q", len(sample.chain), *sample.chain),
            Part.RAW: pack("I", len(raw)) + raw,
            Part.WEIGHT: pack("Q", 5),
        }
        return self.record(
            SAMPLE,
            b"".join(data for part, data in parts.items() if part in attr.parts),
            sample.mode,
        )

    def side_record(self, kind, body, ts, cpu=0, misc=0):
        """One of the kernel's other records, with the trailer of the first attr."""
        pack = self.kernel.pack
        parts = {
            Part.TID: pack("ii", 1, 1),
            Part.TIME: pack("Q", ts),
            Part.ID: pack("Q", 10),
            Part.STREAM_ID: pack("Q", 99),
            Part.CPU: pack("II", cpu, 0),
            Part.IDENTIFIER: pack("Q", 10),
        }
        trailer = b"".join(data for part, data in parts.items() if part in self.attrs[0].parts)
        return self.record(kind, body + trailer, misc)

    def comm(self, ts, pid, name):
        return self.side_record(COMM, self.kernel.pack("ii16s", 1, pid, name), ts)

    def fork(self, ts, parent, pid):
        return self.side_record(FORK, self.kernel.pack("4iQ", 1, 1, pid, parent, ts), ts)

    def lost(self, ts, cpu, count):
        return self.side_record(LOST, self.kernel.pack("QQ", 10, count), ts, cpu)

    def strings(self, *texts):
        """A list of texts, as a section of the header has it."""
        sized = (self.kernel.pack("I64s", 64, each.encode()) for each in texts)
        return self.kernel.pack("I", len(texts)) + b"".join(sized)

    def id_index(self, *entries):
        """Each entry is an attr's place, a CPU and a thread."""
        body = (self.kernel.pack("4q", 10 + attr, 0, cpu, tid) for attr, cpu, tid in entries)
        return self.record(ID_INDEX, self.kernel.pack("Q", len(entries)) + b"".join(body))

    def attr_bytes(self, attr):
        kind, config = (TRACEPOINT, attr.event.id) if attr.event else (SOFTWARE, attr.config)
        bits = (SAMPLE_ID_ALL, *attr.flags)
        flags = sum(1 << (bit if self.kernel.order == "<" else 63 - bit) for bit in bits)
        reads = GROUP_WITH_IDS_AND_TIMES if Part.READ in attr.parts else 0
        start = self.kernel.pack("II5Q", kind, self.attr_size, config, 3, attr.parts, reads, flags)
        return start.ljust(self.attr_size, b"\0")

    def tracing_data(self):
        events = tuple(dict.fromkeys(attr.event for attr in self.attrs if attr.event))
        head = self.kernel.pack("BBI", self.kernel.order == ">", self.kernel.long_size, 4096)
        parts = descriptions(TraceDat([Buffer({})], self.kernel, events=events))
        data = b"\x17\x08\x44tracing0.6\0" + head + b"".join(parts)
        return data + bytes(-len(data) % 8)

    def compressed(self, data):
        stream = zstandard.ZstdCompressor().compressobj()
        return b"".join(
            self.record(
                COMPRESSED,
                stream.compress(data[start : start + self.packed_size])
                + stream.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK),
            )
            for start in range(0, len(data), self.packed_size)
        )

    def as_pipe(self, data):
        pack, formats = self.kernel.pack, self.tracing_data()
        attrs = (
            self.record(ATTR, self.attr_bytes(a) + pack("Q", 10 + n))
            for n, a in enumerate(self.attrs)
        )
        return b"".join(
            [
                pack("Q", 16),
                *attrs,
                self.record(TRACING_DATA, pack("II", len(formats), 0)),
                formats,
                data,
            ]
        )

    def as_file(self, data):
        pack, count = self.kernel.pack, len(self.attrs)
        attrs = b"".join(
            self.attr_bytes(a) + pack("QQ", 104 + 8 * n, 8) for n, a in enumerate(self.attrs)
        )
        start = 104 + 8 * count + len(attrs)
        features = {
            1: self.tracing_data(),
            3: pack("I8s", 8, b"host"),
            7: pack("II", *[self.cpu_count] * 2),
        }
        if self.packed_size:
            features[27] = pack("5I", 0, 1, 1, 1, 1 << 20)
        features = dict(sorted((features | self.features).items()))
        table, place = b"", start + len(data) + 16 * len(features)
        for section in features.values():
            table += pack("QQ", place, len(section))
            place += len(section)
        header = pack(
            "8Q", 104, self.attr_size + 16, start - len(attrs), len(attrs), start, len(data), 0, 0
        )
        bits = pack("4Q", sum(1 << bit for bit in features), 0, 0, 0)
        ids = pack(f"{count}Q", *range(10, 10 + count))
        return b"".join([header, bits, ids, attrs, data, table, *features.values()])

    def write(self, path, records):
        """`records` are samples, or finished bytes."""
        data = b"".join(each if isinstance(each, bytes) else self.sample(each) for each in records)
        data = self.compressed(data) if self.packed_size else data
        magic = b"PERFILE2" if self.kernel.order == "<" else b"2ELIFREP"
        Path(path).write_bytes(magic + (self.as_pipe(data) if self.is_pipe else self.as_file(data)))
        return path


WAKING = Event(
    "sched_waking",
    20,
    (("char comm[16]", "16s"), ("pid_t pid", "i"), ("int prio", "i"), ("int target_cpu", "i")),
    '"comm=%s pid=%d prio=%d target_cpu=%03d", REC->comm, REC->pid, REC->prio, REC->target_cpu',
    "sched",
)
RUNTIME = Event(
    "sched_stat_runtime",
    21,
    (("char comm[16]", "16s"), ("pid_t pid", "i"), ("u64 runtime", "Q")),
    '"comm=%s pid=%d runtime=%Lu [ns]", REC->comm, REC->pid, (unsigned long long)REC->runtime',
    "sched",
)


def write_large_recording(path, samples, cpus=8, in_turn=2500):
    """Write about `samples` samples, each CPU's in turns as perf does, and return their number."""
    perf = PerfData([Attr(WAKING), Attr(RUNTIME)], cpu_count=cpus)
    pack, rng = perf.kernel.pack, np.random.default_rng(0)
    in_turn = min(in_turn, samples // cpus)
    duration = 50_000_000
    one_round = b"".join(
        perf.sample(
            Sample(
                10**9 + ts,
                cpu,
                1000 + ts % 50,
                ts % 2,
                pack("16siii", b"task-%d" % (ts % 20), ts % 300, 120, cpu),
            )
        )
        for cpu in range(cpus)
        for ts in np.sort(rng.choice(duration, in_turn, replace=False)).tolist()
    )
    words = np.frombuffer(one_round, "<u8").reshape(cpus * in_turn, -1).copy()
    records = [perf.comm(0, 1000 + n, b"task-%d" % n) for n in range(50)]
    rounds = samples // len(words)
    for _ in range(rounds):
        records += [words.tobytes(), perf.record(FINISHED_ROUND, b"")]
        words[:, 4] += duration
    perf.write(path, records)
    return rounds * len(words)
