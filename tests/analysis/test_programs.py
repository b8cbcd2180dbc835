"""System calls across execs, and those of 32-bit programs. Numbers are from the kernel's tables."""

import json
import os
from collections import Counter
from pathlib import Path

import pytest

import ksharkpy as ks
from ksharkpy import analysis
from tests.writer import options
from tests.writer.story import Story, excluded, rows

STACK_32, STACK_64 = 0xFFD4_1A2C, 0x7FFE_CD94_3DE8


class Calls(Story):
    def enter(self, us, pid, number, *arguments):
        return self.add(us, "sys_enter", number, *(*arguments, 0, 0, 0, 0, 0, 0)[:6], pid=pid)

    def leave(self, us, pid, number, ret=0):
        return self.add(us, "sys_exit", number, ret, pid=pid)

    def call(self, us, pid, number, *arguments, ret=0):
        return self.enter(us, pid, number, *arguments).leave(us + 1, pid, number, ret)

    def exec(self, us, pid, old_pid=None, is_recorded=True):
        if is_recorded:
            self.add(us, "sched_process_exec", b"/bin/tool", pid, old_pid or pid, pid=pid)
        return self

    def measured(self, path, machine="x86_64"):
        uname = (options.text(5, f"Linux host 6.1.0 {machine}"),) if machine else ()
        return analysis.syscalls(self.open(path, options=uname))

    def call_names(self, path, machine="x86_64"):
        return self.measured(path, machine).frame["name"].tolist()


with_and_without_records = pytest.mark.parametrize("is_recorded", [False, True])


@with_and_without_records
@pytest.mark.parametrize(
    ("machine", "entered", "returned", "name"),
    [
        ("x86_64", 322, 59, "execveat"),
        ("x86_64", 59, 11, "execve"),
        ("x86_64", 11, 59, "execve"),
        ("aarch64", 221, -1, "execve"),
        ("armv7l", 11, 0, "execve"),
        ("", 11, 0, "11"),
    ],
)
def test_an_exec_returns_under_another_number(path, is_recorded, machine, entered, returned, name):
    story = Calls().enter(10, 5, entered).exec(20, 5, 5, is_recorded).leave(30, 5, returned)
    result = story.measured(path, machine)
    assert (rows(result, "nr", "name"), excluded(result)) == ([(10, 30, entered, name)], {})


@with_and_without_records
@pytest.mark.parametrize(("returned", "then"), [(59, "writev"), (11, "getpid")])
def test_a_thread_returns_under_its_leaders_pid(path, is_recorded, returned, then):
    story = Calls().enter(5, 5, 202).enter(10, 6, 59).leave(15, 5, 202, -512)
    story.exec(20, 5, 6, is_recorded).leave(30, 5, returned).call(40, 5, 20)
    result = story.measured(path)
    assert rows(result, "pid", "name") == [
        (5, 15, 5, "futex"),
        (10, 30, 6, "execve"),
        (40, 41, 5, then),
    ]
    assert excluded(result) == {}


def test_an_exec_is_not_given_to_one_of_two_threads_by_chance(path):
    story = Calls().call(1, 5, 39).enter(10, 6, 59).enter(11, 8, 59).leave(30, 5, 59)
    assert story.call_names(path) == ["getpid"]


def test_an_exec_across_a_gap_is_one_lost_call(path):
    result = Calls().enter(10, 5, 59).lose().exec(20, 5).leave(30, 5, 11).measured(path)
    assert (rows(result), excluded(result)) == ([], {"lost": 1})


@with_and_without_records
@pytest.mark.parametrize("thread", [5, 6])
def test_named_events_of_an_exec(path, is_recorded, thread):
    story = Calls().add(1, "sys_enter_read", 0, 3, pid=5).add(2, "sys_exit_read", 0, 1, pid=5)
    story.add(10, "sys_enter_execveat", 322, pid=thread).exec(20, 5, thread, is_recorded)
    result = story.add(30, "sys_exit_execve", 59, 0, pid=5).measured(path)
    assert rows(result, "pid", "name")[1:] == [(10, 30, thread, "execveat")]


