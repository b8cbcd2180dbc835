"""Which records a view shows."""
