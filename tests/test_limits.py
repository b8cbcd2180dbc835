"""Past each limit in docs/limits.rst the refusal is quick, under caps on memory and CPU time."""

import gzip
import struct

import pytest
import zstandard

from tests.support import run_python, steady
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record, paginate
from tests.writer.perfdata import COMPRESSED, FINISHED_ROUND, WAKING, Attr, PerfData
from tests.writer.tracedat import Buffer, TraceDat, write_trace

pytestmark = pytest.mark.unsanitized
MIB = 1 << 20
LINE = b"a-1 [000] 1.000000: e: x=1\n"
UNDER_CAPS = """
    import resource, sys, time, ksharkpy as ks
    size = int(open("/proc/self/statm").read().split()[5]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (size + (int(sys.argv[2]) << 20),) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 5,) * 2)
    path = sys.argv[1]
    try:
        print(len(eval(sys.argv[3]).load_matrix(threads=2)), "rows")
    except ks.Error as error:
        print(error)
"""


def patched(path, mark, value):
    written = write_trace(path, {0: steady(5)}, version=6)
    written.patch(written.marks.get(mark, mark), struct.pack("<I", value))


def chunk_of_1_gib(path):
    written = write_trace(path, {0: steady(5)}, compression="zstd")
    written.patch(written.units[0].position + 4, struct.pack("<I", 1 << 30))


def repeated_page(path, mib):
    """The shortest records, in one chunk that packs to almost nothing."""
    page = paginate(Kernel(), [Record(1)] * 339)[0].to_bytes(Kernel())
    write_trace(path, {0: page * (mib * 256)}, compression="zstd", pages_in_chunk=1 << 20)


def perf_bomb(path):
    perf = PerfData([Attr(WAKING)])
    packed = zstandard.compress(perf.record(FINISHED_ROUND, b"") * (25 * MIB))
    perf.write(path, [perf.record(COMPRESSED, packed)])


CASES = {
    "CPUs": (lambda path: patched(path, "cpu count", 2**31), "limit of 32768"),
    "page size": (lambda path: patched(path, 14, 1 << 30), "page size"),
    "buffers": (
        lambda path: TraceDat([Buffer({}, f"b{n}" * bool(n)) for n in range(4100)]).write(path),
        "more than 4096",
    ),
    "format size": (
        lambda path: write_trace(path, {}, events=(Event("e", 1, print_format="x" * MIB),)),
        "limit of 1 MiB",
    ),
    "chunk size": (chunk_of_1_gib, "chunk"),
    "expansion": (lambda path: repeated_page(path, 120), "2000 times"),
    "expansion of perf.data": (perf_bomb, "2000 times"),
    "line length": (lambda path: path.write_bytes(LINE + b"x" * 40 * MIB), "16 MiB"),
    "line length, packed": (
        lambda path: path.write_bytes(gzip.compress(LINE) + gzip.compress(b"x" * 8 * MIB) * 40),
        "16 MiB",
    ),
}


@pytest.mark.parametrize(("write", "cause"), CASES.values(), ids=CASES)
def test_a_file_past_a_limit(path, write, cause):
    write(path)
    message = run_python(UNDER_CAPS, path, 200, "ks.open(path)")
    assert message.startswith(str(path))
    assert cause in message


@pytest.mark.parametrize(
    ("trace", "cause"),
    [
        ("ks.merge([path] * 10**6)", "at most 8,192 streams"),
        ("ks.open(path).select(where='test: ' + '(' * 10**5)", "limit of 100"),
        ("ks.open(path).select(where='test: CPU' + '+1' * 10**5)", "limit of 100"),
    ],
)
def test_a_request_past_a_limit(path, trace, cause):
    write_trace(path, {0: steady(5)})
    assert cause in run_python(UNDER_CAPS, path, 200, trace)


def test_the_most_that_a_tiny_file_can_hold_fits_in_memory(path):
    repeated_page(path, 36)
    assert path.stat().st_size < 10_000
    assert run_python(UNDER_CAPS, path, 600, "ks.open(path)") == f"{36 * 256 * 339} rows\n"


@pytest.mark.parametrize("env", [{}, {"KSHARKPY_PORTABLE": "1"}], ids=["vector", "portable"])
def test_one_long_line_of_markers_takes_linear_time(path, env):
    head = b"          worker-100     [001] ..... 10.000001: "
    path.write_bytes(head + b"e: x=1\n" + (head + b"tracing_mark_write: n") * 200_000 + b"\n")
    assert run_python(UNDER_CAPS, path, 200, "ks.open(path)", env=env) == "200001 rows\n"
