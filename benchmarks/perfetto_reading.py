"""Reading Perfetto's traces, beside Perfetto's own processor and the same events as trace.dat."""

import os
import re
import shlex
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.jobs import Timed, ksharkpy
from benchmarks.measure import Result, measure, print_heading, print_result

PROCESSOR = "KSHARKPY_PERFETTO_SQL"
"""This variable holds a command that takes a trace and a query, and runs Perfetto's processor."""
LOAD_TIME = re.compile(r"(?i)load\D*([\d.]+) ?(m?s)\b")


def load_and_analyse(path: str, threads: str = "") -> Timed:
    if threads:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(threads)])
    ks = ksharkpy()
    analyses = ks.analysis.wakeup_latency, ks.analysis.task_states

    def run() -> int:
        trace = ks.open(path)
        return len(trace.load_matrix()) + sum(len(each(trace).frame) for each in analyses)

    return run


def processor_load(path: Path) -> Result | None:
    """Take the time that the command reports for the load, or else all of its time."""
    if PROCESSOR not in os.environ:
        print(f"  Set {PROCESSOR} to compare with Perfetto's processor.")
        return None
    command = [*shlex.split(os.environ[PROCESSOR]), str(path), "select 1"]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds = time.perf_counter() - start
    if found := LOAD_TIME.search(done.stderr):
        seconds = float(found[1]) / (1000 if found[2] == "ms" else 1)
    result = Result(seconds, seconds, 0, 0, 0, 0)
    print_result("Perfetto's processor, one run", result)
    return result


def beside_processor(path: Path, runs: int) -> None:
    ours = measure(runs, "our_load", path)
    print_heading(f"{path.name}: {ours.rows:,} events")
    peer = processor_load(path)
    print_result("load_matrix", ours, peer)
    print_result("load_matrix, one thread", measure(runs, "our_load", path, 1), peer)
    job = "perfetto_reading.load_and_analyse"
    print_result("and two analyses", measure(runs, job, path), peer)
    print_result("and two analyses, one thread", measure(runs, job, path, 1), peer)


def perfetto(path: Path, runs: int) -> None:
    """`path` has the scheduler's events. Unless it is a Perfetto trace, it is exported as one.

    The targets are 30 times the processor's speed for the matrix, 15 times with wakeup_latency and
    task_states, and a third of the speed of trace.dat.
    """
    ks = ksharkpy(settles=False)
    trace = ks.open(path)
    if trace.streams[0].format == "perfetto":
        beside_processor(path, runs)
        return
    with TemporaryDirectory() as folder:
        exported = Path(folder, f"{path.stem}.pftrace")
        ks.export.perfetto(trace, exported)
        print_heading(f"{path.name} and its export")
        for label, job in (("load_matrix", "our_load"), ("all tables", "our_fields")):
            own = measure(runs, job, path)
            print_result(f"{label}, as it is", own)
            print_result(f"{label}, as Perfetto", measure(runs, job, exported), own)
        beside_processor(exported, runs)
