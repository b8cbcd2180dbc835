"""The Python side of the C engine: its memory, its constants and its trackers."""
