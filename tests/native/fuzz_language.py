"""libFuzzer targets, through Atheris, for the parsers that are partly Python.

Run as `fuzz_language.py fields|filters CORPUS [libFuzzer's flags]`. It adds seeds to the corpus.
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(include=["ksharkpy"]):
    import ksharkpy as ks
    import ksharkpy.selection.where
    from ksharkpy.files.kernel_formats import parse_format
    from ksharkpy.files.layout import MalformedFormatError
    from ksharkpy.load.columns import Plan, fill_columns
    from ksharkpy.trace.trace import timeline_of

DATA = Path(__file__).parent.parent / "data"
ZOO = ks.open(DATA / "field-zoo.dat", salvage=True)
ROWS = ZOO.load_matrix()
FEW = ks.fields.lookup.requests_of(
    timeline_of(ZOO), ROWS[np.unique(ROWS["event"], return_index=True)[1]]
)
BUFFERS = ks.open(DATA / "instances.dat")
FILTERS = (
    'sched_switch: prev_pid == 0 && next_comm ~ "kworker*"',
    "sched/sched_wak.*: (pid + 1) * 2 > 10 || (!(prio & 0x7f) && target_cpu << 1 != -3)",
    "softirq_entry, softirq_exit: vec % 3 >= 1 ^ 2 | 4 / 010",
    "irq: COMM =~ '^s[a-z]\\{1,3\\}$' && CPU <= 2 || name !~ \"v.*\"",
    'hrtimer_start: function == "tick_sched_timer" && common_pid - 1 >> 2 < 5',
)


def fields(data):
    """The input is a format text. It is laid over one real record of every event."""
    with suppress(MalformedFormatError):
        text = data[1:].partition(b"\0")[0]
        choice = data[0] if data else 0
        name = ("a/b", "ftrace/kernel_stack", "ftrace/raw_data", "ftrace/user_stack")[choice & 3]
        layout = parse_format(name, text, bool(choice & 4), 4 if choice & 8 else 8)
        repr(layout)
        plan = Plan(None, layout.fields + layout.common_fields)
        [columns] = fill_columns(timeline_of(ZOO), lambda *_: plan, FEW, threads=1).values()
        ks.Table(columns).to_pandas()


def filters(data):
    with suppress(ks.FilterError):
        view = BUFFERS.select(where=data.decode(errors="surrogateescape"))
        assert len(view.load_matrix(threads=1)) <= 969


def seeds(target):
    if target is filters:
        return [each.encode() for each in FILTERS]
    files = (
        timeline_of(ks.open(DATA / name)).files[0] for name in ("field-zoo.dat", "perf-mixed.data")
    )
    return [b"\0" + file.format_text(each) for file in files for each in file.catalog.names]


def main():
    target, corpus = {"fields": fields, "filters": filters}[sys.argv[1]], Path(sys.argv[2])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(target)):
        (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv[1:], target)
    atheris.Fuzz()


main()
