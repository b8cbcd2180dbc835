"""A lower bound on the time of a load. floor.c does the work."""

import itertools
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import ksharkpy as ks
from benchmarks.measure import Result, measure

HERE = Path(__file__).parent


def measure_floors(path: Path, rows: int, runs: int) -> tuple[Result, Result]:
    """The floor, and the floor of a load that does not map the file.

    Which way of reading and of writing is the cheapest depends on the host, so all are timed.
    """
    streams = ks.open(path)._timeline.streams
    with TemporaryDirectory() as folder:
        library, blocks = Path(folder, "floor.so"), Path(folder, "blocks")
        flags = "-std=c11", "-D_GNU_SOURCE", "-O2", "-shared", "-fPIC", "-pthread"
        sources = f"-I{HERE.parent / 'csrc'}", HERE / "floor.c"
        subprocess.run(["gcc", *flags, *sources, "-lzstd", "-lz", "-o", library], check=True)
        blocks.write_bytes(b"".join(ks._engine.blocks(each.handle) for each in streams))
        results = {
            way: measure(runs, "floor", path, rows, library, blocks, *way)
            for way in itertools.product(("mmap", "pread"), ("cached", "streaming"))
        }
    unmapped = [result for (reading, _), result in results.items() if reading == "pread"]
    return _fastest(list(results.values())), _fastest(unmapped)


def _fastest(results: list[Result]) -> Result:
    return min(results, key=lambda result: result.best)
