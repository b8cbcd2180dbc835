"""What the graph shows, and what the pointer finds in it."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.analysis.by_name import ANALYSES
from ksharkpy.viewer.scale import Scale
from tests.support import recordings
from tests.viewer.browser import Browser
from tests.writer.lines import opened

pytestmark = pytest.mark.unsanitized


@pytest.fixture
def browser(worked):
    viewer = ks.view(worked)
    viewer.window = 0, "100us"
    return Browser(viewer)


def filled(strip):
    return np.flatnonzero(strip[:, 0]).tolist()


def test_the_lanes_are_cpus_then_tasks_by_process_then_counters(browser):
    assert browser.labels == [
        *("CPU 0", "CPU 1", "process task-7", "task-7", "task-7 markers"),
        *("process not known", "task-8", "counters", "queue tgid=7"),
    ]


def test_spans_gaps_marks_and_arrows_lie_at_their_times(browser):
    cpu, task = browser.strips("CPU 1"), browser.strips("task-8")
    assert filled(cpu["ON_CPU"]) == filled(task["RUNNING"]) == [*range(50, 70)]
    assert filled(cpu["LOST"]) == [*range(70, 100)]
    assert filled(task["WAITING"]) == [*range(30, 50)]
    assert filled(cpu["MARKS"]) == [0, 50, 70]
    assert filled(browser.strips("task-7")["MARKS"]) == [10, 12, 20, 30, 40, 80]
    assert browser.looks["styles"]["ON_CPU"]["palette"][
        cpu["ON_CPU"][60, 1]
    ] == ks.plot.task_colour(8)
    assert browser.frame()["arrows"] == [[30, browser.lane("CPU 0"), 50, browser.lane("CPU 1")]]
    heights = browser.strips(browser.labels[-1])["SIGNAL"][:, 0]
    assert heights[[5, 20, 45]].tolist() == [0, 32, 17]


@pytest.mark.parametrize(
    ("lane", "us", "y", "words"),
    [
        ("task-8", 40, 0.9, "task-8 waiting for 20.00 us"),
        ("task-8", 40, 0.1, "task-8 waiting for 20.00 us"),
        ("task-8", 60, 0.3, "task-8 running on CPU 1 for 20.00 us"),
        ("CPU 1", 85, 0.5, "lost events for 30.00 us"),
        ("task-7 markers", 15, 0.5, "<b>frame</b> for 10.00 us"),
        ("CPU 0", 30, 1.1, "sched_waking: comm=task pid=8 prio=120 target_cpu=001"),
        ("CPU 1", 25, 0.5, None),
    ],
)
def test_hovering_tells_the_one_thing_under_the_pointer(browser, lane, us, y, words):
    found = browser.point("hover", lane, us * 1000, y)
    assert (found and found["lines"][0]) == words


def test_a_click_on_a_wait_explains_it_and_gives_its_path(browser, worked):
    browser.point("click", "task-8", 40_000, 0.9, marker=0)
    wait = ks.analysis.wakeup_latency(worked).worst(1)
    assert browser.ask("explain") == repr(ks.analysis.explain(worked, wait))
    assert browser.ask("path") == repr(ks.analysis.critical_path(worked, wait))
    assert browser.labels[0].startswith("critical path of 20.00 us of task-8")
    browser.ask("path")
    assert sum(label.startswith("critical path") for label in browser.labels) == 1


def test_clicks_near_marks_choose_records_and_measure_between_them(browser):
    viewer = browser.viewer
    browser.point("click", "CPU 0", 30_200, marker=0)
    assert (viewer.record.name, viewer.markers) == ("sched/sched_waking", (30_000, None))
    browser.point("click", "CPU 1", 49_900, marker=1)
    assert browser.state["markers"]["words"][2].endswith("= 20.00 us (20,000 ns)")
    assert viewer.selection.load_matrix()["ts"].tolist() == [30_000, 40_000, 50_000]
    browser.ask("clear")
    assert (viewer.record, viewer.markers) == (None, (None, None))


def test_a_click_finds_the_record_of_a_quiet_cpu_beside_a_busy_one(tmp_path):
    busy = [(us, "e: n=0", {"cpu": 1}) for us in range(1, 9000)]
    browser = Browser(viewer := ks.view(opened(tmp_path, [(0, "e: n=1"), *busy])))
    browser.point("click", "CPU 0", 8_000_000, marker=0)
    assert (viewer.record.cpu, viewer.record.ts) == (0, 0)


def test_a_click_on_a_marker_is_no_error_without_the_scheduler_s_events(tmp_path):
    lines = [(0, "tracing_mark_write: B|7|frame"), (90, "tracing_mark_write: E|7")]
    browser = Browser(ks.view(opened(tmp_path, lines), tasks=[7]))
    browser.point("click", "task-7 markers", 40_000, marker=0)
    assert "there are no sched_switch records" in browser.ask("explain")


def test_a_record_s_number_is_not_taken_for_a_time(trace):
    with pytest.raises(ValueError, match=r"not in the trace, which is 7\.297822757s to"):
        ks.view(trace).goto(100)


def test_lanes_are_found_added_pinned_and_removed(trace):
    browser = Browser(ks.view(trace, tasks=[]))
    [[key, _, is_shown]] = browser.ask("search", text="RCU_pre*15")["rows"]
    browser.ask("add", key=key)
    assert (is_shown, browser.labels[4:], browser.state["focus"]) == (
        *(False, ["rcu_preempt-15"], browser.lane("rcu_preempt-15")),
    )
    browser.ask("pin", lane=browser.lane("rcu_preempt-15"))
    browser.ask("remove", lane=browser.lane("CPU 1"))
    assert browser.labels == ["rcu_preempt-15", "CPU 0", "CPU 2", "CPU 3"]
    browser.ask("pin", lane=browser.lane("rcu_preempt-15"))
    browser.ask("add_all", text="cpu 1")
    assert browser.labels[:4] == ["CPU 0", "CPU 1", "CPU 2", "CPU 3"]
    browser.ask("add_all", text="")
    pids = {*trace.tasks()["pid"].tolist()} - {0}
    assert sum(row[2] == "task" for row in browser.state["lanes"]["rows"]) == len(pids)


def test_a_task_without_switches_shows_its_records(tmp_path):
    trace = opened(tmp_path, [(0, "e: n=1"), (20, "e: n=2", {"pid": 8}), (99, "e: n=3")])
    browser = Browser(ks.view(trace, tasks=8))
    browser.ask("add_all", text="task-7")
    browser.viewer.window = 0, "100us"
    assert browser.labels == ["CPU 0", "task-8", "task-7"]
    strips = browser.strips("task-7")
    assert filled(strips["RECORDS"]) == filled(strips["MARKS"]) == [0, 99]


def test_removing_a_heading_takes_its_lanes_along(browser):
    browser.ask("remove", lane=browser.lane("process task-7"))
    assert browser.labels[:4] == ["CPU 0", "CPU 1", "task-8", "counters"]


def test_the_steps_follow_the_worst_and_stop_at_both_ends(worked):
    frame = pd.DataFrame({"start": [10_000, 12_000, 60_000], "end": [20_000, 40_000, 61_000]})
    browser = Browser(ks.view(worked, results=ks.analysis.Intervals.from_frame(frame)))
    assert browser.labels[:3] == ["spans", "all", ""], "the overlap takes a second lane"
    starts = []
    for step in (-1, 1, 1, 1, -1):
        browser.ask("worst", result=0, step=step)
        starts.append(int(browser.state["span"]["start"]))
        assert browser.viewer.window[0] < starts[-1] < browser.viewer.window[1]
    assert starts == [12_000, 10_000, 60_000, 60_000, 10_000]


def test_a_span_that_is_not_proved_says_so(worked):
    frame = pd.DataFrame({"start": [10_000], "end": [30_000], "bound": ["at least"]})
    browser = Browser(ks.view(worked, results=[ks.analysis.Intervals.from_frame(frame)]))
    assert [*browser.strips("all")] == ["UNCERTAIN"]
    assert "(at least)" in browser.point("hover", "all", 20_000)["lines"][0]


def use_everything(browser):
    for _ in range(2):
        browser.frame()
        middle = sum(browser.viewer.window) // 2
        for label in filter(None, browser.labels[:12]):
            browser.point("click", label, middle, marker=0)
        browser.ask("page", first=0, count=5)
        browser.viewer.goto({"ts": middle})


@pytest.mark.parametrize("name", ["sample", "stacks", "player"])
def test_any_result_gives_lanes(name):
    trace, results = ks.open(ks.sample(name)), []
    for analyse in ANALYSES.values():
        try:
            results.append(analyse(trace))
        except (ks.MissingEventError, TypeError):  # not recorded, or it needs options
            continue
    results = [each for each in results if isinstance(each, ks.analysis.Intervals)]
    browser = Browser(ks.view(trace, results=[*results, results[0].where("duration < 0")]))
    for place, result in enumerate(results):
        browser.ask("worst", result=place, step=1)
        assert int(browser.state["span"]["end"]) == result.worst(1)["end"].item()
        assert result.title in browser.labels
    use_everything(browser)


@pytest.mark.parametrize(("file", "_"), [each for each in recordings() if "/" not in each.id])
def test_a_recording_can_be_viewed_if_it_can_be_charted(file, _):
    trace = ks.open(file)
    if len({stream.unit for stream in trace.streams}) > 1:
        with pytest.raises(ks.ClockError):
            ks.view(trace)
        return
    browser = Browser(ks.view(trace))
    assert browser.state["list"]["count"] == len(trace.load_matrix())
    browser.ask("add_all", text="-1")
    use_everything(browser)


def test_each_machine_marks_only_its_own_records(tmp_path):
    traces = []
    for name, us in (("a", 10), ("b", 20)):
        (tmp_path / name).mkdir()
        traces.append(opened(tmp_path / name, [(0, "e: n=1"), (us, "e: n=2")]))
    browser = Browser(ks.view(ks.merge(traces)))
    browser.viewer.window = 0, "100us"
    assert filled(browser.strips("CPU 0")["MARKS"]) == [0, 20]


STAMPS = st.integers(-(2**63) + 1, 2**63 - 1)


@given(STAMPS, st.integers(1, 50) | st.integers(1, 2**64), st.integers(1, 300), st.data())
def test_a_time_falls_in_its_exact_pixel_at_any_stamp(start, length, pixels, data):
    start = min(start, 2**63 - 2)
    scale = Scale(start, min(start + length, 2**63 - 1), pixels)
    ts, length = data.draw(st.integers(start, scale.end - 1)), scale.end - start
    assert scale.edges.tolist() == [start + n * length // pixels for n in range(pixels + 1)]
    assert np.flatnonzero(scale.counts(np.array([ts]))).tolist() == [
        (ts - start) * pixels // length
    ]
