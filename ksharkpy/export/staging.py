"""An export appears whole or not at all, and only where it was asked for."""

import errno
import fcntl
import os
import shutil
import signal
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

LONGEST_NAME = 120
PREFIX = ".ksharkpy-"
ENDINGS = (signal.SIGTERM, signal.SIGHUP)


def file_name(text: str) -> str:
    """Turn text from a trace into one part of a path, which is never a hidden name."""
    name = quote(text, safe="").replace(".", "%2E")
    is_long = len(name) > LONGEST_NAME
    return f"{name[:LONGEST_NAME]}-{zlib.crc32(name.encode()):08x}" if is_long else name


@contextmanager
def _catching(numbers: Iterable[int], on_first: Callable[[int], None]) -> Iterator[None]:
    """Catch these signals for a while, and then pass the first on to its former handler."""
    caught: list[int] = []

    def catch(number: int, _frame: object) -> None:
        caught.append(number)
        if len(caught) == 1:
            on_first(number)

    is_main = threading.current_thread() is threading.main_thread()
    former = {number: signal.signal(number, catch) for number in numbers} if is_main else {}
    try:
        yield
    finally:
        for number, handler in former.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Let a signal that would end the program first unwind this block, so that it cleans up."""

    def unwind(number: int) -> None:
        raise SystemExit(128 + number)

    with _catching([each for each in ENDINGS if signal.getsignal(each) == signal.SIG_DFL], unwind):
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off the signals that end a program until this short block is done."""
    numbers = [each for each in (*ENDINGS, signal.SIGINT) if signal.getsignal(each) is not None]
    with _catching(numbers, lambda _: None):
        yield


def is_workspace(path: Path) -> bool:
    return path.name.startswith(PREFIX) and path.is_dir() and not path.is_symlink()


@contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """Try to lock a folder, and tell whether that worked. A kill ends the lock too."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        is_locked = False
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_locked = True
        yield is_locked
    finally:
        os.close(descriptor)


@contextmanager
def workspace(parent: Path) -> Iterator[Path]:
    """Yield a hidden, private folder that is removed afterwards, as are those that a kill left."""
    for old in filter(is_workspace, parent.glob(f"{PREFIX}*")):
        with suppress(OSError):
            # An empty one may be so new that its owner has yet to lock it.
            if any(old.iterdir()):
                with _locked(old) as is_abandoned:
                    if is_abandoned:
                        shutil.rmtree(old)
    with unwinding_on_signals(), ExitStack() as closing:
        with uninterrupted():
            folder = Path(closing.enter_context(TemporaryDirectory(prefix=PREFIX, dir=parent)))
            closing.enter_context(_locked(folder))
        yield folder


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a path on the target's file system. It becomes the target if all goes well."""
    if not target.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(target.parent))
    with workspace(target.parent) as folder:
        yield folder / "new"
        (folder / "new").replace(target)
