"""Answers to the usual questions about a trace. Each says what it left out, and why.

>>> import ksharkpy as ks
>>> waits = ks.analysis.wakeup_latency(ks.open(ks.sample()))
>>> waits.origin, list(waits.excluded)
('waking', ['lost', 'edge', 'unpaired'])
"""

from ksharkpy.analysis.block import block_io
from ksharkpy.analysis.by_name import iter_results
from ksharkpy.analysis.calls import syscalls
from ksharkpy.analysis.causes import explain
from ksharkpy.analysis.contention import locks
from ksharkpy.analysis.diagnosis import Diagnosis, why
from ksharkpy.analysis.explanation import Explanation
from ksharkpy.analysis.function_graph import functions
from ksharkpy.analysis.guests import kvm_exits
from ksharkpy.analysis.intervals import Intervals
from ksharkpy.analysis.irq import interrupts
from ksharkpy.analysis.markers import marker_spans
from ksharkpy.analysis.off_cpu import off_cpu
from ksharkpy.analysis.pairs import pair
from ksharkpy.analysis.path_result import CriticalPath
from ksharkpy.analysis.paths import critical_path
from ksharkpy.analysis.power import cpu_frequency, cpu_idle
from ksharkpy.analysis.profiles import Profile, profile
from ksharkpy.analysis.scheduling import cpu_usage, runqueue_depth, task_states, wakeup_latency
from ksharkpy.analysis.signals import counters, signal
from ksharkpy.analysis.timerlat_tracer import timerlat
from ksharkpy.analysis.timers import timer_latency
from ksharkpy.analysis.work_items import workqueues

__all__ = [
    "CriticalPath",
    "Diagnosis",
    "Explanation",
    "Intervals",
    "Profile",
    "block_io",
    "counters",
    "cpu_frequency",
    "cpu_idle",
    "cpu_usage",
    "critical_path",
    "explain",
    "functions",
    "interrupts",
    "iter_results",
    "kvm_exits",
    "locks",
    "marker_spans",
    "off_cpu",
    "pair",
    "profile",
    "runqueue_depth",
    "signal",
    "syscalls",
    "task_states",
    "timer_latency",
    "timerlat",
    "wakeup_latency",
    "why",
    "workqueues",
]


def __dir__() -> list[str]:
    """Tab completion offers only the public names."""
    return __all__
