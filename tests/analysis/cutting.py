"""Cuts a complete recording down in the ways that the kernel and the recorders do."""

import numpy as np
import pandas as pd

import ksharkpy as ks
from tests.writer.story import PREEMPTED, US, D, R, S, Story, Z

WAKES = ("sched_waking", "sched_wakeup", "sched_wakeup_new")
STATES = {"R": R, "R+": PREEMPTED, "S": S, "Z": Z, "X": Z}
LETTERS = {R: "R", PREEMPTED: "R+", S: "S", D: "D", Z: "Z"}
# By event: what goes into the columns `a`, `b` and `c`.
FIELDS = {
    "sched_switch": ("prev_pid", "next_pid"),
    **dict.fromkeys(WAKES, ("pid", "target_cpu")),
    "sched_migrate_task": ("pid", "dest_cpu", "orig_cpu"),
    "sched_process_fork": ("child_pid",),
    "sys_enter": ("id",),
    "sys_exit": ("id", "ret"),
}
TEXTS = {
    "sched_switch": "prev_comm=t{a} prev_pid={a} prev_prio=120 prev_state={letter} "
    "==> next_comm=t{b} next_pid={b} next_prio=120",
    **dict.fromkeys(WAKES, "comm=t{a} pid={a} prio=120 target_cpu={b:03}"),
    "sched_migrate_task": "comm=t{a} pid={a} prio=120 orig_cpu={c} dest_cpu={b}",
    "sched_process_fork": "comm=t{pid} pid={pid} child_comm=t{a} child_pid={a}",
    "sys_enter": "NR {a} (0, 0, 0, 0, 0, 0)",
    "sys_exit": "NR {a} = {b}",
    "tick": "n=0",
}


def records_of(trace):
    """A row for each record. Events that no analysis reads become "tick", and keep their pid."""
    matrix = trace.load_matrix()
    names = trace.to_pandas()["event"].astype(str).str.partition("/")[2]
    frame = matrix[["ts", "cpu", "pid"]].to_pandas().assign(a=0, b=0, c=0, follows_gap=False)
    frame["event"] = names.where(names.isin(list(FIELDS)), "tick")
    for event, fields in FIELDS.items():
        rows = np.flatnonzero(frame["event"] == event)
        for column, field in zip("abc", fields if len(rows) else (), strict=False):
            frame.loc[rows, column] = trace.read_field(matrix[rows], field).astype(np.int64)
    rows = np.flatnonzero(frame["event"] == "sched_switch")
    frame.loc[rows, "c"] = [
        STATES.get(each, D) for each in trace.decode(matrix[rows], "prev_state")
    ]
    return frame


def as_binary(records, path, cpu_count):
    story = Story()
    story.items.update({cpu: [] for cpu in range(cpu_count)})
    for ts, cpu, pid, a, b, c, follows_gap, event in records.to_numpy(object).tolist():
        values = {
            "sched_switch": (b"t%d" % a, a, 120, c, b"t%d" % b, b, 120),
            **dict.fromkeys(WAKES, (b"t%d" % a, a, 120, 1, b)),
            "sched_migrate_task": (a, c, b),
            "sched_process_fork": (pid, a),
            "sys_enter": (a, *[0] * 6),
            "sys_exit": (a, b),
            "tick": (0,),
        }
        if follows_gap:
            story.lose(cpu)
        story.add(ts / US, event, *values[event], cpu=cpu, pid=pid)
    return story.open(path)


def as_text(records, path, _cpu_count):
    """Without a header, so that nothing tells how many CPUs there were."""
    lines = []
    for ts, cpu, pid, a, b, c, follows_gap, event in records.to_numpy(object).tolist():
        if follows_gap:
            lines.append(f"CPU:{cpu} [LOST 9 EVENTS]\n")
        fields = TEXTS[event].format(a=a, b=b, c=c, pid=pid, letter=LETTERS.get(c))
        lines.append(f"t{pid}-{pid} [{cpu:03}] {ts // 10**9}.{ts % 10**9:09}: {event}: {fields}\n")
    path.write_text("".join(lines))
    return ks.open(path)


def busy_tasks(records, rng):
    """One that is often woken, and up to two that often run."""
    woken = records.loc[records["event"].isin(WAKES), "a"].value_counts().index
    run = records.loc[(records["event"] == "sched_switch") & (records["b"] > 0), "b"]
    others = rng.choice(run.value_counts().index[:12], rng.integers(0, 3), replace=False)
    return np.union1d(others, [rng.choice(woken[:12])])


