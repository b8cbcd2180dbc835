"""Keeps a forked child from waiting for a lock whose holder is a thread that it does not have."""

import functools
import importlib
import os
import sys
import threading
import time
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING

PACKAGE = f"{Path(__file__).parents[1]}{os.sep}"
IMPORT_SYSTEM = "<frozen importlib._bootstrap>"
LONGEST_WAIT_SECONDS = 30
POLL_SECONDS = 0.005

if TYPE_CHECKING:
    from functools import cached_property as cached_property  # noqa: TID251
else:

    class cached_property(functools.cached_property):  # noqa: N801, TID251
        """Python 3.11 computes the value under a lock that all instances share. This has none.

        Threads may compute it side by side, and all then get the value that was stored first.
        """

        def __get__(self, instance: object, owner: type | None = None) -> object:
            if instance is None:
                return self
            return vars(instance).setdefault(self.attrname, self.func(instance))


def lock_that_forks_await() -> "threading.RLock":
    """Make a lock for the whole process. No child inherits it from another thread."""
    lock = threading.RLock()
    os.register_at_fork(
        before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
    )
    return lock


def _imports_for_us(frame: FrameType | None) -> bool:
    files = []
    while frame:
        files.append(frame.f_code.co_filename)
        frame = frame.f_back
    return IMPORT_SYSTEM in files and any(file.startswith(PACKAGE) for file in files)


def _await_imports() -> None:
    """Much is imported on first use. In a child, a module that is half imported stays locked."""
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    while time.monotonic() < deadline:
        others = (
            f for thread, f in sys._current_frames().items() if thread != threading.get_ident()
        )
        if not any(map(_imports_for_us, others)):
            return
        time.sleep(POLL_SECONDS)


# A fork calls the newest hook first. The hooks of these modules take locks that an import may need,
# so they must be older than ours.
for _module in ("logging", "concurrent.futures.thread"):
    importlib.import_module(_module)
os.register_at_fork(before=_await_imports)
