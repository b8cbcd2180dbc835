"""Stories of tasks that sleep on timers. Times are microseconds on the trace's clock."""

import ksharkpy as ks
from tests.writer.perfdata import Attr, PerfData, Sample
from tests.writer.repeat import write_repeated
from tests.writer.story import EVENTS, HARDIRQ, US, S, Story

MONOTONIC, REALTIME = 7 * 10**9, 1_800_000_000 * 10**9
"""These are how far each clock is ahead of the trace's."""
TIMER = 0xFFFF_C900_0052_3D20


class TimerStory(Story):
    def start(self, us, due, timer=TIMER, slack=0, clock=MONOTONIC, **where):
        soft = round(due * US) + clock
        return self.add(us, "hrtimer_start", timer, soft + slack * US, soft, **where)

    def enter(self, us, timer=TIMER, clock=MONOTONIC, now=None, flags=HARDIRQ, **where):
        now = round((us if now is None else now) * US) + clock
        return self.add(us, "hrtimer_expire_entry", timer, now, flags=flags, **where)

    def leave(self, us, timer=TIMER, flags=HARDIRQ, **where):
        return self.add(us, "hrtimer_expire_exit", timer, flags=flags, **where)

    def sleep(self, us, due, pid=100, cpu=0, **timer):
        """The task runs for two microseconds, and starts its timer between them."""
        self.switch(us - 2, pid, cpu=cpu).start(us - 1, due, cpu=cpu, **timer)
        return self.switch(us, 0, S, cpu=cpu)

    def expire(self, us, pid=100, wakes=("waking", "wakeup"), flags=HARDIRQ, cpu=0, **timer):
        """The handler takes three microseconds, and wakes the task on its own CPU."""
        self.enter(us, flags=flags, cpu=cpu, **timer)
        for step, name in enumerate(wakes, 1):
            self.wake(us + step, f"sched_{name}", pid, cpu, flags=flags, cpu=cpu)
        return self.leave(us + 3, timer.get("timer", TIMER), flags, cpu=cpu)


def as_perf_data(story, path):
    """Open the story as perf would have recorded it, but without the records' flags."""
    records = [(cpu, each) for cpu, items in story.items.items() for each in items]
    events = [each for each in EVENTS.values() if any(r.event == each.id for _, r in records)]
    places = {event.id: place for place, event in enumerate(events)}
    perf = PerfData([Attr(event) for event in events], cpu_count=len(story.items))
    samples = [Sample(r.ts, cpu, r.pid, places[r.event], r.fields) for cpu, r in records]
    perf.write(path, map(perf.sample, samples))
    return ks.open(path)


def write_cyclic(folder, cycles, cpus=4):
    """Write about so many cycles of 1 ms, as cyclictest makes them, and give the file's path."""
    story, turns = TimerStory(), 2500
    for cpu in range(cpus):
        pid, timer = 100 + cpu, TIMER + (cpu << 16)
        story.switch(50 * cpu + 1, pid, cpu=cpu)
        for turn in range(turns):
            due = 1000 * (turn + 1) + 50 * cpu
            story.start(due - 900, due, timer, cpu=cpu)
            story.switch(due - 899, 0, S, cpu=cpu).expire(due + turn % 7, pid, cpu=cpu, timer=timer)
            story.switch(due + 20 + turn % 13, pid, cpu=cpu, prio=19)
        story.switch(due + 50, 0, 0, cpu=cpu)
    story.open(folder / "cycles.dat", version=6).close()
    return write_repeated(folder / "cycles.dat", folder / "cyclic.dat", cycles // (cpus * turns))
