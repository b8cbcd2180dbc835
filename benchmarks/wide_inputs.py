"""The wide suite's inputs. To add a format, add a function that writes it to FORMATS."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import ksharkpy as ks
from benchmarks.wide_machine import KALLSYMS, Machine
from tests.writer.tracedat import write_trace
from tests.writer.turns import pages_of, write_perf_turns

SHAPES = {
    "small": Machine(turns=200),
    "cpus": Machine(turns=24_000, cpus=128, tasks=512),
    "tasks": Machine(turns=24_000, tasks=12_000),
    "events": Machine(turns=24_000, driver_events=1000),
}


def write_trace_dat(machine: Machine, path: Path, compression: str = "none") -> None:
    pages = pages_of(machine.one_turn(), machine.cpus)
    settings = {"events": machine.events, "kallsyms": KALLSYMS, "cmdlines": machine.cmdlines}
    write_trace(path, pages, compression=compression, has_stats=False, **settings)


def write_perf_data(machine: Machine, path: Path) -> None:
    """perf cannot record the tracers' own events."""
    steps = [step for step in machine.one_turn() if step.event.system != "ftrace"]
    events = [event for event in machine.events if event.system != "ftrace"]
    write_perf_turns(path, steps, events, machine.cpus, machine.stacks)


@contextmanager
def _as_trace_dat(machine: Machine) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        write_trace_dat(machine, Path(folder, "source.dat"))
        yield Path(folder, "source.dat")


def write_text(machine: Machine, path: Path) -> None:
    with _as_trace_dat(machine) as source, path.open("wb") as out:
        subprocess.run([sys.executable, "-m", "ksharkpy", "report", source], stdout=out, check=True)


def write_perfetto(machine: Machine, path: Path) -> None:
    with _as_trace_dat(machine) as source, ks.open(source) as trace:
        ks.export.perfetto(trace, path)


FORMATS: dict[str, Callable[[Machine, Path], None]] = {
    "dat": write_trace_dat,
    "zstd.dat": partial(write_trace_dat, compression="zstd"),
    "perf": write_perf_data,
    "text": write_text,
    "perfetto": write_perfetto,
}
INPUTS = [f"{shape}.{form}" for shape in SHAPES for form in FORMATS]
USUAL = [
    *(f"{shape}.{form}" for shape in ("small", "cpus") for form in FORMATS),
    "tasks.dat",
    "events.dat",
]
"""Each format is tried small and large, and each shape in one format."""


def made(name: str, folder: Path) -> Path:
    """Write one of the INPUTS, unless the folder has it."""
    path, (shape, form) = folder / name, name.split(".", 1)
    if not path.exists():
        FORMATS[form](SHAPES[shape], path)
    return path
