"""Fields: their layouts, and reading them as columns."""