def tasks_as_ftrace(records, pids):
    """As set_event_pid does, which `trace-cmd record -P` uses."""
    is_woken = records["event"].isin(WAKES) & records["a"].isin(pids)
    is_next = (records["event"] == "sched_switch") & records["b"].isin(pids)
    return records[records["pid"].isin(pids) | is_woken | is_next]


def tasks_as_perf(records, pids):
    """As `perf record -p` does."""
    is_woken = records["event"].isin(WAKES) & records["a"].isin(pids)
    return records[records["pid"].isin(pids) | is_woken]


def without_stretch(records, cpu, start, end, is_marked):
    is_own = records["cpu"] == cpu
    end = min(end, records["ts"][is_own].max() - 1)  # only a later record can carry the mark
    kept = records[~(is_own & records["ts"].between(start, end))].copy()
    after = kept.index[(kept["cpu"] == cpu) & (kept["ts"] > end)]
    kept.loc[after[:1], "follows_gap"] = is_marked
    return kept


def cut(records, way, rng):
    """The records that are left, the tasks that a filter followed, and the CPUs that are intact."""
    cpus = sorted(set(records["cpu"]))
    times = records["ts"].quantile(np.sort(rng.uniform(0.05, 0.8, 6))).astype(np.int64).tolist()
    victim, pids = rng.choice(cpus), None
    intact = [cpu for cpu in cpus if cpu != victim]
    if way in ("ftrace tasks", "perf tasks"):
        pids, intact = busy_tasks(records, rng), cpus
        records = (tasks_as_ftrace if way == "ftrace tasks" else tasks_as_perf)(records, pids)
    elif way == "cpus":
        records = records[records["cpu"] != victim]
    elif way in ("overwritten", "overwritten unmarked"):
        records = without_stretch(records, victim, 0, times[-1], way == "overwritten")
    elif way == "holes":
        for start, end in zip(times[::2], times[1::2], strict=True):
            records = without_stretch(records, victim, start, end, True)
    else:
        intact = cpus
    return records, pids, intact


def without_events(records, events):
    return records[~records["event"].isin(events)]


def _covered(rows, truth, keys):
    """How much of each row lies in the true rows that have its keys."""
    covered = pd.Series(0, rows.index)
    true_groups = dict(iter(truth.groupby(keys, observed=True)))
    for key, own in rows.groupby(keys, observed=True):
        if key in true_groups:
            edges = true_groups[key][["start", "end"]].to_numpy().ravel()
            totals = np.repeat(np.append(0, true_groups[key]["duration"].cumsum()), 2)[1:-1]
            covered[own.index] = (
                np.diff(np.interp(own[["start", "end"]], edges, totals)).ravel().round()
            )
    return covered


def false_time(result, truth, keys, place):
    """The time that the result claims and the truth refutes, and all that it claims.

    What the complete recording does not know of a `place`, a CPU or a task, refutes nothing.
    """
    claimed, unknown = result.known, truth.frame.drop(truth.known.index)
    excused = _covered(claimed, truth.known, keys) + _covered(claimed, unknown, [place])
    return (claimed["duration"] - excused).sum(), claimed["duration"].sum()


def false_samples(result, truth):
    """The rows that are wrong, of the proved ones and of the uncertain."""
    true_rows = pd.concat([truth.frame, truth.uncertain])
    keys = ["pid", "start", "end"]
    wrong = result.frame[~result.frame.set_index(keys).index.isin(true_rows.set_index(keys).index)]
    is_open = true_rows["bound"] == "at least"
    true_ends = (
        true_rows.assign(end=true_rows["end"].mask(is_open, 2**62))
        .groupby(["pid", "start"])["end"]
        .max()
        .rename("true_end")
    )
    bounded = result.uncertain.join(true_ends, on=["pid", "start"])
    too_short = (bounded["bound"] == "at most") & bounded["true_end"].between(
        bounded["end"] + 1, 2**61
    )
    too_long = (bounded["bound"] == "at least") & ~(bounded["true_end"] >= bounded["end"])
    return wrong, bounded[too_short | too_long]


def share_shown(result, wanted):
    """Of the wanted rows of the truth, by the pid and the start."""
    shown = pd.concat([result.frame, result.uncertain]).set_index(["pid", "start"]).index
    return wanted.set_index(["pid", "start"]).index.isin(shown).mean() if len(wanted) else 1.0
