"""Runs a job for each file. One file's failure is kept as a message, and stops no other."""

import importlib
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from ksharkpy.engine.work import progress_bar, sharing, thread_count
from ksharkpy.errors import Error, one_line
from ksharkpy.trace.file_sets import Source
from ksharkpy.util.arguments import STANDARD_INPUT, absolute_path

if TYPE_CHECKING:
    import distributed

MOST_LOCAL_JOBS = 8
"""Each job holds one file's result in memory, so further CPUs go to the engine's threads."""
CONNECT_SECONDS = 10
SIGNAL_SECONDS = 0.05
"""The caller wakes this often, as a signal that reaches another thread does not end its wait."""

Result = TypeVar("Result")
Job: TypeAlias = Callable[[Source], Result]
Cluster: TypeAlias = "distributed.Client | str | None"
"""A Dask client, a scheduler's address, or None for the current client if there is one."""


class _Failure(NamedTuple):
    message: str


class Outcome(NamedTuple, Generic[Result]):
    """What the jobs gave, and why the others failed, by the names of their files."""

    results: dict[str, Result]
    errors: dict[str, str]


def dask_module(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise ImportError('This needs Dask: pip install "ksharkpy[dask]"') from error


def _attempt(
    job: Job[Result], name: str, source: Source, threads: int, stop: threading.Event | None = None
) -> Result | _Failure:
    try:
        with sharing(threads, stop):
            return job(source)
    except Exception as error:
        return _Failure(one_line(error, source if isinstance(source, str) else name))


def _connect(client: Any, closing: ExitStack) -> Any:
    """Give the client to use: the given one, a new one for an address, the current one, or None."""
    if isinstance(client, str):
        connect = dask_module("distributed").Client
        return closing.enter_context(connect(client, timeout=CONNECT_SECONDS, set_as_default=False))
    if client is None and (module := sys.modules.get("distributed")):
        with suppress(ValueError):
            return module.Client.current()
    return client


def _on_cluster(
    client: Any, job: Job[Result], sources: Mapping[str, Source], closing: ExitStack
) -> Iterator[Result | _Failure]:
    """Submit each job with one thread, as a cluster has a thread for each CPU that it may use."""
    if STANDARD_INPUT in sources.values():
        raise Error("a cluster cannot read standard input; save it to a file first")
    killed = dask_module("distributed").KilledWorker
    futures = {}
    for name, source in sources.items():
        futures[name] = client.submit(_attempt, job, name, source, 1, pure=False)
        closing.callback(futures[name].release)  # the cluster drops a job that nobody waits for
    for name, future in futures.items():
        try:
            yield future.result()
        except killed:
            yield _Failure(one_line(Error("every worker that tried it died"), name))
        future.release()


def _on_threads(
    job: Job[Result], sources: Mapping[str, Source], closing: ExitStack
) -> Iterator[Result | _Failure]:
    """Nobody waits for these threads, so that Ctrl-C ends the call, and the program, at once.

    A ThreadPoolExecutor would hold up the program's exit until its running jobs had finished.
    """
    cpus = thread_count(None)
    jobs = min(len(sources), cpus, MOST_LOCAL_JOBS)
    futures: dict[str, Future[Result | _Failure]] = {name: Future() for name in sources}
    waiting, stop = deque(sources), threading.Event()
    closing.callback(stop.set)

    def work() -> None:
        with suppress(IndexError):
            while not stop.is_set():
                name = waiting.popleft()
                try:
                    futures[name].set_result(_attempt(job, name, sources[name], cpus // jobs, stop))
                except BaseException as error:
                    futures[name].set_exception(error)

    for _ in range(jobs):
        threading.Thread(target=work, name="ksharkpy-batch", daemon=True).start()
    for future in futures.values():
        while not future.done():
            wait([future], SIGNAL_SECONDS)
        yield future.result()


def run_each(
    job: Job[Result], sources: Mapping[str, Source], client: Cluster, progress: bool | None
) -> Outcome[Result]:
    """Run the job on each source. The results are in the order given."""
    sources = {
        name: absolute_path(each) if isinstance(each, str) else each
        for name, each in sources.items()
    }
    outcome: Outcome[Result] = Outcome({}, {})
    with ExitStack() as closing:
        cluster = _connect(client, closing)
        results = (
            _on_cluster(cluster, job, sources, closing)
            if cluster
            else _on_threads(job, sources, closing)
        )
        report = closing.enter_context(progress_bar(progress, "files", unit="file"))
        for done, (name, result) in enumerate(zip(sources, results, strict=True), 1):
            if isinstance(result, _Failure):
                outcome.errors[name] = result.message
            else:
                outcome.results[name] = result
            if report:
                report(done, len(sources))
    return outcome
