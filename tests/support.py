"""What many tests share."""

import doctest
import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest

import ksharkpy as ks
from tests.writer.pages import Record
from tests.writer.tracedat import Row

ROOT = Path(__file__).parent.parent
DOCTEST_FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
DATA = ROOT / "tests" / "data"
CORPUS = (
    Path(os.environ["KSHARKPY_TRACE_CORPUS"]) if os.environ.get("KSHARKPY_TRACE_CORPUS") else None
)

needs_corpus = pytest.mark.skipif(not CORPUS, reason="KSHARKPY_TRACE_CORPUS is not set")
needs_libtracecmd = pytest.mark.skipif(
    "libtracecmd" not in ks.formats(), reason="built without libtracecmd"
)

CONTAINERS = {
    "v6": {"version": 6},
    "v7": {"version": 7},
    "zstd": {"compression": "zstd"},
    "zlib": {"compression": "zlib"},
}
each_container = pytest.mark.parametrize("container", CONTAINERS.values(), ids=CONTAINERS)


def recordings(with_bench=False, suffix=".dat"):
    """Parameters (path, expected) for each file with known answers: ours, and the corpus's."""
    return [
        pytest.param(folder / name, expected, id=name)
        for folder in (DATA, CORPUS)
        if folder
        for name, expected in json.loads((folder / "expected.json").read_text()).items()
        if name.endswith(suffix) and (with_bench or not name.startswith("bench/"))
    ]


def steady(count, start=1000, step=10, **record):
    """Records at even intervals, each with a pid of its own."""
    return [Record(start + i * step, pid=i, **record) for i in range(count)]


def rows_of(matrix):
    columns = [
        matrix[name] if name in matrix else np.zeros(len(matrix), int) for name in Row._fields
    ]
    return [Row(*row) for row in np.column_stack(columns).tolist()]


def load_rows(path, threads=None, **options):
    return rows_of(ks.open(path, **options).load_matrix(threads=threads))


def as_lists(table):
    return {name: table[name].tolist() for name in table.columns}


def assert_same_table(actual, expected):
    assert actual.columns == expected.columns
    for name in expected.columns:
        if isinstance(expected[name], ks.Ragged) or np.ma.is_masked(expected[name]):
            assert actual[name].tolist() == expected[name].tolist(), name
        else:
            np.testing.assert_array_equal(actual[name], expected[name], err_msg=name, strict=True)


def run_python(code, *arguments, env=None):
    """Run a script in a new interpreter, and return what it printed."""
    result = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(code), *map(str, arguments)],
        capture_output=True,
        text=True,
        env={**os.environ, **(env or {})},
        check=False,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def report(file, *options):
    """What `trace-cmd report -N` prints."""
    command = ["trace-cmd", "report", "-N", *options, "-i", file]
    return subprocess.run(command, capture_output=True, check=True).stdout.decode(
        errors="backslashreplace"
    )


def perf_script(file, *options):
    command = ["perf", "script", "--force", "--ns", *options, "-i", file]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def read_everything(path, **options):
    """False if ksharkpy refuses the file. Any other failure is the test's."""
    try:
        trace = ks.open(path, **options)
        matrix, tables, health = trace.load_matrix(), trace.load_events(), trace.health()
        trace.tasks()
        if any("stack" in name or "callchain" in table for name, table in tables.items()):
            trace.stack(matrix)
    except ks.Error:
        return False
    assert len(matrix) == health.records
    assert len(matrix) == sum(map(len, tables.values())) or health.damage
    return True


def compile_c(source, output, *flags):
    """The sanitizers' runtime is for Python alone."""
    env = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    subprocess.run(
        ["gcc", "-std=c11", "-D_GNU_SOURCE", source, "-o", output, *flags], env=env, check=True
    )
    return output
