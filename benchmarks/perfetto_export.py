"""What an export for Perfetto costs beside libkshark's load."""

from pathlib import Path

from benchmarks.jobs import Timed, ksharkpy, writing
from benchmarks.measure import measure, print_heading, print_result


def export(path: str) -> Timed:
    ks = ksharkpy()
    write = ks.export.perfetto
    return writing(lambda folder: [write(ks.open(path), folder / "trace.pftrace")])


def perfetto_export(path: Path, runs: int) -> None:
    """The target is a ratio above 1 on the zstd recording of 8 CPUs."""
    print_heading(f"{path.name}: open, and export for Perfetto")
    peer, ours = measure(runs, "kshark_load", path), measure(runs, "perfetto_export.export", path)
    print_result("libkshark's load alone", peer)
    print_result("export.perfetto", ours, peer)
