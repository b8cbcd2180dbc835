"""Android's tracks and instants, LISA's frequencies, and marker events in analyses."""

from itertools import pairwise

import pytest

import ksharkpy as ks
from ksharkpy.trace.trace import timeline_of
from ksharkpy.tracks.chart import chart_of
from tests.support import CORPUS, needs_corpus

pytestmark = pytest.mark.unsanitized


def opened(path, *lines):
    """Each line has a time in microseconds, the writer's pid, and a marker or a whole event."""
    path.write_text(
        "".join(
            f"t{pid}-{pid} [000] 0.{us:06}: "
            + (text[1:] if text[0] == "!" else f"tracing_mark_write: {text}")
            + "\n"
            for us, pid, text in lines
        )
    )
    return ks.open(path)


def rows(frame, *names):
    frame = frame.assign(start=frame["start"] // 1000, end=frame["end"] // 1000)[list(names)]
    return frame.astype(object).where(frame.notna(), None).values.tolist()


def test_tracks_and_instants(path):
    trace = opened(
        path,
        (1, 7, "B|7|draw"),
        (2, 7, "I|7|vsync"),
        (3, 7, "N|7|input|touch|down"),
        (4, 7, "G|7|gpu|frame|1"),
        (5, 7, "G|7|gpu|pass|1"),
        (6, 7, "G|7|disk|read|1"),
        (7, 8, "H|7|gpu|1"),
        (8, 8, "H|7|gpu|frame|1"),
        (9, 8, "H|7|disk|1"),
        (10, 7, "E|7"),
        (11, 8, "H|7|gpu|2"),
    )
    result = ks.analysis.marker_spans(trace)
    assert rows(result.frame, "start", "end", "name", "kind", "track", "cookie", "depth") == [
        [1, 10, "draw", "sync", None, None, 0],
        [2, 2, "vsync", "instant", None, None, 1],
        [3, 3, "touch|down", "instant", "input", None, 0],
        [4, 8, "frame", "async", "gpu", 1, 0],
        [5, 7, "pass", "async", "gpu", 1, 1],
        [6, 9, "read", "async", "disk", 1, 0],
    ]
    assert result.frame["self_time"][0] == 9000
    assert sum(result.excluded.values()) == 1


def test_whose_span_it_is(path):
    trace = opened(
        path,
        (1, 9, "!task_newtask: pid=5000 comm=t5000 clone_flags=0 oom_score_adj=0"),
        (2, 5000, "B|1|in a namespace"),
        (3, 5000, "E|1"),
        (4, 4000, "I|4000|own"),
        (5, 5000, "N|4000|track|for another"),
        (6, 6000, "I||unknown"),
    )
    assert rows(ks.analysis.marker_spans(trace).frame, "tgid", "process") == [
        [5000, "t5000"],
        [4000, "t4000"],
        [4000, "t4000"],
        [None, None],
    ]


@pytest.mark.parametrize("name", ["cpu_frequency", "cpu_frequency_devlib"])
def test_markers_state_the_first_frequency(path, name):
    stated = [(10 + cpu, 7, f"{name}:        state=100 cpu_id={cpu}") for cpu in range(3)]
    later = [(50 + cpu, 7, f"{name}: state={100 * cpu} cpu_id={cpu}") for cpu in range(3)]
    change, end = (20, 7, "!cpu_frequency: state=300 cpu_id=0"), (60, 7, "end")
    trace = opened(path, *stated, change, *later, end)
    expected = [[0, 10, 20, 100], [1, 11, 60, 100], [0, 20, 60, 300], [2, 52, 60, 200]]
    columns = "cpu", "start", "end", "frequency"
    assert rows(ks.analysis.cpu_frequency(trace).frame, *columns) == expected
    parts = ks.analysis.iter_results(trace, "cpu_frequency", rows=2)
    assert sorted(row for part in parts for row in rows(part.frame, *columns)) == sorted(expected)
    unchanged = ks.analysis.cpu_frequency(opened(path.with_name("b"), stated[0], end))
    assert rows(unchanged.frame, *columns) == [[0, 10, 60, 100]]
    with pytest.raises(ks.MissingEventError, match="no cpu_frequency records"):
        ks.analysis.cpu_frequency(opened(path.with_name("c"), end))


@needs_corpus
def test_the_big_cpus_of_lisas_recording():
    frame = ks.analysis.cpu_frequency(ks.open(CORPUS / "public/arm64-rtapp-bprint-v6.dat")).frame
    big = frame[frame["cpu"].isin([1, 2])]
    assert big[["start", "frequency"]].values.tolist() == [
        [259445764517100, 1100000],
        [259445764595940, 1100000],
    ]


def test_a_pair_of_marker_events(path):
    trace = opened(
        path,
        (1, 7, "sent: id=1 to=a"),
        (2, 7, "sent: id=2 to=b"),
        (4, 8, "got: id=2"),
        (8, 8, "got: id=1"),
        (9, 8, "!cpu_idle: state=1 cpu_id=0"),
    )

    def paired(view, end="marker/got", on="id"):
        return rows(ks.analysis.pair(view, "marker:sent", end, on).frame, "start", "end", "id")

    assert paired(trace) == [[1, 8, 1], [2, 4, 2]]
    assert paired(trace, "cpu_idle", {"id": "state"}) == [[1, 9, 1]]
    assert paired(trace.select(where="marker/sent: to == 'b'")) == [[2, 4, 2]]
    assert paired(trace.select(events="cpu_idle")) == paired(trace.exclude(events="marker/*")) == []
    options = {"start": "marker/sent", "end": "marker/got", "on": "id"}
    parts = ks.analysis.iter_results(ks.open(path), "pair", rows=1, **options)
    assert sorted(row for part in parts for row in rows(part.frame, "id")) == [[1], [2]]


def test_the_timechart_groups_its_lanes_by_process(path):
    order = [500, 700, 800, 501, 500]
    switches = [
        (10 * number, old, f"!sched_switch: t{old}:{old} [120] S ==> t{new}:{new} [120]")
        for number, (old, new) in enumerate(pairwise(order), 1)
    ]
    marks = [(1, 500, "I|500|a"), (11, 700, "I|700|b"), (31, 501, "B|500|c"), (32, 501, "E|500")]
    trace = opened(path, *sorted(switches + marks))
    chart = chart_of(timeline_of(trace), [800, 500, 700, 501], by="process")
    assert [track.label for track in chart.tracks if track.subject != "cpu"] == [
        *("process t500-500", "t500-500", "t501-501", "t501-501 markers"),
        *("process t700-700", "t700-700", "process not known", "t800-800"),
    ]
    with pytest.raises(ValueError, match="by 'process'"):
        ks.plot.timechart(trace, by="cpu")
