"""The intersection of two large results, beside the same join in DuckDB."""

from pathlib import Path
from typing import Any

from benchmarks.jobs import Timed, ksharkpy
from benchmarks.measure import measure, print_heading, print_result

ROWS = 1_000_000
JOIN = """
    CREATE TABLE found AS SELECT
        greatest(a.start, b.start) AS start, least(a."end", b."end") AS "end",
        least(a."end", b."end") - greatest(a.start, b.start) AS duration,
        a.* EXCLUDE (start, "end", duration), b.* EXCLUDE (start, "end", duration)
    FROM a JOIN b ON a.start < b."end" AND b.start < a."end"
"""
CASES = {"pid": "CPU usage and task states, by pid", "": "the usage of two CPUs, without a key"}
"""By their key. DuckDB takes a hash join for the first, and its range join for the second."""


def _results(path: str, rows: str, key: str) -> list[Any]:
    """Two results of the file, each repeated in time until it has so many rows."""
    import numpy as np

    ks = ksharkpy()
    trace = ks.open(path)
    usage = ks.analysis.cpu_usage(trace).frame
    if key:
        frames = [usage, ks.analysis.task_states(trace).frame]
    else:
        frames = [usage[usage["cpu"] == cpu] for cpu in (0, 1)]
    period = usage["end"].max() - usage["start"].min()
    results = []
    for frame in (each[each["duration"] > 0] for each in frames):
        laps, places = np.divmod(np.arange(int(rows)), len(frame))
        frame = frame.take(places)
        frame = frame.assign(start=frame["start"] + laps * period, end=frame["end"] + laps * period)
        results.append(ks.analysis.Intervals.from_frame(frame))
    return results


def ours(path: str, rows: str, key: str) -> Timed:
    first, second = _results(path, rows, key)
    return lambda: first.intersect(second, on=key or None).frame


def in_duckdb(path: str, rows: str, key: str) -> Timed:
    """Its inputs and its result are tables of its own, and it sorts nothing, which favours it."""
    import duckdb

    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute("SET enable_progress_bar = false")
    for name, result in zip("ab", _results(path, rows, key), strict=True):
        connection.from_df(result.frame).create(name)
    query = JOIN + (f"AND a.{key} = b.{key}" if key else "")
    return lambda: connection.execute(query).fetchall()[0][0]


def algebra(path: Path, runs: int) -> None:
    """`path` has the scheduler's events of two CPUs or more."""
    for key, words in CASES.items():
        found = measure(runs, "algebra.ours", path, ROWS, key)
        peer = measure(runs, "algebra.in_duckdb", path, ROWS, key)
        larger = measure(runs, "algebra.ours", path, 4 * ROWS, key)
        print_heading(f"{path.name}: intersect {ROWS:,} rows each of {words}")
        print_result(f"DuckDB, {peer.rows:,} overlaps", peer)
        print_result(f"ksharkpy, {found.rows:,} overlaps", found, peer)
        print_result("ksharkpy, four times the rows", larger)
        for each, rows in ((found, ROWS), (larger, 4 * ROWS)):
            total = 2 * rows + each.rows
            print(
                f"  {total:,} rows in and out: {each.best / total * 1e9:.0f} ns and "
                f"{each.growth_mib * 2**20 / total:.0f} bytes for each"
            )
