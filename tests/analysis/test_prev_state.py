"""The states that faulty and old kernels record. The numbers follow from their sources."""

import pytest

import ksharkpy as ks
from ksharkpy import analysis
from tests.writer.story import NEW_LETTERS, Story

# By index; None stands for a task that is dead.
STATES = ["preempted", "sleeping", "uninterruptible", "stopped", "traced", None, None, "parked"]


def first_states(trace):
    """What each task does after it first ran."""
    frame = analysis.task_states(trace).frame
    frame = frame[~frame.state.isin(["unknown", "running"])]
    return frame.groupby("pid").state.first().to_dict()


def one_after_another(story, states, of_idle=0):
    for pid, state in enumerate(states, 1):
        story.switch(10 * pid, pid, of_idle).switch(10 * pid + 5, 0, state)
    # Those that were preempted run again, as they must on a CPU that has gone idle.
    for pid, state in enumerate(states, 1):
        if pid == 1 or state >= 0x100:
            story.switch(500 + 10 * pid, pid, of_idle).switch(505 + 10 * pid, 0, state)
    return story.tick(1000)


def as_text(path, *switches, arrow="==> "):
    """Each is a name and the state in which that task leaves. Pids count from 1."""
    lines = []
    for pid, (name, state) in enumerate(switches, 1):
        after = switches[pid][0] if pid < len(switches) else "last"
        lines.append(
            f"{name}-{pid} [000] 1.{pid:06}: sched_switch: prev_comm={name} prev_pid={pid} "
            f"prev_prio=120 prev_state={state} {arrow}next_comm={after} next_pid={pid + 1} "
            "next_prio=120\n"
        )
    path.write_text("".join([*lines, "last-99 [001] 1.001000: tracing_mark_write: end\n"]))
    return ks.open(path)


def expected(states):
    return {pid: state for pid, state in enumerate(states, 1) if state}


def test_a_kernel_that_stores_the_index(path):
    story = one_after_another(Story(NEW_LETTERS, 0x1000), [*range(9), 0x1000])
    assert first_states(story.open(path)) == expected([*STATES, "idle", "preempted"])


def test_a_kernel_whose_states_are_one_bit_too_high(path):
    story = Story(names={9: b"kworker/0:1"})
    one_after_another(story, [*(1 << index for index in range(9)), 0x100], of_idle=1)
    assert first_states(story.open(path)) == expected([*STATES, "idle", "preempted"])


@pytest.mark.parametrize(("is_woken", "state"), [(True, "idle"), (False, "preempted")])
def test_a_wakeup_tells_an_idle_worker_from_a_preempted_one(path, is_woken, state):
    story = Story(names={9: b"kworker/0:1"}).waking(1, 9).switch(2, 9, 1).switch(10, 0, 0x100)
    if is_woken:
        story.waking(20, 9)
    assert first_states(story.switch(30, 9, 1).open(path).select(start=5000)) == {9: state}


def test_a_sound_kernel_is_taken_at_its_word(path):
    story = one_after_another(Story(), [0, 1, 2, 4, 8])
    assert first_states(story.open(path)) == expected(STATES[:5])


@pytest.mark.parametrize(
    ("switches", "states"),
    [
        (
            [("a", "S"), ("b", "D|T"), ("c", "t"), ("d", "R+")],
            ["sleeping", None, "idle", "preempted"],
        ),
        ([("a", "S"), ("kworker/0:1", "t")], ["sleeping", "idle"]),
        ([("a", "S"), ("b", "t")], ["sleeping", "traced"]),
        ([("a", "D"), ("b", "P"), ("c", "T")], ["sleeping", None, "uninterruptible"]),
        ([("a", "D"), ("migration/1", "P")], ["uninterruptible", "parked"]),
    ],
)
def test_the_text_of_faulty_kernels(path, switches, states):
    assert first_states(as_text(path, *switches)) == expected(states)


@pytest.mark.parametrize("form", [str, hex])
@pytest.mark.parametrize("preempted", [0x200, 0x400, 0x800, 0x1000])
def test_the_raw_report_of_an_old_kernel(path, form, preempted):
    switches = [("job", form(bits)) for bits in (1, 0x40, 0x82, preempted)]
    states = ["sleeping", None, "uninterruptible", "preempted"]
    assert first_states(as_text(path, *switches, arrow="")) == expected(states)
