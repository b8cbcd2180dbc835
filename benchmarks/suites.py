"""What is compared with what."""

from pathlib import Path

from benchmarks.measure import measure, print_heading, print_result


def load(path: Path, runs: int) -> None:
    ours = measure(runs, "our_load", path)
    peer = measure(runs, "kshark_load", path)
    print_heading(f"{path.name}: open and load {ours.rows:,} records")
    print_result("libkshark", peer)
    print_result("ksharkpy", ours, peer)
    print_result("ksharkpy, one thread", measure(runs, "our_load", path, 1), peer)
    print_result("floor: read once, write columns", measure(runs, "floor", path, ours.rows), peer)
    if peer.rows != ours.rows:
        print(
            f"  libkshark gave {peer.rows:,} rows: it reads only the top buffer, and counts gaps."
        )
    peer = measure(runs, "kshark_open", path)
    print_result("open alone: libkshark", peer)
    print_result("open alone: ksharkpy", measure(runs, "our_open", path), peer)


SUITES = {"load": load}
