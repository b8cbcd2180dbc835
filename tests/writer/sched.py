"""The scheduler's events, and records of them."""

from tests.writer.kernel import Event, Kernel
from tests.writer.pages import Record

pack = Kernel().pack

SWITCH = Event(
    "sched_switch",
    11,
    (
        ("char prev_comm[16]", "16s"),
        ("pid_t prev_pid", "i"),
        ("char next_comm[16]", "16s"),
        ("pid_t next_pid", "i"),
    ),
    system="sched",
)
FORK = Event(
    "sched_process_fork",
    12,
    (
        ("char parent_comm[16]", "16s"),
        ("pid_t parent_pid", "i"),
        ("char child_comm[16]", "16s"),
        ("pid_t child_pid", "i"),
    ),
    system="sched",
)
EXEC = Event(
    "sched_process_exec",
    13,
    (("__data_loc char[] filename", "I"), ("pid_t pid", "i")),
    system="sched",
)
RENAME = Event(
    "task_rename",
    14,
    (("pid_t pid", "i"), ("char oldcomm[16]", "16s"), ("char newcomm[16]", "16s")),
    system="task",
)
RENAME_WITHOUT_PID = Event("task_rename", 14, RENAME.fields[1:], system="task")
MARKER = Event("print", 5, (("unsigned long ip", "Q"), ("char buf[]", "0s")), system="ftrace")
EVENTS = (SWITCH, FORK, EXEC, RENAME, MARKER)


def switch(ts, prev_pid, prev_comm, next_pid, next_comm):
    return Record(
        ts, SWITCH.id, prev_pid, pack("16si16si", prev_comm, prev_pid, next_comm, next_pid)
    )


def fork(ts, pid, comm, child_pid):
    return Record(ts, FORK.id, pid, pack("16si16si", comm, pid, comm, child_pid))


def execute(ts, pid, filename):
    return Record(
        ts, EXEC.id, pid, pack("Ii", (len(filename) + 1) << 16 | 16, pid) + filename + b"\0"
    )


def rename(ts, pid, old, new):
    return Record(ts, RENAME.id, pid, pack("i16s16s", pid, old, new))


def rename_without_pid(ts, writer, old, new):
    return Record(ts, RENAME.id, writer, pack("16s16s", old, new))


def marker(ts, text, pid=100):
    return Record(ts, MARKER.id, pid, bytes(8) + text + b"\0")
