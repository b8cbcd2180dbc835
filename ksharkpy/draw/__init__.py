"""Paints plain tables with Matplotlib."""

try:
    import matplotlib as mpl  # noqa: F401
except ImportError as error:
    raise ImportError('Plots need Matplotlib: pip install "ksharkpy[plot]"') from error
