"""Time ksharkpy beside its peers, in fresh processes, with a warm cache."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import ksharkpy as ks
from benchmarks.suites import SUITES
from tests.writer.workload import write_large_trace

PEER_PACKAGES = ("libkshark2", "trace-cmd", "linux-perf")


def print_setting() -> None:
    model = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    query = ["dpkg-query", "--show", "--showformat=${Package} ${Version}\n", *PEER_PACKAGES]
    peers = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    peers.append(f"Python {sys.version.split()[0]}")
    print(f"ksharkpy {ks.__version__} ({ks._engine.kernels}) beside {', '.join(peers)}")
    print(f"{len(os.sched_getaffinity(0))} CPUs: {model[0] if model else os.uname().machine}")


def made_inputs(folder: Path, records: int) -> Iterator[Path]:
    for name, settings in (
        ("made-v6.dat", {"version": 6}),
        ("made-zstd.dat", {"compression": "zstd"}),
    ):
        write_large_trace(folder / name, records, **settings)
        yield folder / name


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="trace files; by default it makes two")
    parser.add_argument(
        "--suite",
        action="append",
        choices=SUITES,
        help="default: load. scale, parts and fleet need a plain version 6 file",
    )
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each job (5)")
    parser.add_argument("--records", type=int, default=8_000_000, help="in a file that it makes")
    options = parser.parse_args()
    print_setting()
    with tempfile.TemporaryDirectory() as folder:
        for path in options.files or made_inputs(Path(folder), options.records):
            for suite in options.suite or ["load"]:
                SUITES[suite](path, options.runs)


main()
