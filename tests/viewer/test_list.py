"""The list of records, and its filter."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.trace.trace import timeline_of
from ksharkpy.viewer import records
from tests.viewer.browser import Browser
from tests.writer.lines import opened

pytestmark = pytest.mark.unsanitized


@given(st.lists(st.integers(0, 30), min_size=1, max_size=60), st.booleans(), st.data())
def test_any_stretch_of_records_equals_that_of_the_matrix(
    tmp_path, monkeypatch, times, keeps, data
):
    monkeypatch.setattr(records, "ROWS_PER_STEP", 3)
    monkeypatch.setattr(records, "MOST_KEPT", 100 if keeps else 0)
    trace = opened(tmp_path, [(us, "e: n=1", {"cpu": n % 3}) for n, us in enumerate(sorted(times))])
    matrix, found = trace.load_matrix(), records.Records(timeline_of(trace))
    first, end = sorted(data.draw(st.tuples(st.integers(-5, 70), st.integers(-5, 70))))
    rows = matrix[max(first, 0) : max(end, 0)]
    assert found.numbered(first, end)["offset"].tolist() == rows["offset"].tolist()
    rows = matrix[(first * 500 <= matrix["ts"]) & (matrix["ts"] < end * 500)]
    within = found.between(first * 500, end * 500, len(rows))
    assert within["offset"].tolist() == rows["offset"].tolist()
    assert len(rows) == 0 or found.between(first * 500, end * 500, len(rows) - 1) is None
    assert found.count_before(end * 500) == np.searchsorted(matrix["ts"], end * 500)
    row = matrix[end % len(matrix)]
    assert found.number_of(row["ts"], 0, row["offset"]) == end % len(matrix)


def test_a_file_that_is_indexed_in_several_passes_is_listed_to_its_end(trace, monkeypatch):
    monkeypatch.setattr(records, "ROWS_PER_PASS", 5000)
    monkeypatch.setattr(records, "MOST_KEPT", 8000)
    browser, matrix = Browser(ks.view(trace)), trace.load_matrix()
    for first in (0, 4990, 20_000, len(matrix) - 10):
        rows = browser.ask("page", first=first, count=40)["rows"]
        assert [row[4] for row in rows] == trace.info(matrix[first : first + 40]).tolist()


def test_a_picked_record_shows_its_fields_and_moves_the_window(trace):
    browser = Browser(viewer := ks.view(trace))
    viewer.window = "9s", "9.001s"
    browser.ask("pick", number=0, marker=0)
    assert (viewer.record.ts, viewer.window) == (7297822757, (7297322757, 7298322757))
    assert ["hrtimer", "0xffff8c3fbaba35c0"] in browser.state["record"]["fields"]


def test_a_pointer_is_hexadecimal_although_another_file_has_it_as_text(trace, tmp_path):
    text = opened(tmp_path, [(0, "hrtimer_cancel: hrtimer=(____ptrval____)")])
    merged = ks.merge([text, trace])
    browser = Browser(viewer := ks.view(merged))
    viewer.goto(merged.select(events=["hrtimer_cancel"]).load_matrix(["ts", "offset", "stream"])[1])
    assert browser.state["record"]["fields"] == [["hrtimer", "0xffff8c3fbaba35c0"]]


def test_a_record_shows_its_stack():
    trace = ks.open(ks.sample("stacks"))
    browser = Browser(ks.view(trace, around=trace["sched_switch"][:1]))
    assert browser.state["record"]["stack"] == [*trace.stack(trace["sched_switch"][:1])[0]] != []


def test_a_mistake_in_the_filter_is_pointed_at_and_changes_nothing(trace):
    browser = Browser(ks.view(trace))
    browser.ask("filter", where="sched_switch: next_comm == 'sh'", hides_others=True)
    mistake = browser.ask("filter", where="sched_switch: nxt_pid == 1", hides_others=True)
    assert mistake["before"] == "sched_switch: "
    assert "next_pid" in mistake["message"]
    assert browser.state["list"]["words"] == "113 of 45,755 records"


@pytest.mark.parametrize("hides_others", [True, False])
def test_the_matches_are_stepped_through_even_at_one_time(tmp_path, hides_others):
    browser = Browser(ks.view(opened(tmp_path, [(5, f"e: n={n}") for n in range(6)])))
    browser.ask("pick", number=2, marker=0)
    browser.ask("filter", where="e: n & 1", hides_others=hides_others)
    steps = [
        (browser.ask("match", step=step), browser.viewer.record.fields["n"])
        for step in (1, 1, 1, -1, -1, -1)
    ]
    assert steps == [(True, 3), (True, 5), (False, 5), (True, 3), (True, 1), (False, 1)]
    expected = [False] * 3 if hides_others else [False, True] * 3
    assert browser.ask("page", first=0, count=9)["isMatch"] == expected
