"""The work that is timed. Each job runs in a process of its own: `python -m benchmarks.jobs`.

A job does its imports and set-up, and returns the function to time. That returns a count of rows.
"""

import json
import os
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.libkshark import KShark

Timed = Callable[[], int]


def our_open(path: str) -> Timed:
    import ksharkpy as ks

    return lambda: len(ks.open(path).streams)


def our_load(path: str, threads: str = "") -> Timed:
    import ksharkpy as ks

    kept = []  # freeing is not timed, for either side

    def load() -> int:
        kept.append(ks.open(path).load_matrix(threads=int(threads) if threads else None))
        return len(kept[0])

    return load


def kshark_open(path: str) -> Timed:
    peer = KShark()
    return lambda: peer.open(path) or 1


def kshark_load(path: str) -> Timed:
    peer = KShark()
    return lambda: peer.open(path) or peer.load_matrix()


def floor(path: str, rows: str) -> Timed:
    """Read the file once and write five columns, on all CPUs, with no work in between."""
    from concurrent.futures import ThreadPoolExecutor

    import numpy as np

    threads = len(os.sched_getaffinity(0))
    step = 256 << 10
    kept = []

    def share(number: int) -> None:
        piece = bytearray(step)
        with Path(path).open("rb", buffering=0) as file:
            for start in range(number * step, os.fstat(file.fileno()).st_size, threads * step):
                os.preadv(file.fileno(), [piece], start)
        kept.append(np.full(28 * int(rows) // threads, 1, np.uint8))

    def run() -> int:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(share, range(threads)))
        return int(rows)

    return run


def main() -> None:
    name, *arguments = sys.argv[1:]
    timed = globals()[name](*arguments)
    start = time.perf_counter()
    rows = timed()
    seconds = time.perf_counter() - start
    peak = re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]
    print("\n" + json.dumps({"seconds": seconds, "rows": rows, "peak_mib": int(peak) / 1024}))


if __name__ == "__main__":
    main()
