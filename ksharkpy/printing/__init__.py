"""A file's print formats, and the worker process that runs them."""
