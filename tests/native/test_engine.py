"""Runs the programs that `make native` builds."""

import os
import random
import subprocess
import zlib
from pathlib import Path

import pytest

from tests.support import DATA
from tests.writer.kernel import Event
from tests.writer.pages import NewPage, Record
from tests.writer.perfdata import write_large_recording
from tests.writer.perfetto import write_large_perfetto
from tests.writer.tracedat import write_trace
from tests.writer.workload import write_large_trace

FOLDER = os.environ.get("KSHARKPY_NATIVE")
pytestmark = pytest.mark.skipif(not FOLDER, reason="`make native` runs these")
TEXT = (DATA / "markers-text.kernel.txt").read_bytes()


def run(program, *files, given=b""):
    """The first number that it prints."""
    done = subprocess.run(
        [Path(FOLDER, program), *files], input=given, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return int(done.stdout.split()[0])


def test_threads_do_not_race(tmp_path):
    """The plain file's columns span several huge pages."""
    write_large_trace(tmp_path / "plain", 700_000, version=6)
    write_large_trace(tmp_path / "zstd", 150_000, compression="zstd")
    write_large_recording(tmp_path / "perf", 40_000)
    write_large_perfetto(tmp_path / "perfetto", 60)
    (tmp_path / "text").write_bytes(TEXT * 60)
    files = [*tmp_path.iterdir(), DATA / "lost-live.dat", DATA / "perf-zstd.data"]
    assert run("race", *files) == 7


def test_the_pool_keeps_its_promises():
    assert run("pool") > 0


@pytest.mark.parametrize("container", [{"version": 6}, {"compression": "zstd"}])
def test_a_failed_allocation_in_a_trace_dat(path, container):
    cpus = {cpu: [Record(50), NewPage(lost=1), Record(9), Record(70, 2)] for cpu in range(10)}
    write_trace(path, cpus, **container)
    assert run("starve", path) > 100


def test_a_failed_allocation_in_the_other_formats(tmp_path):
    write_large_recording(tmp_path / "perf", 100)
    write_large_perfetto(tmp_path / "perfetto", 3)
    (tmp_path / "text").write_bytes(b"TRACE:\n" + zlib.compress(TEXT[:4000]))
    assert run("starve", *tmp_path.iterdir()) > 200


@pytest.mark.parametrize(
    "declaration", ["int *", "int a[2] b c", "int a[2][3]", "u8 a[STA_PR_FMT]"]
)
def test_libtraceevent_is_shown_nothing_that_it_leaks_on(path, declaration):
    events = (Event("sound", 1), Event("odd", 2, ((declaration, "i"),)))
    write_trace(path, {0: [Record(1, 2, fields=bytes(4))]}, events=events)
    assert run("starve", path) > 10


@pytest.mark.parametrize("seed", [1, 3])
def test_a_failed_allocation_in_a_tracker(seed):
    """The program insists that each tracker gives rows, which not every seed's events do."""
    assert run("starve_trackers", given=random.Random(seed).randbytes(3000)) > 100
