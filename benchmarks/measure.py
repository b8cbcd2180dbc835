"""Runs jobs in fresh processes, and prints how they compare."""

import json
import statistics
import subprocess
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    best: float
    median: float
    rows: int
    peak_mib: float
    growth_mib: float
    result_mib: float


def measure(runs: int, job: str, *arguments: object, warms: bool = True) -> Result:
    """The first run only warms the caches."""
    command = [sys.executable, "-m", "benchmarks.jobs", job, *map(str, arguments)]
    answers = []
    for _ in range(warms + runs):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(f"{job} failed:\n{done.stderr}")
        answers.append(json.loads(done.stdout.splitlines()[-1]))
    seconds = [answer["seconds"] for answer in answers[-runs:]]
    last = answers[-1]
    peaks = (max(answer[name] for answer in answers[-runs:]) for name in ("peak_mib", "growth_mib"))
    return Result(
        min(seconds), statistics.median(seconds), last["rows"], *peaks, last["result_mib"]
    )


def print_heading(title: str) -> None:
    print(
        f"\n{title}\n{'':34}{'best':>10}{'median':>11}{'peak RSS':>12}   first / this: best, median"
    )


def print_result(label: str, result: Result, peer: Result | None = None) -> None:
    ratios = f"{peer.best / result.best:9.2f} x{peer.median / result.median:7.2f} x" if peer else ""
    print(
        f"  {label:32}{result.best * 1e3:7.1f} ms{result.median * 1e3:8.1f} ms"
        f"{result.peak_mib:8.0f} MiB{ratios}",
        flush=True,
    )


def print_memory(result: Result) -> None:
    size = result.result_mib
    print(
        f"  The result takes {size:.0f} MiB. The job adds {result.growth_mib / size:.2f} x that "
        f"at its peak, and the whole process then takes {result.peak_mib / size:.2f} x."
    )
