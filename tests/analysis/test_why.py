"""`why` names the planted culprit, in the best evidence that a file has."""

import json

import pytest

import ksharkpy as ks
from ksharkpy.analysis import why
from ksharkpy.analysis.path_code import function_that_ran
from tests.support import CORPUS, needs_corpus
from tests.writer.story import HARDIRQ, US, S, Story, waits

pytestmark = pytest.mark.unsanitized


@needs_corpus
@pytest.mark.parametrize(
    ("name", "culprits", "decoy"),
    [
        ("timer/timer.dat", ["bulldozer", "pebble"], "bystander"),
        ("timer/timer-mono.dat", ["bulldozer", "pebble"], "bystander"),
        ("timerlat/user.dat", ["steamroller", "gravel"], "bystander"),
        ("timerlat/kernel.timerlat_trace.txt.gz", ["steamroller", "gravel"], "bystander"),
        ("chain/chain.dat", ["limiter"], "janitor"),
        ("chain/chain.perf.data", ["limiter"], "janitor"),
    ],
)
def test_it_names_the_culprit_and_not_the_decoy(name, culprits, decoy):
    found = why(ks.open(CORPUS / "causes" / name))
    assert found.frame["culprit"].tolist()[:2] == culprits
    assert decoy not in repr(found)


def requests(slow, nap=5000, are_marked=True, has_hog=False):
    """Task 100 marks requests, each of which waits for task 200, whose own timer is once late."""
    story = Story(names={100: b"<b>client", 200: b"server"}).switch(1, 100).asleep(5, 200, cpu=1)
    for number in range(8):
        us = 10_000 * (number + 1)
        if are_marked:
            story.add(us, "print", 0, b"B|100|request %d" % number)
        story.wake(us + 1, "sched_waking", 200, target_cpu=1).switch(us + 2, 0, S)
        story.switch(us + 3, 200, cpu=1).switch(us + 500, 0, S, cpu=1)
        woken = us + (nap if number == slow and not has_hog else 600)
        us += nap if number == slow else 600
        if woken < us:
            story.switch(woken - 1, 7, cpu=1, prio=9)
        story.wake(woken, "sched_waking", 200, target_cpu=1, cpu=1, flags=HARDIRQ)
        story.switch(us + 1, 200, cpu=1).wake(us + 2, "sched_waking", 100, cpu=1)
        story.switch(us + 3, 0, S, cpu=1).switch(us + 4, 100)
        if are_marked:
            story.add(us + 5, "print", 0, b"E|100")
    return story


def test_what_grew_is_to_blame_and_not_what_always_takes_long(path):
    found = why(requests(slow=3).open(path))
    [row] = found.frame.to_dict("records")
    assert (row["duration"], row["usual"], row["culprit_pid"]) == (5005 * US, 605 * US, 200)
    assert (
        row["cause"] == "it waited for server-200, which was asleep for 4.500 ms (usually 100.0 us)"
    )
    assert any("stacktrace" in line for line in found.advice)
    assert "<b>" in repr(found)
    assert "<b>" not in found._repr_html_()


def test_whoever_keeps_a_task_of_the_path_from_its_cpu_is_to_blame(path):
    [row] = why(requests(slow=3, has_hog=True).open(path)).frame.to_dict("records")
    assert row["culprit_pid"] == 7
    assert row["cause"].endswith("t7-7 had CPU 1 for 4.401 ms at real-time priority 90")


def test_without_markers_a_steady_rhythm_need_not_double_to_be_broken(path):
    found = why(requests(slow=3, nap=900, are_marked=False).open(path)).frame
    assert found[["pid", "duration", "culprit_pid"]].values.tolist() == [[100, 902 * US, 200]]


def test_a_brief_sleep_that_grows_manyfold_does_not_hide_a_long_delay(path):
    story = requests(slow=3, are_marked=False).switch(1, 300, cpu=2).switch(1, 400, cpu=3)
    for number in range(1, 9):
        us, length = 1000 * number, 200 if number == 4 else 10
        story.switch(us, 0, S, cpu=2).wake(us + length, "sched_waking", 300, target_cpu=2, cpu=3)
        story.switch(us + length + 1, 300, cpu=2)
    trace = story.tick(81_000, 2).tick(81_000, 3).open(path)
    assert why(trace).frame["culprit_pid"].tolist() == [200]


def test_stacks_name_the_code_that_slept_or_ran():
    """The workload's slow request naps in nap_throttle, and its parsers burn 6 ms of each 8."""
    chain = ks.open(ks.sample("stacks"))
    assert why(chain).frame["cause"][0].endswith("called from nap_throttle")
    states = ks.analysis.task_states(chain.select(pids="parse-w0")).where("state == 'running'")
    assert function_that_ran(chain.select(pids="limiter"), states.frame) == "burn_parse"


def test_a_view_chooses_the_delays_but_not_the_causes(path):
    story = (
        Story(names={7: b"hog"}).asleep(5).asleep(6, 200, cpu=1).switch(10, 7).switch(11, 8, cpu=1)
    )
    story.wake(20, "sched_waking", 100).wake(21, "sched_waking", 200, target_cpu=1, cpu=1)
    trace = story.switch(120, 100).switch(921, 200, cpu=1).tick(1000).open(path)
    assert why(trace, worst=1).frame[["pid", "culprit_pid"]].values.tolist() == [[200, 8]]
    found = why(trace.select(pids=100))
    assert found.frame["cause"].tolist() == ["hog-7 had CPU 0 for 100.0 us at priority 120"]
    assert any("hrtimer" in line for line in found.advice)


def test_delays_of_one_cause_and_small_ones_are_not_told(path):
    assert why(waits([900, 800, 700, 10]).open(path)).frame["duration"].tolist() == [900 * US]


def test_threads_of_one_name_that_one_task_holds_up_are_told_once(path):
    story = Story(names={100: b"t100", 200: b"t100"}).asleep(5).asleep(8, 200).switch(10, 7)
    for us, pid in ((20, 100), (520, 200)):
        story.add(us, "sched_waking", b"t100", pid, 120, 1, 0)
        story.switch(us + 400, pid).switch(us + 410, 7, S)
    assert why(story.tick(1000).open(path)).frame["culprit_pid"].tolist() == [7]


def test_without_evidence_it_says_what_to_record(path):
    with pytest.raises(ks.MissingEventError, match="trace-cmd record -e sched"):
        why(Story().tick(1).open(path))
    with pytest.raises(ValueError, match="at least 1"):
        why(ks.open(ks.sample()), worst=0)


def test_the_command(capsys):
    from ksharkpy.cli import command

    command.main(["why", ks.sample("timerlat"), "--format", "json"], standalone_mode=False)
    found = json.loads(capsys.readouterr().out)
    assert found["delays"][0]["culprit"] == "steamroller"
    command.main(["why", ks.sample(), "--pids", "hackbench", "--details"], standalone_mode=False)
    assert "hackbench-187 waited 23.93 ms for a CPU" in (printed := capsys.readouterr().out)
    assert "Held by:" in printed
