"""What is compared with what."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import ksharkpy as ks
from benchmarks.algebra import algebra
from benchmarks.contention import locks
from benchmarks.floor import measure_floors
from benchmarks.later import later
from benchmarks.many_tasks import tasks
from benchmarks.measure import measure, print_heading, print_memory, print_result
from benchmarks.perfetto_export import perfetto_export
from benchmarks.perfetto_reading import perfetto
from benchmarks.realtime import realtime
from benchmarks.stacks import stacks
from benchmarks.viewer import viewer
from ksharkpy.analysis.by_name import ANALYSES
from tests.writer.perfdata import write_large_recording
from tests.writer.repeat import write_repeated

COPIES = 16
NEED_OPTIONS = {"pair", "signal"}


def load(path: Path, runs: int) -> None:
    ours = measure(runs, "our_load", path)
    peer = measure(runs, "kshark_load", path)
    print_heading(f"{path.name}: open and load {ours.rows:,} records")
    print_result("libkshark", peer)
    print_result("ksharkpy", ours, peer)
    print_result("ksharkpy, right after import", measure(runs, "our_load_after_import", path), peer)
    print_result("ksharkpy, one thread", measure(runs, "our_load", path, 1), peer)
    for form in ks._engine.usable_kernels():
        is_measured = form == ks._engine.kernels
        result = ours if is_measured else measure(runs, "our_load_in_form", path, form)
        print_result(f"ksharkpy, {form}", result, peer)
    floor, unmapped = measure_floors(path, ours.rows, runs)
    print_result("floor", floor, peer)
    print_result("floor, without mapping the file", unmapped, peer)
    print(f"  The load takes {ours.best / floor.best:.2f} x the floor's time.")
    if peer.rows != ours.rows:
        print(
            f"  libkshark gave {peer.rows:,} rows: it reads only the top buffer, and counts gaps."
        )
    peer = measure(runs, "kshark_open", path)
    print_result("open alone: libkshark", peer)
    print_result("open alone: ksharkpy", measure(runs, "our_open", path), peer)


def cold(path: Path, runs: int) -> None:
    peer = measure(runs, "cold", "kshark_load", path)
    print_heading(f"{path.name}: open and load, with a cold cache")
    print_result("libkshark", peer)
    print_result("ksharkpy", measure(runs, "cold", "our_load", path), peer)


def scale(path: Path, runs: int) -> None:
    """`path` is a plain version 6 file."""
    print_heading(f"{path.name}: open and load, once and ten times over")
    with TemporaryDirectory() as folder:
        large = write_repeated(path, Path(folder, "large.dat"), times=10)
        os.sync()
        for file in (path, large):
            ours = measure(runs, "our_load", file)
            print_result(f"{ours.best / ours.rows * 1e9:.2f} ns x {ours.rows:,}", ours)
            print_result("  its floor", measure_floors(file, ours.rows, runs)[0])


def subject(trace: ks.Trace) -> tuple[str, str, str]:
    """An event, a field of it and a filter on it: the scheduler's, or those of a made file."""
    if "sched_switch" in trace:
        return "sched_switch", "next_pid", 'sched_switch: prev_pid == 0 && next_comm =~ "kworker.*"'
    return "medium", "number", 'medium: number == 7 && name =~ "task-.*"'


def fields(path: Path, runs: int) -> None:
    ours, peer = measure(runs, "our_fields", path), measure(runs, "kshark_load", path)
    print_heading(f"{path.name}: all fields of {ours.rows:,} records")
    print_result("libkshark, five columns", peer)
    print_result("load_events", ours, peer)
    print_memory(ours)

    trace = ks.open(path)
    event, field, _ = subject(trace)
    ours = measure(runs, "our_read_field", path, event, field)
    peer = measure(runs, "kshark_read_field", path, trace.event_id(event), field)
    print_heading(
        f"{path.name}: {field} of {ours.rows:,} {event} records (libkshark: {peer.rows:,})"
    )
    print_result("kshark_read_event_field_int", peer)
    print_result("read_field", ours, peer)


def views(path: Path, runs: int) -> None:
    apart = measure(runs, "our_two_loads", path)
    print_heading(f"{path.name}: two copies")
    print_result("loaded separately", apart)
    print_result("merged", measure(runs, "our_merge", path), apart)

    trace = ks.open(path)
    first, last = trace.load_matrix(columns=["ts"])["ts"][[0, -1]].tolist()
    window = (first + last) // 2, (first + last) // 2 + (last - first) // 100
    whole, cold = measure(runs, "our_load", path), measure(runs, "our_first_window", path, *window)
    print_heading(f"{path.name}: the middle 1% of the time, {cold.rows:,} records")
    print_result("open and full load", whole)
    print_result("open and first window", cold, whole)
    print_result("any later window", measure(runs, "our_later_window", path, *window), whole)

    where = subject(trace)[2]
    ours, peer = (measure(runs, job, path, where) for job in ("our_filter", "trace_cmd_filter"))
    print_heading(f"{path.name}: {where}, {ours.rows:,} records (trace-cmd: {peer.rows:,})")
    print_result("trace-cmd report -N -F", peer)
    print_result("where=", ours, peer)


