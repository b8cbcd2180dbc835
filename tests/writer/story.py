"""Traces told event by event, in microseconds, with the kernel's own fields and print formats."""

from collections import defaultdict
from dataclasses import replace
from types import SimpleNamespace

import numpy as np

import ksharkpy as ks
from tests.writer.kernel import Event, Kernel
from tests.writer.pages import NewPage, Record
from tests.writer.tracedat import Buffer, TraceDat
from tests.writer.turns import Step, numbered, pages_of

US = 1000
NEED_RESCHED, HARDIRQ, SOFTIRQ = 0x04, 0x08, 0x10
NEW_LETTERS = dict(zip("SDTtXZPI", (1 << n for n in range(8)), strict=True))
OLD_LETTERS = dict(zip("SDTtZXxKWPN", (1 << n for n in range(11)), strict=True))
R, S, D, Z, PREEMPTED = 0, 1, 2, 32, 256

CODES = {"int": "i", "u32": "I", "u64": "Q", "long": "q"}
WAKE = "char comm[16]; int pid; int prio; int success; int target_cpu"
REQUEST = "u32 dev; u64 sector; u32 nr_sector; int error; char rwbs[16]"
DECLARATIONS = {
    "sched/sched_switch": "char prev_comm[16]; int prev_pid; int prev_prio; long prev_state; "
    "char next_comm[16]; int next_pid; int next_prio",
    **dict.fromkeys(["sched/sched_waking", "sched/sched_wakeup", "sched/sched_wakeup_new"], WAKE),
    "sched/sched_migrate_task": "int pid; int orig_cpu; int dest_cpu",
    "irq/irq_handler_entry": "int irq; char name[16]",
    "irq/irq_handler_exit": "int irq; int ret",
    **dict.fromkeys(["irq/softirq_entry", "irq/softirq_exit"], "u32 vec"),
    **dict.fromkeys(
        ["irq_vectors/local_timer_entry", "irq_vectors/local_timer_exit"], "int vector"
    ),
    "raw_syscalls/sys_enter": "long id; u64 args[6]",
    "raw_syscalls/sys_exit": "long id; long ret",
    "syscalls/sys_enter_read": "int __syscall_nr; u64 fd",
    "syscalls/sys_exit_read": "int __syscall_nr; long ret",
    **dict.fromkeys(["ftrace/funcgraph_entry", "ftrace/funcgraph_exit"], "u64 func; int depth"),
    **dict.fromkeys(["power/cpu_idle", "power/cpu_frequency"], "u32 state; u32 cpu_id"),
    **{f"block/block_rq_{name}": REQUEST for name in ("issue", "complete", "requeue")},
    "ftrace/print": "u64 ip; char buf[64]",
    "sched/sched_pi_setprio": "int pid; int oldprio; int newprio",
    "timer/hrtimer_expire_entry": "u64 hrtimer; long now",
    **dict.fromkeys(["timer/hrtimer_expire_exit", "timer/hrtimer_cancel"], "u64 hrtimer"),
    "timer/hrtimer_start": "u64 hrtimer; long expires; long softexpires",
    "ftrace/timerlat": "u32 seqnum; int context; u64 timer_latency",
    "osnoise/irq_noise": "u64 start; u64 duration; char desc[16]; int vector",
    "osnoise/softirq_noise": "u64 start; u64 duration; int vector",
    "osnoise/nmi_noise": "u64 start; u64 duration",
    "osnoise/thread_noise": "char comm[16]; u64 start; u64 duration; int pid",
    "test/tick": "int n",
    "sched/sched_process_exec": "char filename[32]; int pid; int old_pid",
    "sched/sched_process_fork": "int parent_pid; int child_pid",
    "syscalls/sys_enter_execve": "int __syscall_nr",
    "syscalls/sys_enter_execveat": "int __syscall_nr",
    "syscalls/sys_exit_execve": "int __syscall_nr; long ret",
    "ftrace/kernel_stack": "int size; u64 caller[8]",
    "ftrace/user_stack": "u32 tgid; u64 caller[8]",
}


def _code(declaration):
    count = declaration.partition("[")[2].removesuffix("]")
    return count + CODES.get(declaration.split()[0], "s")


def _event(number, name, declarations):
    fields = tuple((each, _code(each)) for each in declarations.split("; "))
    system, _, short = name.partition("/")
    return Event(short, number, fields, system=system)


EVENTS = {
    name.partition("/")[2]: _event(n, name, each)
    for n, (name, each) in enumerate(DECLARATIONS.items(), 1)
}


def state_format(letters, preempted):
    table = ", ".join(f'{{ {bit}, "{letter}" }}' for letter, bit in letters.items())
    plus = f'REC->prev_state & {preempted} ? "+" : ""'
    masked = f"REC->prev_state & ({preempted} - 1)"
    return f'"%s%s", {masked} ? __print_flags({masked}, "|", {table}) : "R", {plus}'


