"""The wide benchmark suite has a row for everything public, and its rows run."""

import inspect

import pytest

import ksharkpy as ks
from benchmarks import wide
from benchmarks.wide_inputs import FORMATS, SHAPES, made
from benchmarks.wide_rows import CALLS, COMMANDS, Given
from ksharkpy.analysis.by_name import ANALYSES
from ksharkpy.cli import command
from tests import test_api

pytestmark = pytest.mark.unsanitized


def function_of(name):
    """A method that is inherited is the same call."""
    return inspect.unwrap(getattr(test_api.CALLS[name], "__func__", test_api.CALLS[name]))


def test_every_public_call_has_a_row():
    names = {f"ksharkpy.{row.partition(',')[0]}" for row in CALLS} & test_api.CALLS.keys()
    timed = {function_of(name) for name in names}
    missing = [name for name in test_api.CALLS if function_of(name) not in timed]
    assert missing == [], "add them to CALLS in benchmarks/wide_rows.py"


def test_every_command_has_a_row():
    missing = command.commands.keys() - {words[0] for words in COMMANDS.values()}
    assert missing == set(), "add them to COMMANDS in benchmarks/wide_rows.py"


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    return Given(made("small.dat", tmp_path_factory.mktemp("wide")))


@pytest.mark.parametrize("row", [row for row in CALLS if row != "register_format"])
def test_the_row_runs(row, given):
    assert wide.time_row(row, given) is not None, "add its events in benchmarks/wide_machine.py"


@pytest.mark.parametrize("name", ANALYSES)
def test_the_analysis_has_something_to_measure(name, given):
    assert len(wide.prepared(f"analysis.{name}", given)()) > 0


@pytest.mark.parametrize("form", FORMATS)
def test_each_format_holds_the_same_machine(form, tmp_path):
    machine, trace = SHAPES["small"], ks.open(made(f"small.{form}", tmp_path))
    waits = ks.analysis.wakeup_latency(trace).frame
    assert trace.health().ok
    assert len(trace["sched_switch"]) == 2 * machine.turns
    assert len(waits) >= machine.turns - machine.tasks
    assert waits["comm"].nunique() == machine.tasks


def test_options_choose_rows_and_inputs(monkeypatch, capsys):
    words = "--row", "Trace.tasks", "--row", "ksharkpy info", "--input", "small.zstd.*"
    monkeypatch.setattr("sys.argv", ["wide", *words])
    monkeypatch.setattr("gc.freeze", lambda: None)
    wide.main()
    heading, *rows = capsys.readouterr().out.strip().splitlines()
    assert heading.startswith("small.zstd.dat: ")
    assert [row[:46].strip() for row in rows] == ["Trace.tasks", "ksharkpy info"]
