"""Which frames belong to the tracer, which to the scheduler, and which to an interrupt."""

import re
from functools import lru_cache
from itertools import takewhile

from ksharkpy.printing.flags import HARDIRQ, SOFTIRQ
from ksharkpy.tables.stacks import Frames

TRACER = re.compile(
    r"(do_)?(trace_event_raw_event|perf_trace)_|__traceiter_|(__)?bpf_trace_|__probestub_"
    r"|perf_(tp_event|swevent_|callchain|prepare_sample|event_output|syscall_e|ftrace_function)"
    r"|(__)?(ftrace_trace_(user)?stack|trace_stack|stack_trace_save|arch_stack_walk)"
    r"|ftrace_((regs_|graph_)?call|trampoline|ops_|common|syscall_e|stacktrace)"
    r"|arch_ftrace_ops_|function_(stack_)?trace_call|return_to_handler|\[FTRACE TRAMPOLINE\]"
    r"|trace_(event_buffer_|buffer_unlock_commit|function\b)|(__)?ring_buffer_(unlock|lock)_"
    r"|event_triggers_|stacktrace_(count_)?trigger|event_hist_trigger|action_trace\b"
    r"|probe_wakeup|tracer_(hardirqs|preempt)_o|(k|kret|u)probe_(trace_func|perf_func|dispatcher)"
    r"|kprobe_ftrace_handler"
)
# These only give up the CPU. What called them says why.
SCHEDULER = re.compile(
    r"(_*(io_|preempt_|rt_mutex_)?schedule"
    r"(_(timeout|hrtimeout|preempt|idle|rtlock|user|irq|common|notrace|thunk)\w*)?"
    r"|_*(cond|might)_resched\w*|(raw_|dynamic_)?irqentry_exit_cond_resched|dynamic_\w+_resched"
    r"|dynamic_preempt_schedule\w*|arm64_preempt_schedule_irq"
    r"|_*switch_to(_asm)?|context_switch|finish_task_switch|trace_sched_switch)(\.|$)"
)
# Only a handler runs above these. An interrupt's entry is no proof, as tasks go on from its exit.
INTERRUPT_FLAGS = {
    **dict.fromkeys(("handle_softirqs", "__do_softirq"), SOFTIRQ),
    **dict.fromkeys(("hrtimer_interrupt", "handle_irq_event", "__common_interrupt"), HARDIRQ),
    **dict.fromkeys(("gic_handle_irq", "generic_handle_domain_irq"), HARDIRQ),
}
UNNAMED = re.compile(r"0x[0-9a-f]+$|.*[+@]0x[0-9a-f]+$|\[unknown\]$")
_CLASS_OF_FRAME = re.compile(r"(?:do_)?trace_event_raw_event_(\w+)")


@lru_cache(maxsize=1 << 16)
def _is_tracers(name: str) -> bool:
    return bool(TRACER.match(name))


def without_tracer(frames: Frames) -> Frames:
    """An interrupt may land on the tracer, so its frames need not be the innermost."""
    return tuple([name for name in frames if not _is_tracers(name)])


def class_that_took(frames: Frames) -> str | None:
    """Read from the tracer's innermost frames which class of events took a stack."""
    matches = map(_CLASS_OF_FRAME.match, takewhile(_is_tracers, frames))
    return next((found[1] for found in matches if found), None)


def outside_scheduler(frames: Frames) -> str | None:
    """Find the first function that is not the scheduler's.

    There is none if the innermost frames have no names, as any of them may be the scheduler's.
    """
    for place, name in enumerate(frames):
        if not SCHEDULER.match(name):
            return None if place == 0 and UNNAMED.match(name) else name
    return None


def interrupt_flag(frames: Frames) -> int:
    """Give the bit of `common_flags` for the innermost interrupt that a stack shows, or 0."""
    flags = (HARDIRQ if n.startswith("__sysvec_") else INTERRUPT_FLAGS.get(n) for n in frames)
    return next(filter(None, flags), 0)
