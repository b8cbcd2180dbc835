"""Builds trace files, for the cases that no recording has. It shares no code with ksharkpy."""
