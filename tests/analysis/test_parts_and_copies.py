"""Block requests that complete in parts, and records that two buffers hold."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ksharkpy import analysis
from tests.writer.story import Story, excluded, rows


def request(story, us, event, sector, count, error=0):
    return story.add(us, f"block_rq_{event}", 8 << 20, sector, count, error, b"R")


PART = st.tuples(
    st.integers(1, 9),
    st.sampled_from([0, 0, -5, -61]),
    st.sampled_from([(), ("requeue", "issue"), ("issue",), ("complete", "requeue", "issue")]),
)


@given(st.lists(st.lists(PART, min_size=1, max_size=4), min_size=1, max_size=3))
def test_a_request_ends_with_its_last_part(tmp_path_factory, requests):
    events, true, sector = [], [], 1000
    for place, parts in enumerate(requests):
        size = left = sum(count for count, _, _ in parts)
        events.append((us := place, "issue", sector, size))
        for count, error, between in parts:
            events.append((us := us + 10, "complete", sector, count, error))
            sector, left = sector + count, left - count
            for event in between if left else ():
                events.append((us := us + 10, event, sector, 0 if event == "complete" else left))
        true.append((place, us, size, next((error for _, error, _ in parts if error), 0)))
    story = Story()
    for event in sorted(events):
        request(story, *event)
    result = analysis.block_io(story.open(tmp_path_factory.mktemp("parts") / "trace.dat"))
    assert (rows(result, "nr_sector", "error"), excluded(result)) == (true, {})


def test_a_request_whose_rest_never_completes_is_left_out(path):
    story = request(request(Story(), 1, "issue", 64, 16), 5, "complete", 64, 8)
    result = analysis.block_io(story.open(path))
    assert (rows(result), excluded(result)) == ([], {"edge": 1})


def test_a_writes_empty_completion_does_not_end_a_flush(path):
    story = Story()
    for us, event, sector, count, rwbs in [
        (1, "issue", 2**64 - 1, 0, b"FWS"),
        (2, "issue", 64, 8, b"WFS"),
        (8, "complete", 64, 8, b"WFS"),
        (9, "complete", 64, 0, b"WFS"),
    ]:
        story.add(us, f"block_rq_{event}", 8 << 20, sector, count, 0, rwbs)
    assert rows(analysis.block_io(story.open(path)), "operation") == [(2, 8, "write")]


def marked(*markers):
    story = Story()
    for us, text in markers:
        story.add(us, "print", 0, text, pid=5)
    return story


def test_markers_of_two_buffers_nest_apart(path):
    ui, db = marked((10, b"B|5|frame"), (30, b"E|5")), marked((20, b"B|5|query"), (31, b"E|5"))
    result = analysis.marker_spans(ui.open(path, db))
    assert rows(result, "name", "depth") == [(10, 30, "frame", 0), (20, 31, "query", 0)]


@pytest.mark.parametrize("has_more", [False, True])
def test_mirrored_markers_count_once(path, has_more):
    own = [(40, b"B|5|own"), (50, b"E|5")] if has_more else []
    top = marked((10, b"B|5|frame"), (30, b"E|5"))
    mirror = marked((10.2, b"B|5|frame"), (30.2, b"E|5"), *own)
    result = analysis.marker_spans(top.open(path, mirror))
    assert result.frame["duration"].tolist() == ([20_000, 10_000] if has_more else [20_000])
    assert excluded(result) == {}


@pytest.mark.parametrize(("other_fd", "count"), [(3, 1), (4, 2)])
def test_records_that_differ_in_a_field_that_is_not_loaded_are_no_copies(path, other_fd, count):
    top = Story().add(10, "sys_enter_read", 0, 3, pid=5).add(20, "sys_exit_read", 0, 8, pid=5)
    other = Story()
    if other_fd == 3:
        other.add(10.2, "sys_enter_read", 0, 3, pid=5)
    else:
        other.add(30, "sys_enter_read", 0, 4, pid=5)
        top.add(40, "sys_exit_read", 0, 8, pid=5)
    result = analysis.syscalls(top.open(path, other))
    assert (len(result), excluded(result)) == (count, {})