def parts(path: Path, runs: int) -> None:
    """`path` is a plain version 6 file."""
    trace = ks.open(path)
    busiest = trace.event_name(np.bincount(trace.load_matrix(columns=["event"])["event"]).argmax())
    with TemporaryDirectory() as folder:
        large = write_repeated(path, Path(folder, "large.dat"), times=10)
        matrix, events = (
            measure(runs, "our_parts", large),
            measure(runs, "our_parts", large, busiest),
        )
    print_heading(f"{path.name} ten times over, in parts, under a cap of 1 GiB")
    print_result(f"iter_matrix, {matrix.rows:,} rows", matrix)
    print_result(f"iter_events, {events.rows:,} rows", events)


def summaries(path: Path, runs: int) -> None:
    """`path` is a plain version 6 file."""
    print_heading(f"{path.name}: `ksharkpy stats`, under a cap of 1 GiB")
    with TemporaryDirectory() as folder:
        large = write_repeated(path, Path(folder, "large.dat"), times=10)
        for name in sorted(ANALYSES.keys() - NEED_OPTIONS):
            for label, file in (("once", path), ("ten times over", large)):
                found = measure(1, "our_stats", file, name, warms=False)
                if found.rows == 0:
                    break  # the file lacks its events
                print_result(f"{name}, {label}", found)


def _beside(runs: int, path: Path, label: str, job: str) -> None:
    ours, peer = measure(runs, "our_load", path), measure(runs, job, path)
    print_heading(f"{path.name}: {ours.rows:,} records")
    print_result(label, peer)
    for title, result in (
        ("load_matrix", ours),
        ("load_events", measure(runs, "our_fields", path)),
    ):
        print_result(f"open and {title}", result, peer)
        print_memory(result)


def text(path: Path, runs: int) -> None:
    with TemporaryDirectory() as folder:
        report = Path(folder, path.stem + ".txt")
        with report.open("wb") as out:
            subprocess.run(["trace-cmd", "report", "-i", path], stdout=out, check=True)
        os.sync()  # writing back would compete with the jobs
        _beside(runs, report, "a regular expression on each line", "regex_loop")


def perf(path: Path, runs: int) -> None:
    """For a file that is no perf.data, it makes one with as many samples."""
    trace = ks.open(path)
    with TemporaryDirectory() as folder:
        if trace.streams[0].format != "perf.data":
            path = Path(folder, "made-perf.data")
            write_large_recording(path, trace.health().records)
            os.sync()
        _beside(runs, path, "perf script", "perf_script")


def analyses(path: Path, runs: int) -> None:
    peer = measure(runs, "trace_cmd_profile", path)
    print_heading(f"{path.name}: from the file to an analysis's frame")
    print_result("trace-cmd report --profile", peer)
    for name in ("wakeup_latency", "task_states", "syscalls"):
        ours = measure(runs, "our_analysis", path, name)
        print_result(f"{name}, {ours.rows:,} rows", ours, peer)


def plots(path: Path, runs: int) -> None:
    peer = measure(runs, "kshark_load", path)
    print_heading(f"{path.name}: a timechart")
    print_result("libkshark, the load alone", peer)
    with TemporaryDirectory() as folder:
        print_result(
            "from the file to a PNG", measure(runs, "our_picture", path, f"{folder}/t.png"), peer
        )
    for zoom in (10, 10_000):
        print_result(
            f"a redraw, zoomed {zoom:,} times", measure(runs, "our_redraw", path, zoom), peer
        )


def command(path: Path, runs: int) -> None:
    print_heading(f"{path.name}: the command, with its start; memory is not measured")
    for label, job, name, times in (
        ("libkshark, the load alone", "kshark_load", "info", runs),
        ("trace-cmd report -N", "trace_cmd_report", "report", 1),
    ):
        peer = measure(times, job, path)
        print_result(label, peer)
        print_result(f"ksharkpy {name}", measure(runs, "our_command", name, path), peer)


def exports(path: Path, runs: int) -> None:
    print_heading(f"{path.name}: a file for each event")
    for kind, writer in (("parquet", "pyarrow's write_table"), ("csv", "Polars' write_csv")):
        peer = measure(runs, "load_and_write", path, kind)
        print_result(f"our load, and {writer}", peer)
        print_result(f"export.{kind}", measure(runs, "our_export", path, kind), peer)


def fleet(path: Path, runs: int) -> None:
    """`path` is a plain version 6 file. The memory is that of the gathering process."""
    print_heading(f"{path.name}: wakeup_latency of {COPIES} copies, on Dask")
    with TemporaryDirectory() as folder:
        copies = [shutil.copyfile(path, Path(folder, f"{n}.dat")) for n in range(COPIES)]
        os.sync()
        one = measure(runs, "our_fleet", folder, 1)
        print_result(f"one worker, {one.rows:,} samples", one)
        print_result("two workers", measure(runs, "our_fleet", folder, 2), one)
        larger = write_repeated(path, Path(folder, ".larger.dat"), times=4)
        for copy in copies:
            copy.unlink()
            copy.hardlink_to(larger)
        result = measure(1, "our_fleet", folder, 2)
        print_result(f"two workers, {result.rows:,} samples", result)


SUITES = {
    each.__name__: each
    for each in (
        *(algebra, load, cold, scale, fields, views, parts, text, perf, perfetto_export),
        *(analyses, tasks, plots, command, exports, fleet, later, realtime, summaries, stacks),
        locks,
        perfetto,
        viewer,
    )
}
