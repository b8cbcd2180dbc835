"""How the time of each call grows from 50,000 tasks to 500,000."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.jobs import Timed, ksharkpy
from benchmarks.measure import measure

TASK_COUNTS = 50_000, 500_000
ANALYSES = "wakeup_latency", "task_states", "cpu_usage", "runqueue_depth", "off_cpu"

CALLS: dict[str, Callable[[Any, Any], Any]] = {
    "load_matrix": lambda _, trace: trace.load_matrix(),
    "load_events": lambda _, trace: trace.load_events(),
    "to_pandas": lambda _, trace: trace.to_pandas(),
    "tasks": lambda _, trace: trace.tasks(),
    "select, by name": lambda _, trace: trace.select(pids="*1").load_matrix(),
    **{
        name: lambda ks, trace, name=name: getattr(ks.analysis, name)(trace).frame
        for name in ANALYSES
    },
    "wakeup_latency, printed": lambda ks, trace: repr(ks.analysis.wakeup_latency(trace)),
    "task_states, summary": lambda ks, trace: ks.analysis.task_states(trace).summary(),
    "task_states, summarize": lambda ks, trace: ks.batch.summarize([trace], "task_states").frame,
    "timechart": lambda ks, trace: ks.plot.timechart(trace).figure.canvas.draw() or 1,
}


def call(path: str, name: str) -> Timed:
    """It first runs on the sample, so that no import is timed."""
    os.environ["MPLBACKEND"] = "agg"
    ks = ksharkpy()
    CALLS[name](ks, ks.open(ks.sample()))
    return lambda: CALLS[name](ks, ks.open(path))


def tasks(path: Path, runs: int) -> None:
    """On made files, whatever the path: every task is born, runs, sleeps and runs again."""
    from tests.writer.story import write_crowd

    print(f"\n{'':28}" + "".join(f"{count:9,} tasks" for count in TASK_COUNTS))
    with TemporaryDirectory() as folder:
        files = [write_crowd(Path(folder, f"{count}.dat"), count) for count in TASK_COUNTS]
        os.sync()
        for name in CALLS:
            few, many = (
                measure(runs, "many_tasks.call", file, name, warms=False).best for file in files
            )
            times = f"{few * 1e3:12.1f} ms{many * 1e3:12.1f} ms"
            print(f"  {name:26}{times}{many / few:7.1f} times as long", flush=True)
