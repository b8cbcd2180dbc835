"""Runs a job for each file. One file's failure is kept as a message, and stops no other."""

import importlib
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from ksharkpy.engine.work import progress_bar, sharing, thread_count
from ksharkpy.errors import Error, one_line
from ksharkpy.util.arguments import STANDARD_INPUT, absolute_path

if TYPE_CHECKING:
    import distributed

MOST_LOCAL_JOBS = 8
"""Each job holds one file's result in memory, so further CPUs go to the engine's threads."""
CONNECT_SECONDS = 10

Result = TypeVar("Result")
Cluster: TypeAlias = "distributed.Client | str | None"
"""A Dask client, a scheduler's address, or None for the current client if there is one."""


class Failure(NamedTuple):
    message: str


def dask_module(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise ImportError('This needs Dask: pip install "ksharkpy[dask]"') from error


def _attempt(job: Callable[[str], Result], path: str, threads: int) -> Result | Failure:
    try:
        with sharing(threads):
            return job(path)
    except Exception as error:
        return Failure(one_line(error, path))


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
    client: Any, job: Callable[[str], Result], paths: list[str]
) -> Iterator[Result | Failure]:
    """Submit each job with one thread, as a cluster has a thread for each CPU that it may use."""
    killed = dask_module("distributed").KilledWorker
    futures = [client.submit(_attempt, job, path, 1, pure=False) for path in paths]
    for path, future in zip(paths, futures, strict=True):
        try:
            yield future.result()
        except killed:
            yield Failure(one_line(Error("every worker that tried it died"), path))
        future.release()


def run_each(
    job: Callable[[str], Result], paths: Sequence[str], client: Cluster, progress: bool | None
) -> Iterator[tuple[str, Result | Failure]]:
    """Run the job on each path, and yield each path with its result, in the order given."""
    absolute = [absolute_path(path) for path in paths]
    with ExitStack() as closing:
        results: Iterator[Result | Failure]
        if cluster := _connect(client, closing):
            if STANDARD_INPUT in absolute:
                raise Error("a cluster cannot read standard input; save it to a file first")
            results = _on_cluster(cluster, job, absolute)
        else:
            cpus = thread_count(None)
            jobs = min(len(paths), cpus, MOST_LOCAL_JOBS)
            pool = ThreadPoolExecutor(jobs)
            closing.callback(pool.shutdown, cancel_futures=True)
            results = pool.map(lambda path: _attempt(job, path, cpus // jobs), absolute)
        report = closing.enter_context(progress_bar(progress, "files", unit="file"))
        for done, pair in enumerate(zip(paths, results, strict=True), 1):
            yield pair
            if report:
                report(done, len(paths))
