"""Each record gets its own stack, and each time off the CPU the stacks that explain it."""

import gzip
import json
import re

import pytest

import ksharkpy as ks
from tests.formats.text.making import opened
from tests.support import CORPUS, DATA
from tests.writer.stacks import KernelImage
from tests.writer.story import HARDIRQ, PREEMPTED, D, S, Story, bounded, excluded, rows

OF_SWITCH, OF_WAKE = (
    "trace_event_raw_event_sched_switch",
    "trace_event_raw_event_sched_wakeup_template",
)
IMAGE = KernelImage(
    *(OF_SWITCH, OF_WAKE, "__traceiter_sched_switch", "__schedule", "schedule", "io_schedule"),
    *("pipe_read", "try_to_wake_up", "timer", "read"),
)
SLEEP = IMAGE.at(
    OF_SWITCH, "__traceiter_sched_switch", "__schedule", "schedule", "pipe_read", "read"
)
WAKE = IMAGE.at(OF_WAKE, "try_to_wake_up", "timer")
SLEEP_NAMES, WAKE_NAMES = (
    ["__schedule", "schedule", "pipe_read", "read"],
    ["try_to_wake_up", "timer"],
)
CHAIN = CORPUS and CORPUS / "causes" / "chain"
needs_corpus = pytest.mark.skipif(not (CHAIN and CHAIN.exists()), reason="needs the corpus")


def stacks(trace, event):
    return trace.stack(trace[event]).tolist()


def test_an_interrupt_may_come_between_a_record_and_its_stack(path):
    story = Story().tick(1).waking(2, flags=HARDIRQ).stack(3, *WAKE, flags=HARDIRQ)
    story.tick(4, cpu=1).stack(5, *IMAGE.at("read")).user_stack(6, 0, 0x1234).tick(7)
    trace = story.open(path, kallsyms=IMAGE.kallsyms)
    assert stacks(trace, "tick") == [["read", "0x1234"], None, None]
    assert stacks(trace, "sched_waking") == [WAKE_NAMES]
    assert stacks(trace, "kernel_stack") == [WAKE_NAMES, ["read"]]
    view = trace.select(events="tick", end=2000)
    assert stacks(view, "tick") == [["read", "0x1234"]]


def test_the_tracers_frames_say_which_event_took_a_stack(path):
    story = Story().waking(1).tick(2).stack(3, *WAKE).tick(4).stack(5, *SLEEP).user_stack(6, 0, 5)
    trace = story.open(path, kallsyms=IMAGE.kallsyms)
    assert stacks(trace, "sched_waking") == [WAKE_NAMES]
    assert stacks(trace, "tick") == [None, None]


def test_a_stack_is_not_taken_across_a_gap_or_from_another_task(path):
    story = Story().waking(1).lose().stack(3, *WAKE).waking(4).stack(5, *WAKE, pid=9)
    assert stacks(story.open(path, kallsyms=IMAGE.kallsyms), "sched_waking") == [None, None]


def test_equal_stacks_are_stored_once(path):
    story = Story()
    for us in range(100):
        story.waking(2 * us).stack(2 * us + 1, *WAKE)
    trace = story.tick(300).open(path, kallsyms=IMAGE.kallsyms)
    found = trace.stack(trace.load_matrix()[::-1])
    assert found[1] is found[200]
    assert found.lengths.tolist() == [0] + [2] * 200
    assert found[[0, 1]].tolist() == [None, WAKE_NAMES]
    assert found.values.tolist() == WAKE_NAMES * 200
    with pytest.raises(ks.MissingRecordError):
        trace.stack([3])


def test_perf_script_gives_names_objects_and_periods(path):
    head = "app 12 [000] 5.00000{}: {} cycles:P: \n"
    chain = (
        "\t401000 (anonymous namespace)::f<void (int)>+0x3 (/bin/my app (deleted))\n"
        "\t402000 _ZN1a1bEv+0x1 (/bin/app)\n\t403000 [unknown] (/lib/c.so)\n"
        "\t404000 [unknown] ([unknown])\n\n"
    )
    trace = opened(path, head.format(1, 30) + chain + head.format(2, 10) + chain)
    names = ["(anonymous namespace)::f<void (int)>", "a::b", "c.so@0x403000", "0x404000"]
    assert stacks(trace, "cycles") == [names, names]
    assert ks.analysis.profile(trace).frame["weight"].tolist() == [30, 10]


