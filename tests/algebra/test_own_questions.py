"""Worked cases in which the algebra, markers, processes and parts meet."""

import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.analysis import Intervals, counters, iter_results, pair
from tests.writer.lines import LOST, opened
from tests.writer.story import rows

pytestmark = pytest.mark.unsanitized


def marks(*texts):
    return [(10 * i, t if t is LOST else f"tracing_mark_write: {t}") for i, t in enumerate(texts)]


def test_a_part_never_proves_that_nothing_happened(tmp_path):
    trace = opened(tmp_path, marks("C|7|n|1", "C|7|n|2", LOST, "C|7|n|3", "C|7|n|4", "end"))
    parts = list(iter_results(trace, "counters", rows=1))
    bins = [part.bins("10us") for part in parts]
    assert sum(each["duration"] for each in bins).tolist() == [10_000, 0, 0, 10_000, 10_000]
    assert not any((each["share"] == 0).any() for each in bins)
    everything = Intervals.from_frame(pd.DataFrame({"start": [0], "end": [50_000]}))
    assert not any(len(everything.subtract(part)) for part in parts)


def test_a_part_matches_only_its_own_machine(tmp_path):
    (tmp_path / "other").mkdir()
    trace, other = (
        opened(each, marks("C|7|n|1", "end")) for each in (tmp_path, tmp_path / "other")
    )
    for partner, count in ((trace, 1), (other, 0), (ks.merge([other, trace]), 1)):
        parts = iter_results(trace, "counters")
        assert sum(len(part.intersect(counters(partner))) for part in parts) == count


def test_numbers_pair_though_one_event_has_a_word_in_the_key(tmp_path):
    texts = "go: id=1", "go: id=none", "go: id=0x10", "done: id=16", "done: id=1"
    found = pair(opened(tmp_path, marks(*texts)), "marker/go", "marker/done", "id")
    assert rows(found, "id") == [(0, 40, "1"), (20, 30, "0x10")]


def test_a_marker_event_is_a_table_by_its_bare_name(tmp_path):
    trace = opened(tmp_path, marks("frame: id=3", "frame: id=4"))
    assert trace.sql("SELECT sum(id) AS n FROM frame")["n"].item() == 7


def test_the_list_of_tasks_notices_a_changed_file(tmp_path):
    trace = opened(tmp_path, marks("one", "two"))
    assert 7 in trace.tasks()["pid"]
    (tmp_path / "lines.txt").write_text("")
    with pytest.raises(ks.FileChangedError):
        trace.tasks()
