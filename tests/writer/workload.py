"""Large traces, made by repeating a stretch of pages with later stamps."""

import random

import numpy as np

from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record, paginate
from tests.writer.tracedat import write_trace

PERIOD_PAGES = 100
EVENTS = (
    Event("small", 1, (("int number", "i"),)),
    Event("medium", 2, (("long number", "q"), ("char name[16]", "16s"))),
    Event("large", 3, (("long number", "q"), ("long args[6]", "6q"))),
)


def _fields(kernel, rng, event):
    number = rng.randrange(300)
    if event == 1:
        return kernel.pack("i", number)
    if event == 2:
        return kernel.pack("q16s", number, b"task-%d" % (number % 20))
    return kernel.pack("7q", number, *(rng.choice((0, 1, 4096, 2**40)) for _ in range(6)))


def write_large_trace(path, records, cpus=8, **settings):
    """Write about `records` records of mixed sizes, and return their exact number."""
    rng = random.Random(0)
    kernel = Kernel()
    duration = 30_000_000
    in_period = min(PERIOD_PAGES * 100, records // cpus)
    periods = records // (cpus * in_period)
    data = {}
    for cpu in range(cpus):
        stamps = sorted(rng.sample(range(duration), in_period))
        kinds = rng.choices((1, 2, 3), k=in_period)
        items = [
            Record(10**9 + ts, kind, 1000 + ts * 50 // duration, _fields(kernel, rng, kind))
            for ts, kind in zip(stamps, kinds, strict=True)
        ]
        pages = b"".join(page.to_bytes(kernel) for page in paginate(kernel, items))
        words = np.frombuffer(pages, "<u8").reshape(-1, kernel.page_size // 8)
        tiled = np.tile(words, (periods, 1, 1))
        tiled[:, :, 0] += np.arange(periods, dtype=np.uint64)[:, None] * duration
        data[cpu] = tiled.tobytes()
    write_trace(path, data, events=EVENTS, **settings)
    return cpus * in_period * periods


def write_unlike_kernels(folder):
    """Two files whose event test/e differs in every way that a field can."""
    old, new = Kernel(order=">", long_size=4), Kernel()
    fields = (("int state", "i"), ("u32 wide", "I"), ("char gone[4]", "4s"), ("u8 list[2]", "2B"))
    record = Record(10, 1, fields=old.pack("iI4s2B", -1, 2**32 - 1, b"abc", 1, 2))
    write_trace(folder / "old.dat", {0: [record]}, kernel=old, events=(Event("e", 1, fields),))
    fields = (("u64 state", "Q"), ("int wide", "i"), ("long file", "q"), ("u8 list[3]", "3B"))
    record = Record(20, 9, fields=new.pack("Qiq3B", 2**64 - 1, -7, 2**62 + 1, 3, 4, 5))
    write_trace(folder / "new.dat", {0: [record]}, events=(Event("e", 9, fields),))
    return [str(folder / name) for name in ("old.dat", "new.dat")]
