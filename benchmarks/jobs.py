"""The work that is timed. Each job runs in a process of its own: `python -m benchmarks.jobs`.

A job does its imports and set-up, and returns the function to time. That returns a count of rows,
or something whose length is one, and which stays alive: freeing is not timed, for either side.
A job of another module of this folder is named `module.job`.
"""

import atexit
import ctypes
import importlib
import io
import json
import os
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sized
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.libkshark import KShark

Timed = Callable[[], Any]

# For about 0.1 s after NumPy's import, its BLAS thread spins on one of the CPUs.
SETTLING_SECONDS = 0.15


def ksharkpy(settles: bool = True) -> Any:
    import ksharkpy as ks

    end = time.perf_counter() + settles * SETTLING_SECONDS
    while time.perf_counter() < end:
        pass
    return ks


def our_open(path: str) -> Timed:
    ks = ksharkpy()
    return lambda: ks.open(path).streams


def our_load(path: str, threads: str = "") -> Timed:
    ks = ksharkpy()
    return lambda: ks.open(path).load_matrix(threads=int(threads) if threads else None)


def our_load_in_form(path: str, form: str) -> Timed:
    os.environ.pop("KSHARKPY_PORTABLE", None)
    os.environ["KSHARKPY_SIMD"] = form
    return our_load(path)


def our_load_after_import(path: str) -> Timed:
    ks = ksharkpy(settles=False)
    return lambda: ks.open(path).load_matrix()


def kshark_open(path: str) -> Timed:
    peer = KShark()
    return lambda: peer.open(path) or 1


def kshark_load(path: str) -> Timed:
    peer = KShark()
    return lambda: peer.open(path) or peer.load_matrix()


def cold(job: str, path: str) -> Timed:
    """With none of the file in the page cache."""
    timed: Timed = globals()[job](path)
    with Path(path).open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    return timed


def floor(path: str, rows: str, library: str, blocks: str, reading: str, writing: str) -> Timed:
    """`library` is floor.c, compiled, and `blocks` is a file that says where the records are."""
    run = ctypes.CDLL(library).run_floor
    run.restype = None
    run.argtypes = [*[ctypes.c_char_p] * 2, *[ctypes.c_size_t] * 3, *[ctypes.c_bool] * 2]
    table = Path(blocks).read_bytes()
    sizes = len(table), int(rows), len(os.sched_getaffinity(0))
    way = reading == "mmap", writing == "streaming"
    return lambda: run(os.fsencode(path), table, *sizes, *way) or int(rows)


class AllTables(dict[str, Any]):
    def __len__(self) -> int:
        return sum(map(len, self.values()))


def _stored_bytes(result: Any) -> int:
    """With four bytes for each string."""
    tables = result.values() if isinstance(result, AllTables) else [result]
    columns = [column for table in tables for column in getattr(table, "raw_columns", {}).values()]
    return sum(getattr(column, "codes", column).nbytes for column in columns)


def our_fields(path: str) -> Timed:
    ks = ksharkpy()
    return lambda: AllTables(ks.open(path).load_events())


def writing(write: Callable[[Path], Any]) -> Timed:
    """Time the writing of a folder. The libraries are imported before, and it is removed after."""
    import pandas  # noqa: F401
    import pyarrow.parquet  # noqa: F401

    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    return lambda: write(Path(folder.name))


def our_export(path: str, kind: str) -> Timed:
    ks = ksharkpy()
    export = getattr(ks.export, kind)
    return writing(lambda folder: export(ks.open(path), folder))


def load_and_write(path: str, kind: str) -> Timed:
    """Our load, and then another library's writer. Polars writes no lists, so they are left out."""
    import polars as pl
    import pyarrow as pa
    import pyarrow.parquet as pq

    ks = ksharkpy()

    def write(folder: Path) -> Sized:
        tables = ks.open(path).load_events()
        for number, table in enumerate(tables.values()):
            if kind == "parquet":
                pq.write_table(pa.table(table), folder / str(number))
            else:
                pl.DataFrame(table).select(~pl.selectors.nested()).write_csv(folder / str(number))
        return [*tables]

    return writing(write)


def our_read_field(path: str, event: str, field: str) -> Timed:
    trace = ksharkpy().open(path)
    matrix = trace.load_matrix()
    rows = matrix[matrix["event"] == trace.event_id(event)]
    return lambda: trace.read_field(rows, field)


def kshark_read_field(path: str, event_id: str, field: str) -> Timed:
    peer = KShark()
    peer.open(path)
    entries = peer.entries_of(int(event_id))
    return lambda: peer.read_field(entries, field.encode())


def our_two_loads(path: str) -> Timed:
    ks = ksharkpy()
    return lambda: AllTables({name: ks.open(path).load_matrix() for name in "ab"})


def our_merge(path: str) -> Timed:
    ks = ksharkpy()
    return lambda: ks.merge([path, path]).load_matrix()


