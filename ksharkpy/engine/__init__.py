"""The Python side of the C engine: its memory, its constants and its trackers.

The folders above take the extension module `_engine` from here.
"""

from ksharkpy import _engine

# The engine needs this when memory or descriptors have run out, so it is imported now.
from ksharkpy.engine import exceptions

__all__ = ["_engine", "exceptions"]
