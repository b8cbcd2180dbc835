"""Small texts for the tests."""

import ksharkpy as ks
from tests.support import as_lists

SWITCH = (
    "sched_switch: prev_comm=a prev_pid=5 prev_prio=120 prev_state=S ==> "
    "next_comm=b next_pid=6 next_prio=120"
)


def line(body, us=1, cpu=1, flags="d.h2."):
    stamp = f"{10 + us // 10**6:5}.{us % 10**6:06}"
    return f"            bash-100     [{cpu:03}] {flags} {stamp}: {body}\n"


def opened(path, text, **options):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return ks.open(path, **options)


def trace_of(path, *bodies):
    return opened(path, "".join(line(body, us) for us, body in enumerate(bodies)))


def fields_of(table):
    return {
        name: values
        for name, values in as_lists(table).items()
        if not name.startswith(("ts", "common_"))
    }


def unparsed(trace):
    return [line for lines in trace.health().unparsed_lines.values() for line in lines.tolist()]
