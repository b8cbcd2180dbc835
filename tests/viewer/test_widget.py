"""The viewer as Python sees it."""

import base64
import io
import json
import re
from collections import Counter

import nbclient
import nbformat
import numpy as np
import pytest
from PIL import Image, ImageColor

import ksharkpy as ks
from ksharkpy.viewer import lanes
from tests.support import run_python
from tests.viewer.browser import Browser

pytestmark = pytest.mark.unsanitized


def test_goto_takes_a_row_in_any_form(trace):
    viewer, worst = ks.view(trace, tasks=[]), ks.analysis.wakeup_latency(trace).worst(1)
    browser = Browser(viewer)
    for row in (worst, worst.iloc[0], next(worst.itertuples()), worst.iloc[0].to_dict()):
        viewer.window = 0, 1
        viewer.goto(row)
        assert viewer.window[0] < 8505796566 < 8529725452 < viewer.window[1] < 8.54e9
        assert browser.state["window"]["times"] == [*map(str, viewer.window)]
    assert browser.state["focus"] == browser.lane("hackbench-187")
    assert len(browser.frame()["arrows"]) == 1, "of the many wake-ups, the chosen one is drawn"


def test_goto_takes_a_record_in_any_form_and_a_time():
    trace = ks.open(ks.sample("buffers"))
    viewer, rows = ks.view(trace), trace.select(streams="irqs").load_matrix()[5:6]
    record = trace.record(rows["offset"][0], 2)
    for row in (rows, rows[0], rows.to_pandas(), record):
        viewer.goto(row)
        assert (viewer.record.stream, viewer.record.offset) == (2, record.offset)
        assert viewer.selection.mask(rows).all()
    viewer.window = 0, 1000
    viewer.goto("+1ms")
    assert viewer.window[0] + 500 == trace.load_matrix()["ts"][0] + 10**6


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"around": {"pid": 1}}, ValueError, "needs a 'start' and an 'end'"),
        ({"around": {"start": 9, "end": 1}}, ValueError, "ends before it starts"),
        ({"around": 8.5}, TypeError, "no clear unit"),
        ({"around": {"ts": 1, "offset": 3}}, ks.MissingRecordError, "offset 3"),
        ({"results": [{"start": 1}]}, TypeError, "from_frame"),
        ({"tasks": "*"}, ValueError, "20 is the most"),
    ],
)
def test_bad_arguments_are_named(trace, monkeypatch, options, error, words):
    monkeypatch.setattr(lanes, "MOST_LANES", 20)
    with pytest.raises(error, match=words):
        ks.view(trace, **options)


def test_observers_follow_the_mouse_but_not_its_stale_moves(trace):
    viewer, seen = ks.view(trace), []
    browser = Browser(viewer)
    viewer.observe(lambda change: seen.append(len(change.new.load_matrix())), "selection")
    browser.ask("move", window=["7297822757", "7297824952"], jump=0)
    assert (viewer.window, seen) == ((7297822757, 7297824952), [2])
    viewer.window = "1s", "2s"
    browser.ask("move", window=["5", "6"], jump=0)
    assert (viewer.window, seen) == ((10**9, 2 * 10**9), [2, 0])


def test_a_view_lists_and_selects_only_its_own_records(trace):
    view = trace.select(cpus=1, start="8s", end="8.1s")
    browser = Browser(viewer := ks.view(view))
    assert viewer.window == (8_000_000_000, 8_100_000_000)
    assert browser.state["list"]["count"] == len(view.load_matrix())
    assert len(viewer.selection.load_matrix()) == len(view.load_matrix())


def test_the_start_is_small(trace):
    browser = Browser(viewer := ks.view(trace, tasks="*"))
    browser.frame(pixels=2000)
    browser.ask("page", first=0, count=70)
    still = viewer._repr_mimebundle_()[0]["image/png"]
    assert browser.size + len(json.dumps(viewer.get_state())) + 2 * len(still) < 3_000_000


def test_a_failed_request_gets_a_reply(trace, tmp_path):
    browser = Browser(viewer := ks.view(trace))
    assert "no request" in browser.attempt("_set_marker")["error"]
    assert "pixels" in browser.attempt("frame", window=["0", "1"], pixels=10**9, lanes=[])["error"]
    trace.close()
    assert browser.ask("page", first=0, count=1)["rows"]
    viewer.close()
    assert "the viewer is closed" in browser.attempt("clear")["error"]


def test_a_saved_notebook_has_a_picture_of_the_last_view(tmp_path):
    code = [
        "import sys; sys.modules['matplotlib'] = None\nimport ksharkpy as ks",
        "viewer = ks.view(ks.open(ks.sample())); viewer",
        "viewer.goto({'start': '8.51s', 'end': '8.52s'})",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, code)])
    nbclient.execute(notebook, cwd=str(tmp_path))
    widget, still = (output.data for output in notebook.cells[1].outputs)
    assert "application/vnd.jupyter.widget-view+json" in widget
    pixels = np.array(Image.open(io.BytesIO(base64.b64decode(still["image/png"]))))
    # CPU 1 runs this task all the while.
    is_of_task = (pixels == ImageColor.getrgb(ks.plot.task_colour(186))).all(axis=2)
    assert is_of_task.sum(axis=1).max() == 800


def test_without_the_extra_it_says_what_to_install():
    printed = run_python("""
        import sys
        sys.modules["anywidget"] = None
        from ksharkpy import *
        try:
            view(open(sample()))
        except ImportError as error:
            print(error)
    """)
    assert 'pip install "ksharkpy[view]"' in printed


def test_the_bundle_is_whole_and_declares_each_name_once(trace):
    source = ks.view(trace)._esm
    names = Counter(re.findall(r"(?m)^(?:const|let|class|function) (\w+)", source))
    assert names.most_common(1)[0][1] == 1
    assert re.findall(r"(?m)^(?:import|export).*|https?:", source) == ["export default { render };"]
