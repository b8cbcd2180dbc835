"""`why` names the planted culprit, in the best evidence that a file has."""

import json

import pytest

import ksharkpy as ks
from ksharkpy.analysis import why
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


def requests(slow):
    """Task 100 marks requests, each of which waits for task 200, whose own timer is once late."""
    story = Story(names={100: b"<b>client", 200: b"server"}).switch(1, 100).asleep(5, 200, cpu=1)
    for number in range(8):
        us = 10_000 * (number + 1)
        story.add(us, "print", 0, b"B|100|request %d" % number)
        story.wake(us + 1, "sched_waking", 200, target_cpu=1).switch(us + 2, 0, S)
        story.switch(us + 3, 200, cpu=1).switch(us + 500, 0, S, cpu=1)
        us += 5000 if number == slow else 600
        story.wake(us, "sched_waking", 200, target_cpu=1, cpu=1, flags=HARDIRQ)
        story.switch(us + 1, 200, cpu=1).wake(us + 2, "sched_waking", 100, cpu=1)
        story.switch(us + 3, 0, S, cpu=1).switch(us + 4, 100).add(us + 5, "print", 0, b"E|100")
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
