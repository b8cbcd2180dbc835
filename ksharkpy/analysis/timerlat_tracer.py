"""The latencies that the kernel's timerlat tracer has measured."""

from collections.abc import Iterator
from functools import partial

from ksharkpy.analysis.apply_view import Measured, samples_in_view
from ksharkpy.analysis.runner import Measurement, analysis, load
from ksharkpy.analysis.timers import proved_and_others, with_unknown_lengths
from ksharkpy.engine.constants import TimerlatValue
from ksharkpy.engine.trackers import EventColumns, Tracker, TrackerRun
from ksharkpy.evidence.field_spec import FieldSpec
from ksharkpy.evidence.machine_events import MachineEvents
from ksharkpy.tables.table import Table
from ksharkpy.trace.trace import Trace

PLACES = {
    "seqnum": TimerlatValue.SEQNUM,
    "context": TimerlatValue.CONTEXT,
    "timer_latency": TimerlatValue.LATENCY,
}
SAMPLES = dict.fromkeys(("ftrace/timerlat", "osnoise/timerlat_sample"), FieldSpec(tuple(PLACES)))
"""The tracer's own record, and the tracepoint that repeats it for recorders such as perf."""


def sample_event(machine: MachineEvents) -> str:
    """Choose the event that has more of the samples."""
    return max(SAMPLES, key=lambda event: machine.events.get(event, 0))


def _find_activations(machine: MachineEvents) -> Iterator[tuple[Table, Table]]:
    event = sample_event(machine)
    run = TrackerRun(
        Tracker("timerlat", {"activations": None}, machine.coverage.gaps, machine.span)
    )
    for piece in machine.pieces([event]):
        records = piece.tables[event]
        values = {place.value: records[name] for name, place in PLACES.items()}
        found = run.push([EventColumns(0, records, values)], is_last=piece.is_last)
        yield proved_and_others(found["activations"])


@analysis
def timerlat(trace: Trace) -> Measurement:
    """List each activation of the timerlat tracer, with the latencies that the kernel measured.

    :param trace: A recording of the tracer, such as a trace.dat or the text that rtla saves. Its
        threads may be the kernel's or the user's.
    :return: One row for each activation, from the timer's expiry until the thread ran, so that
        `duration` is the thread's latency. `irq_latency` is that of the timer's interrupt, and
        `user_latency` that of a user's thread back in the kernel; each is missing where it has no
        record. `seqnum` is the tracer's count on that CPU.
    :raises MissingEventError: If the tracer was not recorded.
    :raises ClockError: If the trace's clock does not count nanoseconds.

    >>> ks.analysis.timerlat(ks.open(ks.sample("timerlat"))).worst(1)["duration"].item()
    5767236
    """

    def measure(machine: MachineEvents) -> Iterator[Measured]:
        for found in machine.kept_parts("timerlat", partial(_find_activations, machine)):
            yield samples_in_view(machine, *found).described(
                lambda rows: with_unknown_lengths(rows, "irq_latency", "user_latency")
            )

    options = "-p timerlat -e osnoise (or: rtla timerlat top --auto MICROSECONDS)"
    machines = load(trace, SAMPLES, "timerlat", options)
    return Measurement(trace, machines, measure, "timerlat's thread latency", ["cpu"])
