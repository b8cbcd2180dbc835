"""One call that tells a trace's worst delays, their causes, and what to record next."""

import operator
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

import pandas as pd

from ksharkpy.analysis.delays import Delay, Evidence, best_evidence
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.reasons import SLEEPS, WAITS, Cause, causes_of, what_happened
from ksharkpy.analysis.runner import missing_events
from ksharkpy.engine.constants import NOBODY
from ksharkpy.load.stream_stats import stats_of
from ksharkpy.trace.trace import Trace, timeline_of
from ksharkpy.util.text import duration_text, html_text, printable, seconds_text

LEAST_SHARE_OF_WORST = 0.2
"""A delay that is smaller beside the worst is not worth telling."""
USUAL_EVENTS = "-e sched -e irq -e irq_vectors -e 'hrtimer_*'"


class Diagnosis:
    """A Diagnosis holds the worst delays that `why` has found. Print it for the story.

    >>> ks.analysis.why(trace).frame[["comm", "duration"]].values.tolist()[0]
    ['cyclictest', 283...]
    """

    def __init__(
        self,
        frame: pd.DataFrame,
        details: list[Intervals | None],
        evidence: list[str],
        advice: list[str],
    ) -> None:
        self.frame = frame
        """This has a row for each delay, with the worst first. After `start`, `end`, `duration`,
        `bound`, `cpu`, `pid` and `comm` come the `analysis` that found it, the `usual` length of
        its kind, `what` happened, its `cause`, and the `culprit` with its `culprit_pid`. That is -1
        if no task is to blame."""
        self.details = details
        """This has each delay's Explanation or CriticalPath, or None if no cause shows."""
        self.evidence = evidence
        """These are the captions of the results in which the delays were sought."""
        self.advice = advice
        """These sentences say what to record next time, to learn more."""

    def _lines(self) -> Iterator[str]:
        row: Any
        for number, row in enumerate(self.frame.itertuples(), 1):
            usual = "" if pd.isna(row.usual) else f" (usually {duration_text(row.usual)})"
            yield f"{number}. At {seconds_text(row.start)}, {row.what}{usual}."
            yield f"   Cause: {row.cause}." if row.cause else "   The recording shows no cause."
        yield from (f"Evidence: {caption}" for caption in self.evidence)
        if self.advice:
            yield "To learn more:"
            yield from (f"  {line}" for line in self.advice)

    def __repr__(self) -> str:
        return "\n".join(map(printable, self._lines()))

    def _repr_html_(self) -> str:
        return html_text(repr(self))


def _advice(trace: Trace, evidence: Evidence, details: Sequence[Intervals | None]) -> Iterator[str]:
    streams = [each for each in timeline_of(trace).streams if each.may_have_rows]
    recorded = {name.rpartition("/")[2] for each in streams for name in stats_of(each).events}

    def lacks(*globs: str) -> bool:
        return not any(fnmatchcase(name, glob) for name in recorded for glob in globs)

    analyses = {each.analysis for each in evidence.delays}
    frames = [each.frame for each in details if each is not None]
    if "timerlat" not in analyses and (lacks("sched_switch") or lacks("sched_wak*")):
        yield "To see what tasks waited for, record -e sched_switch -e 'sched_wak*' too."
    if analyses & {*WAITS} and lacks("*_handler_entry", "local_timer_entry", "irq_noise"):
        yield "To name the interrupts, record -e irq -e irq_vectors too."
    if "wakeup_latency" in analyses and (lacks("hrtimer_start") or lacks("hrtimer_expire_entry")):
        yield "To measure from when a sleeper's timer was due, record -e 'hrtimer_*' too."
    paths = [each for each in frames if "blocked_in" in each]
    if any(each["blocked_in"][each["state"].isin(SLEEPS)].isna().any() for each in paths):
        yield (
            "To see where tasks slept, record stacks (-e sched_switch -R stacktrace, or perf's "
            "-g), and give --kallsyms if the file has no symbols."
        )
    if "off_cpu" in analyses:
        yield 'To tell requests apart, write "B|pid|name" and "E|pid" around each to trace_marker.'
    if any("name" in each and (each["name"] == "late interrupt").any() for each in frames[:1]):
        late = frames[0]["duration"][frames[0]["name"] == "late interrupt"].sum()
        if 2 * late > frames[0]["duration"].sum():
            yield "To see who had interrupts off, record -e preemptirq. If nobody did, run hwnoise."
    if any(each.notes or each.excluded["lost"] for each in evidence.results):
        yield "Events are missing, so record all tasks and CPUs, with a larger buffer (-b)."