class Story:
    """Keeps track of who runs on each CPU, so that events need not say."""

    def __init__(self, letters=NEW_LETTERS, preempted=PREEMPTED, names=None):
        self.names = names or {}
        self.items = defaultdict(list)
        self.current = defaultdict(int)
        self.print_format = state_format(letters, preempted)

    def add(self, us, name, *values, cpu=0, pid=None, flags=0):
        event = EVENTS[name]
        fields = Kernel().pack("".join(code for _, code in event.fields), *values)
        pid = self.current[cpu] if pid is None else pid
        self.items[cpu].append(Record(round(us * US), event.id, pid, fields, flags))
        return self

    def switch(self, us, pid, state=R, cpu=0, prio=120):
        """`state` is that of the task that leaves."""
        old = self.current[cpu]
        old_name, name = (self.names.get(each, b"t%d" % each) for each in (old, pid))
        self.add(us, "sched_switch", old_name, old, 120, state, name, pid, prio, cpu=cpu)
        self.current[cpu] = pid
        return self

    def wake(self, us, name, target, target_cpu=0, success=1, **where):
        return self.add(us, name, b"t%d" % target, target, 120, success, target_cpu, **where)

    def waking(self, us, target=100, **more):
        return self.wake(us, "sched_waking", target, **more)

    def wakeup(self, us, target=100, **more):
        return self.wake(us, "sched_wakeup", target, **more)

    def asleep(self, us, pid=100, cpu=0):
        """It runs for the microsecond before."""
        return self.switch(us - 1, pid, cpu=cpu).switch(us, 0, S, cpu=cpu)

    def stack(self, us, *frames, **where):
        return self.add(us, "kernel_stack", len(frames), *(*frames, *[0] * 8)[:8], **where)

    def user_stack(self, us, tgid, *frames, **where):
        return self.add(us, "user_stack", tgid, *(*frames, *[0] * 8)[:8], **where)

    def tick(self, us, cpu=0):
        return self.add(us, "tick", 0, cpu=cpu)

    def lose(self, cpu=0, current=None):
        self.items[cpu].append(NewPage(lost=7))
        self.current[cpu] = self.current[cpu] if current is None else current
        return self

    def open(self, path, *others, clock="local", **settings):
        """`others` are more buffers of the machine."""
        events = {
            **EVENTS,
            "sched_switch": replace(EVENTS["sched_switch"], print_format=self.print_format),
        }
        buffers = [
            Buffer(dict(each.items), f"b{n}" if n else "", clock)
            for n, each in enumerate([self, *others])
        ]
        TraceDat(buffers, events=tuple(events.values()), **settings).write(path)
        return ks.open(path)


def write_crowd(path, tasks):
    """So many tasks are alive at once, and CPU 1 has a gap for every tenth."""
    turn = np.arange(2 * tasks)
    ts, pid = 10 * US * (turn + 1), turn % tasks + 1
    name = numbered(b"t%d", pid)
    woken = {"comm": name, "pid": pid, "prio": 120, "success": 1}
    wakes = np.where(turn < tasks, EVENTS["sched_wakeup_new"].id, EVENTS["sched_wakeup"].id)
    prios = {"prev_prio": 120, "next_prio": 120}
    comes = {"prev_comm": b"t0", "next_comm": name, "next_pid": pid, **prios}
    leaves = {"prev_comm": name, "prev_pid": pid, "prev_state": S, "next_comm": b"t0", **prios}
    runs = [
        Step(EVENTS["sched_wakeup"], ts, 0, woken, id=wakes),
        Step(EVENTS["sched_switch"], ts + 2 * US, 0, comes),
        Step(EVENTS["sched_switch"], ts + 4 * US, pid, leaves),
    ]
    gaps = ts[pid % 10 == 0] + 5 * US
    ticks = [Step(EVENTS["tick"], each, 0) for each in (gaps[:-1] + US, gaps[1:])]
    story = Story()
    story.items = {0: pages_of(runs)[0], 1: pages_of(ticks, has_gaps=True)[0]}
    story.open(path).close()
    return path


def waits(lengths, pid=100, name=b"worker", event="sched_waking"):
    """One task waits for each of so many microseconds."""
    story, now = Story(names={pid: name}).asleep(1, pid), 10
    for length in lengths:
        story.wake(now, event, pid).switch(now + length, pid).switch(now + length + 1, 0, S)
        now += max(2000, length + 10)
    return story


def rows(result, *columns):
    """The start and end in microseconds, and these columns."""
    frame = result.frame
    assert (frame["end"] - frame["start"]).equals(frame["duration"])
    times = [
        (frame[name] / US).tolist()
        if name in ("start", "end", "self_time")
        else frame[name].tolist()
        for name in ("start", "end", *columns)
    ]
    return list(zip(*times, strict=True))


def bounded(result, *columns):
    """The uncertain spans, as `rows` gives the proved ones, and with their bound."""
    return rows(SimpleNamespace(frame=result.uncertain), "bound", *columns)


def excluded(result):
    return {reason: count for reason, count in result.excluded.items() if count}