def our_first_window(path: str, start: str, end: str) -> Timed:
    ks = ksharkpy()
    return lambda: ks.open(path).select(start=int(start), end=int(end)).load_matrix()


def our_later_window(path: str, start: str, end: str) -> Timed:
    trace = ksharkpy().open(path)
    trace.select(end="+1ms").load_matrix()
    return lambda: trace.select(start=int(start), end=int(end)).load_matrix()


def our_filter(path: str, where: str) -> Timed:
    ks = ksharkpy()
    return lambda: ks.open(path).select(where=where).load_matrix()


def trace_cmd_filter(path: str, where: str) -> Timed:
    command = ["trace-cmd", "report", "-N", "-F", where, "-i", path]
    return lambda: len(re.findall(rb" \d+\.\d{6}: ", subprocess.check_output(command)))


def our_parts(path: str, event: str = "") -> Timed:
    """Under a cap of 1 GiB on anonymous memory."""
    ks = ksharkpy()
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

    def run() -> int:
        trace = ks.open(path)
        return sum(map(len, trace.iter_events(event) if event else trace.iter_matrix()))

    return run


def our_analysis(path: str, name: str) -> Timed:
    ks = ksharkpy()
    analyse = getattr(ks.analysis, name)
    return lambda: analyse(ks.open(path)).frame


def our_stats(path: str, name: str) -> Timed:
    """The command, under a cap of 1 GiB on anonymous memory. It gives 0 without the events."""
    ksharkpy()
    from ksharkpy.cli import command

    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

    def run() -> int:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
            status = command.main(["stats", name, path], standalone_mode=False)
        if status and "To record" not in errors.getvalue():
            sys.exit(errors.getvalue())
        return int(not status)

    return run


def _plotter() -> Any:
    os.environ["MPLBACKEND"] = "agg"
    ks = ksharkpy()
    timechart = ks.plot.timechart
    return lambda path: timechart(ks.open(path))


def our_picture(path: str, picture: str) -> Timed:
    plot = _plotter()
    return lambda: plot(path).figure.savefig(picture) or 1


def our_redraw(path: str, zoom: str) -> Timed:
    ax = _plotter()(path)
    ax.figure.canvas.draw()
    left, right = ax.get_xlim()

    def run() -> int:
        ax.set_xlim((left + right) / 2, (left + right) / 2 + (right - left) / float(zoom))
        ax.figure.canvas.draw()
        return 1

    return run


def our_command(*arguments: str) -> Timed:
    """With the start of Python, and its imports."""
    command = [sys.executable, "-m", "ksharkpy", *arguments]
    return lambda: subprocess.check_call(command, stdout=subprocess.DEVNULL)


def trace_cmd_report(path: str) -> Timed:
    command = ["trace-cmd", "report", "-N", "-i", path]
    return lambda: subprocess.check_call(command, stdout=subprocess.DEVNULL)


def our_fleet(folder: str, workers: str) -> Timed:
    """Each worker has one thread, and has done its imports."""
    from distributed import Client

    ks = ksharkpy()
    client = Client(
        n_workers=int(workers), threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    atexit.register(client.close)
    ks.batch.summarize([ks.sample()] * 8, "wakeup_latency")
    return lambda: int(ks.batch.summarize(folder, "wakeup_latency").files["samples"].sum())


def trace_cmd_profile(path: str) -> Timed:
    command = ["trace-cmd", "report", "--profile", "-i", path]
    return lambda: subprocess.check_call(command, stdout=subprocess.DEVNULL)


def perf_script(path: str) -> Timed:
    """Its output is thrown away, which favours it."""
    command = ["perf", "script", "--force", "--ns", "-i", path]
    return lambda: subprocess.check_call(command, stdout=subprocess.DEVNULL)


def regex_loop(path: str) -> Timed:
    """It only matches: converting and keeping the groups would take longer."""
    match = re.compile(r"\s*(.+?)-(\d+)\s+\[(\d+)\]\s+(?:\S+\s+)??([\d.]+):\s+(\w+):\s*(.*)").match

    def run() -> int:
        with Path(path).open(errors="replace") as lines:
            return sum(1 for line in lines if match(line))

    return run


def _memory_mib(name: str) -> float:
    return int(re.findall(rf"{name}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def main() -> None:
    name, *arguments = sys.argv[1:]
    module, _, name = name.rpartition(".")
    jobs = vars(importlib.import_module(f"benchmarks.{module}")) if module else globals()
    timed = jobs[name](*arguments)
    before = _memory_mib("VmRSS")
    start = time.perf_counter()
    result = timed()
    seconds = time.perf_counter() - start
    answer = {
        "seconds": seconds,
        "rows": len(result) if isinstance(result, Sized) else result,
        "peak_mib": _memory_mib("VmHWM"),
        "growth_mib": _memory_mib("VmHWM") - before,
        "result_mib": _stored_bytes(result) / 2**20,
    }
    print("\n" + json.dumps(answer))


if __name__ == "__main__":
    main()