def _row(delay: Delay, causes: Sequence[Cause]) -> dict[str, Any]:
    names = ("start", "end", "duration", "bound", "cpu", "pid", "comm", "stream")
    return {name: delay.row[name] for name in names if name in delay.row} | {
        "analysis": delay.analysis,
        "usual": delay.usual,
        "what": what_happened(delay),
        "cause": "; ".join(each.words for each in causes),
        "culprit": causes[0].name if causes else None,
        "culprit_pid": causes[0].pid if causes else NOBODY,
    }


def _is_told(
    row: Any, causes: Sequence[Cause], told: Sequence[tuple[Any, Sequence[Cause]]]
) -> bool:
    """Whether an earlier delay is the same span, or has the same culprit."""
    for other, other_causes in told:
        if row.get("stream") != other.get("stream"):
            continue
        is_within = row["start"] < other["end"] and other["start"] < row["end"]
        if is_within and row["pid"] == other["pid"]:
            return True
        if causes and other_causes:
            first, second = causes[0], other_causes[0]
            is_alike = (first.pid, first.name) == (second.pid, second.name)
            victim = "pid" if first.pid == NOBODY else "comm"
            if is_alike and (is_within or row[victim] == other[victim]):
                return True
    return False


def why(trace: Trace, *, worst: int = 3) -> Diagnosis:
    """Tell the worst delays of a trace, with their causes in plain words.

    It uses the first of these that the trace has: the timerlat tracer, the timers of real-time
    programs, marker spans, the waits of real-time programs, all waits for a CPU together with the
    sleeps that break a steady rhythm, and the lengths of lock waits, work items, guests'
    exits, block I/O, system calls, functions, interrupts or sleeps.

    :param trace: The trace. To ask about some tasks or some time, pass a view: the causes are still
        sought in all of it.
    :param worst: How many delays to tell at most. Those of one cause are told once, and one that is
        less than a fifth of the worst is left out.
    :return: A Diagnosis, which also says what to record next time.
    :raises MissingEventError: If the trace has none of that evidence.
    :raises ClockError: If the trace's clock does not count nanoseconds.
    :raises ValueError: If `worst` is less than 1.

    >>> ks.analysis.why(trace)
    1. At ..., cyclictest-... ran 28.3... ms after its timer was due (usually ...).
       Cause: ...
    """
    label = timeline_of(trace).label
    if operator.index(worst) < 1:
        raise ValueError(f"worst must be at least 1, not {worst}")
    evidence = best_evidence(trace)
    if evidence is None:
        raise missing_events(label, "scheduler, timer, marker or other delay", USUAL_EVENTS)
    least = LEAST_SHARE_OF_WORST * max(each.excess for each in evidence.delays)
    told: list[tuple[Any, Sequence[Cause]]] = []
    delays, details = [], []
    for delay in evidence.delays:
        if len(told) == worst or (told and delay.excess < least) or _is_told(delay.row, [], told):
            continue
        causes, detail = causes_of(trace, delay)
        if not _is_told(delay.row, causes, told):
            told.append((delay.row, causes))
            delays.append(delay)
            details.append(detail)
    rows = [_row(delay, causes) for delay, (_, causes) in zip(delays, told, strict=True)]
    return Diagnosis(
        pd.DataFrame(rows).astype({"usual": "Int64"}),
        details,
        [each.caption for each in evidence.results],
        [*_advice(trace, evidence._replace(delays=delays), details)],
    )