def test_a_text_has_the_stacks_of_its_binary_file():
    files = [DATA / "function-text.dat", DATA / "function-text.kernel.txt"]
    if not files[0].exists():
        if not CORPUS:
            pytest.skip("needs the corpus")
        files = [CORPUS / "recorded" / each.name for each in files]
    binary, text = (stacks(ks.open(each), "sched_switch") for each in files)
    assert binary == text
    assert {each[0] for each in binary} == {"__schedule"}


def test_off_cpu_runs_from_switch_out_to_switch_in(path):
    story = Story().switch(0, 100).switch(10, 200, S).stack(11, *SLEEP, pid=100)
    story.waking(20).stack(21, *WAKE).switch(30, 100, PREEMPTED).switch(40, 200, D).tick(50)
    result = ks.analysis.off_cpu(story.open(path, kallsyms=IMAGE.kallsyms))
    assert rows(result, "pid", "state", "waker_pid") == [
        (10, 30, 100, "sleeping", 200),
        (30, 40, 200, "preempted", -1),
    ]
    assert result.frame.loc[0, ["blocked_in", "stack", "waker_stack"]].tolist() == [
        *("pipe_read", "read;pipe_read;schedule;__schedule", "timer;try_to_wake_up")
    ]
    assert result.frame.loc[1, ["stack", "waker_comm", "waker_stack"]].isna().all()
    assert bounded(result, "blocked_in")[0][:3] == (40, 50, "at least")
    assert excluded(result) == {"edge": 3}
    assert result.folded() == "[no stack] 10000\nread;pipe_read;schedule;__schedule 20000\n"


def test_off_cpu_measures_nothing_across_a_gap(path):
    story = Story().asleep(10).tick(11, 1).lose(1).tick(19, 1)
    story.waking(20, target_cpu=1, cpu=1).switch(30, 100, cpu=1).tick(40)
    result = ks.analysis.off_cpu(story.open(path))
    assert (rows(result), bounded(result)) == ([], [(10, 30, "at most")])


def test_off_cpu_finds_stacks_in_each_buffer(path):
    switches = Story().switch(0, 100).switch(10, 0, S).stack(11, *SLEEP, pid=100).switch(30, 100)
    wakes = Story().waking(20, flags=HARDIRQ).stack(21, *WAKE, flags=HARDIRQ)
    frame = ks.analysis.off_cpu(switches.open(path, wakes, kallsyms=IMAGE.kallsyms)).frame
    assert frame[["blocked_in", "waker_stack", "waker_context"]].values.tolist() == [
        ["pipe_read", "timer;try_to_wake_up", "hardirq"]
    ]


def test_off_cpu_and_the_runs_between_fill_a_tasks_life():
    trace = ks.open(ks.sample())
    switches = trace["sched_switch"]
    left, expected = {}, set()
    columns = (switches[name].tolist() for name in ("ts", "prev_pid", "next_pid"))
    for ts, leaving, coming in zip(*columns, strict=True):
        left[leaving] = ts
        if coming and coming in left:
            expected.add((left.pop(coming), ts, coming))
    frame = ks.analysis.off_cpu(trace).frame
    assert set(frame[["start", "end", "pid"]].itertuples(index=False, name=None)) == expected


@needs_corpus
@pytest.mark.unsanitized
def test_each_name_is_the_one_that_perf_script_prints():
    trace = ks.open(CHAIN / "chain.perf.data", kallsyms=CHAIN / "kallsyms.zst", symbols=CHAIN)
    text = gzip.decompress((CHAIN / "chain.perf-script.txt.gz").read_bytes()).decode()
    printed = [re.findall(r"\t *\w+ ([^\s+]+)\S* \((.*)\)", each) for each in text.split("\n\n")]
    ours = trace.stack(trace.load_matrix()).tolist()
    for frames, theirs in zip(ours, filter(None, printed), strict=True):
        for frame, (name, file) in zip(frames, theirs, strict=True):
            is_given = file in ("[kernel.kallsyms]", "/usr/bin/planted") and "@plt" not in name
            assert frame == name or ("0x" in frame and not is_given)


@needs_corpus
@pytest.mark.unsanitized
@pytest.mark.parametrize("name", ["chain.dat", "chain.perf.data"])
def test_off_cpu_finds_the_planted_sleeps(name):
    truth = json.loads((CHAIN.parent / "truth.json").read_text())["chain"][name]
    trace = ks.open(CHAIN / name, kallsyms=CHAIN / "kallsyms.zst").select(pids="limiter")
    found = ks.analysis.off_cpu(trace).summary(by="blocked_in").loc["do_nanosleep"]
    states = truth["threads"]["limiter"]["states_ns"]
    assert found["count"] == states["blocked:nanosleep"]["count"]
    assert 0 < found["total"] - states["blocked:nanosleep"]["total"] < states["runnable"]["total"]
