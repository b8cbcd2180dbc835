"""The imagined machine that the wide suite's inputs record.

To give an analysis something to work on, declare its events here, and add them to `one_turn`.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tests.writer.kernel import Event
from tests.writer.story import CODES, HARDIRQ, NEW_LETTERS, PREEMPTED, SOFTIRQ, S, state_format
from tests.writer.turns import Step, numbered

TURN = 200_000
"""Nanoseconds from one turn of a CPU to its next."""
FIRST_PID = 1000
FUNCTIONS, KERNEL_TEXT, FUNCTION_SIZE = 200, 0xFFFFFFFF81000000, 0x100
NAMES = [b"hrtimer_wakeup", b"tracing_mark_write", *(b"function_%d" % n for n in range(FUNCTIONS))]
KALLSYMS = b"".join(
    b"%x T %b\n" % (KERNEL_TEXT + FUNCTION_SIZE * n, name) for n, name in enumerate(NAMES)
)

WAKE = "char comm[16]; int pid; int prio; int target_cpu", "comm=%s pid=%d prio=%d target_cpu=%03d"
POWER = "u32 state; u32 cpu_id", "state=%u cpu_id=%u"
WORK = "u64 work; u64 function", "work struct %p: function %ps"
REQUEST = "u32 dev; u32 nr_sector; u64 sector; int error; char rwbs[8]"
DECLARED: dict[str, tuple[str, ...]] = {
    "sched/sched_switch": (
        "char prev_comm[16]; int prev_pid; int prev_prio; long prev_state; "
        "char next_comm[16]; int next_pid; int next_prio",
        "prev_comm=%s prev_pid=%d prev_prio=%d prev_state=%s%s ==> "
        "next_comm=%s next_pid=%d next_prio=%d",
        "REC->prev_comm, REC->prev_pid, REC->prev_prio, "
        + state_format(NEW_LETTERS, PREEMPTED).partition(", ")[2]
        + ", REC->next_comm, REC->next_pid, REC->next_prio",
    ),
    "sched/sched_waking": WAKE,
    "sched/sched_wakeup": WAKE,
    "power/cpu_idle": POWER,
    "power/cpu_frequency": POWER,
    "irq/irq_handler_entry": ("int irq; char name[16]", "irq=%d name=%s"),
    "irq/irq_handler_exit": ("int irq; int ret", "irq=%d ret=handled", "REC->irq"),
    "irq/softirq_entry": ("u32 vec", "vec=%u [action=BLOCK]"),
    "irq/softirq_exit": ("u32 vec", "vec=%u [action=BLOCK]"),
    "timer/hrtimer_start": (
        "u64 hrtimer; u64 function; long expires; long softexpires",
        "hrtimer=%p function=%ps expires=%llu softexpires=%llu mode=ABS",
    ),
    "timer/hrtimer_expire_entry": (
        "u64 hrtimer; u64 function; long now",
        "hrtimer=%p function=%ps now=%llu",
    ),
    "timer/hrtimer_expire_exit": ("u64 hrtimer", "hrtimer=%p"),
    "raw_syscalls/sys_enter": (
        "long id; u64 args[6]",
        "NR %ld (%lx, %lx, %lx, %lx, %lx, %lx)",
        "REC->id" + "".join(f", REC->args[{n}]" for n in range(6)),
    ),
    "raw_syscalls/sys_exit": ("long id; long ret", "NR %ld = %ld"),
    "block/block_rq_issue": (
        REQUEST,
        "8,0 %s 4096 () %llu + %u [worker]",
        "REC->rwbs, REC->sector, REC->nr_sector",
    ),
    "block/block_rq_complete": (
        REQUEST,
        "8,0 %s () %llu + %u [0]",
        "REC->rwbs, REC->sector, REC->nr_sector",
    ),
    "ftrace/print": ("u64 ip; char buf[32]", "%ps: %s"),
    "ftrace/funcgraph_entry": ("u64 func; int depth", "func=0x%lx depth=%d"),
    "ftrace/funcgraph_exit": ("u64 func; int depth", "func=0x%lx depth=%d"),
    "ftrace/kernel_stack": (
        "int size; int padding; u64 caller[8]",
        "\\t=> %ps\\n" * 8,
        ", ".join(f"(void *)REC->caller[{n}]" for n in range(8)),
    ),
    "ftrace/timerlat": (
        "u32 seqnum; int context; u64 timer_latency",
        "seqnum=%u context=%d timer_latency=%llu",
    ),
    "lock/contention_begin": ("u64 lock_addr; u32 flags", "%p (flags=SPIN)", "REC->lock_addr"),
    "lock/contention_end": ("u64 lock_addr; int ret", "%p (ret=%d)"),
    "workqueue/workqueue_queue_work": (
        "u64 work; u64 function; char workqueue[8]; int req_cpu; int cpu",
        "work struct=%p function=%ps workqueue=%s req_cpu=%d cpu=%d",
    ),
    "workqueue/workqueue_execute_start": WORK,
    "workqueue/workqueue_execute_end": WORK,
    "kvm/kvm_exit": (
        "u32 vcpu_id; u32 exit_reason; u32 isa",
        "vcpu %u reason HLT rip 0x0",
        "REC->vcpu_id",
    ),
    "kvm/kvm_entry": ("u32 vcpu_id", "vcpu %u"),
    "driver/step": ("int number; u64 value; char name[8]", "number=%d value=%llu name=%s"),
}
"""The fields of each event, how they are printed, and which, if not all of them in order."""


def _event(number: int, name: str, declared: str, form: str, arguments: str = "") -> Event:
    fields, names = [], []
    for each in declared.split("; "):
        kind, member = each.split()
        member, _, count = member.removesuffix("]").partition("[")
        fields.append((each, count + CODES.get(kind, "s")))
        names.append(f"REC->{member}")
    system, short = name.split("/")
    return Event(short, number, (*fields,), f'"{form}", {arguments or ", ".join(names)}', system)


EVENTS = {
    name.split("/")[1]: _event(number, name, *declared)
    for number, (name, declared) in enumerate(DECLARED.items(), 1)
}


@dataclass(frozen=True)
class Machine:
    """`tasks` is a multiple of `cpus`, so that each task stays on one CPU."""

    turns: int
    cpus: int = 4
    tasks: int = 64
    driver_events: int = 1

    @property
    def events(self) -> tuple[Event, ...]:
        step, first = EVENTS["step"], len(EVENTS)
        more = (replace(step, name=f"step_{n}", id=first + n) for n in range(1, self.driver_events))
        return (*EVENTS.values(), *more)

    @property
    def cmdlines(self) -> bytes:
        return b"".join(b"%d worker-%d\n" % (FIRST_PID + n, n) for n in range(self.tasks))

    @property
    def stacks(self) -> Any:
        """There is one for each turn, and about a thousand differ."""
        rng = np.random.default_rng(0)
        distinct = rng.integers(FUNCTIONS, size=(1000, 8), dtype=np.uint64)
        return (KERNEL_TEXT + FUNCTION_SIZE * distinct + 4)[rng.integers(1000, size=self.turns)]

    def one_turn(self) -> list[Step]:
        """A timer wakes a task, which does one thing of each kind, and goes back to sleep."""
        turn, rng = np.arange(self.turns), np.random.default_rng(0)
        cpu, task = turn % self.cpus, turn % self.tasks
        pid, comm, idle = (
            FIRST_PID + task,
            numbered(b"worker-%d", task),
            numbered(b"swapper/%d", cpu),
        )
        due = 10**9 + turn // self.cpus * TURN + cpu
        steps: list[Step] = []

        def add(name: str, by: Any = pid, context: int = 0, /, **values: Any) -> None:
            ts = (steps[-1].ts if steps else due) + rng.integers(1000, 3000, self.turns)
            steps.append(Step(EVENTS[name], ts, by, values, context))

        def switch(old: Any, old_comm: Any, state: int, new: Any, new_comm: Any) -> None:
            leaving = {"prev_pid": old, "prev_comm": old_comm, "prev_state": state}
            coming = {"next_pid": new, "next_comm": new_comm}
            add("sched_switch", old, **leaving, **coming, prev_prio=120, next_prio=120)

        stacks, marker = self.stacks, KERNEL_TEXT + FUNCTION_SIZE
        work = {"work": 0x30000 + 64 * cpu, "function": stacks[:, 1] - 4}
        timer = {"hrtimer": 0x10000 + 64 * task, "function": KERNEL_TEXT}
        request = {"dev": 8 << 20, "sector": 8 * turn, "nr_sector": 8, "rwbs": b"R"}
        next_due = due + self.tasks // self.cpus * TURN
        add("cpu_idle", 0, state=2**32 - 1, cpu_id=cpu)
        add("hrtimer_expire_entry", 0, HARDIRQ, **timer)
        steps[-1].values["now"] = steps[-1].ts
        add("timerlat", 0, HARDIRQ, seqnum=turn // self.cpus, timer_latency=steps[-1].ts - due)
        add("sched_waking", 0, HARDIRQ, comm=comm, pid=pid, prio=120, target_cpu=cpu)
        add("sched_wakeup", 0, HARDIRQ, comm=comm, pid=pid, prio=120, target_cpu=cpu)
        add("hrtimer_expire_exit", 0, HARDIRQ, hrtimer=timer["hrtimer"])
        switch(0, idle, 0, pid, comm)
        add("timerlat", seqnum=turn // self.cpus, context=1, timer_latency=steps[-1].ts - due)
        add("sys_exit", id=230)
        add("cpu_frequency", state=800_000 * rng.integers(1, 4, self.turns), cpu_id=cpu)
        add("print", ip=marker, buf=numbered(b"B|%d|work\n", pid))
        add("funcgraph_entry", func=stacks[:, 0] - 4)
        add("block_rq_issue", **request)
        add("print", ip=marker, buf=numbered(b"C|1000|queued|%d\n", turn % 10))
        add("contention_begin", lock_addr=0x20000 + 64 * (turn % 50), flags=1)
        add("contention_end", lock_addr=0x20000 + 64 * (turn % 50))
        add("workqueue_queue_work", **work, workqueue=b"events", cpu=cpu)
        add("workqueue_execute_start", **work)
        add("workqueue_execute_end", **work)
        add("kvm_exit", vcpu_id=cpu, exit_reason=12, isa=1)
        add("kvm_entry", vcpu_id=cpu)
        add("step", number=turn % 100, value=turn, name=b"step")
        steps[-1].id = EVENTS["step"].id + turn % self.driver_events
        add("irq_handler_entry", pid, HARDIRQ, irq=24, name=b"disk")
        add("irq_handler_exit", pid, HARDIRQ, irq=24, ret=1)
        add("softirq_entry", pid, SOFTIRQ, vec=4)
        add("block_rq_complete", pid, SOFTIRQ, **request)
        add("softirq_exit", pid, SOFTIRQ, vec=4)
        add("funcgraph_exit", func=stacks[:, 0] - 4)
        add("print", ip=marker, buf=numbered(b"E|%d\n", pid))
        add("sys_enter", id=230)
        add("hrtimer_start", **timer, expires=next_due, softexpires=next_due)
        switch(pid, comm, S, 0, idle)
        add("kernel_stack", size=8, caller=stacks)
        add("cpu_idle", 0, state=1, cpu_id=cpu)
        return steps
