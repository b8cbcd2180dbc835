"""Linux kernel traces as NumPy arrays.

>>> import ksharkpy as ks
>>> matrix = ks.open(ks.sample()).load_matrix()
>>> matrix.columns
('event', 'cpu', 'pid', 'offset', 'ts')
"""

from ksharkpy.errors import (
    ClockError,
    DamagedTraceError,
    Error,
    FileChangedError,
    FormatError,
    MissingBufferError,
    MissingEventError,
)
from ksharkpy.health import Damage, Health
from ksharkpy.opening import formats, open, sample
from ksharkpy.stream import Stream
from ksharkpy.table import Table
from ksharkpy.trace import Trace

__version__ = "0.1.0"

__all__ = [
    "ClockError",
    "Damage",
    "DamagedTraceError",
    "Error",
    "FileChangedError",
    "FormatError",
    "Health",
    "MissingBufferError",
    "MissingEventError",
    "Stream",
    "Table",
    "Trace",
    "formats",
    "open",
    "sample",
]
