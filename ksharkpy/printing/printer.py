"""libtraceevent's print code, in a worker process, as it crashes on damaged records and formats."""

import importlib.util
import os
import subprocess
import sys
import weakref
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.engine.constants import HeaderText
from ksharkpy.errors import Error
from ksharkpy.files.file import File
from ksharkpy.printing import worker
from ksharkpy.printing.texts import Texts
from ksharkpy.util.forks import lock_that_forks_await

RECORDS_IN_REQUEST = 4096
MOST_WORKERS = 4
MOST_DEATHS = 200
"""After so many for one file, it no longer searches for the very record that is to blame."""


class _WorkerDiedError(Exception):
    pass


def _stop(process: subprocess.Popen[bytes], owner: int) -> None:
    if os.getpid() == owner:
        process.kill()
    else:
        process.returncode = 0  # after a fork, it is the parent's to stop
    with suppress(OSError), process:
        pass  # leaving closes the pipes and waits


class _Worker:
    """A plain subprocess, so it needs no main guard and may be the child of a daemon."""

    def __init__(self) -> None:
        extension = importlib.util.find_spec("ksharkpy._printer")
        assert extension
        self.process: Any = subprocess.Popen(
            [sys.executable, "-I", "-S", worker.__file__, str(extension.origin)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # out of reach of the terminal's Ctrl-C
        )
        self.stop = weakref.finalize(self, _stop, self.process, os.getpid())
        self.formats: dict[bytes, list[Any]] = {}

    def call(self, function: str, *arguments: object) -> Any:
        try:
            worker.send(self.process.stdin, (function, arguments))
            return worker.receive(self.process.stdout)
        except BaseException as error:
            self.stop()  # after an interruption too, as its answer would be taken for the next
            if isinstance(error, EOFError | OSError | ValueError):
                raise _WorkerDiedError from error
            raise


_workers: "weakref.WeakKeyDictionary[Printer, _Worker]" = weakref.WeakKeyDictionary()
"""The workers of this process. A merge of many files would otherwise keep one for each."""
_asking = lock_that_forks_await()
"""A child could not close a pipe that another thread was using."""
os.register_at_fork(after_in_child=_workers.clear)


class Printer:
    """Prints the records of one file."""

    def __init__(
        self, big_endian: bool, long_size: int, kallsyms: bytes, printk_formats: bytes
    ) -> None:
        self._setting = big_endian, long_size, kallsyms.partition(b"\0")[0], printk_formats
        self._deaths = 0

    def _worker(self) -> _Worker:
        running = _workers.pop(self, None)
        if running is None or not running.stop.alive:
            running = _Worker()
            try:
                running.call("start", *self._setting)
            except _WorkerDiedError as error:
                raise Error(
                    f"the process that prints records could not start: {sys.executable}"
                ) from error
        for other in list(_workers)[: 1 - MOST_WORKERS]:
            _workers.pop(other).stop()
        _workers[self] = running
        return running

    def start(self) -> None:
        """Have the worker ready, as it takes a while to read the symbols."""
        with _asking:
            self._worker()

    def _ask(self, system: str, format_text: bytes, *request: Any) -> Any:
        """The answer, or the format's print arguments. None if two workers in a row die."""
        with _asking:
            for _ in range(2):
                try:
                    running = self._worker()
                    if format_text not in running.formats:
                        running.formats[format_text] = running.call(
                            "add_format", system.encode(), format_text
                        )
                    return running.call(*request) if request else running.formats[format_text]
                except _WorkerDiedError:
                    self._deaths += 1
            return None

    def arguments(self, system: str, format_text: bytes) -> list[Any]:
        """The print format's arguments, as trees that `describe` in printer_module.c makes."""
        return self._ask(system, format_text) or []

    def print(
        self,
        system: str,
        format_text: bytes,
        data: NDArray[np.uint8],
        ends: NDArray[np.int64],
        wants_flags: bool,
    ) -> Texts:
        """The text of each payload, all of one event."""
        parts = []
        first = 0
        while first < len(ends):
            count = RECORDS_IN_REQUEST
            start = ends[first - 1] if first else 0
            while True:
                some = ends[first : first + count]
                request = data[start : some[-1]].tobytes(), (some - start).tobytes(), wants_flags
                answer = self._ask(system, format_text, "print_records", *request)
                if answer or len(some) == 1 or self._deaths >= MOST_DEATHS:
                    break
                count = len(some) // 2
            if answer:
                parts.append(Texts(answer[0], np.frombuffer(answer[1], np.int64)))
            else:
                parts.append(Texts.of([None] * len(some)))
            first += len(some)
        return Texts.joined(parts)


def printer_of(file: File) -> Printer:
    """Each file has one. Its worker process starts with the first request."""
    if Printer not in file.cache:
        # libtraceevent gives up at a damaged printk line, or reads outside it.
        texts = file.text(HeaderText.KALLSYMS), file.printk_formats()
        printer = Printer(file.facts["big_endian"], file.facts["long_size"], *texts)
        file.cache.setdefault(Printer, printer)
    return file.cache[Printer]
