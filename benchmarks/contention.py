"""`locks` beside perf lock contention, on a made input."""

import subprocess
import tempfile
from pathlib import Path

from benchmarks.jobs import Timed
from benchmarks.measure import measure
from tests.writer.locks import write_large_contention

SAMPLES = 1_000_000


def perf_lock(path: str) -> Timed:
    kallsyms = Path(path).with_name("kallsyms")
    command = ["perf", "lock", "--force", f"--kallsyms={kallsyms}", "contention", "-i", path]
    return lambda: subprocess.run(command, capture_output=True, check=True).returncode


def locks(_: Path, runs: int) -> None:
    """This suite makes its own input, and does not read the file that it is given."""
    with tempfile.TemporaryDirectory() as folder:
        path = write_large_contention(Path(folder), SAMPLES)
        ours = measure(runs, "stacks.analysis", path, "locks")
        theirs = measure(1, "contention.perf_lock", path).best
        print(f"\n{ours.rows:,} waits for locks in {ours.best:.3f} s, by perf in {theirs:.2f} s")
        print(f"  {theirs / ours.best:.1f} times as fast", flush=True)
