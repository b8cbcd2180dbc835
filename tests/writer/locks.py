"""A large recording of lock contention, as `perf lock record` writes it."""

import numpy as np

from tests.writer.kernel import Event
from tests.writer.perfdata import FINISHED_ROUND, USUAL, Attr, Part, PerfData
from tests.writer.stacks import KernelImage, kernel_mmap, sample

BEGIN = Event(
    "contention_begin",
    30,
    (("void * lock_addr", "Q"), ("unsigned int flags", "I")),
    '"%p (flags=%u)", REC->lock_addr, REC->flags',
    "lock",
)
END = Event(
    "contention_end",
    31,
    (("void * lock_addr", "Q"), ("int ret", "i")),
    '"%p (ret=%d)", REC->lock_addr, REC->ret',
    "lock",
)
SPIN, WRITE, MUTEX = 1, 4, 32
IN_TURN = 10_000


def write_large_contention(folder, samples, stacks=1000, depth=12, tasks=50, locks=200):
    """Write locks.data and kallsyms. Every two samples are a wait of 700 ns."""
    rng = np.random.default_rng(0)
    image = KernelImage(*(f"kernel_{n}" for n in range(100_000)))
    (folder / "kallsyms").write_bytes(image.kallsyms)
    perf = PerfData([Attr(each, USUAL | Part.CALLCHAIN | Part.RAW) for each in (BEGIN, END)])
    records = [kernel_mmap(perf, image)]
    records += [perf.comm(1, 1000 + n, b"task-%d" % n) for n in range(tasks)]
    waits = []
    for n in range(stacks):
        frames = image.at(*(f"kernel_{each}" for each in rng.integers(0, 2000, depth) * 50))
        lock = n % locks
        for attr, value in enumerate([(SPIN, WRITE, MUTEX)[lock % 3], 0]):
            fields = perf.kernel.pack("QI", 0xFFFF888000000000 + 64 * lock, value)
            own = sample(0, 1000 + n % tasks, kernel=frames, attr=attr, fields=fields, cpu=n % 4)
            waits.append(perf.sample(own))
    words = np.frombuffer(b"".join(waits), "<u8").reshape(stacks, 2, -1)
    for first in range(0, samples, IN_TURN):
        chosen = rng.zipf(1.2, min(IN_TURN, samples - first) // 2) % stacks
        some = words[chosen].reshape(2 * len(chosen), -1)
        some[:, 4] = 10**9 + 700 * np.arange(first, first + len(some))
        records += [some.tobytes(), perf.record(FINISHED_ROUND, b"")]
    return perf.write(folder / "locks.data", records)
