"""The build, the notebooks, the manual's examples and the benchmark command."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import docutils.core
import nbclient
import nbformat
import pytest

import ksharkpy as ks
from tests.support import DATA, DOCTEST_FLAGS, ROOT
from tests.writer.workload import write_large_trace

MANUAL = sorted([*ROOT.glob("*.rst"), *ROOT.glob("docs/*.rst")])


def run(*arguments, **env):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env={**os.environ, **env}, capture_output=True, text=True, check=False
    )


def parsed(file):
    """Without Sphinx, as a code host reads it. Any warning is an error."""
    return docutils.core.publish_doctree(file.read_text(), settings_overrides={"halt_level": 2})


def test_the_sanitized_run_uses_the_sanitized_build():
    is_sanitized = b"__asan_init" in Path(ks._engine.__file__).read_bytes()
    assert is_sanitized == ("KSHARKPY_SANITIZED" in os.environ)


def test_a_missing_library_names_its_package(tmp_path):
    result = run("setup.py", "build_ext", "-b", tmp_path, PKG_CONFIG_LIBDIR=str(tmp_path))
    assert result.returncode != 0
    assert "apt install libtraceevent-dev libzstd-dev zlib1g-dev" in result.stderr


@pytest.mark.filterwarnings("default")
@pytest.mark.parametrize("file", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda file: file.name)
def test_notebook_runs(file, tmp_path):
    notebook = nbformat.read(file, as_version=4)
    nbclient.execute(notebook, cwd=str(tmp_path))
    assert all(cell.outputs for cell in notebook.cells if cell.cell_type == "code")


@pytest.mark.parametrize(
    "file",
    [file for file in MANUAL if ">>>" in file.read_text()],
    ids=lambda file: file.name,
)
def test_examples_in_the_manual(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testfile(str(file), module_relative=False, optionflags=DOCTEST_FLAGS).failed == 0


@pytest.mark.parametrize("file", MANUAL, ids=lambda file: file.name)
def test_the_manual_renders_and_its_links_lead_somewhere(file):
    elements = parsed(file).findall(docutils.nodes.Element)
    for link in (node.get("refuri") or node.get("uri") for node in elements):
        if link and "://" not in link:
            path, _, section = link.partition("#")
            target = file.parent / (path or file.name)
            assert target.exists(), link
            assert not section or section in parsed(target).ids, link


@pytest.mark.parametrize("page", ["README.rst", "docs/index.rst", "docs/command.rst"])
def test_commands_in_the_manual(page, tmp_path):
    """They run in a folder without any trace. The README's must activate the venv themselves."""
    activate = f'PATH="{Path(sys.executable).parent}:$PATH"'
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/activate").write_text(activate)
    lines = re.findall(r"(?m)^ +\$ (.*)", (ROOT / page).read_text())
    assert len(lines) > 1
    if page != "README.rst":
        lines.insert(0, activate)
    done = subprocess.run(
        ["bash", "-c", "\n".join(["set -eo pipefail", *lines])],
        cwd=tmp_path,
        env=os.environ | {"PATH": os.defpath},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr


def test_the_benchmark_makes_its_own_input():
    result = run("-m", "benchmarks", "--runs", 1, "--records", 8000)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("open and load 8,000 records") == 2
    assert "libkshark gave" not in result.stdout
    for row in (*(f"ksharkpy, {form}" for form in ks._engine.usable_kernels()), "floor"):
        assert len(re.findall(rf"(?m)^  {row}  .* x$", result.stdout)) == 2


def test_the_benchmarks_of_analyses_and_plots_run():
    suites = "--suite", "analyses", "--suite", "plots"
    result = run("-m", "benchmarks", DATA / "lost-live.dat", "--runs", 1, *suites)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("a redraw") == 2
    assert len(re.findall(r"[1-9][\d,]* rows", result.stdout)) == 3


def test_the_other_benchmarks_agree_with_their_peers(path):
    write_large_trace(path, 80_000, version=6)
    suites = (
        word
        for suite in ("fields", "views", "parts", "text", "perf")
        for word in ("--suite", suite)
    )
    result = run("-m", "benchmarks", path, "--runs", 1, *suites)
    assert result.returncode == 0, result.stderr
    counts = re.findall(r"(\d[\d,]*) (?:\w+ )?records \(\S+ ([\d,]+)\)", result.stdout)
    assert [ours == theirs != "0" for ours, theirs in counts] == [True, True], result.stdout
    assert len(re.findall(r"(?:txt|data): 80,000 records", result.stdout)) == 2
    assert "iter_matrix, 800,000 rows" in result.stdout


def test_the_bindings_use_nothing_that_newer_headers_break_on_the_oldest_python():
    """Their Py_RETURN_ macros count no reference, and their formats with # fail on 3.11."""
    breaks = re.compile(r'Py_RETURN_|"[^"\n]*[ysz]#')
    assert not [each for each in ROOT.glob("csrc/python/*") if breaks.search(each.read_text())]
