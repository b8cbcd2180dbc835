"""From the arguments of `select` and `exclude` to rules."""
