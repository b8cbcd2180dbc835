"""Recordings with stacks, and the symbols and programs that name their frames."""

import os
import re
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record, paginate
from tests.writer.perfdata import COMM, FINISHED_ROUND, FORK, USUAL, Attr, Part, PerfData, Sample
from tests.writer.story import EVENTS, NEW_LETTERS, PREEMPTED, state_format
from tests.writer.tracedat import write_trace

MMAP, MMAP2, KERNEL_SYMBOL, BUILD_IDS = 1, 10, 17, 2
IN_KERNEL, IN_USER, IN_GUEST = 1, 2, 4
KERNEL_MARK, USER_MARK, GUEST_MARK = 2**64 - 128, 2**64 - 512, 2**64 - 2176
TEXT = 0xFFFFFFFF81000000
# The sanitizers' runtime is for Python alone.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
FUNCTION_SIZE = 0x100
WITH_CHAINS = Attr(parts=USUAL | Part.CALLCHAIN)


class KernelImage:
    """A kernel that has these functions one after the other."""

    def __init__(self, *names, start=TEXT):
        self.start = start
        self.starts = {name: start + FUNCTION_SIZE * n for n, name in enumerate(names, 1)}
        self.end = start + FUNCTION_SIZE * (len(names) + 1)
        symbols = {"_text": start, "_stext": start, **self.starts, "_etext": self.end}
        self.kallsyms = "".join(f"{at:x} T {name}\n" for name, at in symbols.items()).encode()

    def at(self, *names):
        return tuple(self.starts[name] + 8 for name in names)


@dataclass(frozen=True)
class Program:
    """What binutils say about an ELF file."""

    path: Path
    build_id: bytes
    offset: int
    address: int
    size: int
    """These three are of the pages that hold its code."""
    functions: dict[str, int]

    @classmethod
    def compiled(cls, path, source, *flags):
        command = ["gcc", "-xc", "-", "-o", path, "-nostdlib", "-Wl,--build-id,-e0", *flags]
        subprocess.run(command, input=source, text=True, check=True, env=ENVIRONMENT)
        headers = subprocess.check_output(["readelf", "-lnW", path], text=True, env=ENVIRONMENT)
        code = re.search(r"LOAD +(\w+) (\w+) \w+ \w+ (\w+) R E", headers)
        offset, address, size = (int(each, 16) for each in code.groups())
        listed = subprocess.check_output(["nm", path], text=True, env=ENVIRONMENT)
        functions = {name: int(at, 16) for at, name in re.findall(r"(\w+) [Tt] (\S+)", listed)}
        build_id = bytes.fromhex(re.search(r"Build ID: (\w+)", headers)[1])
        spare = address % 4096
        size += spare + -(size + spare) % 4096
        return cls(path, build_id, offset - spare, address - spare, size, functions)

    def at(self, start, *names):
        """Addresses within these functions, when the code is mapped at `start`."""
        return tuple(start + self.functions[name] - self.address + 1 for name in names)


def _padded(text):
    raw = str(text).encode() + b"\0"
    return raw + bytes(-len(raw) % 8)


def mmap(perf, ts, tgid, start, size, offset, path, build_id=b""):
    body = perf.kernel.pack(
        "ii3QB3x20s8x", tgid, tgid, start, size, offset, len(build_id), build_id
    )
    misc = IN_USER | bool(build_id) << 14
    body = body[:-8] + perf.kernel.pack("II", 5, 2) + _padded(path)
    return perf.side_record(MMAP2, body, ts, misc=misc)


def mapped(perf, ts, tgid, start, program, build_id=b""):
    return mmap(perf, ts, tgid, start, program.size, program.offset, program.path, build_id)


def kernel_mmap(perf, image):
    body = perf.kernel.pack("ii3Q", -1, 0, image.start, image.end - image.start, image.start)
    return perf.side_record(MMAP, body + _padded("[kernel.kallsyms]_text"), 0, misc=IN_KERNEL)


def made_code(perf, ts, start, size, name):
    body = perf.kernel.pack("QIHH", start, size, 1, 0) + _padded(name)
    return perf.side_record(KERNEL_SYMBOL, body, ts)


def new_process(perf, ts, parent, tgid):
    return perf.side_record(FORK, perf.kernel.pack("4iQ", tgid, parent, tgid, parent, ts), ts)


def execs(perf, ts, tgid, name=b"new"):
    return perf.side_record(COMM, perf.kernel.pack("ii16s", tgid, tgid, name), ts, misc=1 << 13)


def build_ids(perf, ids):
    """The header's section, from a build id for each path."""
    return b"".join(
        perf.record(
            0, perf.kernel.pack("i20sB3x", -1, each, len(each)) + _padded(path), 1 << 15 | 2
        )
        for path, each in ids.items()
    )


def sample(ts, tgid, user=(), kernel=(), **more):
    chain = (*((KERNEL_MARK, *kernel) if kernel else ()), *((USER_MARK, *user) if user else ()))
    mode = IN_KERNEL if kernel else IN_USER
    return Sample(ts, pid=tgid, tgid=tgid, ip=(*kernel, *user)[0], chain=chain, mode=mode, **more)


