"""Time every public call and command, as a multiple of the time to open and load its input."""

import argparse
import gc
import inspect
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib as mpl
from matplotlib import pyplot

import ksharkpy as ks
from benchmarks.wide_inputs import INPUTS, USUAL, made
from benchmarks.wide_rows import CALLS, COMMANDS, Given

ROWS = [*CALLS, *COMMANDS]
LOADS = 5
WORST = 10
CANNOT_TELL = 3


def _run_command(words: list[str]) -> None:
    command = [sys.executable, "-m", "ksharkpy", *words]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if done.returncode not in (0, CANNOT_TELL):
        raise RuntimeError(f"{' '.join(words)}: {done.stderr.decode()}")


def prepared(row: str, given: Given) -> Callable[[], Any]:
    """Do all of a row that is not timed, and return the rest."""
    if row in COMMANDS:
        words = [each.format(path=given.path, out=given.out) for each in COMMANDS[row]]
        return partial(_run_command, words)
    names = inspect.signature(CALLS[row]).parameters
    return partial(CALLS[row], *(getattr(given, name) for name in names))


def seconds_for(job: Callable[[], Any]) -> float:
    start = time.perf_counter()
    _result = job()  # freeing it is not timed
    return time.perf_counter() - start


def time_row(row: str, given: Given) -> float | None:
    """Give None if the input lacks what the row needs."""
    with TemporaryDirectory() as folder:
        given.out = Path(folder)
        try:
            return seconds_for(prepared(row, given))
        except (ks.MissingEventError, ks.MissingFieldError, ks.ClockError, ValueError):
            return None
        finally:
            pyplot.close("all")


def _matching(names: Iterable[str], globs: list[str]) -> list[str]:
    return [name for name in names if any(fnmatchcase(name, glob) for glob in globs)]


def _time_input(path: Path, rows: list[str], runs: int) -> dict[str, float]:
    """Print each row's time, and return their multiples of the load."""
    load = min(seconds_for(lambda: ks.open(path).load_matrix()) for _ in range(LOADS))
    given, multiples = Given(path), {}
    print(f"\n{path.name}: {len(given.matrix):,} records open and load in {load * 1e3:.1f} ms")
    for row in rows:
        times = [each for _ in range(runs) if (each := time_row(row, given)) is not None]
        if times:
            multiples[row] = min(times) / load
            print(f"  {row:44}{min(times) * 1e3:9.1f} ms{multiples[row]:9.1f} loads", flush=True)
        else:
            print(f"  {row:44}  does not apply")
    return multiples


def run(paths: Iterable[Path], rows: list[str], runs: int, warm_up: Path) -> None:
    """The calls share this process. They first run on `warm_up`, so that no import is timed."""
    mpl.use("agg")
    given = Given(warm_up)
    for row in _matching(CALLS, rows):
        time_row(row, given)
    gc.freeze()
    worst: dict[str, tuple[float, str]] = {}
    for path in paths:
        multiples = _time_input(path, rows, runs)
        if not path.name.startswith("small."):  # there, the fixed costs are all that shows
            for row, multiple in multiples.items():
                worst[row] = max(worst.get(row, (0, "")), (multiple, path.name))
    for title, kind in (("calls", CALLS), ("commands", COMMANDS)):
        ranked = sorted(((*worst[row], row) for row in kind if row in worst), reverse=True)
        if ranked:
            print(f"\nThe worst {title}, each on its worst large input")
        for multiple, name, row in ranked[:WORST]:
            print(f"  {row:44}{multiple:9.1f} loads of {name}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.wide", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="recordings, for the made inputs")
    parser.add_argument("--row", action="append", help="a glob, such as 'Trace.*' or 'ksharkpy *'")
    parser.add_argument("--input", action="append", help=f"a glob of {', '.join(INPUTS)}")
    parser.add_argument("--runs", type=int, default=1, help="the best of so many counts (1)")
    parser.add_argument("--folder", type=Path, help="keep the made inputs here, for the next run")
    options = parser.parse_args()
    rows = _matching(ROWS, options.row or ["*"])
    names = _matching(INPUTS, options.input or ([] if options.files else USUAL))
    if not rows or not (names or options.files):
        parser.error("no row or no input matches")
    with TemporaryDirectory() as temporary:
        folder = options.folder or Path(temporary)
        folder.mkdir(exist_ok=True)
        paths = [*options.files, *(made(name, folder) for name in names)]
        run(paths, rows, options.runs, made("small.dat", folder))


if __name__ == "__main__":
    main()
