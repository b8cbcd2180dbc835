"""`Trace`, and the ways to get one."""
