"""What timer_latency costs beside wakeup_latency."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import measure, print_heading, print_result
from tests.writer.timers import write_cyclic

CYCLES = 1_000_000


def realtime(_: Path, runs: int) -> None:
    """It makes its own input. The target is a ratio of at least 0.5."""
    with TemporaryDirectory() as folder:
        path = write_cyclic(Path(folder), CYCLES)
        print_heading(f"{CYCLES:,} cycles of threads that sleep on timers")
        waits = measure(runs, "our_analysis", path, "wakeup_latency")
        print_result(f"wakeup_latency, {waits.rows:,} rows", waits)
        timers = measure(runs, "our_analysis", path, "timer_latency")
        print_result(f"timer_latency, {timers.rows:,} rows", timers, waits)
