"""A scheduler whose true answers are known."""

import random
from collections import defaultdict

from tests.writer.pages import NewPage
from tests.writer.story import PREEMPTED, D, R, S, Story, Z

LEAVING = {S: "sleeping", D: "uninterruptible", R: "preempted", PREEMPTED: "preempted", Z: None}


class Simulation:
    """No CPU idles while its queue holds a task. All times are distinct microseconds."""

    def __init__(self, seed, cpus, tasks, steps, events):
        self.rng = random.Random(seed)
        self.story = Story()
        self.events = events
        self.now = 0
        self.queues = {cpu: [] for cpu in range(cpus)}
        self.state = dict.fromkeys(range(1, tasks + 1))
        """By pid: its state and since when; None while there is no such task."""
        self.cpu_of = {}
        self.woken_at = {}
        self.waits = []
        self.spans = []
        self.queued = defaultdict(list)
        """By CPU: each time that its queue changed, and to what length."""
        for cpu in self.queues:
            self.story.tick(0, cpu)
        for _ in range(steps):
            self.rng.choice(
                [self.wake, self.wake, self.reschedule, self.reschedule, self.migrate]
            )()
            for cpu, queue in self.queues.items():
                if queue and not self.story.current[cpu]:
                    self.switch(cpu, R)
        self.later()
        for cpu in self.queues:
            self.story.tick(self.now, cpu)
        for pid in self.state:
            self.enter(pid, None)

    def later(self):
        self.now += self.rng.randint(1, 9)
        return self.now

    def enter(self, pid, state):
        if self.state[pid]:
            self.spans.append((self.state[pid][1], self.now, pid, self.state[pid][0]))
        self.state[pid] = state and (state, self.now)

    def log(self, event, pid, target):
        if event in (*self.events, "sched_wakeup_new"):
            self.story.wake(
                self.later(), event, pid, target, cpu=self.rng.choice(list(self.queues))
            )
            self.woken_at.setdefault(pid, self.now)

    def enqueue(self, pid, cpu):
        self.cpu_of[pid] = cpu
        self.queues[cpu].append(pid)
        self.queued[cpu].append((self.now, len(self.queues[cpu])))

    def dequeue(self, cpu):
        pid = self.queues[cpu].pop(0)
        self.queued[cpu].append((self.now, len(self.queues[cpu])))
        return pid

    def wake(self):
        pid = self.rng.choice(list(self.state))
        state = self.state[pid] and self.state[pid][0]
        if state == "runnable" or (state == "running" and len(self.events) == 1):
            return
        is_awake = state in ("running", "preempted")
        target = self.cpu_of[pid] if is_awake else self.rng.choice(list(self.queues))
        for event in ["sched_waking", "sched_wakeup"] if state else ["sched_wakeup_new"]:
            self.log(event, pid, target)
            if state == "running" and event == "sched_waking" and self.rng.random() < 0.5:
                self.switch(target, S)
                is_awake = False
        if is_awake:
            del self.woken_at[pid]
        else:
            self.enter(pid, "runnable")
            self.enqueue(pid, target)

    def switch(self, cpu, bits):
        old = self.story.current[cpu]
        self.later()
        new = self.dequeue(cpu) if self.queues[cpu] else 0
        self.story.switch(self.now, new, bits, cpu)
        if old:
            self.enter(old, LEAVING[bits])
            if LEAVING[bits] == "preempted":
                self.enqueue(old, cpu)
        if new:
            self.enter(new, "running")
            if new in self.woken_at:
                self.waits.append((self.woken_at.pop(new), self.now, new, cpu))

    def reschedule(self):
        cpu = self.rng.choice(list(self.queues))
        if self.story.current[cpu]:
            self.switch(
                cpu, self.rng.choice([S, S, S, D, Z] + [R, PREEMPTED] * bool(self.queues[cpu]))
            )

    def migrate(self):
        source, target = (self.rng.choice(list(self.queues)) for _ in range(2))
        if self.queues[source] and source != target:
            self.later()
            pid = self.dequeue(source)
            self.story.add(self.now, "sched_migrate_task", pid, source, target, cpu=source)
            self.enqueue(pid, target)

    def drop_pages(self, count):
        """As when a buffer is full: some records go, and the next page says so."""
        for _ in range(count):
            items = self.story.items[self.rng.choice(list(self.queues))]
            start = self.rng.randrange(len(items))
            items[start : min(start + self.rng.randint(1, 25), len(items) - 1)] = [NewPage(lost=-1)]
