"""Each form of the merge's loops, and the settings that force one."""

import os
import subprocess
import sys

import numpy as np
import pytest

import ksharkpy as ks
from tests.support import run_python
from tests.writer.pages import Record
from tests.writer.tracedat import write_trace

FORMS = ks._engine.usable_kernels()


@pytest.fixture(autouse=True)
def nothing_is_forced(monkeypatch):
    monkeypatch.delenv("KSHARKPY_SIMD", raising=False)
    monkeypatch.delenv("KSHARKPY_PORTABLE", raising=False)


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """A trace with ties, and pauses about as long as a key can hold; and its rows in order."""
    rng = np.random.default_rng(1)
    cpus = {}
    for cpu, count in enumerate([20_000, 1, 7, 9_000, 130, 3_000]):
        steps = rng.integers(0, 60_000 // count, count)
        stamps = 1000 + steps.cumsum()
        stamps += (stamps > 24_000) * (2**46 - 3000) + (stamps > 26_000) * 2**47
        pids = rng.integers(0, 2**22, count)
        cpus[cpu] = [Record(ts, pid=pid) for ts, pid in np.c_[stamps, pids].tolist()]
    path = tmp_path_factory.mktemp("simd") / "trace.dat"
    write_trace(path, cpus)
    rows = [[record.ts, cpu, record.pid] for cpu, records in cpus.items() for record in records]
    return path, sorted(rows, key=lambda row: row[:2])


@pytest.mark.parametrize("form", FORMS)
def test_each_form_loads_what_was_written(written, tmp_path, form):
    script = """
        import sys, numpy as np, ksharkpy as ks
        matrix = ks.open(sys.argv[1]).load_matrix()
        np.save(sys.argv[2], np.c_[matrix["ts"], matrix["cpu"], matrix["pid"]])
        print(ks._engine.kernels)
    """
    path, rows = written
    env = {"KSHARKPY_SIMD": form.lower().replace("-", "")}
    assert run_python(script, path, tmp_path / "rows.npy", env=env).strip() == form
    assert np.load(tmp_path / "rows.npy").tolist() == rows


@pytest.mark.parametrize(
    ("env", "form"),
    [
        ({"KSHARKPY_SIMD": ""}, FORMS[0]),
        ({"KSHARKPY_SIMD": FORMS[0]}, FORMS[0]),
        ({"KSHARKPY_SIMD": FORMS[0], "KSHARKPY_PORTABLE": "1"}, "portable"),
    ],
)
def test_the_form_in_use(env, form):
    assert run_python("import ksharkpy; print(ksharkpy._engine.kernels)", env=env).strip() == form


@pytest.mark.parametrize("name", ["avx2" if "NEON" in FORMS else "neon", "avx", "\udcff" * 50])
def test_a_form_that_the_cpu_lacks_is_refused(name):
    done = subprocess.run(
        [sys.executable, "-c", "import ksharkpy"],
        env={**os.environ, "KSHARKPY_SIMD": name},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 1
    assert "ImportError: KSHARKPY_SIMD is" in done.stderr
    assert done.stderr.endswith(f"choose from: {', '.join(FORMS)}\n")