def write_large_profile(folder, samples, stacks=5000, depth=16, processes=20):
    """Write profile.data, kallsyms and `program`. Each sample stops at an address of its own."""
    rng = np.random.default_rng(0)
    names = [f"work_{n}" for n in range(1000)]
    source = "".join(f'void {name}(void) {{ asm(".skip 200, 0x90"); }}\n' for name in names)
    program = Program.compiled(folder / "program", source, "-pie", "-fpie")
    image = KernelImage(*(f"kernel_{n}" for n in range(100_000)))
    (folder / "kallsyms").write_bytes(image.kallsyms)
    perf = PerfData([WITH_CHAINS], cpu_count=1)
    perf.features[BUILD_IDS] = build_ids(perf, {program.path: program.build_id})
    starts = [0x550000000000 + (n << 24) for n in range(processes)]
    records = [kernel_mmap(perf, image)]
    for n, start in enumerate(starts):
        records += [execs(perf, 1, 1000 + n), mapped(perf, 2, 1000 + n, start, program)]
    kinds = []
    for n in range(stacks):
        user = program.at(starts[n % processes], *rng.choice(names, depth // 2))
        kernel = image.at(*(f"kernel_{each}" for each in rng.integers(0, 2000, depth // 2) * 50))
        kinds.append(perf.sample(sample(0, 1000 + n % processes, user, kernel, period=250_000)))
    words = np.frombuffer(b"".join(kinds), "<u8").reshape(stacks, -1)
    for first in range(0, samples, 10_000):
        some = words[rng.zipf(1.2, min(10_000, samples - first)) % stacks]
        some[:, 4] = 10**9 + 250_000 * np.arange(first, first + len(some))
        some[:, 2] = some[:, 9] = some[:, 2] + rng.integers(0, 200, len(some), np.uint64)
        records += [some.tobytes(), perf.record(FINISHED_ROUND, b"")]
    return perf.write(folder / "profile.data", records)


SWITCH = replace(EVENTS["sched_switch"], print_format=state_format(NEW_LETTERS, PREEMPTED))
SLEEPS_IN_ROUND = 2000
ROUND = 100 * SLEEPS_IN_ROUND * 1000


def _sleeps(image, cpu, depth):
    """One round of a CPU. Each record is its time, its event, its pid, its fields and its stack."""
    rng, pack = np.random.default_rng(cpu), Kernel().pack
    paths = [image.at(*(f"kernel_{n}" for n in rng.integers(0, 2000, depth))) for _ in range(100)]
    for turn in range(SLEEPS_IN_ROUND):
        ts, pid = 10**9 + 100_000 * turn + cpu, 1000 + 50 * cpu + turn % 50
        name, idle = b"task-%d" % pid, b"swapper"
        switch = "16siiq16sii"
        for step, event, current, fields in (
            (0, EVENTS["sched_waking"], 0, pack("16s4i", name, pid, 120, 1, cpu)),
            (20_000, SWITCH, 0, pack(switch, idle, 0, 120, 0, name, pid, 120)),
            (60_000, SWITCH, pid, pack(switch, name, pid, 120, 1, idle, 0, 120)),
        ):
            yield ts + step, event, current, fields, paths[rng.integers(len(paths))]


def write_large_sleeps(folder, sleeps, cpus=4, depth=10):
    """Write so many sleeps with their stacks as sleeps.dat and sleeps.data, and their kallsyms."""
    image, kernel = KernelImage(*(f"kernel_{n}" for n in range(100_000))), Kernel()
    (folder / "kallsyms").write_bytes(image.kallsyms)
    rounds = max(sleeps // (cpus * SLEEPS_IN_ROUND), 1)
    layout = (("int size", "i"), ("unsigned long caller[8]", "8Q"))
    stack = Event("kernel_stack", EVENTS["kernel_stack"].id, layout, system="ftrace")
    events = (SWITCH, EVENTS["sched_waking"])
    perf = PerfData([Attr(each, USUAL | Part.RAW | Part.CALLCHAIN) for each in events])
    pages, samples = {}, []
    for cpu in range(cpus):
        items = []
        for ts, event, pid, fields, frames in _sleeps(image, cpu, depth):
            items.append(Record(ts, event.id, pid, fields))
            items.append(Record(ts + 500, stack.id, pid, kernel.pack(f"i{depth}Q", depth, *frames)))
            made = sample(ts, pid, kernel=frames, cpu=cpu, attr=events.index(event), fields=fields)
            samples.append(perf.sample(made))
        words = np.frombuffer(b"".join(p.to_bytes(kernel) for p in paginate(kernel, items)), "<u8")
        tiled = np.tile(words.reshape(-1, kernel.page_size // 8), (rounds, 1, 1))
        tiled[:, :, 0] += np.arange(rounds, dtype=np.uint64)[:, None] * ROUND
        pages[cpu] = tiled.tobytes()
    write_trace(folder / "sleeps.dat", pages, events=(*events, stack), kallsyms=image.kallsyms)
    words = np.frombuffer(b"".join(samples), "<u8").copy()
    stamps = np.cumsum([0, *map(len, samples)])[:-1] // 8 + 4
    records = [kernel_mmap(perf, image)]
    for _ in range(rounds):
        records += [words.tobytes(), perf.record(FINISHED_ROUND, b"")]
        words[stamps] += ROUND
    return folder / "sleeps.dat", perf.write(folder / "sleeps.data", records)
