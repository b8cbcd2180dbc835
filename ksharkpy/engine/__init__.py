"""The Python side of the C engine: its memory, its constants and its trackers."""

# The engine needs this when memory or descriptors have run out, so it is imported now.
from ksharkpy.engine import exceptions  # noqa: F401