def test_named_events_do_not_join_the_execs_into_and_out_of_a_32_bit_program(path):
    story = Calls().add(10, "sys_enter_execve", 59, pid=5).exec(20, 5).exec(900, 5)
    assert story.add(910, "sys_exit_execve", 59, 0, pid=5).call_names(path) == []


@with_and_without_records
def test_a_child_has_its_parents_table(path, is_recorded):
    story = Calls().enter(1, 5, 59).leave(2, 5, 11).enter(10, 5, 120)
    if is_recorded:
        story.add(11, "sched_process_fork", 5, 6, pid=5)
    story.leave(12, 5, 120, 6).leave(13, 6, 120).call(20, 6, 60).enter(30, 6, 252).call(40, 7, 20)
    result = story.measured(path)
    assert result.frame["name"].tolist() == ["execve", "clone", "umask", "writev"]
    assert excluded(result) == {"unpaired": 2}


def test_the_entry_of_an_exec_tells_what_ran_before(path):
    story = Calls().call(1, 5, 20).enter(10, 5, 11).exec(20, 5).leave(30, 5, 11).call(40, 5, 20)
    story.call(50, 6, 11).call(60, 6, 20)
    assert story.call_names(path) == ["getpid", "execve", "getpid", "munmap", "writev"]


@pytest.mark.parametrize(
    ("calls", "name"),
    [
        ([(3, 0)], "writev"),
        ([(3, STACK_32)], "getpid"),
        ([(3, STACK_32), (4, STACK_64)], "writev"),
        ([(3, 0xFFFF_FF9C), (4, 0xFFFF_FFFF), (5, 0xFF00_0000)], "writev"),
        ([(403, 0)], "getpid"),
    ],
)
def test_a_task_that_ran_before_the_recording(path, calls, name):
    story = Calls().call(1, 5, 20)
    for place, (number, argument) in enumerate(calls, 1):
        story.call(10 * place, 5, number, 1, argument)
    assert story.call_names(path)[0] == name


def test_a_number_that_the_kernel_refuses_proves_nothing(path):
    assert Calls().call(1, 5, 20).call(5, 5, 403, ret=-38).call_names(path) == ["writev", "403"]


@with_and_without_records
def test_arm64_keeps_the_entrys_number_on_the_exit(path, is_recorded):
    story = Calls().call(1, 5, 63, 0, STACK_64).enter(10, 5, 221, STACK_64)
    story.exec(20, 5, 5, is_recorded).leave(30, 5, 221)
    story.call(40, 5, 983045).call(50, 5, 221, 3, 1).call(60, 5, 20)
    assert story.call_names(path, "aarch64") == ["read", "execve", "set_tls", "fcntl64", "getpid"]


def test_a_recording_of_programs_of_both_sizes():
    folder = Path(os.environ.get("KSHARKPY_TRACE_CORPUS", "absent"), "causes")
    if not folder.exists():
        pytest.skip("needs KSHARKPY_TRACE_CORPUS")
    images = json.loads((folder / "truth.json").read_text())["compat"]["compat.dat"]["images"]
    for name in ("compat.dat", "compat.kernel.txt.gz"):
        frame = analysis.syscalls(ks.open(folder / "compat" / name), "x86_64").frame
        for image in images:
            since = image["exec_ns"]
            later = [
                e["exec_ns"] for e in images if e["pid"] == image["pid"] and e["exec_ns"] > since
            ]
            is_own = (frame.pid == image["pid"]) & frame.start.between(since, min([*later, 2**62]))
            true = {
                call: each["count"] for call, each in image["calls"].items() if call != "exit_group"
            }
            assert Counter(frame.name[is_own]) == true
