"""Worked cases and rtla's own analyses for `timerlat`. Times are microseconds."""

import json
import random

import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.analysis import explain, timerlat
from tests.support import CORPUS
from tests.writer.story import US, Story, bounded, excluded, rows

IRQ, THREAD, USER = range(3)


def sample(story, us, seqnum, context, latency, pid=50, cpu=0):
    return story.add(us, "timerlat", seqnum, context, latency * US, pid=pid, cpu=cpu)


def noise(story, name, start, end, *values, length=None, skew=0):
    head = [b"t%d" % values[0]] if name == "thread" else []
    length = end - start if length is None else length
    return story.add(end, f"{name}_noise", *head, (start + skew) * US, length * US, *values)


def totals(result):
    return (result.frame.groupby("name", observed=True)["duration"].sum() / US).to_dict()


def test_records_are_matched_by_cpu_and_number(path):
    story = Story()
    for cpu in (0, 1):
        sample(story, 1003 + cpu, 7, IRQ, 3 + cpu, pid=0, cpu=cpu)
        sample(story, 1020 + cpu, 7, THREAD, 20 + cpu, pid=50 + cpu, cpu=cpu)
    sample(story, 1030, 7, USER, 30)
    assert rows(timerlat(story.open(path)), "pid", "irq_latency", "user_latency") == [
        (1000, 1020, 50, 3 * US, 30 * US),
        (1000, 1021, 51, 4 * US, pd.NA),
    ]


def test_a_missing_record_leaves_what_the_others_prove(path):
    story = sample(Story(), 1003, 7, IRQ, 3).lose()
    sample(sample(story, 2020, 8, THREAD, 20), 3900, 9, IRQ, 900).tick(4000)
    result = timerlat(story.open(path))
    assert rows(result, "irq_latency") == [(2000, 2020, pd.NA)]
    assert bounded(result) == [(1000, 1003, "at least"), (3000, 4000, "at least")]
    assert excluded(result) == {"lost": 1, "edge": 1}


def test_a_record_that_an_interrupt_has_put_off_does_not_move_its_row(path):
    story = sample(sample(Story(), 1003, 7, IRQ, 3), 1100, 7, THREAD, 20)
    assert rows(timerlat(story.open(path))) == [(1000, 1020)]


@pytest.mark.parametrize("skew", [0, 400_000], ids=["local", "other clock"])
def test_each_noise_has_the_length_that_the_kernel_measured(path, skew):
    story = sample(Story().tick(1), 1203, 7, IRQ, 203, pid=7)
    noise(story, "irq", 1200, 1210, b"local_timer", 236, skew=skew)
    noise(story, "nmi", 1402, 1404, skew=skew)
    noise(story, "irq", 1400, 1420, b"eth0", 30, length=18, skew=skew)
    noise(story, "softirq", 1420, 1500, 3, skew=skew)
    noise(story, "thread", 1201, 1990, 7, length=680, skew=skew)
    trace = sample(story, 2000, 7, THREAD, 1000).open(path)
    found = totals(explain(trace, timerlat(trace).worst(1)))
    assert found == {
        **{"late interrupt": 200, "timerlat interrupt": 10, "nmi": 2, "eth0:30": 18},
        **{"NET_RX": 80, "t7": 680, "<...>": 10},
    }


def test_without_noise_the_switches_show_the_blocker(path):
    story = sample(Story().asleep(10, 50).switch(11, 7), 1003, 7, IRQ, 3, pid=7).switch(1990, 50)
    trace = sample(story, 2000, 7, THREAD, 1000).open(path)
    found = totals(explain(trace, timerlat(trace).worst(1)))
    assert found == {"late interrupt": 3, "t7": 987, "t50": 10}


def test_the_tracer_alone_shows_the_exit_from_idle_and_says_what_to_record(path):
    trace = sample(sample(Story(), 1300, 7, IRQ, 300, pid=0), 1320, 7, THREAD, 320).open(path)
    result = explain(trace, timerlat(trace).worst(1))
    assert rows(result, "name") == [(1000, 1300, "idle exit"), (1300, 1320, "<...>")]
    assert "-e osnoise" in repr(result)
    with pytest.raises(ks.MissingEventError, match="-p timerlat"):
        timerlat(ks.open(ks.sample()))


@pytest.mark.unsanitized
@pytest.mark.parametrize("seed", range(8))
def test_the_parts_fill_the_row_whatever_the_noises_say(path, seed):
    rng = random.Random(seed)
    story = sample(Story(), 1003, 7, IRQ, 3, pid=7)
    kinds = [("nmi",), ("irq", b"eth0", 30), ("softirq", 1), ("thread", 7), ("thread", 0)]
    for end in sorted(rng.sample(range(1004, 2000), 12)):
        name, *values = rng.choice(kinds)
        noise(story, name, end - rng.randrange(400), end, *values, length=rng.randrange(300))
    trace = sample(story, 2000, 7, THREAD, 1000).open(path)
    parts = explain(trace, timerlat(trace).worst(1)).frame
    assert [*parts["start"], 2000 * US] == [1000 * US, *parts["end"]]


@pytest.mark.skipif(not CORPUS, reason="needs the corpus")
@pytest.mark.unsanitized
@pytest.mark.parametrize("suffix", ["dat", "timerlat_trace.txt.gz"])
@pytest.mark.parametrize("threads", ["user", "kernel"])
def test_it_agrees_with_rtla(threads, suffix):
    truth = json.loads((CORPUS / "causes/truth.json").read_text())["timerlat"][f"{threads}.dat"]
    trace = ks.open(CORPUS / f"causes/timerlat/{threads}.{suffix}")
    result = timerlat(trace)
    columns = {"irq": "irq_latency", "thread": "duration", "user": "user_latency"}
    for cpu, contexts in truth["samples"].items():
        for context, expected in contexts.items():
            values = result.frame[result.frame["cpu"] == int(cpu)][columns[context]]
            assert (values.count(), values.sum()) == (expected["count"], expected["total"])
    why = explain(trace, result.worst(1))
    names = {
        truth["top_culprit"]: "Blocking thread",
        "timerlat interrupt": "Timerlat IRQ duration",
        "local_timer:236": "IRQ interference",
    }
    for name, line in names.items():
        assert totals(why)[name] * US == pytest.approx(truth["rtla_ns"][line], abs=10)
    if (threads, suffix) != ("kernel", "dat"):  # which has no symbols
        assert list(why.stack) == truth["rtla_blocking_stack"]
