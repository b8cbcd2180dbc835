"""What holds for every public name: its docstring, its example, and its check of `trace`."""

import doctest
import importlib
import inspect
import pkgutil
import re
from pathlib import Path

import pytest

import ksharkpy as ks
from tests.support import DOCTEST_FLAGS

NAMESPACES = (ks, ks.analysis, ks.batch, ks.export, ks.plot, ks.plugins)
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in NAMESPACES
    for name in module.__all__
}


def members(kind):
    """The public members of the public classes, with those that their private bases give them."""
    return {
        f"{name}.{attribute}": member
        for name, each in PUBLIC.items()
        if inspect.isclass(each)
        for attribute, member in inspect.getmembers(each, kind)
        if not attribute.startswith("_")
    }


FUNCTIONS = {name: each for name, each in PUBLIC.items() if inspect.isfunction(each)}
CALLS = FUNCTIONS | members(inspect.isfunction) | members(inspect.ismethod)
CALLS = {name: each for name, each in CALLS.items() if each.__module__.startswith("ksharkpy")}
TAKE_A_TRACE = {
    name: each for name, each in CALLS.items() if "trace" in inspect.signature(each).parameters
}


def examples():
    for found in pkgutil.walk_packages(ks.__path__, "ksharkpy."):
        if not found.name.rpartition(".")[2].startswith("_"):
            yield from doctest.DocTestFinder().find(importlib.import_module(found.name), globs={})
    yield from doctest.DocTestFinder().find(ks, globs={})


@pytest.mark.parametrize(
    "test", [each for each in examples() if each.examples], ids=lambda test: test.name
)
def test_the_example_runs(test, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test.globs = {"__name__": "__main__", "ks": ks, "trace": ks.open(ks.sample())}
    assert doctest.DocTestRunner(optionflags=DOCTEST_FLAGS).run(test).failed == 0


@pytest.mark.parametrize("name", CALLS)
def test_the_docstring_has_each_argument_the_result_and_an_example(name):
    text = inspect.getdoc(CALLS[name]) or ""
    signature = inspect.signature(CALLS[name])
    arguments = [each for each in signature.parameters if each != "self"]
    assert sorted(re.findall(r"(?m)^:param \W*(\w+):", text)) == sorted(arguments)
    assert ":return:" in text or signature.return_annotation in (None, "None")
    assert ">>> " in text


@pytest.mark.parametrize("name", TAKE_A_TRACE)
@pytest.mark.parametrize("kind", [str, Path])
def test_a_path_in_place_of_a_trace_is_told_to_be_opened(name, kind, tmp_path, monkeypatch):
    """The other arguments are useless, so the trace must be checked before they are used."""
    monkeypatch.chdir(tmp_path)
    required = {
        each.name: object()
        for each in inspect.signature(TAKE_A_TRACE[name]).parameters.values()
        if each.default is each.empty and each.kind is not each.VAR_KEYWORD
    }
    with pytest.raises(TypeError, match=r"takes a Trace.*open the file first, with ks\.open"):
        TAKE_A_TRACE[name](**required | {"trace": kind(ks.sample())})
    assert list(tmp_path.iterdir()) == []


def test_the_search_for_public_calls_finds_each_kind():
    assert {"ksharkpy.open", "ksharkpy.Trace.select", "ksharkpy.Batch.between"} <= {*CALLS}
    assert {name.split(".")[1] for name in TAKE_A_TRACE} >= {"analysis", "export", "plot"}


def test_a_trace_shows_only_what_is_for_users():
    trace = ks.open(ks.sample())
    trace.health(), trace.tasks(), trace.load_matrix()
    assert {name for name in dir(trace) if not name.startswith("_")} == {
        *("streams", "close", "health", "lost", "tasks", "comm"),
        *("load_matrix", "iter_matrix", "load_events", "iter_events", "to_pandas", "sql"),
        *("read_field", "read_event_field", "record", "info", "decode", "stack"),
        *("event_id", "event_name", "event_format"),
        *("select", "exclude", "mask", "with_plugin"),
    }


def test_the_package_offers_only_its_public_names():
    assert {"open", "plot", "analysis"} <= {*dir(ks)}
    assert {*dir(ks)}.isdisjoint({"importlib", "engine", "timeline"})
