"""Folded stacks beside perf script, and off_cpu beside wakeup_latency, on made inputs."""

import subprocess
import tempfile
from pathlib import Path

from benchmarks.jobs import Timed, ksharkpy
from benchmarks.measure import measure
from tests.writer.stacks import write_large_profile, write_large_sleeps

SAMPLES = 1_000_000


def _kallsyms(path: str) -> Path:
    return Path(path).with_name("kallsyms")


def folded(path: str) -> Timed:
    ks = ksharkpy()
    profile = ks.analysis.profile
    return lambda: profile(ks.open(path, kallsyms=_kallsyms(path))).folded()


def perf_script(path: str) -> Timed:
    """Its output is thrown away unfolded, and it looks for no inlined frames. Both favour it."""
    command = ["perf", "script", "--force", "--no-inline", f"--kallsyms={_kallsyms(path)}", "-i"]
    return lambda: subprocess.check_call([*command, path], stdout=subprocess.DEVNULL)


def analysis(path: str, name: str) -> Timed:
    ks = ksharkpy()
    analyse = getattr(ks.analysis, name)
    kallsyms = None if path.endswith(".dat") else _kallsyms(path)
    return lambda: analyse(ks.open(path, kallsyms=kallsyms)).frame


def stacks(_: Path, runs: int) -> None:
    """This suite makes its own inputs, and does not read the file that it is given."""
    with tempfile.TemporaryDirectory() as folder:
        path = write_large_profile(Path(folder), SAMPLES)
        ours = measure(runs, "stacks.folded", path).best
        theirs = measure(1, "stacks.perf_script", path).best
        print(f"\n{SAMPLES:,} samples: folded in {ours:.3f} s, perf script in {theirs:.2f} s")
        print(f"  {theirs / ours:.1f} times as fast", flush=True)
        path.unlink()
        for path in write_large_sleeps(Path(folder), SAMPLES):
            off, waits = (
                measure(runs, "stacks.analysis", path, name)
                for name in ("off_cpu", "wakeup_latency")
            )
            print(f"{path.name}: {off.rows:,} spans off the CPU in {off.best:.3f} s")
            print(f"  {off.best / waits.best:.2f} times wakeup_latency's time", flush=True)
